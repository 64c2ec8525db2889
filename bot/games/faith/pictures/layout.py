"""Where everything lies on the board. Seat 0 has the left half, and seat 1 its mirror image."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.faith.view import PieceView, View
from bot.render.bars import CORNER, PLATE_HEIGHT, TOP, WIDTH
from bot.render.colours import Colour
from bot.render.sheet import Box

HEIGHT = 640
SIZE = WIDTH, HEIGHT
MIDDLE = WIDTH // 2
TINTS: tuple[Colour, Colour] = ((24, 112, 150), (122, 58, 168))

WISDOM = Box(CORNER.width + 2, TOP.bottom + 4, 152, 62)
FAITH = Box(WISDOM.right + 6, WISDOM.y, 126, WISDOM.height)
PREPARATION = Box(5, CORNER.bottom + 26, 178, 388)
BATTLE = PREPARATION._replace(x=192)
NOTES = Box(3, HEIGHT - PLATE_HEIGHT - 44, MIDDLE - 6, 42)

_GRIDS = ((1, 2), (1, 3), (1, 4), (1, 6), (1, 8), (2, 6), (2, 8), (3, 8))
"""Columns and rows. A zone takes the first with enough places. Few sizes keep the caches small."""
_MOST_ROWS = 8
_MOST_SHOWN = 24
_TALLEST = 170
_GAP = 3

Column = Sequence[PieceView | None]
"""The cards of a zone from the top down, with None for a place left open."""


class Seating(NamedTuple):
    cards: list[tuple[PieceView, Box]]
    more: list[tuple[int, Box]]
    """For each zone with too many cards to draw: how many are left out, and where to say so."""


def for_seat(seat: int, box: Box) -> Box:
    return box._replace(x=WIDTH - box.right) if seat else box


def arrange(view: View) -> Seating:
    seating = Seating([], [])
    battle = _battle_lines(view) if view.attacks else [side.battle for side in view.sides]
    for seat, side in enumerate(view.sides):
        for zone, column in ((PREPARATION, side.preparation), (BATTLE, battle[seat])):
            boxes = _places(seat, zone, min(len(column), _MOST_SHOWN))
            if len(column) > _MOST_SHOWN:
                *shown, last = boxes
                seating.more.append((sum(piece is not None for piece in column[len(shown) :]), last))
                boxes = tuple(shown)
            seating.cards.extend((piece, box) for piece, box in zip(column, boxes, strict=False) if piece is not None)
    return seating


def _battle_lines(view: View) -> Sequence[Column]:
    """Both Battle Zones by seat, equally long, with a blocker in its attacker's row and further ones below it."""
    ours, theirs = ({p.tag: p for p in view.sides[seat].battle} for seat in (view.turn_player, 1 - view.turn_player))
    attackers: list[PieceView | None] = []
    defenders: list[PieceView | None] = []
    for attack in view.attacks:
        if attack.attacker in ours:
            others = [theirs.pop(tag) for tag in attack.others if tag in theirs]
            attackers += [ours.pop(attack.attacker), *[None] * len(others)]
            defenders += [theirs.pop(attack.blocker or "", None), *others]
    for line, idle in ((attackers, list(ours.values())), (defenders, list(theirs.values()))):
        # An idle Hero across from a fighter might pass for its foe, so it stands there only for want of room.
        for row in reversed(range(len(line))):
            if idle and line[row] is None and len(line) + len(idle) > _MOST_ROWS:
                line[row] = idle.pop(0)
        line += idle
    rows = max(len(attackers), len(defenders))
    lines = [line + [None] * (rows - len(line)) for line in (attackers, defenders)]
    return lines[::-1] if view.turn_player else lines


@functools.cache
def _places(seat: int, zone: Box, count: int) -> tuple[Box, ...]:
    """One column, or for a crowd more, of which the one nearest to the opponent fills first."""
    columns, most_rows = next(grid for grid in _GRIDS if count <= grid[0] * grid[1])
    rows = max(1, -(-count // columns))
    width, height = (zone.width + _GAP) // columns - _GAP, min(_TALLEST, zone.height // most_rows - _GAP)
    pitch = min(zone.height // rows, height + 14)
    top = zone.y + (zone.height - pitch * rows + pitch - height) // 2
    corners = (
        (zone.right - width - place // rows * (width + _GAP), top + place % rows * pitch) for place in range(count)
    )
    return tuple(for_seat(seat, Box(x, y, width, height)) for x, y in corners)
