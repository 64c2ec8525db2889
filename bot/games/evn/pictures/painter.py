"""Puts the board together from cached tiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL.Image import Image

from bot.engine.cards import CardInfo
from bot.games.evn.pictures import action, layout, pieces, sidelines
from bot.games.evn.pictures.cards import face_of
from bot.games.evn.pictures.slots import footprint, is_open, open_field, slot_tile
from bot.games.evn.view import SideView, Stats, View
from bot.games.painting import FacePainter, Frame
from bot.games.presenting import Names
from bot.render.looks import Look
from bot.render.sheet import Box, Sheet

_ENDINGS = {"capture": "Leader captured", "decked-out": "Opponent Decked Out"}
_FRAME = Frame(layout.TINTS, layout.FOOT, _ENDINGS)


class EvnPainter(FacePainter[View]):
    def __init__(
        self,
        catalogue: Mapping[str, CardInfo],
        stats: Mapping[str, Stats],
        art_folders: Sequence[Path] = (),
        keywords: Mapping[str, Sequence[str]] = {},
    ) -> None:
        """`stats` has what Souls and Realms print and Armaments add. Earlier `art_folders` win over later ones."""
        super().__init__(
            {key: face_of(card, stats.get(key), keywords.get(key, ()), art_folders) for key, card in catalogue.items()}
        )

    def board(self, view: View, names: Names) -> Image:
        tree = layout.tree_of(view.sides[0])
        realms = tuple([realm.name for realm in view.sides[0].realms])
        sheet = Sheet(open_field(tree, realms).copy())
        places = [
            self._field(sheet, tree, layout.slot_boxes(seat, tree, realms), seat, side)
            for seat, side in enumerate(view.sides)
        ]
        for seat, side in enumerate(view.sides):
            self._sideline(sheet, tree, seat, side)
        turn_player = view.turn_player if view.turn else None
        _FRAME.put_header(sheet, view, names, turn_player, bool(view.chain), sidelines.turn_words(view))
        action.mark_field(sheet, view, places)
        if view.result is None:
            action.spell_out(sheet, view, self.looks)
        else:
            _FRAME.put_result(sheet, view.result, names)
        return sheet.image

    def _field(
        self, sheet: Sheet, tree: layout.Tree, boxes: Mapping[str, Box], seat: int, side: SideView
    ) -> dict[str, Box]:
        """Pastes one side's slots and returns where they are."""
        places = {}
        front = []
        for slot in side.slots + side.realms:
            box, fighter = boxes[slot.name], slot.fighter
            look = armament = None
            if fighter is not None:
                look, armament = self.looks[fighter.card], self._look(fighter.armament)
                if fighter.line == 1:
                    front.append((box, fighter.attacks_left > 0))
            area, places[slot.name] = footprint(slot, box)
            if not is_open(slot):
                sheet.put(slot_tile(tree, box, slot, look, armament), area[0], area[1])
        # Spearheads reach into the next column, so they follow all the tiles.
        for box, ready in front:
            sheet.centre(pieces.spearhead(seat, ready), (box.x - 11 if seat else box.right + 11, box.centre[1]))
        return places

    def _sideline(self, sheet: Sheet, tree: layout.Tree, seat: int, side: SideView) -> None:
        counts = (side.hand, side.deck, len(side.elysium), len(side.exile))
        sheet.put(sidelines.piles_tile(tree, seat, counts, side.turns_left), *layout.piles_box(seat)[:2])
        sheet.put(sidelines.event_tile(tree, seat, self._look(side.event)), *layout.event_box(seat)[:2])

    def _look(self, card: str | None) -> Look | None:
        return None if card is None else self.looks[card]
