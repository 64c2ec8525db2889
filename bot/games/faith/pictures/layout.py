"""Where everything lies on the board. Seat 0 has the left half, and seat 1 its mirror image."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from bot.games.faith.view import PieceView, View
from bot.render.colours import Colour
from bot.render.sheet import Box

SIZE = WIDTH, HEIGHT = 1280, 800
MIDDLE = WIDTH // 2
FOOT = Box(0, 744, WIDTH, 56)
ROUND = Box(MIDDLE - 92, 59, 184, 36)
TINTS: tuple[Colour, Colour] = ((24, 112, 150), (122, 58, 168))

FAITH = Box(6, 62, 146, 160)
WISDOM = Box(6, 227, 146, 146)
PILES = Box(6, 378, 146, 168)
NOTES = Box(6, 551, 146, 188)
PREPARATION = Box(162, 98, 212, 640)
BATTLE = Box(388, 98, 212, 640)

_MOST_ROWS = 12
_MOST_SHOWN = 2 * _MOST_ROWS
_HEIGHTS = ((2, 256), (3, 206), (4, 153), (6, 100), (8, 75), (_MOST_ROWS, 49))
"""The height of cards in a zone of up to so many rows. Few sizes keep the caches small."""
_GAP = 4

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
    """Both Battle Zones by seat, equally long, with each blocker in its attacker's row."""
    ours, theirs = ({p.tag: p for p in view.sides[seat].battle} for seat in (view.turn_player, 1 - view.turn_player))
    attacks = [attack for attack in view.attacks if attack.attacker in ours]
    attackers: list[PieceView | None] = [ours.pop(attack.attacker) for attack in attacks]
    defenders = [theirs.pop(attack.blocker or "", None) for attack in attacks]
    idle = list(theirs.values())
    # An idle Hero across from an attacker might pass for its blocker, so it stands there only for want of room.
    for row in reversed(range(len(defenders))):
        if idle and defenders[row] is None and len(defenders) + len(idle) > _MOST_ROWS:
            defenders[row] = idle.pop(0)
    attackers += ours.values()
    defenders += idle
    rows = max(len(attackers), len(defenders))
    lines = [line + [None] * (rows - len(line)) for line in (attackers, defenders)]
    return lines[::-1] if view.turn_player else lines


@functools.cache
def _places(seat: int, zone: Box, count: int) -> tuple[Box, ...]:
    """One column, or for a crowd two, of which the one nearer to the opponent fills first."""
    columns = 1 if count <= _MOST_ROWS else 2
    rows = max(1, -(-count // columns))
    height = next(height for most, height in _HEIGHTS if rows <= most)
    width = (zone.width + _GAP) // columns - _GAP
    pitch = min(zone.height // rows, height + 20)
    top = zone.y + (zone.height - pitch * rows + pitch - height) // 2
    corners = (
        (zone.right - width - place // rows * (width + _GAP), top + place % rows * pitch) for place in range(count)
    )
    return tuple(for_seat(seat, Box(x, y, width, height)) for x, y in corners)
