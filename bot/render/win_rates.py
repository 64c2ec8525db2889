"""Win rates with their margins: each deck against the rest on a scale, and against each other deck in a grid."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.render.colours import EMBER, GOLD, INK, IVORY, MIST, SKY, SLATE, STEEL, WHITE, Colour, faded, mix
from bot.render.fonts import BODY, BOLD, NARROW, NUMERALS, TITLE
from bot.render.scenery import headed_page
from bot.render.sheet import Box, Sheet, metal

_EVEN = 0.08
"""A deck this close to half is well matched."""
_MARGIN, _HEAD, _ROW, _CELL, _NAME, _SCALE, _FIGURE = 28, 130, 76, 104, 330, 380, 150
_LABELS, _FOOT = 96, 64


class Share(NamedTuple):
    rate: float
    margin: float


class Line(NamedTuple):
    name: str
    overall: Share
    against: Sequence[Share | None]
    """In the order of the lines, with None for the deck itself."""


def paint(title: str, detail: str, lines: Sequence[Line], first_player: Share) -> Image.Image:
    grid = _MARGIN + _NAME + _SCALE + _FIGURE
    width, top = grid + _CELL * len(lines) + _MARGIN, _HEAD + _LABELS
    bottom = top + _ROW * (len(lines) + 1)
    sheet = headed_page((width, bottom + _FOOT), _HEAD)
    sheet.text(f"{title}: win rates", (_MARGIN, 48), TITLE, 52, metal(GOLD), align="left", width=width - 2 * _MARGIN)
    sheet.text(detail, (_MARGIN, 100), BODY, 29, MIST, align="left", width=width - 2 * _MARGIN)

    shares = [*(line.overall for line in lines), first_player]
    reach = min(0.5, max(0.2, *(math.ceil((abs(rate - 0.5) + margin) * 10) / 10 for rate, margin in shares)))
    scale = Box(_MARGIN + _NAME, top, _SCALE, bottom - top)
    for place in range(len(lines)):
        sheet.panel(Box(_MARGIN, top + place * _ROW + 3, grid - _MARGIN - 6, _ROW - 6), 10, faded(SLATE, 0.75))
    _put_scale(sheet, scale, reach)
    if lines:
        sheet.text("AGAINST THE REST", (scale.centre[0], _HEAD + 32), NARROW, 25, IVORY)
    for place, line in enumerate(lines):
        y = top + place * _ROW
        sheet.block(line.name, Box(grid + place * _CELL + 4, _HEAD + 14, _CELL - 8, _LABELS - 18), NARROW, 24, IVORY)
        sheet.text(line.name, (_MARGIN + 18, y + _ROW / 2), BOLD, 33, IVORY, align="left", width=_NAME - 40)
        _put_share(sheet, line.overall, scale, reach, y + _ROW / 2)
        for column, share in enumerate(line.against):
            _put_cell(sheet, share, Box(grid + column * _CELL, y, _CELL, _ROW).grown(-3))
    sheet.text("Going first", (_MARGIN + 18, bottom - _ROW / 2), BODY, 33, MIST, align="left")
    _put_share(sheet, first_player, scale, reach, bottom - _ROW / 2)
    note = f"Margins are 95%. The band is {0.5 - _EVEN:.0%} to {0.5 + _EVEN:.0%}. A draw counts half."
    note += " A cell is its row's rate against its column." if lines else ""
    sheet.text(note, (_MARGIN, bottom + _FOOT / 2), BODY, 24, MIST, align="left", width=width - 2 * _MARGIN)
    return sheet.image


def _across(rate: float, scale: Box, reach: float) -> float:
    return scale.centre[0] + (min(1, max(0, rate)) - 0.5) / reach * scale.width / 2


def _side(rate: float) -> Colour:
    """Blue and orange, which colour-blind eyes tell apart too."""
    return SKY if rate > 0.5 else EMBER


def _put_scale(sheet: Sheet, scale: Box, reach: float) -> None:
    left, right = (round(_across(0.5 + side * _EVEN, scale, reach)) for side in (-1, 1))
    sheet.panel(Box(left, scale.y, right - left, scale.height), 6, faded(MIST, 0.13))
    for step in (-1, -0.5, 0, 0.5, 1):
        x = _across(0.5 + step * reach, scale, reach)
        sheet.line([(x, scale.y), (x, scale.bottom)], faded(STEEL, 0.35 if step else 1), 1.5)
        sheet.text(f"{0.5 + step * reach:.0%}", (x, scale.y - 20), NARROW, 23, MIST)


def _put_share(sheet: Sheet, share: Share, scale: Box, reach: float, y: float) -> None:
    colour = IVORY if abs(share.rate - 0.5) <= _EVEN else _side(share.rate)
    low, high = (_across(share.rate + side * share.margin, scale, reach) for side in (-1, 1))
    sheet.line([(low, y), (high, y)], colour, 4)
    for end in (low, high):
        sheet.line([(end, y - 10), (end, y + 10)], colour, 3)
    sheet.disc((_across(share.rate, scale, reach), y), 20, colour, INK, 2)
    sheet.text(f"{share.rate:.0%}", (scale.right + 94, y), NUMERALS, 38, colour, align="right", width=78)
    sheet.text(f"±{share.margin * 100:.0f}", (scale.right + 100, y + 2), NARROW, 24, MIST, align="left")


def _put_cell(sheet: Sheet, share: Share | None, box: Box) -> None:
    if share is None:
        sheet.panel(box, 10, None, faded(STEEL, 0.3), 1.5)
        return
    strength = min(1, abs(share.rate - 0.5) / 0.3)
    sheet.panel(box, 10, mix(SLATE, (40, 104, 200) if share.rate > 0.5 else (184, 88, 24), strength))
    sheet.text(f"{share.rate:.0%}", (box.centre[0], box.y + 25), NUMERALS, 33, WHITE, width=box.width - 8)
    sheet.text(f"±{share.margin * 100:.0f}", (box.centre[0], box.y + 54), NARROW, 22, mix(MIST, WHITE, strength))
