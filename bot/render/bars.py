"""The bars of a board: the turn or the result along its top, and a plate for each player along its bottom."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.render.banners import Standing
from bot.render.cache import names, parts, tiles
from bot.render.colours import BLOOD, BRONZE, GOLD, INK, IVORY, MIST, SLATE, STEEL, WHITE, Colour, mix
from bot.render.fonts import CONDENSED, NARROW, NUMERALS, TITLE, Face
from bot.render.labels import FIGURE_SIZE, cut_short
from bot.render.marks import words
from bot.render.panels import put_line
from bot.render.sheet import Box, Sheet, gradient, lozenge, metal
from bot.render.text import draw_line, line_mask

WIDTH = 800
TOP = Box(0, 0, WIDTH, 42)
CORNER = Box(WIDTH - 110, 0, 110, 110)
"""Discord's download button covers it."""
PLATE_HEIGHT = 70
TAG_WIDTH = 146

Line = Sequence[Image.Image]
"""Words and signs to stand side by side."""

_ROOM = Box(6, 0, CORNER.x - 10, TOP.height - 2)
_NAME_ROW = 38
_GAP = 8
_RULE = mix(STEEL, INK, 0.5)


def plate_box(seat: int, board_height: int) -> Box:
    return Box(seat * WIDTH // 2, board_height - PLATE_HEIGHT, WIDTH // 2, PLATE_HEIGHT)


def put_grounds(sheet: Sheet) -> None:
    """The empty bars, which the other functions here write on. Slow: draw them on the backdrop."""
    sheet.panel(TOP, 0, INK)
    sheet.panel(Box(0, TOP.bottom - 2, WIDTH, 2), 0, gradient(INK, BRONZE, GOLD, BRONZE, INK, across=True))
    plates = plate_box(0, sheet.box.height)._replace(width=WIDTH)
    sheet.panel(plates, 0, INK)
    sheet.panel(Box(WIDTH // 2 - 1, plates.y, 2, PLATE_HEIGHT), 0, _RULE)


def put_turn(sheet: Sheet, title: str, detail: str, tails: Iterable[Line] = ()) -> None:
    """The turn and its phase, then the first of `tails` that has room. The last may push the phase out."""
    head = _turn(title, detail)
    tail: Line = ()
    for tail in tails:
        if head.width + _width(tail) <= _ROOM.width:
            break
    else:
        head = _turn(title, "") if tail else head
    _put_top(sheet, [head, *tail])


def put_result(sheet: Sheet, title: str, headline: str, ending: str) -> None:
    sheet.put(_result_ground())
    turn, how = words(f"{title} ·", NARROW, 26, INK), words(f"· {ending}", NARROW, 26, INK, 300)
    _put_top(sheet, [turn, words(headline, TITLE, 28, INK, _ROOM.width - _width([turn, how]) - 4), how])


def put_plate(sheet: Sheet, seat: int, name: str, standing: Standing, tint: Colour, counts: Line) -> None:
    """The name stands at the board's edge and the standing towards its middle, over a row of `count`s."""
    half, top = WIDTH // 2, sheet.box.height - PLATE_HEIGHT
    sheet.put(_name_row(name, standing, tint, seat), seat * (half + 1), top)
    widths = [picture.width for picture in counts]
    gaps = max(1, len(counts) - 1)
    gap = min(26, (half - 10 - sum(widths)) // gaps)
    x = WIDTH - 6 - sum(widths) - gap * gaps if seat else 6
    for picture, width in zip(counts, widths, strict=True):
        sheet.put(picture, x, top + _NAME_ROW + 2)
        x += width + gap


@tiles
def top_words(text: str, face: Face, size: int, colour: Colour, width: int | None = None) -> Image.Image:
    """Words on the top bar's ground. Being opaque, they are pasted several times as fast as `words`."""
    letters = line_mask(text if width is None else cut_short(text, face, size, width), face, size)
    sheet = Sheet(Image.new("RGB", (letters.width, _ROOM.height - 4), INK))
    sheet.stamp(letters, sheet.box.centre, colour)
    return sheet.image


@parts
def count(label: str, number: int) -> Image.Image:
    """Opaque: the size of a pile, for a plate."""
    word, digits = line_mask(label, CONDENSED, 22), line_mask(str(number), NUMERALS, FIGURE_SIZE + 2)
    sheet = Sheet(Image.new("RGB", (word.width + digits.width + 2, 28), INK))
    sheet.stamp(word, (word.width / 2, 15), MIST)
    sheet.stamp(digits, (sheet.box.width - digits.width / 2, 14), WHITE if number else MIST)
    return sheet.image


@parts
def alarm(text: str) -> Image.Image:
    """A warning that the end is near, for either bar."""
    letters = line_mask(text, NARROW, FIGURE_SIZE)
    sheet = Sheet((letters.width + 8, 28))
    sheet.panel(sheet.box, 6, BLOOD)
    sheet.stamp(letters, sheet.box.centre, WHITE)
    return sheet.image


def _width(line: Line) -> int:
    return sum([picture.width + _GAP for picture in line])


def _put_top(sheet: Sheet, line: Line) -> None:
    """In the middle, or as near to it as the corner allows."""
    width = _width(line) - _GAP
    x = min((WIDTH - width) // 2, _ROOM.right - width)
    for picture in line:
        across, down = picture.size
        sheet.put(picture, x, (_ROOM.height - down + 1) // 2)
        x += across + _GAP


@tiles
def _turn(title: str, detail: str) -> Image.Image:
    """Opaque."""
    line = [top_words(title, TITLE, 28, GOLD), *([top_words(detail, NARROW, 26, IVORY)] if detail else [])]
    sheet = Sheet(Image.new("RGB", (_width(line), line[0].height), INK))
    put_line(sheet, sheet.box._replace(width=sheet.box.width - _GAP), line, _GAP)
    return sheet.image


@tiles
def _name_row(name: str, standing: Standing, tint: Colour, seat: int) -> Image.Image:
    """Opaque."""
    sheet = Sheet(_plate(standing, tint, seat).copy())
    letters = _letters(name)
    x = sheet.box.width - 10 - letters.width / 2 if seat else 10 + letters.width / 2
    sheet.stamp(letters, (x, _NAME_ROW / 2 + 2), WHITE if standing.lit else MIST)
    return sheet.image


@parts
def _result_ground() -> Image.Image:
    sheet = Sheet(Image.new("RGB", TOP.size))
    sheet.panel(sheet.box, 0, gradient(mix(GOLD, WHITE, 0.5), GOLD, mix(GOLD, BRONZE, 0.4)))
    return sheet.image


@names
def _letters(name: str) -> Image.Image:
    """There are as many names as players, so only their letters are kept, and all players share the plates."""
    mask = draw_line(name, TITLE, 30, WIDTH // 2 - TAG_WIDTH - 26)
    blank = max(0, mask.height - _NAME_ROW + 4) // 2
    return mask.crop((0, blank, mask.width, mask.height - blank))


@parts
def _plate(standing: Standing, tint: Colour, seat: int) -> Image.Image:
    width = WIDTH // 2 - 1
    sheet = Sheet(Image.new("RGB", (width, _NAME_ROW + 1), INK))
    stops = [mix(INK, tint, share) for share in ((0.95, 0.6, 0.3) if standing.lit else (0.45, 0.25, 0.1))]
    sheet.panel(sheet.box, 0, gradient(*(stops[::-1] if seat else stops), across=True))
    sheet.panel(Box(0, 0, width, 2), 0, GOLD if standing.lit else _RULE)
    if standing.label:
        tag = Box(6 if seat else width - TAG_WIDTH - 6, 5, TAG_WIDTH, _NAME_ROW - 7)
        sheet.polygon(lozenge(tag, 10), metal(GOLD) if standing.lit else SLATE)
        sheet.text(standing.label, tag.centre, NARROW, 24, INK if standing.lit else MIST, width=TAG_WIDTH - 20)
    return sheet.image
