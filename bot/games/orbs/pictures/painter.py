"""Puts the board together from cached tiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace
from PIL.Image import Image

from bot.engine.cards import CardInfo
from bot.games.orbs.pictures import action, layout, sidelines
from bot.games.orbs.pictures.backdrop import backdrop, swords
from bot.games.orbs.pictures.cards import face_of
from bot.games.orbs.pictures.layout import Grid
from bot.games.orbs.pictures.squares import piece_tile
from bot.games.orbs.view import Printed, View
from bot.games.painting import Bars, FacePainter
from bot.games.presenting import Names
from bot.render.sheet import Box, Sheet

_ENDINGS = {"soul": "Soul struck down", "standstill": "Too long without damage", "turn-limit": "Turn limit reached"}
_BARS = Bars(layout.TINTS, _ENDINGS)
_PHASES = {"draw": "Card or Orb", "act": "Actions"}
_KEY = (
    "Pale cards are the left player's, and dark cards the right player's.",
    "Two numbers on a card are its attack and health.",
    "A red number is wounded health. A pale one with an arrow is raised or lowered.",
    "The small grid on a card is its attack pattern.",
    "A sword marks an empty square that this side can strike.",
    "A red frame and a crosshair mark a card that can be hit where it stands.",
    "A square badge is a spell, and a round one a keyword, as on the card.",
    "NEW has entered in this turn, and ATTACKED has made its attack.",
    "A crossed heart is a hit on a Soul.",
    "Arrows and corner marks show the latest moves, and a star the damage done.",
)


class OrbsPainter(FacePainter[View]):
    def __init__(
        self,
        catalogue: Mapping[str, CardInfo],
        printed: Mapping[str, Printed],
        art_folders: Sequence[Path] = (),
    ) -> None:
        """Earlier `art_folders` win over later ones."""
        super().__init__({key: face_of(card, printed[key], art_folders) for key, card in catalogue.items()})
        self._printed = printed
        self._fatal_hits = max((card.health for card in printed.values() if card.kind == "soul"), default=0)

    def board(self, view: View, names: Names) -> Image:
        grid = Grid(view.files, view.ranks)
        sheet = Sheet(backdrop(grid).copy())
        title = f"Turn {view.turn}" if view.turn else "Set-up"
        _BARS.put_top(sheet, view, names, (title, _PHASES.get(view.phase, "")), sidelines.what_is_left(view))
        _BARS.put_players(sheet, view, names, view.turn_player, False, [sidelines.piles(side) for side in view.sides])
        for seat in (0, 1):
            sidelines.put_sideline(sheet, seat, view, self._fatal_hits, self.looks)
        action.mark_court(sheet, grid, view.marks, self._court(sheet, grid, view), self.looks)
        return sheet.image

    def key(self) -> Sequence[str]:
        return _KEY

    def _court(self, sheet: Sheet, grid: Grid, view: View) -> dict[str, Box]:
        """Pastes the cards and their reach, and returns the box of the card on each occupied square."""
        covered: tuple[set[str], set[str]] = (set(), set())
        if view.result is None:
            for piece in view.pieces:
                covered[piece.seat].update(piece.covers)
        cards: dict[str, Box] = {}
        for piece in view.pieces:
            box = layout.span(grid, piece.squares)
            cards.update(dict.fromkeys(piece.squares, box))
            threatened = not covered[1 - piece.seat].isdisjoint(piece.squares)
            spells = tuple([self.looks[spell] for spell in piece.spells])
            # What a card covers is not on its tile, and would only spoil the cache.
            shown = replace(piece, covers=(), attacks_left=piece.attacks_left if piece.attacked else 0)
            tile = piece_tile(box.size, shown, self._printed[piece.card], self.looks[piece.card], spells, threatened)
            sheet.put(tile, box.x, box.y)
        for seat, squares in enumerate(covered):
            signs = swords(grid, seat)
            for square in squares - cards.keys():
                sheet.put(*signs[square])
        return cards
