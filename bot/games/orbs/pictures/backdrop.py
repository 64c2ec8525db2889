"""What never changes: a court of jade flagstones between dawn and dusk, with every square's name."""

from PIL import Image, ImageChops

from bot.games.orbs.pictures.layout import FOOT, LIGHTS, SIZE, TINTS, Grid, span, square_boxes
from bot.render.cache import backdrops
from bot.render.colours import BLACK, BRONZE, GOLD, INK, WHITE, Colour, faded, mix
from bot.render.fonts import NUMERALS
from bot.render.panels import foot_ground
from bot.render.scenery import clouds, crack, night_sky
from bot.render.sheet import Box, Sheet, gradient, metal, polar, rounded, spotlight

_STONES: tuple[Colour, Colour] = ((26, 72, 72), (16, 50, 55))
_MORTAR: Colour = (6, 18, 23)
_JADE: Colour = (120, 230, 200)
_CARVED: Colour = (168, 212, 200)


@backdrops
def backdrop(grid: Grid) -> Image.Image:
    sheet = night_sky(SIZE, 23, *TINTS)
    boxes = square_boxes(grid)
    court = span(grid, tuple(boxes))
    sheet.glow(rounded(court.size, 8), BLACK, 10, court.x, court.y)
    sheet.panel(court.grown(6), 10, _MORTAR, metal(BRONZE), 4)
    homes = {}
    for place, (name, box) in enumerate(boxes.items()):
        file, rank = divmod(place, grid.ranks)
        stone = _STONES[(file + rank) % 2]
        if rank in (0, grid.ranks - 1):
            homes[name] = seat = int(rank > 0)
            stone = mix(mix(TINTS[seat], INK, 0.48 + 0.14 * ((file + rank) % 2)), stone, 0.12)
        _flagstone(sheet, box.grown(-2), stone, place)
    veins = ImageChops.multiply(clouds(court.size, 4, 6), clouds(court.size, 9, 14))
    sheet.fill(veins, faded(_JADE, 0.13), court.x, court.y)
    _inlay(sheet, court)
    for name, box in boxes.items():
        ink = LIGHTS[homes[name]] if name in homes else _CARVED
        if name in homes:
            sheet.panel(box.grown(-6), 5, None, faded(ink, 0.4), 1.4)
        at = (box.x + 11, box.y + box.height // 5 + 2)
        sheet.text(name, at, NUMERALS, box.height * 3 // 10, ink, align="left", glow=faded(BLACK, 0.8))
    foot_ground(sheet, FOOT)
    return sheet.image


def _flagstone(sheet: Sheet, box: Box, stone: Colour, seed: int) -> None:
    bevel = gradient(faded(WHITE, 0.2), faded(WHITE, 0.04), faded(BLACK, 0.35))
    sheet.panel(box, 7, gradient(mix(stone, WHITE, 0.04), mix(stone, BLACK, 0.16)), bevel, 2)
    if seed % 5 == 3:
        start, end = (box.right - 3, box.y + 20 + seed % 30), (box.right - 30 - seed, box.bottom - 3)
        sheet.line(crack(start, end, seed, 0.22, 4), faded(BLACK, 0.3), 1.2)


def _inlay(sheet: Sheet, court: Box) -> None:
    """A ring of eight Orbs, worn almost smooth."""
    middle = court.centre
    sheet.fill(spotlight(court.size), faded(_JADE, 0.16), court.x, court.y)
    for radius, stroke in ((92, 1.4), (100, 2.4), (250, 2.4), (290, 1.4)):
        sheet.line([polar(middle, radius, degrees) for degrees in range(0, 361, 3)], faded(GOLD, 0.13), stroke)
    for turn in (22.5, 67.5):
        sheet.line([polar(middle, 250, turn + degrees) for degrees in range(0, 361, 90)], faded(GOLD, 0.08), 1.4)
    for place in range(8):
        sheet.disc(polar(middle, 270, 22.5 + 45 * place), 30, faded(_JADE, 0.07), faded(GOLD, 0.16), 1.4)
