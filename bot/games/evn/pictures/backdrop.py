"""What never changes: the sky, the rift and the branches of both trees."""

import math

from PIL import Image, ImageChops

from bot.games.evn.pictures.layout import FIELD, FOOT, HEIGHT, SIZE, TINTS, WIDTH, Tree, slot_boxes
from bot.render.cache import backdrops
from bot.render.colours import BRONZE, GOLD, INK, WHITE, faded, mix
from bot.render.panels import foot_ground
from bot.render.scenery import clouds, crack, night_sky, sparks
from bot.render.sheet import Box, Point, Sheet, gradient, path_mask, polar, spotlight

_MIDDLE = WIDTH // 2
_RIFT_GLOW = (150, 92, 255)
_VOID = (40, 14, 96)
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
                route = _from_altar if parent == tree[0][0] else _between
                _branch(sheet, route(boxes[parent], boxes[name]), 4.5 + 1.5 * rank)
    sheet.panel(Box(0, 0, WIDTH, FIELD.y - 4), 0, INK)
    foot_ground(sheet, FOOT)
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
    jagged = crack((_MIDDLE, FIELD.y - 10), (_MIDDLE, FIELD.bottom + 10), 8, 0.3, 6)
    # The crack's own swings are kept, but not its drift: the tear must stay between the two rank-0 columns.
    spine = [
        (_MIDDLE + 11 * math.tanh((x - jagged[max(0, place - 3)][0]) / 22), FIELD.y - 10 + place * 11)
        for place, (x, _) in enumerate(jagged)
    ]
    for place in range(4, len(spine) - 3, 4):
        start = spine[place]
        end = polar(start, 56 + place * 37 % 70, (180 if place % 8 else 0) + place * 53 % 100 - 50)
        sheet.line(crack(start, end, place, 0.25, 4), faded(_RIFT_EDGE, 0.6), 1.2, _RIFT_GLOW)
    gapes = [0.5 + math.sin(math.pi * place / len(spine)) * (9 + place * place % 7) for place in range(len(spine))]
    left = [(x - gape, y) for (x, y), gape in zip(spine, gapes, strict=True)]
    right = [(x + gape, y + 4) for (x, y), gape in zip(spine, gapes, strict=True)]
    tear, x, y = path_mask(left + right[::-1])
    for colour, radius in ((_RIFT_GLOW, 40), (_RIFT_GLOW, 22), (_RIFT_EDGE, 16), (_RIFT_EDGE, 8), (WHITE, 4)):
        sheet.glow(tear, colour, radius, x, y)
    sheet.fill(tear, gradient(_RIFT_GLOW, _VOID, INK, _VOID, _RIFT_GLOW), x, y)
    for lip in (left, right):
        sheet.line(lip, WHITE, 2, _RIFT_EDGE)
    sparks(sheet, Box(_MIDDLE - 70, FIELD.y, 140, FIELD.height), 3, 130, _RIFT_EDGE)


def _from_altar(altar: Box, slot: Box) -> list[Point]:
    """Out of the altar's side and into the slot from above or below, where no card hides it."""
    (x, y), (to_x, to_y) = altar.centre, slot.centre
    across, down = math.copysign(60, to_x - x), math.copysign(60, to_y - y)
    bend = [polar((0, 0), 1, degrees) for degrees in range(0, 91, 6)]
    return [(x, y), *((to_x - across * (1 - sin), y + down * (1 - cos)) for cos, sin in bend), (to_x, to_y)]


def _between(parent: Box, slot: Box) -> list[Point]:
    """An S that is steepest in the gap between the two columns."""
    (x, y), (to_x, to_y) = parent.centre, slot.centre
    gap = (parent.right + slot.x if to_x > x else parent.x + slot.right) / 2
    reach = math.copysign(36, to_x - x)
    bend = [(gap + reach * step / 12, (y + to_y + (to_y - y) * math.tanh(step / 3)) / 2) for step in range(-12, 13)]
    return [(x, y), *bend, (to_x, to_y)]


def _branch(sheet: Sheet, path: list[Point], stroke: float) -> None:
    sheet.line(path, faded(INK, 0.8), stroke + 3)
    sheet.line(path, BRONZE, stroke, faded(GOLD, 0.35))
    sheet.line(path, faded(GOLD, 0.9), stroke / 3)
