"""Faith Battle's narrator."""

from collections.abc import Iterator, Sequence

from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import AttackView, Question, Secrets, SideView, View
from bot.games.faith.wording import board, log
from bot.games.faith.wording.menus import Menus
from bot.games.faith.wording.topics import topics
from bot.games.faith.wording.words import Field, ability_words, why_not_words
from bot.games.narrating import CatalogueNarrator
from bot.games.presenting import Held, Menu, Names
from bot.games.words import Catalogue
from bot.text import clip, counted

_ENDINGS = {
    "faith": "{loser} has no Faith left, so {winner} wins.",
    "deck": "{loser} has no card to draw, so {winner} wins.",
    "armor": "A Hero wears the whole Armor of God, so {winner} wins.",
    "rounds": "The last round is over, and {winner} wins with more Faith.",
}
_MOMENTS = {
    "start": "The turn is starting.",
    "main": "A Hero has changed zone.",
    "attack": "Attackers are declared, and blocks come next.",
    "blocked": "Blocks are settled, and damage comes next.",
    "end": "The turn is ending.",
}


def _attack_advice(view: View, own: SideView) -> str:
    if view.attacked:
        return "Your attack is spent."
    if any(piece.stats for piece in own.battle):
        return "You may attack once, from the Battle Zone."
    if any(piece.may_move for piece in own.preparation):
        return "Advance a Hero to the Battle Zone, and it can attack at once."
    return "New Heroes wait in Preparation until your next turn."


def _fight(field: Field, fight: AttackView) -> str:
    attacker = field.figure(fight.attacker)
    if fight.blocked:
        return f"{attacker} (blocked by {field.figure(fight.blocker)})" if fight.blocker else f"{attacker} (blocked)"
    return attacker + (" (cannot be blocked)" if "unblockable" in field.pieces[fight.attacker].keywords else "")


class FaithNarrator(CatalogueNarrator[View]):
    def __init__(self, catalogue: Catalogue, pool: Pool) -> None:
        super().__init__(catalogue, topics(pool.rules), log.tell, board)
        self._pool = pool

    def ending(self, result: Result, names: Names) -> str:
        if result.winner is None:
            return "Both players ran out of Faith at once, so the duel is a draw."
        return _ENDINGS[result.ending].format(winner=names[result.winner], loser=names[1 - result.winner])

    def face_up(self, view: View) -> Sequence[str]:
        cards: list[str | None] = [link.card for link in view.queue]
        for side in view.sides:
            for piece in side.battle + side.preparation:
                if not piece.salt:
                    cards += [piece.card, piece.basic, *(gear.card for gear in piece.gear)]
        return [card for card in dict.fromkeys(cards) if card]

    def held(self, view: View) -> Sequence[Held]:
        hand = view.secrets.hand if view.secrets else ()
        return [Held(held.card, "", why_not_words(self._pool, held)) for held in hand]

    def prompt(self, view: View, names: Names) -> str:
        if view.secrets is None or (question := view.secrets.question) is None:
            return ""
        own = view.sides[view.secrets.seat]
        means = f"You have {own.ready} Wisdom ready and {own.faith} Faith."
        match question.kind:
            case "turn":
                keep = " Wisdom that you keep pays for answers in your opponent's turn." if own.ready else ""
                lead = f"**Your Main Phase.** {means} {_attack_advice(view, own)}{keep}"
                return clip("\n".join([lead, *self._private_piles(view.secrets)]), 800)
            case "answer":
                return clip("\n".join(self._answering(view, names)), 799 - len(means)) + f"\n{means}"
            case "block":
                return clip(self._blocking(view, question), 800)
            case "mulligan":
                left = counted(question.count, "mulligan")
                return f"**Set-up.** Exchange any cards for new ones, or keep your hand. You have {left} left."
            case "discard":
                return f"**Your hand is over the limit.** Discard {counted(question.count, 'card')}."
            case "order":
                return "**Your turn starts with several triggers.** Choose the order in which they resolve."
        card = self.catalogue[question.card or ""]
        return clip(f"**{card.name}**: {ability_words(self._pool, card.id, question.ability)}.", 800)

    def _private_piles(self, secrets: Secrets) -> Iterator[str]:
        if secrets.extra:
            legends = (
                f"{self.catalogue[it.card].name} ({why_not_words(self._pool, it) or 'can fuse'})"
                for it in secrets.extra
            )
            yield f"Extra deck: {' · '.join(legends)}."
        if secrets.top:
            yield f"Your next draws: {' · '.join(self.catalogue[card].name for card in secrets.top)}."

    def _answering(self, view: View, names: Names) -> list[str]:
        field = Field(self.catalogue, view)
        if view.queue:
            newest, *older = reversed(view.queue)
            # The text speaks to the link's own player, so it is quoted rather than said to the reader.
            text = ability_words(self._pool, newest.card, newest.ability)
            does = f"Unanswered, it does this for {names[newest.seat]}: “{text}”."
            card = self.catalogue[newest.card]
            if newest.source is None and card.type in ("hero", "artifact"):
                does = f"Unanswered, it comes into play ({card.summary}): “{' '.join(card.text.splitlines())}”"
            lines = [f"**You may answer** {field.link(newest, names)}.", does]
            lines += [f"Below it: {field.link(link, names)}." for link in older[:2]]
            lines += [f"The queue holds {len(older) - 2} more."] if len(older) > 2 else []
        else:
            lines = [f"**You may answer.** {_MOMENTS[view.phase]}"]
        fights = " · ".join(_fight(field, fight) for fight in view.attacks)
        return lines + ([f"Attacking: {fights}."] if fights else [])

    def _blocking(self, view: View, question: Question) -> str:
        field = Field(self.catalogue, view)
        lines = [f"**You are attacked** by {' · '.join(_fight(field, fight) for fight in view.attacks)}."]
        if chosen := [f"{block.blocker} blocks {block.attacker}" for block in question.blocks if block.blocked]:
            lines.append(f"So far: {', '.join(chosen)}.")
        return "\n".join([*lines, "Your opponent sees your blocks once all are chosen."])

    def menu(self, view: View, picks: Move, choice: Choice) -> Menu:
        if view.secrets is None or view.secrets.question is None:
            raise ValueError("a menu needs the view of a seat that has a decision to make")
        return Menus(self.catalogue, self._pool, view, view.secrets, view.secrets.question).menu(picks, choice)
