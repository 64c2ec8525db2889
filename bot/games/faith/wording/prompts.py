"""What a deciding seat must know beyond its question: what is coming, and what happens if it is let through."""

from collections.abc import Iterable, Iterator

from bot.games.faith.cards.text import explained
from bot.games.faith.wording.combat import stopped
from bot.games.faith.wording.forecast import Blow, heroes
from bot.games.faith.wording.outcomes import outcome
from bot.games.faith.wording.outlook import Outlook
from bot.games.presenting import Names
from bot.text import counted, listing

_LIMIT = 800
_WHOLE, _TOP_TEXT, _NO_TEXTS = 2, 1, 0
_MOMENTS = {
    "start": "{name}'s turn is starting.",
    "main": "{name} has moved Heroes.",
    "end": "{name}'s turn is ending.",
}
_DAMAGE = {
    (True, False): "You take {damage}, leaving {left} Faith.",
    (True, True): "You take {damage} and **lose the duel**.",
    (False, False): "They take {damage}, leaving {left} Faith.",
    (False, True): "They take {damage}, and you win.",
}
"""By whether the reader defends, and whether it is the last of the Faith."""
_AT_LEAST = {
    True: "You take {damage} or more, leaving at most {left} Faith.",
    False: "They take {damage} or more, leaving at most {left} Faith.",
}


def prompt(outlook: Outlook, names: Names) -> str:
    """The fullest that fits. A crowded one leaves cards' texts to the Cards tab."""
    for detail in (_WHOLE, _TOP_TEXT, _NO_TEXTS):
        text = "\n".join(_Prompt(outlook, names, detail).lines())
        if len(text) <= _LIMIT:
            break
    return text


class _Prompt:
    def __init__(self, outlook: Outlook, names: Names, detail: int) -> None:
        self._outlook, self._names, self._detail = outlook, names, detail
        self._view, self._field, self._forecast = outlook.view, outlook.field, outlook.forecast
        self._defending = outlook.seat != outlook.view.turn_player

    def lines(self) -> Iterable[str]:
        outlook, question = self._outlook, self._outlook.question
        match question.kind:
            case "answer":
                return self._answer()
            case "block":
                return self._block()
            case "aim":
                return [outlook.title(question.card or ""), *self._texts([question.card or ""])]
            case "mulligan":
                return [f"You have {counted(question.count, 'exchange')} left."]
            case "discard":
                return [f"You may keep only {counted(outlook.pool.rules.hand_limit, 'card')}."]
        return []

    def _texts(self, cards: Iterable[str], named: bool = False) -> Iterator[str]:
        pool, distinct = self._outlook.pool, list(dict.fromkeys(cards))
        for card in distinct if self._detail == _WHOLE else distinct[: self._detail]:
            lines = explained(pool.cards[card], pool.cards).splitlines()
            if lines and (named or len(distinct) > 1):
                lines[0] = f"{self._outlook.name(card)} · {lines[0]}"
            yield from (f"-# {line}" for line in lines)

    def _answer(self) -> Iterator[str]:
        view = self._view
        if view.attacks and all(link.kind == "triggered" and not link.targets for link in view.queue):
            yield self._attackers()
            lone = self._hero_cards(view.attacks[0].attacker) if len(view.attacks) == 1 and self._defending else []
            yield from self._texts([*(link.card for link in reversed(view.queue)), *lone], len(view.attacks) > 1)
            yield self._combat_outcome("**If you pass:**")
        elif view.queue:
            yield from self._queue()
        else:
            yield _MOMENTS.get(view.phase, "The attack is over.").format(name=self._names[view.turn_player])

    def _queue(self) -> Iterator[str]:
        newest, *older = reversed(self._view.queue)
        title = f"**{self._outlook.name(newest.card)}**" if newest.source else self._outlook.title(newest.card)
        yield self._field.link(newest, self._names, title)
        yield from self._texts([newest.card])
        yield " ".join(["**If you pass:**", *outcome(self._outlook, newest)])
        if self._view.attacks:
            yield self._attackers()
            if newest.kind == "triggered" or self._forecast.boosted([newest]):
                yield self._combat_outcome("**Then:**")
        shown = older[: 2 * self._detail]
        yield from (f"-# Still waiting: {self._field.link(link, self._names)}." for link in shown)
        if len(older) > len(shown):
            yield f"-# The queue holds {len(older) - len(shown)} more."

    def _hero_cards(self, tag: str) -> list[str]:
        piece = self._field.pieces[tag]
        return [card for card in (piece.card, piece.basic) if card]

    def _attackers(self) -> str:
        fights = self._view.attacks
        naming = self._field.figure if self._detail else str
        attackers = " · ".join(naming(fight.attacker) for fight in fights)
        return f"They attack with {attackers}." if self._defending else f"You attack with {attackers}."

    def _combat_outcome(self, lead: str) -> str:
        view = self._view
        blockable = self._forecast.blockable(fight.attacker for fight in view.attacks)
        if view.phase != "attack" or not blockable or not heroes(view.sides[1 - view.turn_player].battle):
            return " ".join([lead, *self._results()])
        return " ".join(["Blocks come next. **Unblocked:**", *self._results()])

    def _results(self) -> list[str]:
        """Of the fights and of the attackers that nobody blocks."""
        boosted = self._forecast.boosted(self._view.queue)
        fights = self._outlook.fights(boosted) if self._detail else []
        blow = self._forecast.coming()
        return fights if fights and not blow.total else [*fights, self._damage(blow)]

    def _damage(self, blow: Blow) -> str:
        left = max(0, self._view.sides[1 - self._view.turn_player].faith - blow.total)
        pattern = _AT_LEAST[self._defending] if blow.open_ended and left else _DAMAGE[self._defending, not left]
        return pattern.format(damage=blow.total, left=left)

    def _block(self) -> Iterator[str]:
        question = self._outlook.question
        attackers = [fight.attacker for fight in self._view.attacks]
        yield self._attackers()
        if sure := [tag for tag in attackers if tag not in self._forecast.blockable(attackers)]:
            yield f"{listing(sure)} cannot be blocked."
        if chosen := [f"{block.blocker} blocks {block.attacker}" for block in question.blocks if block.blocked]:
            yield f"So far: {', '.join(chosen)}."
        yield from self._texts(self._hero_cards(question.tag or ""), len(attackers) > 1)
        lead = "**Without more blocks:**" if chosen else "**Unblocked:**"
        yield f"{lead} {self._damage(self._forecast.coming(stopped(self._outlook)))}"
