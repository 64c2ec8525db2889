"""What a deciding seat must know beyond its question: what is coming, and what happens if it is let through."""

from collections.abc import Iterable, Iterator

from bot.games.faith.cards import verbs
from bot.games.faith.cards.text import meanings, rules_text
from bot.games.faith.rules.effects import effect_of
from bot.games.faith.rules.table import AskEffect
from bot.games.faith.view import CueView, LinkView
from bot.games.faith.wording.combat import stopped
from bot.games.faith.wording.forecast import Blow
from bot.games.faith.wording.outcomes import outcome
from bot.games.faith.wording.outlook import Outlook
from bot.games.words import listed
from bot.text import counted, listing

_LIMIT = 800
_WHOLE, _TOP_TEXT, _NO_TEXTS = 2, 1, 0
_MOMENTS = {
    "start": ("Your turn is starting.", "Their turn is starting."),
    "main": ("You have moved Heroes.", "They have moved Heroes."),
    "end": ("Your turn is ending.", "Their turn is ending."),
}
"""In the reader's turn, and in their opponent's."""
_MOST_LOOKED_AT = 4
_CUES = {
    "hero-destroyed": "Your **{card}** has been destroyed.",
    "hero-slain": "Your **{card}** has been destroyed.",
    "opposing-draws": "They have drawn several cards at once.",
    "opposing-sin": "Their Sin has taken effect.",
    "opposing-arrival": "Their Battle Zone now has {heroes}.",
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
_UNHURT = {
    (True, "shelter"): "You are sheltered, so you take no damage.",
    (True, "guard"): "You are protected from Heroes, so you take no damage.",
    (False, "shelter"): "They are sheltered, so they take no damage.",
    (False, "guard"): "They are protected from Heroes, so they take no damage.",
}
_GUARDED = {True: "You are protected from Heroes only.", False: "They are protected from Heroes only."}


def prompt(outlook: Outlook) -> str:
    """The fullest that fits. A crowded one leaves cards' texts to the Cards tab."""
    for detail in (_WHOLE, _TOP_TEXT, _NO_TEXTS):
        text = "\n".join(_Prompt(outlook, detail).lines())
        if len(text) <= _LIMIT:
            break
    return text


class _Prompt:
    def __init__(self, outlook: Outlook, detail: int) -> None:
        self._outlook, self._detail = outlook, detail
        self._view, self._field = outlook.view, outlook.field
        self._defending = outlook.seat != outlook.view.turn_player

    def lines(self) -> Iterable[str]:
        outlook, question = self._outlook, self._outlook.question
        match question.kind:
            case "answer":
                return self._answer()
            case "block":
                return self._block()
            case "aim":
                return [outlook.title(question.card or ""), *self._texts([question.card or ""], theirs=False)]
            case "effect" | "pay":
                return self._effect()
            case "mulligan":
                return [f"You have {counted(question.count, 'exchange')} left."]
            case "discard":
                return [f"You may keep only {counted(outlook.pool.rules.hand_limit, 'card')}."]
        return []

    def _texts(self, cards: Iterable[str], theirs: bool, named: bool = False) -> Iterator[str]:
        """The opponent's are quoted, since their "you" is not the reader."""
        pool, distinct = self._outlook.pool, list(dict.fromkeys(cards))
        for card in distinct if self._detail == _WHOLE else distinct[: self._detail]:
            text = " ".join(rules_text(pool.cards[card], pool.cards))
            name = self._outlook.name(card) if named or len(distinct) > 1 else ""
            if text and theirs:
                text = f"Their {name or 'card'} reads: “{text}”"
            elif text and name:
                text = f"{name} · {text}"
            yield from (f"-# {line}" for line in (text, meanings(pool.cards[card])) if line)

    def _effect(self) -> Iterator[str]:
        """A choice has its card's text if that is the opponent's, or if the rest of the card hangs on it."""
        outlook, question = self._outlook, self._outlook.question
        step = outlook.table.stack[-1]
        effect = effect_of(outlook.table, step) if isinstance(step, AskEffect) else None
        theirs = isinstance(step, AskEffect) and step.link.seat != outlook.seat
        if question.card and (theirs or isinstance(effect, verbs.Retreat) or getattr(effect, "amount", 0) == "any"):
            yield from self._texts([question.card], theirs, named=True)
        if isinstance(effect, verbs.Raid):
            if self._detail:
                yield f"Their deck: {listed(outlook.catalogue, question.cards)}."
        elif question.cards and (not isinstance(effect, verbs.Look) or effect.then == "place"):
            yield f"On top of your deck: {listing([outlook.title(card) for card in question.cards[:_MOST_LOOKED_AT]])}."
            yield from self._texts(question.cards, theirs=False)

    def _cue(self, cue: CueView) -> str:
        arrivals = listing([self._field.figure(tag) for tag in cue.tags[:_MOST_LOOKED_AT]])
        return _CUES[cue.kind].format(card=self._outlook.name(cue.card) if cue.card else "", heroes=arrivals)

    def _answer(self) -> Iterator[str]:
        view = self._view
        cues = dict.fromkeys(self._cue(cue) for cue in view.cues if cue.seat == self._outlook.seat)
        if cues:
            yield " ".join(list(cues)[:_MOST_LOOKED_AT])
        if view.attacks and all(link.kind == "triggered" and not link.targets for link in view.queue):
            yield self._attackers()
            lone = self._hero_cards(view.attacks[0].attacker) if len(view.attacks) == 1 and self._defending else []
            triggers = [link.card for link in reversed(view.queue) if link.seat == view.turn_player]
            yield from self._texts([*triggers, *lone], self._defending, len(view.attacks) > 1)
            yield self._combat_outcome("**If you pass:**")
        elif view.queue:
            yield from self._queue()
        elif not cues:
            yield self._moment()

    def _moment(self) -> str:
        view = self._view
        if view.phase == "main" and (view.cues or not view.last or view.last.kind not in ("advance", "retreat")):
            return "The Main Phase goes on."
        return _MOMENTS[view.phase][self._defending] if view.phase in _MOMENTS else "The attack is over."

    def _queue(self) -> Iterator[str]:
        newest, *older = reversed(self._view.queue)
        link = self._outlook.table.queue.links[-1]
        title = f"**{self._outlook.name(newest.card)}**" if newest.source else self._outlook.title(newest.card)
        yield self._outlook.deed(newest, title)
        yield from self._texts([newest.card], newest.seat != self._outlook.seat)
        yield " ".join([self._if_passed(newest), *outcome(self._outlook, link)])
        if self._view.attacks:
            yield self._attackers()
            if newest.kind == "triggered" or self._outlook.forecast.trial(link).boosted():
                yield self._combat_outcome("**Then:**")
        shown = older[: 2 * self._detail]
        yield from (f"-# Still waiting: {self._outlook.deed(link)}" for link in shown)
        if len(older) > len(shown):
            yield f"-# The queue holds {len(older) - len(shown)} more."

    def _if_passed(self, link: LinkView) -> str:
        price = 0
        if link.kind == "triggered" and link.ability is not None:
            price = self._outlook.pool.routines[link.card][link.ability].pay
        if not price:
            return "**If you pass:**"
        if link.seat == self._outlook.seat:
            return f"**If you pass, then pay {price} Wisdom:**"
        return f"**If you pass and they pay {price} Wisdom:**"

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
        blockable = self._outlook.forecast.blockable(fight.attacker for fight in view.attacks)
        if view.phase != "attack" or not blockable or not self._outlook.forecast.blockers():
            return " ".join([lead, *self._results()])
        return " ".join(["Blocks come next. **Unblocked:**", *self._results()])

    def _results(self) -> list[str]:
        """Of the fights and of the attackers that nobody blocks."""
        then = self._outlook.forecast.after(reversed(self._outlook.table.queue.links))
        fights = self._outlook.fights(then) if self._detail else []
        blow = self._outlook.forecast.coming()
        return fights if fights and not blow.total else [*fights, self._damage(blow)]

    def _damage(self, blow: Blow) -> str:
        protection = self._outlook.forecast.protection()
        if protection and not blow.total and not blow.open_ended:
            return _UNHURT[self._defending, protection]
        left = max(0, self._view.sides[1 - self._view.turn_player].faith - blow.total)
        pattern = _AT_LEAST[self._defending] if blow.open_ended and left else _DAMAGE[self._defending, not left]
        damage = pattern.format(damage=blow.total, left=left)
        return f"{_GUARDED[self._defending]} {damage}" if protection else damage

    def _block(self) -> Iterator[str]:
        question = self._outlook.question
        attackers = [fight.attacker for fight in self._view.attacks]
        yield self._attackers()
        if sure := [tag for tag in attackers if tag not in self._outlook.forecast.blockable(attackers)]:
            yield f"{listing(sure)} cannot be blocked."
        if bound := [piece.tag for piece in self._outlook.own.battle if "must-block" in piece.keywords]:
            yield f"{listing(bound)} must block."
        blocks = [((it.blocker or "", *it.others), it.attacker) for it in question.blocks if it.blocked]
        if chosen := [f"{'+'.join(blockers)} blocks {attacker}" for blockers, attacker in blocks]:
            yield f"So far: {', '.join(chosen)}."
        yield from self._texts(self._hero_cards(question.tag or ""), theirs=True, named=len(attackers) > 1)
        lead = "**Without more blocks:**" if chosen else "**Unblocked:**"
        yield f"{lead} {self._damage(self._outlook.forecast.coming(stopped(self._outlook)))}"
