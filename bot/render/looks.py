"""What makes a card recognisable at any size: its icon or art, in colours of its own."""

import logging
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.render.art import Unusable, read
from bot.render.cache import masks
from bot.render.colours import IVORY, WHITE, Colour, faded, hsv, mix
from bot.render.icons import has_icon, icon_mask
from bot.render.scenery import clouds
from bot.render.sheet import Box, Point, Sheet, Size, gradient, path_mask, polar, spotlight

log = logging.getLogger(__name__)

ART_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".PNG", ".JPG", ".JPEG", ".WEBP")

_LARGE = 150
"""From this icon size up there is room for clouds and rings."""


class Family(NamedTuple):
    """Cards that belong together. Pale ones have a dark icon on a bright ground, the others a shining icon."""

    hues: tuple[int, ...]
    pale: bool
    trim: Colour
    """The metal of the frame."""


class Art(NamedTuple):
    path: str
    changed: int
    """Part of every cache key, so that a replaced file is drawn anew."""


class Look(NamedTuple):
    name: str
    icon: str
    hue: int
    pale: bool
    trim: Colour
    art: Art | None = None

    @property
    def accent(self) -> Colour:
        """The card's colour where it stands on a dark ground."""
        return hsv(self.hue, 0.42, 1)

    @property
    def shade(self) -> Colour:
        """A dark ground in the card's colour."""
        return mix(hsv(self.hue, 0.7, 0.24), (20, 16, 36), 0.4)


def look_of(card_id: str, name: str, icon: str, family: Family, art_folders: Sequence[Path] = ()) -> Look:
    """The hue follows from the id alone. The art is `<card id>.png` or the like, in the first folder that has one."""
    hue = family.hues[zlib.crc32(card_id.encode()) % len(family.hues)]
    files = (folder / f"{card_id}{ending}" for folder in art_folders for ending in ART_ENDINGS)
    art = next((Art(str(file), file.stat().st_mtime_ns) for file in files if file.is_file()), None)
    # A duel keeps its cards, which may name an icon that a later icon set has dropped.
    return Look(name, icon if has_icon(icon) else "help", hue, family.pale, family.trim, art)


def portrait(look: Look, size: Size, focus: Point, icon_size: int) -> Image.Image:
    """The card's art filling `size`, or its icon at `focus` in a burst of light."""
    if look.art is not None and (art := _read_art(look.art, size)) is not None:
        return art
    hue = look.hue
    if look.pale:
        ground, light = gradient(hsv(hue, 0.40, 0.92), hsv(hue - 4, 0.68, 0.70)), mix(hsv(hue, 0.04, 1), IVORY, 0.6)
        figure, halo = gradient(hsv(hue, 0.85, 0.36), hsv(hue - 10, 0.85, 0.13)), faded(WHITE, 0.9)
    else:
        ground, light = gradient(hsv(hue, 0.82, 0.34), hsv(hue - 14, 0.85, 0.13)), hsv(hue, 0.85, 0.80)
        figure, halo = gradient(WHITE, hsv(hue + 10, 0.38, 1)), faded(hsv(hue, 0.9, 0.08), 0.95)
    sheet = Sheet(Image.new("RGB", size))
    sheet.fill(Image.new("L", size, 255), ground)
    if icon_size >= _LARGE:
        sheet.fill(clouds(size, hue), faded(light, 0.35))
    sheet.fill(_rays(size, focus), faded(light, 0.14))
    burst = Box.around(focus, icon_size * 5 // 2, icon_size * 5 // 2)
    sheet.fill(spotlight(burst.size), light, burst.x, burst.y)
    if icon_size >= _LARGE:
        ring = faded(mix(light, WHITE, 0.4), 0.45)
        sheet.disc(focus, round(icon_size * 1.28), None, ring, 2)
        sheet.disc(focus, round(icon_size * 1.36), None, ring, 1)
    sheet.icon(look.icon, focus, icon_size, figure, halo)
    return sheet.image


def plain_portrait(look: Look, size: Size, focus: Point, icon_size: int) -> Image.Image:
    """A `portrait` without rays or blur, which a phone would not show and which cost time and bytes."""
    if look.art is not None and (art := _read_art(look.art, size)) is not None:
        return art
    hue = look.hue
    if look.pale:
        ground, light, figure = hsv(hue, 0.5, 0.84), hsv(hue, 0.06, 1), hsv(hue - 6, 0.85, 0.22)
    else:
        ground, light, figure = hsv(hue - 8, 0.82, 0.28), hsv(hue, 0.8, 0.74), hsv(hue + 10, 0.1, 1)
    sheet = Sheet(Image.new("RGB", size, ground))
    reach = icon_size // 8 * 24 + 24
    sheet.stamp(spotlight((reach, reach)), focus, light)
    sheet.stamp(icon_mask(look.icon, icon_size), focus, figure)
    return sheet.image


@masks
def _rays(size: Size, focus: Point) -> Image.Image:
    # Rays are soft anyway, so they are drawn small and stretched.
    reach = max(size)
    star: list[Point] = []
    for degrees in range(8, 368, 30):
        star += [(0, 0), polar((0, 0), 60, degrees), polar((0, 0), 60, degrees + 13)]
    mask = path_mask(star)[0].resize((2 * reach, 2 * reach), Image.Resampling.BICUBIC)
    x, y = round(reach - focus[0]), round(reach - focus[1])
    return mask.crop(Box(x, y, *size).edges)


def _read_art(file: Art, size: Size) -> Image.Image | None:
    try:
        return ImageOps.fit(read(*file), size, Image.Resampling.LANCZOS, centering=(0.5, 0.35))
    except Unusable as error:
        log.warning("%s. Its card shows its icon", error)
        return None
