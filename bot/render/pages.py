"""The ground of leaderboards, standings and brackets: the boards' night sky under a title."""

import functools

from PIL import Image

from bot.render.colours import BRONZE, GOLD, INK, IVORY, SKY, SLATE, STEEL, Colour, faded, mix
from bot.render.fonts import BODY, BOLD, NUMERALS, TITLE, can_draw
from bot.render.scenery import night_sky
from bot.render.sheet import Box, Point, Sheet, gradient, metal

WIDTH = 900
HEAD, ROW, MARGIN = 172, 62, 24
MEDALS: dict[int | None, Colour] = {1: GOLD, 2: (206, 214, 232), 3: (226, 148, 92)}
_TALLEST = 900


def page(title: str, subtitle: str, height: int) -> Sheet:
    sheet = Sheet(_sky().crop((0, 0, WIDTH, height)))
    sheet.panel(sheet.box.grown(-7), 16, None, faded(BRONZE, 0.85), 2)
    face = TITLE if can_draw(title, TITLE) else BOLD
    across = sheet.text(title, (WIDTH / 2, 56), face, 58, metal(GOLD), width=600, glow=faded(INK, 0.9))
    for side in (-1, 1):
        inner = WIDTH / 2 + side * (across / 2 + 46)
        sheet.icon("crossed-swords", (inner, 56), 42, metal(GOLD))
        sheet.line([(inner + side * 40, 56), (WIDTH / 2 + side * 410, 56)], faded(BRONZE, 0.9), 2)
    sheet.text(subtitle, (WIDTH / 2, 108), BODY, 29, IVORY, width=800)
    return sheet


@functools.cache
def _sky() -> Image.Image:
    return night_sky((WIDTH, _TALLEST), 5, (52, 84, 190), (128, 56, 170)).image


def row(sheet: Sheet, top: int, medal: Colour | None, own: bool) -> float:
    """A player's band. Returns the height of its middle."""
    box, tint = Box(MARGIN, top, WIDTH - 2 * MARGIN, ROW - 6), medal or (SKY if own else None)
    ground = gradient(faded(mix(tint, INK, 0.68) if tint else SLATE, 0.9), faded(INK, 0.82), across=True)
    edge = SKY if own else faded(medal or STEEL, 0.7 if medal else 0.45)
    sheet.panel(box, 11, ground, edge, 3 if own else 1.5)
    return box.centre[1]


def place(sheet: Sheet, at: Point, number: int, medal: Colour | None) -> None:
    if medal:
        sheet.disc(at, 46, metal(medal), mix(medal, INK, 0.5))
    sheet.text(str(number), at, NUMERALS, 34, INK if medal else IVORY, width=84)
