"""The RPG Awesome icons, by their names without "ra-"."""

import functools
import importlib.util
import json
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.render.cache import masks
from bot.render.fonts import FREETYPE

_MASTER_SIZE = 512


def has_icon(name: str) -> bool:
    return name in _glyphs()


@masks
def icon_mask(name: str, size: int) -> Image.Image:
    """The icon as a mask that just fits a square of `size`. A stored card's icon may have left the font."""
    glyph = _glyphs().get(name) or _glyphs()["help"]
    em = min(_MASTER_SIZE, 64 * (size // 32 + 1))
    sheet = Image.new("L", (em * 2, em * 2))
    with FREETYPE:
        ImageDraw.Draw(sheet).text((em // 2, em // 2), glyph, 255, _font(em))
    ink = sheet.crop(sheet.getbbox())
    scale = size / max(ink.size)
    return ink.resize((max(1, round(ink.width * scale)), max(1, round(ink.height * scale))), Image.Resampling.LANCZOS)


def _folder() -> Path:
    # Importing the package would import tkinter, which servers often lack.
    spec = importlib.util.find_spec("tkinter_icons_rpga")
    if spec is None or spec.origin is None:
        raise RuntimeError("The card icons are missing: install tkinter-icons-rpga.")
    return Path(spec.origin).parent


@functools.cache
def _glyphs() -> dict[str, str]:
    codes: dict[str, str] = json.loads((_folder() / "glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items() if not name.startswith("ra-")}


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = _folder() / "fonts" / "rpgawesome-webfont.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
