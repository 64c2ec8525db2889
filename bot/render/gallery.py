"""Many full cards side by side, for proofreading a set."""

import math
from collections.abc import Iterable

from PIL import Image

from bot.render.colours import GOLD, MIST
from bot.render.faces import CARD_SIZE
from bot.render.fonts import NARROW, TITLE
from bot.render.scenery import headed_page
from bot.render.sheet import Sheet, metal

_GAP, _HEAD, _CAPTION = 20, 96, 34
_MOST_AT_FULL_SIZE = 6


def gallery(title: str, count: int, cards: Iterable[tuple[str, Image.Image]]) -> Image.Image:
    """`count` pictures, each over its caption. They are taken one at a time, as a whole set would fill the memory."""
    width, height = CARD_SIZE if count <= _MOST_AT_FULL_SIZE else (CARD_SIZE[0] // 2, CARD_SIZE[1] // 2)
    columns = count if count <= 3 else math.ceil(math.sqrt(count * 1.4))
    across, down = width + _GAP, height + _CAPTION + _GAP
    size = (columns * across + _GAP, _HEAD + _GAP + math.ceil(count / columns) * down)
    sheet = headed_page(size, _HEAD)
    sheet.text(title, (_GAP + 6, _HEAD / 2), TITLE, 52, metal(GOLD), align="left", width=size[0] - 3 * _GAP)
    for place, (caption, picture) in enumerate(cards):
        row, column = divmod(place, columns)
        x, y = _GAP + column * across, _HEAD + _GAP + row * down
        card = Sheet(picture.resize((width, height), Image.Resampling.LANCZOS).convert("RGBA"))
        sheet.put(card.rounded_off(width // 20), x, y)
        sheet.text(caption, (x + width / 2, y + height + _CAPTION / 2 + 2), NARROW, 22, MIST, width=width)
    return sheet.image
