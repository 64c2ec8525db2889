"""The parts that a card on the field is pasted together from. Each is drawn once and cached."""

from PIL import Image

from bot.games.faith.pictures.layout import TINTS
from bot.games.faith.view import SEAT_LETTERS
from bot.render.cache import parts
from bot.render.colours import BLACK, BLOOD, GOLD, INK, MIST, RED, SLATE, STEEL, WHITE, Colour, faded, mix
from bot.render.fonts import NARROW, NUMERALS
from bot.render.looks import Look, portrait
from bot.render.sheet import Box, Sheet, Size, gradient, metal

RADIUS = 7
GEAR_ROW = 27
_GEAR: Colour = (196, 212, 240)


def is_tall(size: Size) -> bool:
    """Tall cards have their art above the name, the others beside it."""
    return size[1] > 140


def is_strip(size: Size) -> bool:
    """A strip has only two rows: the tag and name, and the stats and marks."""
    return size[1] < 60


def is_narrow(size: Size) -> bool:
    return size[0] < 150


def stat_row(size: Size) -> Box:
    width, height = size
    if is_tall(size):
        rise = 48 if height > 200 else 36
        return Box(4, height - rise - 4, width - 8, rise)
    rise = 26 if is_strip(size) else 28 if height < 90 else 36
    return Box(2, height - rise - 2, 100 if is_narrow(size) else 88 if is_strip(size) else 116, rise)


def art_height(size: Size) -> int:
    """Of a tall card."""
    return stat_row(size).y - (34 if size[1] > 200 else 28)


@parts
def card_front(look: Look, size: Size) -> Image.Image:
    """Opaque, and without a frame."""
    width, height = size
    sheet = Sheet(Image.new("RGB", size, look.shade))
    stats = stat_row(size)
    if is_tall(size):
        art = art_height(size)
        sheet.put(portrait(look, (width, art), (width / 2, art / 2), min(124, art - 20)))
        sheet.line([(0, art), (width, art)], look.trim, 2)
        sheet.block(look.name, Box(7, art + 1, width - 14, stats.y - art), NARROW, 27, WHITE)
        return sheet.image
    if is_narrow(size):
        sheet.put(portrait(look, (width, stats.y), (width - 16, 13), 22))
        if not is_strip(size):
            sheet.panel(Box(0, 26, width, stats.y - 26), 0, look.shade)
            sheet.text(look.name, (width / 2, stats.y - 9), NARROW, 18, WHITE, width=width - 8)
        return sheet.image
    side = min(height, 84)
    sheet.put(portrait(look, (side + 20, height), (20 + side / 2 - 2, height / 2), side - 14), width - side - 20)
    sheet.panel(Box(width - side - 20, 0, 26, height), 0, gradient(look.shade, faded(look.shade, 0), across=True))
    if is_strip(size):
        sheet.text(look.name, (48, 12), NARROW, 21, WHITE, align="left", width=width - side - 40, glow=BLACK)
    elif height < 90:
        sheet.text(look.name, (6, 35), NARROW, 21, WHITE, align="left", width=width - side - 4, glow=BLACK)
    else:
        sheet.block(look.name, Box(6, 26, width - side - 8, stats.y - 25), NARROW, 25, WHITE, "left")
    return sheet.image


@parts
def frame(size: Size, colour: Colour, stroke: float) -> Image.Image:
    """It blacks out the corners too, so that the card can be pasted without a mask."""
    sheet = Sheet(size)
    sheet.panel(sheet.box.grown(4), RADIUS + 4, None, INK, 5)
    sheet.panel(sheet.box, RADIUS, None, metal(colour), stroke)
    return sheet.image


@parts
def tag(name: str, height: int) -> Image.Image:
    """In its seat's colour, which its letter tells as well."""
    tint = TINTS[SEAT_LETTERS.index(name[0])]
    sheet = Sheet((height * 2 - 2, height))
    sheet.panel(sheet.box, 6, mix(tint, INK, 0.25), mix(tint, WHITE, 0.6), 1.4)
    sheet.text(name, sheet.box.centre, NUMERALS, height - 1, WHITE, width=sheet.box.width - 5)
    return sheet.image


@parts
def kind_cell(word: str, size: Size) -> Image.Image:
    """What an Artifact has in place of stats."""
    sheet = Sheet(size)
    sheet.panel(sheet.box, 5, faded(BLACK, 0.55))
    sheet.text(word, sheet.box.centre, NARROW, min(26, size[1] - 6), _GEAR, width=size[0] - 6)
    return sheet.image


@parts
def gear_square(look: Look, size: int) -> Image.Image:
    """Square, where states are round. Legendary equipment is gold."""
    sheet = Sheet((size, size))
    sheet.panel(sheet.box, 4, metal(look.trim), INK, 1.4)
    sheet.icon(look.icon, sheet.box.centre, size - 6, INK)
    return sheet.image


@parts
def gear_row(look: Look, width: int) -> Image.Image:
    sheet = Sheet((width, GEAR_ROW))
    sheet.panel(sheet.box, 4, faded(INK, 0.88))
    sheet.put(gear_square(look, GEAR_ROW))
    sheet.text(look.name, (GEAR_ROW + 4, GEAR_ROW / 2), NARROW, 21, look.trim, align="left", width=width - GEAR_ROW - 8)
    return sheet.image


@parts
def wound(damage: int, size: int) -> Image.Image:
    sheet = Sheet((size * 3 // 2, size))
    sheet.panel(sheet.box, size // 2, BLOOD, RED, 1.7)
    sheet.icon("droplet", (size * 0.44, size / 2), size * 6 // 10, WHITE)
    sheet.text(str(damage), (size * 1.02, size / 2), NUMERALS, size * 5 // 6, WHITE, width=size * 3 // 4)
    return sheet.image


@parts
def armor_count(worn: int, pieces: int, size: int) -> Image.Image:
    """How much of the Armor of God a Hero wears."""
    sheet = Sheet((size * 3 // 2, size))
    sheet.panel(sheet.box, size // 2, INK, GOLD, 1.7)
    sheet.text(f"{worn}/{pieces}", sheet.box.centre, NUMERALS, size * 5 // 6, GOLD, width=sheet.box.width - 6)
    return sheet.image


@parts
def more(count: int, size: Size) -> Image.Image:
    sheet = Sheet(size)
    sheet.panel(sheet.box, RADIUS, SLATE, STEEL)
    sheet.text(f"+{count} more", sheet.box.centre, NARROW, 26, MIST, width=size[0] - 10)
    return sheet.image
