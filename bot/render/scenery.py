"""Procedural backgrounds. The same seed always gives the same picture."""

import random

from PIL import Image, ImageChops

from bot.render.colours import BRONZE, GROUND, INK, SLATE, WHITE, Colour, faded
from bot.render.sheet import Box, Point, Sheet, Size, gradient, spotlight


def headed_page(size: Size, head: int) -> Sheet:
    """A plain ground under a band for the title, `head` high."""
    sheet = Sheet(Image.new("RGB", size, GROUND))
    sheet.panel(Box(0, 0, size[0], head), 0, gradient(SLATE, INK))
    sheet.panel(Box(0, head - 2, size[0], 2), 0, BRONZE)
    return sheet


def clouds(size: Size, seed: int, coarsest: int = 4) -> Image.Image:
    """Fractal noise as a mask, with about `coarsest` billows from side to side."""
    chance = random.Random(seed)
    small = (size[0] // 2, size[1] // 2)
    total = Image.new("L", small, 128)
    for octave in reversed(range(6)):
        across = coarsest << octave
        down = max(2, across * size[1] // size[0])
        noise = Image.frombytes("L", (across, down), chance.randbytes(across * down))
        total = Image.blend(total, noise.resize(small, Image.Resampling.BICUBIC), 0.4)
    return total.point(lambda level: max(0, min(255, (level - 88) * 5 // 2))).resize(size, Image.Resampling.BICUBIC)


def night_sky(size: Size, seed: int, left: Colour, right: Colour) -> Sheet:
    """Stars and nebulae, whose colour runs from one side's to the other's."""
    sheet = Sheet(Image.new("RGB", size, INK))
    tint = gradient(left, left, right, right, across=True)
    sheet.fill(Image.new("L", size, 44), tint)
    sheet.fill(ImageChops.multiply(clouds(size, seed), clouds(size, seed + 1, 7).point(lambda v: 110 + v // 2)), tint)
    sparks(sheet, sheet.box, seed, size[0] * size[1] // 3600, WHITE)
    sheet.fill(spotlight(size).point(lambda light: max(0, 110 - light * 3)), INK)
    return sheet


def sparks(sheet: Sheet, box: Box, seed: int, count: int, colour: Colour) -> None:
    chance = random.Random(seed)
    for _ in range(count):
        size = chance.choice((4, 4, 4, 5, 5, 6, 9))
        x, y = box.x + chance.randrange(box.width), box.y + chance.randrange(box.height)
        sheet.fill(spotlight((size, size)), faded(colour, chance.uniform(0.25, 0.95)), x, y)


def crack(start: Point, end: Point, seed: int, roughness: float, depth: int = 5) -> list[Point]:
    """A jagged path, as of lightning."""
    chance = random.Random(seed)
    path = [start, end]
    for _ in range(depth):
        finer = [start]
        for x, y in path[1:]:
            before = finer[-1]
            swing = chance.uniform(-roughness, roughness)
            middle = (before[0] + x) / 2 - (y - before[1]) * swing, (before[1] + y) / 2 + (x - before[0]) * swing
            finer += [middle, (x, y)]
        path = finer
    return path
