"""The narrator of Orbs."""

from collections.abc import Sequence

from bot.engine.events import Seen
from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.games.orbs.rules.grid import Rules
from bot.games.orbs.view import View
from bot.games.orbs.wording import board, log
from bot.games.orbs.wording.menus import Menus
from bot.games.orbs.wording.topics import topics
from bot.games.presenting import Held, Menu, Names, Narrator, Topic
from bot.games.words import Catalogue, counted


class OrbsNarrator(Narrator[View]):
    def __init__(self, catalogue: Catalogue, rules: Rules) -> None:
        self._catalogue = catalogue
        self._rules = rules
        self._topics = topics(rules)

    def topics(self) -> Sequence[Topic]:
        return self._topics

    def tell(self, event: Seen, names: Names) -> str:
        return log.tell(self._catalogue, event, names)

    def ending(self, result: Result, names: Names) -> str:
        if result.ending == "standstill":
            limit = f"After {self._rules.quiet_turns} turns each without damage"
        else:
            limit = f"After {self._rules.most_turns} turns each"
        if result.winner is None:
            return f"{limit}, the Souls have taken equal hits, so the duel is a draw."
        if result.ending == "soul":
            return f"{names[1 - result.winner]}'s Soul has fallen, so {names[result.winner]} wins."
        return f"{limit}, {names[result.winner]} wins, as their Soul has taken fewer hits."

    def status(self, view: View) -> str:
        return board.status(view)

    def alt_text(self, view: View, names: Names) -> str:
        return board.alt_text(self._catalogue, view, names)

    def describe(self, view: View, names: Names) -> str:
        return board.describe(self._catalogue, view, names)

    def face_up(self, view: View) -> Sequence[str]:
        return list(dict.fromkeys(card for piece in view.pieces for card in (piece.card, *piece.spells)))

    def held(self, view: View) -> Sequence[Held]:
        return [Held(card.card, why_not=card.why_not) for card in view.secrets.hand] if view.secrets else []

    def prompt(self, view: View, names: Names) -> str:
        if view.secrets is None or view.secrets.seat not in view.deciders:
            return ""
        seat = view.secrets.seat
        if view.phase == "set-up":
            order = "first" if seat == view.first_player else "second"
            return f"**Set-up.** You go {order}. Place your Soul on rank {view.ranks if seat else 1}, your home rank."
        orbs = f"You hold {view.sides[seat].orbs} of {view.max_orbs} Orbs"
        if view.phase == "draw":
            lines = [f"**Your turn.** First draw a card, or take an Orb to pay for one. {orbs}."]
        else:
            steps = counted(view.steps_left, "step") if view.steps_left else "no steps"
            card = " You may bring in one card." if any(not held.why_not for held in view.secrets.hand) else ""
            lines = [f"**Your turn.** {orbs} and have {steps} left.{card}"]
        soul = next(piece for piece in view.pieces if piece.soul and piece.seat == seat)
        if threats := [it for it in view.pieces if it.seat != seat and soul.squares[0] in it.covers]:
            enemies = ", ".join(board.piece_name(self._catalogue, piece) for piece in threats)
            lines.append(f"**Your Soul is in danger:** it stands in the pattern of {enemies}.")
        return "\n".join(lines)

    def menu(self, view: View, picks: Move, choice: Choice) -> Menu:
        return Menus(self._catalogue, view).menu(picks, choice)
