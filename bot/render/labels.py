"""Writing on a board that stays readable on a phone, which shows the board's 800 px as 300."""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.render.cache import masks, parts
from bot.render.colours import BLOOD, INK, IVORY, WHITE, Colour, mix
from bot.render.fonts import CONDENSED, NARROW, NUMERALS, Face
from bot.render.sheet import Box, Sheet, Size
from bot.render.text import line_mask, text_width

FIGURE_SIZE = 24
"""The smallest type for a stat or the name of a place: 9 px on a phone."""
NAME_SIZE = 21
"""The type of a card's name, and the height of each of its lines."""
SMALLEST_NAME = 18
"""A name that does not fit even in this size is cut short."""

_SLIM_NUMERALS = Face(NUMERALS.family, (750, 62))
_RAISED: Colour = (150, 240, 170)
_LOWERED: Colour = (214, 184, 255)


class Reading(NamedTuple):
    """A stat as it is now."""

    value: int
    colour: Colour
    change: int = 0
    """1 above the printed value, and -1 below it."""
    hurt: bool = False
    icon: str = ""
    """Shown where there is room."""


def reading(value: int, full: int, printed: int, colour: Colour, icon: str = "") -> Reading:
    """A wounded card shows only its wound: an upward arrow beside its last point of health would mislead."""
    hurt = value < full
    return Reading(value, colour, 0 if hurt else (full > printed) - (full < printed), hurt, icon)


def put_stats(sheet: Sheet, row: Box, stats: Sequence[Reading]) -> None:
    """Side by side. A longer number takes room from the shorter ones, so that none has to shrink."""
    x = row.x
    for stat, width in zip(stats, _shares(row.width, tuple([len(str(stat.value)) for stat in stats])), strict=True):
        sheet.put(_stat(stat, (width, row.height)), x, row.y)
        x += width


@parts
def tag(name: str, height: int, ink: Colour, ground: Colour) -> Image.Image:
    """Opaque: the name by which buttons call a slot, a square or a card. It is as wide as the name needs."""
    size = max(FIGURE_SIZE, height)
    letters = line_mask(name, NUMERALS, size)
    sheet = Sheet(Image.new("RGB", (max(height, letters.width + 3), height), ground))
    sheet.stamp(letters, sheet.box.centre, ink)
    return sheet.image


def fits_one_line(name: str, width: int) -> bool:
    return text_width(name, CONDENSED, NAME_SIZE) <= width


@masks
def name_mask(name: str, width: int, most_lines: int, largest: int = NAME_SIZE) -> Image.Image:
    """A card's name in centred lines. To fit, it gets narrower letters before it gets smaller ones."""
    styles = (NARROW, largest), (CONDENSED, NAME_SIZE), (CONDENSED, NAME_SIZE - 1), (CONDENSED, SMALLEST_NAME)
    for face, size in styles:
        lines = _broken(name, face, size, width, most_lines)
        if all(text_width(line, face, size) <= width for line in lines):
            break
    drawn = [line_mask(cut_short(line, face, size, width), face, size) for line in lines]
    pitch = size - 1
    mask = Image.new("L", (max(line.width for line in drawn), drawn[0].height + pitch * (len(drawn) - 1)))
    for row, line in enumerate(drawn):
        mask.paste(255, ((mask.width - line.width) // 2, row * pitch), line)
    return mask


def cut_short(line: str, face: Face, size: int, width: int) -> str:
    """It keeps its size, as smaller type could not be read."""
    kept = line
    while len(kept) > 1 and text_width(line, face, size) > width:
        kept = kept[:-1].rstrip()
        line = kept + "…"
    return line


def put_marks(sheet: Sheet, room: Box, marks: Sequence[Image.Image], from_right: bool = False) -> None:
    """A row of signs. Those that do not fit side by side overlap, with the earlier ones on top."""
    if not marks:
        return
    offsets = [0, *itertools.accumulate(mark.width + 1 for mark in marks[:-1])]
    squeeze = max(0, min(1, (room.width - marks[-1].width) / max(1, offsets[-1])))
    for mark, offset in zip(marks[::-1], offsets[::-1], strict=True):
        along = round(squeeze * offset)
        sheet.put(mark, room.right - along - mark.width if from_right else room.x + along, room.y)


@functools.lru_cache(maxsize=256)
def _shares(width: int, digits: tuple[int, ...]) -> tuple[int, ...]:
    """Equal, unless a number would be cramped."""
    cramped = max(digits) * 15 + 4 > width // len(digits)
    weights = [3 * count + 2 if cramped else 1 for count in digits]
    edges = [width * sum(weights[:place]) // sum(weights) for place in range(len(weights) + 1)]
    return tuple(edges[place + 1] - edges[place] for place in range(len(weights)))


@parts
def _stat(stat: Reading, size: Size) -> Image.Image:
    """Opaque. A changed stat is dark on pale, with an arrow, and a wounded one is white on red."""
    width, height = size
    if stat.change:
        ink, ground = INK, _RAISED if stat.change > 0 else _LOWERED
    else:
        ink, ground = (WHITE, BLOOD) if stat.hurt else (mix(stat.colour, WHITE, 0.7), mix(stat.colour, INK, 0.8))
    sheet = Sheet(Image.new("RGB", size, ground))
    sheet.image.paste(INK, (width - 2, 0, width, height))
    digits = _digits(str(stat.value), width - 2, height - 4 * (stat.change != 0 and not stat.icon))
    x, y = width / 2 - 1, height / 2
    sign = height * 6 // 10
    if stat.icon and width >= digits.width + sign + 4:
        x += sign / 2 + 1
        at = (x - digits.width / 2 - sign / 2 - 2, y)
        if stat.change:
            _arrow(sheet, at, sign / 2, sign * 0.4 * stat.change)
        else:
            sheet.icon(stat.icon, at, sign, IVORY if stat.hurt else stat.colour)
    elif stat.change:
        _arrow(sheet, (x, y - (height / 2 - 3) * stat.change), 7, (2 if height < 28 else 3) * stat.change)
        y += 3 * stat.change
    sheet.stamp(digits, (x, y), ink)
    return sheet.image


def _digits(number: str, width: int, height: int) -> Image.Image:
    """Neighbouring numbers need some room between them, or a phone shows them as one."""
    size = max(FIGURE_SIZE, height // 4 * 4)
    styles = (NUMERALS, size), (NUMERALS, max(FIGURE_SIZE, size - 4)), (_SLIM_NUMERALS, FIGURE_SIZE)
    for face, type_size in styles:
        if text_width(number, face, type_size) <= width - (2 if type_size == FIGURE_SIZE else 5):
            break
    return line_mask(number, face, type_size)


def _arrow(sheet: Sheet, at: tuple[float, float], across: float, up: float) -> None:
    x, y = at
    sheet.polygon([(x - across, y + up), (x + across, y + up), (x, y - up)], INK)


def _broken(name: str, face: Face, size: int, width: int, most_lines: int) -> list[str]:
    """Whole if it fits, or else broken at the space that makes the two lines most alike."""
    words = name.split()
    if most_lines < 2 or len(words) < 2 or text_width(name, face, size) <= width:
        return [name]
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(text_width(line, face, size) for line in lines))
