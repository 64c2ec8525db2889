"""EvN's narrator."""

from collections.abc import Sequence

from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.games.evn.rules.options import PASS
from bot.games.evn.rules.pool import Pool
from bot.games.evn.view import Secrets, View
from bot.games.evn.wording import board, log
from bot.games.evn.wording.menus import Menus
from bot.games.evn.wording.outcomes import summary
from bot.games.evn.wording.topics import topics
from bot.games.evn.wording.words import PHASES, why_not_words
from bot.games.narrating import CatalogueNarrator
from bot.games.presenting import Held, Menu, Names
from bot.games.words import Catalogue
from bot.text import clip, counted

_PROMPTS = {
    "leader": "Choose your Leader. Your opponent sees it once you have both chosen.",
    "set-up": "**Set-up.** Recruit a Soul or pass. You have {count} left.\n"
    "Stats read ATK/DEF/HP. Only the outermost Soul of each branch fights, and low-rank slots get to act first.",
    "redraw": "You may shuffle any cards back and draw as many, once.",
    "preparation": "Play cards and use effects first; then attack; set Ambushes last.",
    "combat": "Attack, set Ambushes, or end your turn.",
    "emplacement": "Set Ambushes, or end your turn.",
    "reinforcement": "You may use the Reinforcement of **{card}**.",
    "aim": "**{card}** triggers. Choose its target.",
    "discard": "**{card}** makes you discard {count}.",
    "search": "**{card}** lets you search your deck. Your opponent sees what you take.",
    "recover": "**{card}** lets you take a card from your Elysium.",
    "move": "**{card}** moves a Soul. Choose its new slot.",
}


class EvnNarrator(CatalogueNarrator[View]):
    def __init__(self, catalogue: Catalogue, pool: Pool) -> None:
        super().__init__(catalogue, topics(pool.rules), log.tell, board)
        self._pool = pool

    def ending(self, result: Result, names: Names) -> str:
        if result.winner is None:
            return "Both Leaders fell at once, so the duel is a draw."
        winner, loser = names[result.winner], names[1 - result.winner]
        if result.ending == "decked-out":
            return f"{loser} was Decked Out for too long, so {winner} wins."
        return f"{loser}'s Leader is captured, so {winner} wins."

    def face_up(self, view: View) -> Sequence[str]:
        cards: list[str | None] = [link.card for link in view.chain]
        for side in view.sides:
            for slot in side.slots + side.realms:
                if slot.fighter and not slot.fighter.down:
                    cards += [slot.fighter.card, slot.fighter.armament]
        return [card for card in dict.fromkeys(cards) if card]

    def held(self, view: View) -> Sequence[Held]:
        hidden = view.secrets.hand + view.secrets.ambushes if view.secrets else ()
        return [
            Held(it.card, f"under {it.slot}" if it.slot else "", why_not_words(self.catalogue[it.card], it.why_not))
            for it in hidden
        ]

    def prompt(self, view: View, names: Names) -> str:
        if view.secrets is None or (question := view.secrets.question) is None:
            return ""
        if question.kind == "answer":
            return self._answer_prompt(view, view.secrets, names)
        if question.kind == "set-up":
            return _PROMPTS["set-up"].format(count=counted(question.count, "recruit"))
        if question.kind == "turn":
            return _turn_prompt(view, view.secrets)
        if question.card is None:
            return _PROMPTS[question.kind]
        card = self.catalogue[question.card]
        asked = _PROMPTS[question.kind].format(card=card.name, count=counted(question.count, "card"))
        return clip(f"{asked}\n{_quoted(card.text)}", 800)

    def _answer_prompt(self, view: View, secrets: Secrets, names: Names) -> str:
        newest, *older = reversed(view.chain)
        lines = [f"**You may answer** {board.link_words(self.catalogue, view, newest, names)}."]
        if newest.kind != "attack":
            lines.append(clip(_quoted(self.catalogue[newest.card].text), 250))
        passing = next(preview for preview in secrets.previews if preview.move == (PASS,))
        lines.append(f"If nobody answers: {summary(self.catalogue, passing.then, secrets.seat)}.")
        if len(secrets.previews) == 1:
            lines.append("You have no answer that fits. You are asked so that your opponent cannot tell.")
        lines += [f"Waiting below it: {board.link_words(self.catalogue, view, link, names)}." for link in older]
        return clip("\n".join(lines), 800)

    def menu(self, view: View, picks: Move, choice: Choice) -> Menu:
        return Menus(self.catalogue, self._pool, view).menu(picks, choice)


def _turn_prompt(view: View, secrets: Secrets) -> str:
    # Attacks and effects have previews, and a card that can be played has no reason why not.
    can_act = secrets.previews or not all(card.why_not for card in secrets.hand)
    advice = _PROMPTS[view.phase] if can_act else "There is nothing more you can do, so end your turn."
    prompt = f"**Your {PHASES[view.phase]} Phase.** {advice}"
    slots = view.sides[secrets.seat].slots
    if any(slot.fighter and slot.fighter.line == 1 and not slot.proactive for slot in slots):
        highest = max(slot.rank for slot in slots if slot.proactive)
        ranks = f"0-{highest}" if highest else "0"
        prompt += f"\nEscalation Spiral: this turn, only Souls on slots of rank {ranks} can attack or use cards."
    return prompt


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())
