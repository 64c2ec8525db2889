"""Where everything lies on the board. Seat 0 has the left half, and seat 1 its mirror image."""

import functools

from bot.games.evn.view import SideView
from bot.render.colours import Colour
from bot.render.sheet import Box

SIZE = WIDTH, HEIGHT = 1280, 800
FIELD = Box(0, 60, WIDTH, 684)
FOOT = Box(0, FIELD.bottom, WIDTH, HEIGHT - FIELD.bottom)
TINTS: tuple[Colour, Colour] = ((30, 104, 170), (158, 38, 92))

Tree = tuple[tuple[str, int, str | None], ...]
"""Each soul slot's name, rank and parent."""

# By rank: the left edge, the width and the greatest height of a tile.
_COLUMNS = ((452, 158, 80), (308, 124, 154), (164, 124, 186), (6, 146, 188))
_PILES = Box(6, FIELD.y + 2, 146, 168)
_EVENT = Box(6, _PILES.bottom + 5, 146, 64)
_REALMS = Box(6, FIELD.bottom - 243, 146, 243)


def tree_of(side: SideView) -> Tree:
    return tuple([(slot.name, slot.rank, slot.parent) for slot in side.slots])


@functools.lru_cache(maxsize=16)
def slot_boxes(seat: int, tree: Tree, realms: tuple[str, ...] = ()) -> dict[str, Box]:
    """The slots of one rank share the height of the field evenly, as the realm slots share their corner."""
    boxes = {}
    for rank, (x, width, tallest) in enumerate(_COLUMNS):
        names = [name for name, slot_rank, _ in tree if slot_rank == rank]
        for place, name in enumerate(names):
            pitch = FIELD.height / len(names)
            centre = (x + width / 2, FIELD.y + pitch * (place + 0.5))
            boxes[name] = Box.around(centre, width, min(tallest, int(pitch) - 5))
    for place, name in enumerate(realms):
        pitch = _REALMS.height // max(3, len(realms))
        boxes[name] = Box(_REALMS.x, _REALMS.y + place * pitch, _REALMS.width, pitch - 4)
    return {name: _for_seat(seat, box) for name, box in boxes.items()}


def piles_box(seat: int) -> Box:
    return _for_seat(seat, _PILES)


def event_box(seat: int) -> Box:
    return _for_seat(seat, _EVENT)


def _for_seat(seat: int, box: Box) -> Box:
    return box._replace(x=WIDTH - box.right) if seat else box
