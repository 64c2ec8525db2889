"""Faith Battle's narrator."""

from collections.abc import Sequence

from bot.engine.cards import CardInfo
from bot.engine.moves import Choice, Move
from bot.engine.state import Result
from bot.games.faith.cards import text
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import View
from bot.games.faith.wording import board, log, menus, prompts, shelves
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.rulings import rulings
from bot.games.faith.wording.topics import topics
from bot.games.faith.wording.words import why_not_words
from bot.games.narrating import CatalogueNarrator
from bot.games.presenting import Held, Menu, Names, Shelf
from bot.games.words import Catalogue

_ENDINGS = {
    "faith": "{loser} has no Faith left, so {winner} wins.",
    "deck": "{loser} has no card to draw, so {winner} wins.",
    "armor": "A Hero wears the whole Armor of God, so {winner} wins.",
    "rounds": "The last round is over, and {winner} wins with more Faith.",
}


class FaithNarrator(CatalogueNarrator[View]):
    def __init__(self, catalogue: Catalogue, pool: Pool) -> None:
        super().__init__(catalogue, topics(pool.rules) + rulings(pool.cards.values()), log.tell, board)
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
        if view.secrets is None or view.secrets.question is None:
            return ""
        return prompts.prompt(Outlook(self.catalogue, self._pool, view))

    def menu(self, view: View, picks: Move, choice: Choice) -> Menu:
        return menus.menu(Outlook(self.catalogue, self._pool, view), picks, choice)

    def explained(self, card: CardInfo) -> str:
        return text.explained(self._pool.cards[card.id], self._pool.cards)

    def shelves(self, view: View, names: Names) -> Sequence[Shelf]:
        return shelves.shelves(self.catalogue, self._pool, view, names)
