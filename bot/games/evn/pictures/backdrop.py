"""What never changes: the sky, the rift and the branches of both trees."""

import math

from PIL import Image, ImageChops

from bot.games.evn.pictures.layout import FIELD, FOOT, HEIGHT, SIZE, TINTS, WIDTH, Tree, slot_boxes
from bot.render.cache import backdrops
from bot.render.colours import BRONZE, GOLD, INK, WHITE, faded, mix
from bot.render.scenery import clouds, crack, night_sky, sparks
from bot.render.sheet import Box, Point, Sheet, gradient, path_mask, polar, spotlight

_MIDDLE = WIDTH // 2
_RIFT_GLOW = (150, 92, 255)
_RIFT_EDGE = (150, 226, 255)


@backdrops
def backdrop(tree: Tree) -> Image.Image:
    sheet = night_sky(SIZE, 11, *TINTS)
    for seat in (0, 1):
        _spiral(sheet, seat, tree)
    _rift(sheet)
    for seat in (0, 1):
        boxes = slot_boxes(seat, tree)
        for name, rank, parent in tree:
            if parent is not None:
                _branch(sheet, boxes[parent].centre, boxes[name].centre, 3.5 + 1.5 * rank)
    sheet.panel(Box(0, 0, WIDTH, FIELD.y - 4), 0, INK)
    sheet.panel(FOOT, 0, faded(INK, 0.92))
    sheet.panel(FOOT._replace(height=2), 0, gradient(INK, BRONZE, GOLD, BRONZE, INK, across=True))
    return sheet.image


def _spiral(sheet: Sheet, seat: int, tree: Tree) -> None:
    """Faint rings that spread from the altar."""
    altar = slot_boxes(seat, tree)[tree[0][0]].centre
    light = mix(TINTS[seat], WHITE, 0.45)
    halo = Box.around(altar, 620, 620)
    sheet.fill(spotlight(halo.size), faded(TINTS[seat], 0.75), halo.x, halo.y)
    facing = 180 * seat
    for radius in (150, 158, 300, 450):
        sheet.line([polar(altar, radius, facing + turn) for turn in range(-90, 91, 3)], faded(light, 0.14), 1.4)


def _rift(sheet: Sheet) -> None:
    haze = Box.around((_MIDDLE, FIELD.centre[1]), 620, HEIGHT * 2)
    billows = clouds(haze.size, 5, 5).point(lambda level: 130 + level // 2)
    sheet.fill(ImageChops.multiply(spotlight(haze.size), billows), _RIFT_GLOW, haze.x, haze.y)
    spine = [
        (_MIDDLE + (x - _MIDDLE) * 0.55, y)
        for x, y in crack((_MIDDLE, FIELD.y - 10), (_MIDDLE, FIELD.bottom + 10), 8, 0.1, 6)
    ]
    spine = [(_MIDDLE + 14 * math.tanh((x - _MIDDLE) / 14), y) for x, y in spine]
    for place in range(4, len(spine) - 3, 4):
        start = spine[place]
        end = polar(start, 46 + place * 37 % 60, (180 if place % 8 else 0) + place * 53 % 100 - 50)
        sheet.line(crack(start, end, place, 0.25, 4), faded(_RIFT_EDGE, 0.55), 1.2, _RIFT_GLOW)
    gapes = [1 + math.sin(math.pi * place / len(spine)) * (6 + place * 7 % 5) for place in range(len(spine))]
    left = [(x - gape, y) for (x, y), gape in zip(spine, gapes, strict=True)]
    right = [(x + gape, y) for (x, y), gape in zip(spine, gapes, strict=True)]
    tear, x, y = path_mask(left + right[::-1])
    for colour, radius in ((_RIFT_GLOW, 34), (_RIFT_GLOW, 20), (_RIFT_EDGE, 12), (_RIFT_EDGE, 5)):
        sheet.glow(tear, colour, radius, x, y)
    sheet.fill(tear, WHITE, x, y)
    sparks(sheet, Box(_MIDDLE - 70, FIELD.y, 140, FIELD.height), 3, 130, _RIFT_EDGE)


def _branch(sheet: Sheet, start: Point, end: Point, stroke: float) -> None:
    path = []
    for step in range(25):
        share = step / 24
        eased = share**3 * (10 - 15 * share + 6 * share**2)
        path.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * eased))
    sheet.line(path, faded(INK, 0.8), stroke + 3)
    sheet.line(path, BRONZE, stroke, faded(GOLD, 0.35))
    sheet.line(path, faded(GOLD, 0.9), stroke / 3)
