"""Where everything lies. Ranks run from seat 0's home on the left to seat 1's on the right, and files downwards."""

import functools
from typing import NamedTuple

from bot.render.bars import CORNER, PLATE_HEIGHT, TOP, WIDTH
from bot.render.colours import Colour
from bot.render.sheet import Box

HEIGHT = 702
SIZE = WIDTH, HEIGHT
CELL = (113, 86)
"""A square of the usual board. A board with more of them has smaller ones."""
COURT = Box(4, CORNER.bottom + 3, WIDTH - 8, HEIGHT - PLATE_HEIGHT - CORNER.bottom - 6)

TINTS: tuple[Colour, Colour] = ((176, 112, 24), (98, 58, 196))
LIGHTS: tuple[Colour, Colour] = ((255, 226, 150), (190, 160, 255))
"""Each seat's colour as a ground, and on a dark ground."""

PANEL = Box(CORNER.width, TOP.bottom + 2, WIDTH // 2 - CORNER.width - 4, CORNER.height - TOP.height - 2)
SUPPLIES = Box(PANEL.x + 4, PANEL.y + 3, PANEL.width - 8, 29)
"""A seat's Orbs and Soul."""
DISCARD = SUPPLIES._replace(y=SUPPLIES.bottom + 1, height=30)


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
