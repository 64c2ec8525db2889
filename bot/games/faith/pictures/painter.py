"""Puts the board together from cached tiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL.Image import Image

from bot.engine.cards import CardInfo
from bot.games.faith.pictures import action, combat, layout, pieces, sidelines
from bot.games.faith.pictures.backdrop import backdrop
from bot.games.faith.pictures.cards import SALT, face_of
from bot.games.faith.pictures.field import Dress, card_tile
from bot.games.faith.view import PieceView, Printed, View
from bot.games.painting import FacePainter, Frame
from bot.games.presenting import Names
from bot.render.sheet import Box, Sheet

_ENDINGS = {"faith": "No Faith left", "deck": "No card to draw", "armor": "Armor of God", "rounds": "Round limit"}
_FRAME = Frame(layout.TINTS, layout.FOOT, _ENDINGS)


class FaithPainter(FacePainter[View]):
    def __init__(
        self,
        catalogue: Mapping[str, CardInfo],
        printed: Mapping[str, Printed],
        art_folders: Sequence[Path] = (),
    ) -> None:
        """Earlier `art_folders` win over later ones."""
        super().__init__({key: face_of(card, printed[key], art_folders) for key, card in catalogue.items()})
        self._armor = {key for key in catalogue if printed[key].armor}

    def board(self, view: View, names: Names) -> Image:
        sheet = Sheet(backdrop().copy())
        turn_player = view.turn_player if view.turn else None
        _FRAME.put_header(sheet, view, names, turn_player, view.answering, sidelines.turn_words(view))
        sheet.put(sidelines.round_sign(view.round if view.turn else 0, view.round_limit), *layout.ROUND[:2])
        for seat, side in enumerate(view.sides):
            sidelines.put_sideline(sheet, seat, side, self.looks)
        places = self._zones(sheet, view)
        combat.join(sheet, view, places)
        action.mark_field(sheet, view, places)
        if view.result is None:
            action.spell_out(sheet, view, names, self.faces)
        else:
            _FRAME.put_result(sheet, view.result, names)
        return sheet.image

    def _zones(self, sheet: Sheet, view: View) -> dict[str, Box]:
        """Pastes the cards and returns where they are, by tag. Equipment is where its Hero is."""
        seating, roles = layout.arrange(view), combat.roles(view)
        places = {}
        for piece, box in seating.cards:
            sheet.put(card_tile(piece, self._dress(piece), roles.get(piece.tag), box.size), box.x, box.y)
            places[piece.tag] = box
            places.update({gear.tag: box for gear in piece.gear})
        for count, box in seating.more:
            sheet.put(pieces.more(count, box.size), box.x, box.y)
        return places

    def _dress(self, piece: PieceView) -> Dress:
        face = self.faces[piece.card]
        look, kind = (SALT, "Artifact") if piece.salt else (face.look, face.kind)
        gear = [gear.card for gear in piece.gear]
        armor = len(self._armor.intersection(gear)), len(self._armor)
        return Dress(look, kind.upper(), tuple([self.looks[card] for card in gear]), armor)
