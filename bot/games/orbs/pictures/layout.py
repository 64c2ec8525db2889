"""Where everything lies. Ranks run from seat 0's home on the left to seat 1's on the right, and files downwards."""

import functools
from typing import NamedTuple

from bot.games.painting import HEADER_HEIGHT
from bot.render.colours import Colour
from bot.render.sheet import Box

SIZE = WIDTH, HEIGHT = 1280, 800
CELL = (138, 112)
"""A square of the usual board. A board with more of them has smaller ones."""
COURT = Box(157, HEADER_HEIGHT + 8, 966, 672)
FOOT = Box(0, 744, WIDTH, 56)
COUNTDOWN = Box(WIDTH - 300, FOOT.y + 2, 300, FOOT.height - 2)

TINTS: tuple[Colour, Colour] = ((176, 112, 24), (98, 58, 196))
LIGHTS: tuple[Colour, Colour] = ((255, 226, 150), (190, 160, 255))
"""Each seat's colour as a ground, and on a dark ground."""

ORBS = Box(4, COURT.y - 2, 142, 176)
SOUL = Box(4, ORBS.bottom + 6, 142, 90)
PILES = Box(4, SOUL.bottom + 6, 142, 164)
DISCARD = Box(4, PILES.bottom + 5, 142, 92)
TURN = Box(4, DISCARD.bottom + 5, 142, 138)


class Grid(NamedTuple):
    files: int
    ranks: int


@functools.lru_cache(maxsize=8)
def square_boxes(grid: Grid) -> dict[str, Box]:
    width, height = min(CELL[0], COURT.width // grid.ranks), min(CELL[1], COURT.height // grid.files)
    left, top, *_ = Box.around(COURT.centre, width * grid.ranks, height * grid.files)
    return {
        f"{chr(ord('a') + file)}{rank + 1}": Box(left + rank * width, top + file * height, width, height)
        for file in range(grid.files)
        for rank in range(grid.ranks)
    }


@functools.lru_cache(maxsize=256)
def span(grid: Grid, squares: tuple[str, ...]) -> Box:
    """The box around all of `squares`."""
    lefts, tops, rights, bottoms = zip(*(square_boxes(grid)[square].edges for square in squares), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def for_seat(seat: int, box: Box) -> Box:
    return box._replace(x=WIDTH - box.right) if seat else box
