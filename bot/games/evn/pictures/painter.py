"""Puts the board together from cached tiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL.Image import Image

from bot.engine.cards import CardInfo
from bot.games.evn.pictures import action, layout, pieces
from bot.games.evn.pictures.backdrop import backdrop
from bot.games.evn.pictures.cards import face_of
from bot.games.evn.pictures.slots import card_tile, put_socket
from bot.games.evn.view import SideView, Stats, View
from bot.games.painting import Bars, FacePainter
from bot.games.presenting import Names
from bot.render.bars import Line, alarm, count
from bot.render.sheet import Box, Sheet

_BARS = Bars(layout.TINTS, {"capture": "Leader captured", "decked-out": "Opponent Decked Out"})
_SET_UP = {"leaders": "Choosing Leaders", "recruits": "First recruits", "redraw": "Redraw"}
_KEY = (
    "Three numbers on a card are its ATK, DEF and HP.",
    "A red number is wounded HP. A pale one with an arrow is raised or lowered.",
    "A gold label marks a slot that may act, and a cross a blocked one.",
    "A white frame and a spearhead mark the Front Line. Two spearheads can still attack.",
    "A question mark is an Ambush, and an orange square an Armament.",
    "A round badge is a keyword, as on the card. A snowflake is Frozen, and a barred circle cannot attack.",
    "Corner marks show the last move, and a crosshair its target.",
    "Numbered discs are the chain. The highest resolves first.",
    "“Out in 2” means that a Decked Out player has two turns left.",
)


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
        shape = layout.shape_of(view.sides[0])
        sheet = Sheet(backdrop(shape).copy())
        _BARS.put_top(sheet, view, names, _turn_words(view), action.waiting(view, self.looks))
        turn_player = view.turn_player if view.turn else None
        _BARS.put_players(sheet, view, names, turn_player, bool(view.chain), [_piles(side) for side in view.sides])
        places = [self._field(sheet, shape, seat, side) for seat, side in enumerate(view.sides)]
        action.mark_field(sheet, view, places)
        return sheet.image

    def key(self) -> Sequence[str]:
        return _KEY

    def _field(self, sheet: Sheet, shape: layout.Shape, seat: int, side: SideView) -> dict[str, Box]:
        """Pastes one side's slots and returns where they are."""
        boxes, places = layout.slot_boxes(seat, shape), dict(layout.socket_boxes(seat, shape))
        altar, front = side.slots[0], []
        for slot in side.slots + side.realms:
            fighter = slot.fighter
            if fighter is None and slot is not altar:
                put_socket(sheet, shape, places[slot.name], slot)
                continue
            x, y, width, height = places[slot.name] = boxes[slot.name]
            sheet.put(card_tile((width, height), slot, slot is altar, self.looks), x, y)
            if fighter is not None and fighter.line == 1:
                front.append((x - 9 if seat else x + width + 9, y + height // 2, fighter.attacks_left > 0))
        # Spearheads reach into the next column, so they follow all the tiles.
        for x, y, ready in front:
            sheet.centre(pieces.spearhead(seat, ready), (x, y))
        return places


def _turn_words(view: View) -> tuple[str, str]:
    if view.phase in _SET_UP and view.result is None:
        return _SET_UP[view.phase], ""
    return f"Turn {view.turn}" if view.turn else "Set-up", view.phase.capitalize()


def _piles(side: SideView) -> Line:
    line = [count("Hand", side.hand)]
    if side.deck or side.turns_left is None:
        line.append(count("Deck", side.deck))
    if side.turns_left is not None:
        line.append(alarm(f"Out in {side.turns_left}"))
    return [*line, count("Elysium", len(side.elysium)), count("Exile", len(side.exile))]
