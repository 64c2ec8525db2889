"""The parts that a square's tile is pasted together from. Each is drawn once and cached."""

from PIL import Image, ImageChops

from bot.games.orbs.pictures.cards import ROSE
from bot.games.orbs.pictures.layout import CELL, LIGHTS, TINTS
from bot.render.cache import parts
from bot.render.colours import BLACK, BLOOD, GOLD, INK, IVORY, MIST, RED, STEEL, WHITE, Colour, faded, mix
from bot.render.fonts import NARROW, NUMERALS
from bot.render.looks import Look, portrait
from bot.render.sheet import Box, Point, Sheet, Size, gradient, metal, path_mask, polar, rounded, spotlight

STATS_HEIGHT = 31
BAR_HEIGHT = 5
NAME_HEIGHT = 19
_PROW = 12
_HUES = (42, 262)
_SOUL_HUES = (356, 312)


def body_box(seat: int, length: int) -> Box:
    """Within a tile `length` squares long, the card without its prow."""
    return Box(3 + _PROW * seat, 3, CELL[0] - 6 - _PROW, CELL[1] * length - 6)


def art_box(seat: int, length: int) -> Box:
    body = body_box(seat, length)
    return body._replace(height=body.height - STATS_HEIGHT - BAR_HEIGHT - NAME_HEIGHT - 2)


@parts
def card_front(look: Look, seat: int, length: int, soul: bool) -> Image.Image:
    """As in chess, one side's cards are pale and the other's dark. Each has a prow that points at the opponent."""
    sheet = Sheet((CELL[0], CELL[1] * length))
    body, art = body_box(seat, length), art_box(seat, length)
    paper, ink = (mix(TINTS[1], INK, 0.62), WHITE) if seat else (IVORY, INK)
    sheet.panel(sheet.box, 0, gradient(LIGHTS[seat], TINTS[seat]) if seat else gradient(IVORY, GOLD))
    sheet.panel(body, 0, INK)
    dressed = look._replace(hue=_SOUL_HUES[seat] if soul else _HUES[seat] + look.hue % 13 - 6, pale=not seat)
    if length > 1:
        focus, icon_size = (art.width / 2 + 6, art.height * 0.58), 86
    else:
        focus, icon_size = (art.width / 2 + (2 if soul else -3), art.height / 2 + 1), 44 if soul else 42
    sheet.put(portrait(dressed, art.size, focus, icon_size), art.x, art.y)
    band = Box(art.x, art.bottom, art.width, NAME_HEIGHT)
    sheet.panel(band, 0, paper)
    # A little away from the prow, where keywords stand.
    at = (band.centre[0] + (4 if seat else -4) * (not soul), band.centre[1] - (not soul))
    sheet.text(look.name.upper() if soul else look.name, at, NARROW, 19, ink, width=band.width - 16)
    if soul:
        star = GOLD if seat else WHITE
        for x, y, radius in ((art.right - 22, art.y + 18, 14), (art.right - 11, art.y + 37, 8)):
            sheet.polygon([polar((x, y), radius / (4 if ray % 2 else 1), 45 * ray) for ray in range(8)], star)
    outline = _outline(seat, length)
    shape = Image.new("L", sheet.box.size)
    mask, x, y = path_mask(outline)
    shape.paste(mask, (x, y))
    sheet.image.putalpha(ImageChops.multiply(sheet.image.getchannel("A"), shape))
    return sheet.image


@parts
def frame(seat: int, length: int, threatened: bool) -> Image.Image:
    sheet = Sheet((CELL[0], CELL[1] * length))
    outline = _outline(seat, length)
    closed = [*outline, *outline[:2]]
    if threatened:
        sheet.line(closed, (255, 56, 56), 5)
    else:
        sheet.line(closed, LIGHTS[1] if seat else IVORY, 2.4)
    return sheet.image


@parts
def veil(size: Size) -> Image.Image:
    """Over the art of a card that can do no more in this turn."""
    return Image.new("RGBA", size, faded(INK, 0.22))


@parts
def ribbon(text: str, ground: Colour, width: int) -> Image.Image:
    sheet = Sheet((width, NAME_HEIGHT + 3))
    sheet.panel(sheet.box, 5, ground, INK, 1.2)
    sheet.text(text, sheet.box.centre, NUMERALS, 19, INK, width=sheet.box.width - 6)
    return sheet.image


@parts
def square_tag(name: str) -> Image.Image:
    sheet = Sheet((36, 27))
    sheet.panel(sheet.box, 6, INK)
    sheet.text(name, (18, 14), NUMERALS, 27, WHITE, width=33)
    return sheet.image


@parts
def spell(look: Look) -> Image.Image:
    """Square, where keywords are round."""
    sheet = Sheet((25, 25))
    sheet.panel(sheet.box, 4, metal((110, 240, 190)), INK, 1.4)
    sheet.icon(look.icon, sheet.box.centre, 19, INK)
    return sheet.image


@parts
def health_bar(health: int, full: int, width: int) -> Image.Image:
    """Opaque, with a notch for each point, so that damage can be counted."""
    sheet = Sheet(Image.new("RGB", (width, BAR_HEIGHT), INK))
    for point in range(full):
        left, right = width * point // full, width * (point + 1) // full
        colour = (122, 232, 150) if point < health else mix(BLOOD, INK, 0.2)
        sheet.image.paste(colour, (left + 1, 1, max(left + 2, right - 1), BAR_HEIGHT))
    return sheet.image


@parts
def hearts(left: int, full: int, size: Size) -> Image.Image:
    """A Soul's hits: a whole heart for each that it can still take, and a crossed one for each taken."""
    sheet = Sheet(size)
    sheet.panel(sheet.box, 5, mix(BLOOD, INK, 0.35) if left < full else mix(ROSE, INK, 0.88))
    pitch = min(size[1] + 12, size[0] // max(1, full))
    side = min(pitch, size[1]) - 7
    for place in range(full):
        at = (size[0] / 2 + pitch * (place - (full - 1) / 2), size[1] / 2)
        sheet.icon("hearts", at, side, gradient(mix(ROSE, WHITE, 0.5), RED) if place < left else INK)
        if place >= left:
            for degrees in (45, 135):
                sheet.line([polar(at, side * 0.48, degrees), polar(at, side * 0.48, degrees + 180)], IVORY, side / 8)
    return sheet.image


@parts
def reach(seats: tuple[bool, bool]) -> Image.Image:
    """On an empty square that patterns cover: a sword, pale or dark, for each seat that could strike there."""
    sheet = Sheet(CELL)
    width, height = CELL
    for seat in (0, 1):
        if seats[seat]:
            at = (width - 26 if seat else 26, height - 26)
            # The light rises from the sword's corner, and leaves the square's name its contrast.
            light = Image.new("L", CELL)
            light.paste(spotlight((260, 150)), (round(at[0]) - 130, height - 85))
            inside = rounded(sheet.box.grown(-2).size, 7)
            light = ImageChops.multiply(light.crop(sheet.box.grown(-2).edges), inside)
            sheet.fill(light, faded(mix(TINTS[seat], LIGHTS[seat], 0.25), 0.85), 2, 2)
            sheet.disc(at, 36, mix(TINTS[1], INK, 0.55) if seat else LIGHTS[0], LIGHTS[1] if seat else INK, 2)
            sheet.icon("broadsword", at, 23, WHITE if seat else INK)
    return sheet.image


@parts
def remains(look: Look) -> Image.Image:
    """Where a card has just been eliminated."""
    sheet = Sheet((96, 76))
    sheet.fill(spotlight(sheet.box.size), BLOOD)
    sheet.icon(look.icon, sheet.box.centre, 50, faded(MIST, 0.75))
    for degrees in (45, 135):
        sheet.line([polar(sheet.box.centre, 34, degrees), polar(sheet.box.centre, 34, degrees + 180)], RED, 4, BLACK)
    return sheet.image


@parts
def burst(damage: int) -> Image.Image:
    sheet = Sheet((50, 50))
    star = [polar(sheet.box.centre, 18 if point % 2 else 24, point * 18) for point in range(20)]
    sheet.polygon(star, (214, 30, 44), IVORY, 1.6)
    sheet.text(f"-{damage}" if damage else "0", sheet.box.centre, NUMERALS, 28, WHITE, width=32)
    return sheet.image


@parts
def orb(size: int, held: bool) -> Image.Image:
    """A glowing Orb, or the empty cup that would hold one."""
    sheet = Sheet((size, size))
    middle, ball = sheet.box.centre, size * 4 // 5
    if not held:
        sheet.disc(middle, ball, faded(BLACK, 0.5), faded(STEEL, 0.7), 1.6)
        return sheet.image
    sheet.fill(spotlight(sheet.box.size).point(lambda light: min(255, light * 3)), (40, 220, 220))
    sheet.disc(middle, ball, gradient((10, 84, 130), (22, 170, 196), (150, 255, 226)), (196, 255, 246), 1.4)
    core, gleam = Box.around((middle[0], size * 0.6), ball, ball * 3 // 4), size * 2 // 5
    sheet.fill(spotlight(core.size), faded((214, 255, 244), 0.85), core.x, core.y)
    sheet.fill(spotlight((gleam, gleam)).point(lambda light: min(255, light * 2)), WHITE, size // 6, size // 8)
    return sheet.image


def _outline(seat: int, length: int) -> list[Point]:
    left, top, right, bottom = body_box(0, length).edges
    points: list[Point] = [(left, top + 4), (left + 4, top), (right, top), (right + _PROW, (top + bottom) / 2)]
    points += [(right, bottom), (left + 4, bottom), (left, bottom - 4)]
    return [(CELL[0] - x if seat else x, y) for x, y in points]
