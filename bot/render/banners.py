"""What every board has along its top and bottom: the players, the turn, and the result."""

from typing import NamedTuple

from PIL import Image

from bot.render.cache import names, parts, tiles
from bot.render.colours import BLACK, BRONZE, GOLD, INK, IVORY, MIST, SLATE, STEEL, Colour, faded, mix
from bot.render.fonts import BOLD, NARROW, TITLE
from bot.render.marks import words
from bot.render.panels import put_line
from bot.render.sheet import Box, Sheet, Size, gradient, lozenge, metal
from bot.render.text import draw_line

_TAG_WIDTH = 190


class Standing(NamedTuple):
    """A few words beside a player's name."""

    label: str = ""
    icon: str = ""
    lit: bool = False
    """For the player who must move, and for the winner."""


@tiles
def name_plate(name: str, standing: Standing, size: Size, tint: Colour, on_right: bool) -> Image.Image:
    """Opaque. The name stands at the board's edge, and the standing towards its middle.

    There are as many names as players, so only their letters are kept for long, and all players share the plates.
    """
    plate = _plate(standing, size, tint, on_right).copy()
    letters = _letters(name, plate.width - 32 - (_TAG_WIDTH if standing.label else 0))
    x, y = plate.width - 14 - letters.width if on_right else 14, (plate.height - letters.height) // 2
    plate.paste(BLACK, (x + 1, y + 2), letters)
    plate.paste(IVORY if standing.lit else MIST, (x, y), letters)
    return plate


@names
def _letters(name: str, room: int) -> Image.Image:
    mask = draw_line(name, TITLE, 40, room)
    _, top, _, bottom = mask.getbbox() or (0, 0, 0, mask.height)
    blank = min(top, mask.height - bottom)
    return mask.crop((0, blank, mask.width, mask.height - blank))


@parts
def _plate(standing: Standing, size: Size, tint: Colour, on_right: bool) -> Image.Image:
    width, height = size
    sheet = Sheet(Image.new("RGB", size, INK))
    stops = [mix(INK, tint, 0.85 if standing.lit else 0.3), mix(INK, tint, 0.3 if standing.lit else 0.1), INK]
    sheet.panel(sheet.box, 0, gradient(*(stops[::-1] if on_right else stops), across=True))
    if standing.label:
        tag = Box(6 if on_right else width - _TAG_WIDTH - 6, 7, _TAG_WIDTH, height - 14)
        ink = INK if standing.lit else MIST
        sheet.polygon(lozenge(tag, 14), metal(GOLD) if standing.lit else SLATE)
        sheet.icon(standing.icon, (tag.x + 30, tag.centre[1]), 26, ink)
        sheet.text(standing.label, (tag.x + 112, tag.centre[1]), BOLD, 26, ink, width=126)
    sheet.panel(Box(0, height - 2, width, 2), 0, GOLD if standing.lit else mix(STEEL, INK, 0.5))
    return sheet.image


@parts
def plaque(size: Size) -> Image.Image:
    """An opaque ground for the turn and phase."""
    sheet = Sheet(Image.new("RGB", size, INK))
    sheet.polygon(lozenge(sheet.box.grown(-3), 20), gradient(SLATE, INK), metal(BRONZE), 2.4)
    return sheet.image


@tiles
def turn_plaque(title: str, detail: str, size: Size) -> Image.Image:
    """Opaque: "Turn 3" and "Combat", or a title alone."""
    sheet = Sheet(plaque(size).copy())
    line = [words(detail, NARROW, 30, IVORY, size[0] - 180)] if detail else []
    room = size[0] - 44 - sum(word.width + 16 for word in line)
    put_line(sheet, sheet.box, [words(title, TITLE, 30, GOLD, room), *line], 16)
    return sheet.image


@tiles
def result_banner(headline: str, detail: str, size: Size) -> Image.Image:
    """Opaque."""
    width, height = size
    sheet = Sheet(Image.new("RGB", size, INK))
    sheet.panel(sheet.box, 0, metal(GOLD))
    fade = gradient(faded(INK, 0.85), *[faded(INK, 0)] * 6, faded(INK, 0.85), across=True)
    sheet.panel(sheet.box, 0, fade)
    sheet.text(f"{headline} · {detail}", sheet.box.centre, TITLE, height * 2 // 3, INK, width=width - 300)
    for x in (110, width - 110):
        sheet.icon("crown", (x, height / 2), height * 2 // 3, INK)
    return sheet.image
