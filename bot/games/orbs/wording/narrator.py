"""The narrator of Orbs."""

from collections.abc import Sequence

from bot.engine.cards import CardInfo
from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.games.narrating import CatalogueNarrator
from bot.games.orbs.cards.text import fine_print
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.view import View, WhyNot
from bot.games.orbs.wording import board, log, shelves
from bot.games.orbs.wording.menus import Menus
from bot.games.orbs.wording.rulings import rulings
from bot.games.orbs.wording.topics import topics
from bot.games.presenting import Held, Menu, Names, Shelf
from bot.games.words import Catalogue
from bot.text import counted, listing

_WHY_NOT: dict[WhyNot, str] = {
    "": "",
    "entered": "one new card a turn",
    "orbs": "needs {more}",
    "host": "no character at home can take it",
    "room": "no room on your home rank",
}


class OrbsNarrator(CatalogueNarrator[View]):
    def __init__(self, catalogue: Catalogue, pool: Pool) -> None:
        super().__init__(catalogue, topics(pool.rules) + rulings(pool.cards.values()), log.tell, board)
        self._pool = pool

    def ending(self, result: Result, names: Names) -> str:
        if result.ending == "standstill":
            limit = f"After {self._pool.rules.quiet_turns} turns each without damage"
        else:
            limit = f"After {self._pool.rules.most_turns} turns each"
        if result.winner is None:
            return f"{limit}, the Souls have taken equal hits, so the duel is a draw."
        if result.ending == "soul":
            return f"{names[1 - result.winner]}'s Soul has fallen, so {names[result.winner]} wins."
        return f"{limit}, {names[result.winner]} wins, as their Soul has taken fewer hits."

    def face_up(self, view: View) -> Sequence[str]:
        return list(dict.fromkeys(card for piece in view.pieces for card in (piece.card, *piece.spells)))

    def held(self, view: View) -> Sequence[Held]:
        if view.secrets is None:
            return []
        orbs = view.sides[view.secrets.seat].orbs
        return [
            Held(it.card, why_not=_WHY_NOT[it.why_not].format(more=counted(it.cost - orbs, "more Orb")))
            for it in view.secrets.hand
        ]

    def prompt(self, view: View, names: Names) -> str:
        if view.secrets is None or view.secrets.seat not in view.deciders:
            return ""
        seat = view.secrets.seat
        if view.phase == "set-up":
            order = "first" if seat == view.first_player else "second"
            goal = "Hit their Soul before they hit yours. Your cards enter on the squares below, and face theirs."
            return f"You go {order}. {goal}"
        enemies = listing([board.piece_name(self.catalogue, piece) for piece in board.threats(view, seat)])
        return f"**Your Soul is in the pattern of {enemies}.**" if enemies else ""

    def menu(self, view: View, picks: Move, choice: Choice) -> Menu:
        return Menus(self.catalogue, self._pool, view).menu(picks, choice)

    def explained(self, card: CardInfo) -> str:
        return "\n".join([card.text, *fine_print(self._pool.cards[card.id])])

    def shelves(self, view: View, names: Names) -> Sequence[Shelf]:
        return shelves.shelves(self.catalogue, view, names)
