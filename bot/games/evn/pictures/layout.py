"""Where everything lies on the board. Seat 0 has the left half, and seat 1 its mirror image."""

import functools
from typing import NamedTuple

from bot.games.evn.view import SideView
from bot.render.bars import CORNER, PLATE_HEIGHT, TOP, WIDTH
from bot.render.colours import Colour
from bot.render.sheet import Box

HEIGHT = 720
SIZE = WIDTH, HEIGHT
FIELD = Box(0, TOP.bottom, WIDTH, HEIGHT - PLATE_HEIGHT - TOP.bottom)
TINTS: tuple[Colour, Colour] = ((30, 104, 170), (158, 38, 92))
SOCKET = (60, 34)
"""The size of an empty slot."""

_OUTER = Box(3, CORNER.bottom, 126, FIELD.bottom - CORNER.bottom)
_INNER = Box(141, FIELD.y, 106, FIELD.height)
_TIPS = Box(259, FIELD.y, 130, FIELD.height)
_TALLEST = 140
_LOWEST = 34
_REALM_PITCH = 72


class Shape(NamedTuple):
    """The names of one side's slots, joined by spaces: a shape is in many cache keys, and strings hash fastest."""

    souls: str
    """The altar first, then row by row. Each slot has two children in the next row."""
    realms: str


def shape_of(side: SideView) -> Shape:
    return Shape(" ".join([slot.name for slot in side.slots]), " ".join([slot.name for slot in side.realms]))


@functools.lru_cache(maxsize=16)
def slot_boxes(seat: int, shape: Shape) -> dict[str, Box]:
    """Three columns, as four would be too narrow to read.

    The two rows nearest to the rift have one each. The rest of the tree shares the third with the Realms, each slot
    between its two children.
    """
    names, realms = shape.souls.split(), shape.realms.split()
    tips = len(names) // 2
    inner = max(1, tips // 2)
    realm_room = min(_REALM_PITCH * len(realms), _OUTER.height * len(realms) // (len(realms) + inner))
    souls = _OUTER._replace(height=_OUTER.height - realm_room)
    boxes = {
        **_stacked(_around(names[:inner], 0), souls, 7),
        **_stacked(names[inner:tips], _INNER, 7),
        **_stacked(names[tips:], _TIPS, 4),
        **_stacked(realms, _OUTER._replace(y=souls.bottom, height=realm_room), 3),
    }
    return {name: box._replace(x=WIDTH - box.right) if seat else box for name, box in boxes.items()}


@functools.lru_cache(maxsize=16)
def socket_boxes(seat: int, shape: Shape) -> dict[str, Box]:
    return {name: Box.around(box.centre, *SOCKET) for name, box in slot_boxes(seat, shape).items()}


def _around(names: list[str], root: int) -> list[str]:
    """A tree that is given row by row, with each slot moved between its two branches."""
    if root >= len(names):
        return []
    return [*_around(names, 2 * root + 1), names[root], *_around(names, 2 * root + 2)]


def _stacked(names: list[str], column: Box, gap: int) -> dict[str, Box]:
    pitch = column.height / max(1, len(names))
    height = max(_LOWEST, min(_TALLEST, int(pitch) - gap))
    return {
        name: Box.around((column.centre[0], column.y + pitch * (place + 0.5)), column.width, height)
        for place, name in enumerate(names)
    }
