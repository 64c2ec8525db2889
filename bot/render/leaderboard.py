"""A page of a leaderboard, under the boards' night sky."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.render.colours import BRONZE, EMBER, GOLD, INK, IVORY, MIST, SKY, SLATE, STEEL, Colour, faded, mix
from bot.render.fonts import BODY, BOLD, NARROW, NUMERALS, TITLE
from bot.render.scenery import night_sky
from bot.render.sheet import Box, Sheet, gradient, metal

WIDTH = 900
_HEAD, _ROW, _GAP, _MARGIN = 172, 62, 20, 24
_TALLEST = 900
_PLACE, _NAME, _STREAK, _RECORD, _RATING = 74, 126, 520, 650, 852
_MEDALS: dict[int | None, Colour] = {1: GOLD, 2: (206, 214, 232), 3: (226, 148, 92)}
_HOT_STREAK = 3


class Line(NamedTuple):
    place: int | None
    """None while provisional."""
    name: str
    rating: int
    record: str
    streak: int
    progress: float
    """How far the player is on the way out of provisional, from 0 to 1."""
    own: bool


def paint(title: str, subtitle: str, lines: Sequence[Line], below: Line | None = None) -> Image.Image:
    """`below` is the viewer's own line, when it is on another page."""
    height = _HEAD + _ROW * len(lines) + (_ROW + _GAP if below else 0) + _MARGIN - 4
    sheet = Sheet(_sky().crop((0, 0, WIDTH, height)))
    sheet.panel(sheet.box.grown(-7), 16, None, faded(BRONZE, 0.85), 2)
    across = sheet.text(title, (WIDTH / 2, 56), TITLE, 58, metal(GOLD), width=600, glow=faded(INK, 0.9))
    for side in (-1, 1):
        inner = WIDTH / 2 + side * (across / 2 + 46)
        sheet.icon("crossed-swords", (inner, 56), 42, metal(GOLD))
        sheet.line([(inner + side * 40, 56), (WIDTH / 2 + side * 410, 56)], faded(BRONZE, 0.9), 2)
    sheet.text(subtitle, (WIDTH / 2, 108), BODY, 29, IVORY, width=800)
    sheet.text("PLAYER", (_NAME, 152), NARROW, 24, MIST, align="left")
    sheet.text("RECORD", (_RECORD, 152), NARROW, 24, MIST)
    sheet.text("RATING", (_RATING, 152), NARROW, 24, MIST, align="right")
    for number, line in enumerate(lines):
        _row(sheet, _HEAD + number * _ROW, line)
    if below:
        top = _HEAD + len(lines) * _ROW
        for step in (-1, 0, 1):
            sheet.disc((WIDTH / 2 + step * 18, top + _GAP / 2 - 3), 7, MIST)
        _row(sheet, top + _GAP, below)
    return sheet.image


@functools.cache
def _sky() -> Image.Image:
    return night_sky((WIDTH, _TALLEST), 5, (52, 84, 190), (128, 56, 170)).image


def _row(sheet: Sheet, top: int, line: Line) -> None:
    box, medal = Box(_MARGIN, top, WIDTH - 2 * _MARGIN, _ROW - 6), _MEDALS.get(line.place)
    y, tint = box.centre[1], medal or (SKY if line.own else None)
    ground = gradient(faded(mix(tint, INK, 0.68) if tint else SLATE, 0.9), faded(INK, 0.82), across=True)
    edge = SKY if line.own else faded(medal or STEEL, 0.7 if medal else 0.45)
    sheet.panel(box, 11, ground, edge, 3 if line.own else 1.5)
    if line.place is None:
        bar = Box.around((_PLACE, y), 60, 14)
        sheet.panel(bar, 7, INK, STEEL, 1.5)
        sheet.panel(bar._replace(width=max(14, round(bar.width * line.progress))), 7, MIST)
    elif medal:
        sheet.disc((_PLACE, y), 46, metal(medal), mix(medal, INK, 0.5))
        sheet.text(str(line.place), (_PLACE, y), NUMERALS, 34, INK)
    else:
        sheet.text(str(line.place), (_PLACE, y), NUMERALS, 34, IVORY, width=84)
    hot, ink = line.streak >= _HOT_STREAK, MIST if line.place is None else IVORY
    room = (_STREAK - 28 if hot else _RECORD - 80) - _NAME
    sheet.text(line.name, (_NAME, y), BOLD, 34, ink, align="left", width=room)
    if hot:
        sheet.icon("fire", (_STREAK - 6, y), 30, EMBER)
        sheet.text(str(line.streak), (_STREAK + 13, y), NUMERALS, 28, EMBER, align="left", width=40)
    sheet.text(line.record, (_RECORD, y), NARROW, 31, MIST, width=144)
    rating = f"{line.rating}{'?' if line.place is None else ''}"
    sheet.text(rating, (_RATING, y), NUMERALS, 40, medal or ink, align="right", width=120)
