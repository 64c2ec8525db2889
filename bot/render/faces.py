"""Card faces for any game: the full card, and the small one in a hand."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from bot.render.colours import BLACK, INK, IVORY, MIST, WHITE, Colour, faded, mix
from bot.render.fonts import BODY, BOLD, CONDENSED, NARROW, NUMERALS, TITLE
from bot.render.looks import Look, portrait
from bot.render.sheet import Box, Point, Sheet, Size, gradient, lozenge, metal, polar
from bot.render.text import text_width

CARD_SIZE = (600, 840)

Emblem = Callable[[Sheet, Box], None]
"""Draws something of the game's own, such as an attack pattern, into a square on the art. It must be hashable."""


class Stat(NamedTuple):
    label: str
    value: str
    icon: str
    colour: Colour


class CardFace(NamedTuple):
    look: Look
    cost: str
    """What stands in the gem: a rank or a cost. Empty for no gem."""
    kind: str
    """One word for the small card: "Realm". Empty for the usual kind of card with stats."""
    type_line: str
    """For the full card: "Light Soul · Rank 1"."""
    text: str
    stats: tuple[Stat, ...] = ()
    emblem: Emblem | None = None
    code: str = ""
    """The set and collector number, for the full card: "GEN 54"."""


def full_card(face: CardFace) -> Image.Image:
    look = face.look
    trim = metal(look.trim)
    sheet = Sheet(Image.new("RGB", CARD_SIZE, INK))
    sheet.panel(sheet.box.grown(-6), 26, gradient(look.shade, mix(look.shade, INK, 0.6)), trim, 7)
    sheet.panel(sheet.box.grown(-18), 16, None, faded(look.trim, 0.4), 1.4)

    # The less a card has to say, the more room its art gets.
    text_end = 716 if face.stats else 808
    text_height = 0 if not face.text else 130 if len(face.text) < 70 else 190 if len(face.text) < 150 else 250
    if len(face.text) >= 200 and not face.stats:
        text_height = 320
    art = Box(32, 110, 536, text_end - text_height - 110 - 36)
    icon_size = min(300, art.height * 66 // 100)
    sheet.panel(art, 12, portrait(look, art.size, (art.width / 2, art.height / 2 - 8), icon_size), trim, 4)
    if face.emblem is not None:
        face.emblem(sheet, Box(art.right - 164, art.bottom - 180, 150, 150))

    indent = 122 if face.cost else 40
    if text_width(look.name, TITLE, 32) <= 564 - indent:
        sheet.text(look.name, ((indent + 564) / 2, 65), TITLE, 46, IVORY, width=564 - indent, glow=BLACK)
    else:
        sheet.block(look.name, Box(indent, 26, 564 - indent, 82), TITLE, 34, IVORY)
    if face.cost:
        gem(sheet, (70, 68), 48, face.cost, look)
    plaque = Box.around((300, art.bottom), 440, 48)
    sheet.polygon(lozenge(plaque, 20), INK, trim, 3)
    sheet.text(face.type_line, plaque.centre, TITLE, 27, look.trim, width=390)

    if face.text:
        page = Box(32, text_end - text_height, 536, text_height)
        paper, ink = (gradient(IVORY, (228, 214, 184)), INK) if look.pale else (faded(BLACK, 0.55), IVORY)
        sheet.panel(page, 12, paper, faded(look.trim, 0.6), 2)
        sheet.block(face.text, page.grown(-18, -10), BODY, 32, ink)
    for stat, cell in _cells(face.stats, Box(26, 728, 548, 80), 170 + 12):
        _large_stat(sheet, stat, cell.grown(-6, 0))
    if face.code:
        label = Box.around((300, 825), min(300, round(text_width(face.code, BOLD, 22)) + 48), 28)
        sheet.polygon(lozenge(label, 12), INK, trim, 2)
        sheet.text(face.code, label.centre, BOLD, 22, IVORY, width=label.width - 32)
    return sheet.image


def small_card(face: CardFace, size: Size) -> Image.Image:
    """Name, cost, kind and stats in type that survives being shown at three tenths of the size."""
    look = face.look
    width, height = size
    art = small_art(size)
    foot = Box(4, height - _foot_height(size), width - 8, _foot_height(size) - 4)
    sheet = Sheet(Image.new("RGBA", size, look.shade))
    # A card with stats has its kind on the art, as the name needs all of its own room.
    band = height // 10 if face.stats and face.kind else 0
    floor = art.bottom - band
    icon_size = min(width * 62 // 100, floor * 68 // 100)
    sheet.put(portrait(look, (width, floor), (width / 2, floor * 0.56), icon_size))
    if face.emblem is not None:
        side = min(width, art.height) * 45 // 100
        face.emblem(sheet, Box(width - side - 8, floor - side - 6, side, side))
    if band:
        sheet.text(face.kind.upper(), (width / 2, floor + band / 2), NARROW, band - 2, look.accent, width=width - 16)
    sheet.line([(0, art.bottom), (width, art.bottom)], look.trim, 3)
    name = Box(6, art.bottom + 2, width - 12, foot.y - art.bottom - 2)
    # A long word gets narrower letters, as smaller ones could not be read.
    cramped = any(text_width(word, NARROW, width // 7) > name.width for word in look.name.split())
    sheet.block(look.name, name, CONDENSED if cramped else NARROW, width // 5, WHITE)
    sheet.panel(foot, 0, faded(BLACK, 0.6))
    if face.stats:
        for stat, cell in _cells(face.stats, foot, width // 2):
            sheet.panel(cell.grown(-2, -2), 8, faded(stat.colour, 0.16))
            x, mark = cell.centre[0], foot.height * 3 // 10
            sheet.icon(stat.icon, (x, foot.y + 5 + mark / 2), mark, stat.colour)
            digits = foot.height * 56 // 100
            sheet.text(stat.value, (x, foot.y + foot.height * 0.68), NUMERALS, digits, WHITE, width=cell.width - 9)
    else:
        sheet.text(face.kind.upper(), foot.centre, NARROW, foot.height // 2, look.accent, width=width - 24)
    sheet.panel(sheet.box, 14, None, metal(look.trim), 4)
    if face.cost:
        radius = max(28, width // 7)
        gem(sheet, (radius + 3, radius + 5), radius, face.cost, look)
    return sheet.rounded_off(14)


def small_art(size: Size) -> Box:
    """Where a small card has its art."""
    return Box(0, 0, size[0], size[1] - _foot_height(size) - min(size[1] * 27 // 100, 104))


def gem(sheet: Sheet, at: Point, radius: int, label: str, look: Look) -> None:
    corners = [polar(at, radius, degrees) for degrees in range(30, 390, 60)]
    sheet.polygon(corners, gradient(look.shade, INK), metal(look.trim), max(2, radius / 10))
    sheet.text(label, at, NUMERALS, round(radius * 1.45), WHITE, width=round(radius * 1.5))


def _foot_height(size: Size) -> int:
    return min(size[1] * 23 // 100, 96)


def _cells(stats: tuple[Stat, ...], row: Box, widest: int) -> list[tuple[Stat, Box]]:
    width = min(widest, row.width // max(1, len(stats)))
    left = row.x + (row.width - width * len(stats)) // 2
    return [(stat, Box(left + place * width, row.y, width, row.height)) for place, stat in enumerate(stats)]


def _large_stat(sheet: Sheet, stat: Stat, cell: Box) -> None:
    sheet.panel(cell, 14, gradient(mix(stat.colour, INK, 0.76), INK), stat.colour, 2.4)
    sheet.icon(stat.icon, (cell.x + 36, cell.y + 30), 36, stat.colour)
    sheet.text(stat.label, (cell.x + 36, cell.y + 62), BOLD, 18, MIST, width=60)
    room = cell.width - 76
    sheet.text(stat.value, (cell.x + 66 + room / 2, cell.centre[1]), NUMERALS, 62, WHITE, width=room)
