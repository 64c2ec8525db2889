"""Small signs that are pasted on boards and cards."""

import functools
import math
from collections.abc import Sequence

from PIL import Image

from bot.render.cache import parts, tiles
from bot.render.colours import BLACK, INK, RED, WHITE, Colour, faded
from bot.render.fonts import NUMERALS, Face
from bot.render.sheet import Box, Point, Sheet, Size, polar
from bot.render.text import line_mask

_CORNER = 28
_TRAIL_STEP = 21
_TRAIL_ANGLE = 10
_ARROW_PITCH = 28


@tiles
def words(text: str, face: Face, size: int, colour: Colour, width: int | None = None) -> Image.Image:
    """A line of text to paste."""
    mask = line_mask(text, face, size, width)
    picture = Image.new("RGBA", mask.size, colour)
    picture.putalpha(mask)
    return picture


@parts
def paragraph(text: str, face: Face, largest: int, colour: Colour, size: Size) -> Image.Image:
    """Wrapped text to paste."""
    sheet = Sheet(size)
    sheet.block(text, sheet.box, face, largest, colour)
    return sheet.image


@parts
def badge(icon: str, size: int, colour: Colour, ground: Colour = INK) -> Image.Image:
    sheet = Sheet((size, size))
    sheet.disc(sheet.box.centre, size, ground, colour, 1.4)
    sheet.icon(icon, sheet.box.centre, size * 7 // 10, colour)
    return sheet.image


@parts
def numbered(number: int, size: int, ground: Colour) -> Image.Image:
    sheet = Sheet((size, size))
    sheet.disc(sheet.box.centre, size, ground, INK, 2)
    sheet.text(str(number), sheet.box.centre, NUMERALS, size * 4 // 5, INK, width=size - 8)
    return sheet.image


@parts
def no_entry(size: int) -> Image.Image:
    sheet = Sheet((size, size))
    middle = sheet.box.centre
    sheet.disc(middle, size, INK, RED, size / 7)
    sheet.line([polar(middle, size * 0.42, 135), polar(middle, size * 0.42, -45)], RED, size / 7)
    return sheet.image


@parts
def crosshair(size: int, colour: Colour) -> Image.Image:
    sheet = Sheet((size, size))
    middle = sheet.box.centre
    sheet.disc(middle, size, colour, INK, 2)
    sheet.disc(middle, size * 4 // 7, None, INK, size / 13)
    for degrees in range(0, 360, 90):
        sheet.line([polar(middle, size * 0.13, degrees), polar(middle, size * 0.44, degrees)], INK, size / 13)
    return sheet.image


@parts
def arrowhead(degrees: int, size: int, colour: Colour) -> Image.Image:
    sheet = Sheet((size, size))
    middle, reach = sheet.box.centre, size * 0.42
    corners = [polar(middle, reach * far, degrees + turn) for far, turn in ((1, 0), (1, 132), (0.25, 180), (1, -132))]
    sheet.polygon(corners, colour, faded(BLACK, 0.75), 1.4)
    return sheet.image


def bracket(sheet: Sheet, box: Box, colour: Colour) -> None:
    """Corner marks around `box`."""
    x, y, width, height = box
    left, top, right, bottom = x - 8, y - 8, x + width + 8 - _CORNER, y + height + 8 - _CORNER
    for corner, at in zip(_corners(colour), ((left, top), (left, bottom), (right, bottom), (right, top)), strict=True):
        sheet.put(corner, *at)


def trail(sheet: Sheet, start: Point, end: Point, colour: Colour, legible: Sequence[Box] = ()) -> None:
    """An arc of arrowheads, which shrink to beads over the boxes that must stay legible.

    Blending one long arrow over the picture would cost more than all the rest of a board.
    """
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = int(math.hypot(across, down) / _TRAIL_STEP)
    bow = -abs(across) * 0.3
    # Most boxes are nowhere near the arc, and each one that is kept is checked at every step.
    highest, lowest = min(y, end[1]) + bow / 4 - 6, max(y, end[1]) + 6
    covered = [
        (left - 6, top - 6, left + width + 6, top + height + 6)
        for left, top, width, height in legible
        if top < lowest and top + height > highest
    ]
    for step in range(1, steps):
        share = step / steps
        at_x, at_y = x + across * share, y + down * share + bow * share * (1 - share)
        for left, top, right, bottom in covered:
            if left < at_x < right and top < at_y < bottom:
                if not any(left < end_x < right and top < end_y < bottom for end_x, end_y in (start, end)):
                    sheet.centre(_bead(colour), (at_x, at_y))
                break
        else:
            heading = math.degrees(math.atan2(down + bow * (1 - 2 * share), across))
            sheet.centre(arrowhead(round(heading / _TRAIL_ANGLE) * _TRAIL_ANGLE, 30, colour), (at_x, at_y))


def arrows(sheet: Sheet, start: Point, end: Point, colour: Colour, cards: Sequence[Box]) -> None:
    """A straight row of arrowheads that passes under the `cards`."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    # An even number of steps puts an arrowhead halfway, which is the only place for one between two cards that touch.
    steps = max(1, round(math.hypot(across, down) / _ARROW_PITCH / 2)) * 2
    points = [(x + across * step / steps, y + down * step / steps) for step in range(steps)]
    (least_x, most_x), (least_y, most_y) = sorted((x, end[0])), sorted((y, end[1]))
    for left, top, width, height in cards:
        if top < most_y and top + height > least_y and left < most_x and left + width > least_x:
            left, top, right, bottom = left + 3, top + 3, left + width - 3, top + height - 3
            points = [at for at in points if not (left < at[0] < right and top < at[1] < bottom)]
    head = arrowhead(round(math.degrees(math.atan2(down, across)) / 15) * 15, 30, colour)
    for at_x, at_y in points:
        sheet.put(head, round(at_x) - 15, round(at_y) - 15)


@parts
def card_ground(size: Size, colour: Colour, stroke: int) -> Image.Image:
    """Opaque, with dark corners: a card's frame. Pasting the card into it is cheaper than blending it over the card."""
    sheet = Sheet(Image.new("RGB", size, INK))
    sheet.panel(sheet.box, 6, None, colour, stroke)
    return sheet.image


@parts
def _bead(colour: Colour) -> Image.Image:
    sheet = Sheet((11, 11))
    sheet.disc(sheet.box.centre, 11, colour, INK, 1.4)
    return sheet.image


@functools.lru_cache(maxsize=8)
def _corners(colour: Colour) -> list[Image.Image]:
    sheet = Sheet((_CORNER, _CORNER))
    path = [(5, _CORNER - 3), (5, 5), (_CORNER - 3, 5)]
    sheet.line(path, INK, 9)
    sheet.line(path, colour, 6)
    sheet.line(path, faded(WHITE, 0.5), 1.4)
    return [sheet.image.rotate(degrees) for degrees in range(0, 360, 90)]
