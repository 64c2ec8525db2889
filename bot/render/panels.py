"""Read-outs that every board has: counts of piles, a card's stats, and the line along the foot."""

from collections.abc import Sequence

from PIL import Image

from bot.render.cache import parts
from bot.render.colours import BLOOD, BRONZE, GOLD, GREEN, INK, IVORY, MIST, RED, STEEL, WHITE, Colour, faded, mix
from bot.render.fonts import NARROW, NUMERALS
from bot.render.looks import Look, plain_portrait, portrait
from bot.render.marks import words
from bot.render.sheet import Box, Point, Sheet, Size, gradient

MARK: Colour = (120, 240, 255)
"""The colour of the last move and of what waits to resolve."""
_GAP = 8


def pile_labels(sheet: Sheet, box: Box, piles: Sequence[tuple[str, str]]) -> None:
    """A panel with a row for each pile's label and icon, 42 high at best. Slow: draw it on something cached."""
    sheet.panel(box, 9, faded(INK, 0.72), faded(STEEL, 0.6), 1.4)
    for row, (label, icon) in enumerate(piles):
        y = box.y + box.height * (row + 0.5) / len(piles)
        sheet.icon(icon, (box.x + 20, y), 26, mix(GOLD, MIST, 0.4))
        sheet.text(label, (box.x + 37, y), NARROW, 22, MIST, align="left", width=box.width - 82)


def pile_counts(sheet: Sheet, box: Box, counts: Sequence[int]) -> None:
    """The numbers beside `pile_labels`."""
    for row, count in enumerate(counts):
        number = words(str(count), NUMERALS, 34, WHITE if count else mix(STEEL, MIST, 0.4), 46)
        sheet.centre(number, (box.right - 7 - number.width / 2, box.y + box.height * (row + 0.5) / len(counts)))


@parts
def stat_cell(icon: str, colour: Colour, value: int, change: int, hurt: bool, size: Size) -> Image.Image:
    """Opaque. `change` is 1 above the printed value and -1 below it, and puts an arrow in the icon's place."""
    width, height = size
    ground = BLOOD if hurt else {1: (16, 96, 54), 0: mix(colour, INK, 0.88), -1: (92, 36, 132)}[change]
    sheet = Sheet(Image.new("RGB", size, INK))
    sheet.panel(sheet.box.grown(-1, 0), 5, ground)
    mark: Point
    sign, type_size = 15, 32 if height < 40 else 36
    if width >= 90:
        sign, type_size = height * 6 // 10, height + 2
        mark, digits, room = (width * 0.25, height / 2), (width * 0.66, height / 2), width // 2
    elif height < 40:
        mark, digits, room = (10, height / 2), ((width + 16) / 2, height / 2), width - 19
    else:
        mark, digits, room = (width / 2, 9), (width / 2, height - 16), width - 4
    if change:
        (x, y), across, down = mark, sign // 2, sign * 2 // 5 * change
        sheet.polygon([(x - across, y + down), (x + across, y + down), (x, y - down)], GREEN if change > 0 else RED)
    else:
        sheet.icon(icon, mark, sign, IVORY if hurt else colour)
    ink = WHITE if value or change else mix(MIST, INK, 0.2)
    sheet.text(str(value), digits, NUMERALS, type_size, ink, width=room)
    return sheet.image


def foot_ground(sheet: Sheet, box: Box) -> None:
    """The dark strip under `put_line`. Slow: draw it on the backdrop."""
    sheet.panel(box, 0, faded(INK, 0.92))
    sheet.panel(box._replace(height=2), 0, gradient(INK, BRONZE, GOLD, BRONZE, INK, across=True))


def line_width(line: Sequence[Image.Image], gap: int = _GAP) -> int:
    return sum(picture.width + gap for picture in line) - gap


def put_line(sheet: Sheet, box: Box, line: Sequence[Image.Image], gap: int = _GAP) -> None:
    """Words and signs side by side, in the middle of `box`."""
    x = box.x + (box.width - line_width(line, gap)) // 2
    for picture in line:
        sheet.put(picture, x, box.y + (box.height - picture.height + 1) // 2)
        x += picture.width + gap


@parts
def space() -> Image.Image:
    """Sets the parts of a line further apart."""
    return Image.new("RGBA", (6, 1))


@parts
def thumbnail(look: Look) -> Image.Image:
    sheet = Sheet((44, 44))
    sheet.panel(sheet.box, 7, portrait(look, (44, 44), (22, 22), 34), look.trim, 1.4)
    return sheet.image


@parts
def miniature(look: Look) -> Image.Image:
    """Opaque: a `thumbnail` that fits a line of text."""
    return plain_portrait(look, (30, 30), (15, 15), 26)
