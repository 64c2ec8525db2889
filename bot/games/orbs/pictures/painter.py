"""Puts the board together from cached tiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace
from PIL.Image import Image

from bot.engine.cards import CardInfo
from bot.games.orbs.pictures import action, layout, sidelines
from bot.games.orbs.pictures.backdrop import backdrop
from bot.games.orbs.pictures.cards import face_of
from bot.games.orbs.pictures.layout import Grid
from bot.games.orbs.pictures.squares import covered_tile, piece_tile
from bot.games.orbs.view import Printed, View
from bot.games.painting import FacePainter, Frame
from bot.games.presenting import Names
from bot.render.sheet import Box, Sheet

_ENDINGS = {"soul": "Soul struck down", "standstill": "Too long without damage", "turn-limit": "Turn limit reached"}
_FRAME = Frame(layout.TINTS, layout.FOOT, _ENDINGS)
_PHASES = {"draw": "Card or Orb", "act": "Actions"}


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
        detail = "Duel over" if view.result else _PHASES.get(view.phase, "")
        _FRAME.put_header(sheet, view, names, view.turn_player, False, (title, detail))
        for seat in (0, 1):
            self._sideline(sheet, grid, view, seat)
        action.mark_court(sheet, grid, view.marks, self._court(sheet, grid, view), self.looks)
        if view.result is None:
            action.spell_out(sheet, view, self.looks)
        else:
            _FRAME.put_result(sheet, view.result, names)
        return sheet.image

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
            tile = piece_tile(grid, shown, self._printed[piece.card], self.looks[piece.card], spells, threatened)
            sheet.put(tile, box.x, box.y)
        for square in (covered[0] | covered[1]) - cards.keys():
            box = layout.square_boxes(grid)[square]
            sheet.put(covered_tile(grid, square, (square in covered[0], square in covered[1])), box.x, box.y)
        return cards

    def _sideline(self, sheet: Sheet, grid: Grid, view: View, seat: int) -> None:
        side = view.sides[seat]
        panels = {
            layout.ORBS: sidelines.orbs_tile(grid, seat, side.orbs, view.max_orbs),
            layout.SOUL: sidelines.soul_tile(grid, seat, side.soul_hits, self._fatal_hits),
            layout.PILES: sidelines.piles_tile(grid, seat, (side.hand, side.deck, side.orb_pile, len(side.discard))),
        }
        if side.discard:
            latest = tuple([self.looks[card] for card in side.discard[-sidelines.DISCARDS_SHOWN :]])
            panels[layout.DISCARD] = sidelines.discard_tile(grid, seat, latest)
        if view.turn and seat == view.turn_player and view.result is None:
            panels[layout.TURN] = sidelines.turn_tile(grid, seat, view.steps_left, view.may_enter)
        for box, tile in panels.items():
            sheet.put(tile, *layout.for_seat(seat, box)[:2])
