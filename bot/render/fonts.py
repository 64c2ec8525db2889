"""Type faces, and names that they can draw."""

import functools
import threading
import unicodedata
from typing import NamedTuple

import fontpkg
from PIL import ImageFont

FREETYPE = threading.RLock()
"""Held around every use of a font: a FreeType face serves one thread at a time."""

NAMELESS = "Player"
# Noto Sans has Devanagari too, but that needs a shaping engine, which not every build of Pillow has.
_UNSHAPED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER")
_NO_SUCH_CHARACTER = "\U0010ffff"


class Face(NamedTuple):
    family: str
    axes: tuple[int, ...]
    """Weight, then width where the family has one."""


TITLE = Face("cinzel", (800,))
BODY = Face("noto-sans", (450, 100))
BOLD = Face("noto-sans", (700, 100))
NARROW = Face("noto-sans", (700, 75))
NUMERALS = Face("noto-sans", (800, 80))
CONDENSED = Face("noto-sans", (620, 62))


@functools.lru_cache(maxsize=96)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """Use it only while holding `FREETYPE`."""
    loaded = ImageFont.truetype(_file(face.family), size, layout_engine=ImageFont.Layout.BASIC)
    loaded.set_variation_by_axes(list(face.axes))
    return loaded


def can_draw(text: str, face: Face = BOLD) -> bool:
    return all(_has_glyph(face, character) for character in text)


def drawable_name(display_name: str, username: str) -> str:
    """The display name without decoration that cannot be drawn, or the username if the name itself cannot be."""
    return _drawable(display_name) or _drawable(username) or NAMELESS


def _drawable(name: str) -> str:
    kept = "".join(map(_plain, name))
    words = " ".join(unicodedata.normalize("NFC", kept).split())
    # What is still a mark has no composed form; unshaped, it would land beside its letter or pile up.
    words = "".join(c for c in words if not unicodedata.category(c).startswith("M"))
    foreign = "".join(c for c in words if c.isalnum() and not _is_drawable_letter(c))
    core = words.strip(foreign + " ")
    letters = sum(c.isalnum() for c in core)
    # A stray foreign letter at either end is an ornament, as in "Alice ツ". More than that is the name.
    if not letters or len(foreign) * 3 > letters or any(c in foreign for c in core):
        return ""
    return " ".join(core.split())


def _plain(character: str) -> str:
    """Fancy letters as ordinary ones, invisible characters as nothing, and pictures as a space."""
    kind = unicodedata.category(character)
    if character.isspace():
        return " "
    if kind.startswith("C"):
        return ""
    if kind.startswith("M"):
        return character
    folded = unicodedata.normalize("NFKC", character)
    if kind[0] in "LN":
        return "".join(c for c in folded if c.isalnum() or can_draw(c))
    if can_draw(character):
        return character
    return folded if can_draw(folded) else " "


def _is_drawable_letter(character: str) -> bool:
    return character.isascii() or (
        unicodedata.name(character, "").startswith(_UNSHAPED_SCRIPTS) and can_draw(character)
    )


@functools.cache
def _file(family: str) -> str:
    return str(fontpkg.path(family))


@functools.lru_cache(maxsize=4096)
def _has_glyph(face: Face, character: str) -> bool:
    return character == " " or _shape(face, character) != _shape(face, _NO_SUCH_CHARACTER)


def _shape(face: Face, character: str) -> tuple[object, bytes]:
    with FREETYPE:
        mask = font(face, 24).getmask(character)
    return mask.size, bytes(mask)
