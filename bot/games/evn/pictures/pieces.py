"""The parts that a slot's tile is pasted together from. Each is drawn once and cached."""

from PIL import Image

from bot.render.cache import parts
from bot.render.colours import (
    BLACK,
    BLOOD,
    BRONZE,
    EMBER,
    GOLD,
    ICE,
    INK,
    IVORY,
    MIST,
    RED,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    faded,
    mix,
)
from bot.render.fonts import NARROW, NUMERALS
from bot.render.looks import Look, portrait
from bot.render.scenery import crack
from bot.render.sheet import Box, Point, Sheet, Size, gradient, lozenge, metal, rounded
from bot.render.text import text_width

MARGIN = (7, 2)
"""How far a tile reaches beyond its card, across and down."""
TAG = (42, 27)
SOCKET = (76, 46)
DEEP_ICE = (20, 84, 150)
_ICE_BLUE = (70, 160, 255)
_RADIUS = 9


def is_low(size: Size) -> bool:
    """Low cards have their icon beside the name, tall ones above it."""
    return size[1] < 110


def stat_row(size: Size) -> Box:
    height = 30 if is_low(size) else 48
    return Box(3, size[1] - height - 2, size[0] - 6, height)


@parts
def card_front(look: Look, size: Size) -> Image.Image:
    width, top = size[0], stat_row(size).y - 4
    sheet = Sheet(Image.new("RGBA", size, INK))
    if is_low(size):
        sheet.put(portrait(look, (width, top), (width - 27, top / 2 + 2), top - 5))
        room = width - 54
        shade = [faded(look.shade, opacity) for opacity in (0.92, 0.88, 0.8, 0)]
        sheet.panel(Box(0, top - 14, width - 36, 14), 0, gradient(*shade, across=True))
        sheet.text(look.name, (6, top - 7), NARROW, 15, WHITE, align="left", width=room)
    else:
        band = 22 if text_width(look.name, NARROW, 16) <= width - 14 else 34
        art = top - band
        icon_size = min(width * 62 // 100, art - 18)
        sheet.put(portrait(look, (width, art), (width / 2, art / 2 + 7), icon_size))
        sheet.panel(Box(0, art, width, band), 0, look.shade)
        sheet.block(look.name, Box(7, art, width - 14, band + 2), NARROW, 19, WHITE)
    return sheet.rounded_off(_RADIUS)


@parts
def card_back(size: Size, shattered: bool) -> Image.Image:
    """A captured Soul or a shattered Realm, with room for its name at the bottom."""
    width, height = size
    sheet = Sheet(size)
    sheet.panel(sheet.box, _RADIUS, gradient((42, 34, 46), (18, 15, 24)))
    for x in range(-height, width, 14):
        sheet.line([(x, height), (x + height, 0)], faded(BLACK, 0.25), 4)
    word, icon, grey = (
        "SHATTERED" if shattered else "CAPTURED",
        "broken-shield" if shattered else "skull",
        (150, 132, 148),
    )
    if shattered:
        for seed, end in enumerate(((0, 20), (width * 0.3, height), (width, height * 0.8), (width * 0.5, 0))):
            sheet.line(crack((width - 26, 26), end, seed, 0.2, 3), faded(EMBER, 0.4), 1.2)
    if is_low(size):
        sheet.icon(icon, (width - 25, 25), 34, grey, BLACK)
        sheet.text(word, (7, height - 39), NARROW, 16, mix(RED, MIST, 0.3), align="left")
    else:
        sheet.icon(icon, (width / 2, height / 2 - 20), width * 44 // 100, grey, BLACK)
        sheet.text(word, (width / 2, height - 52), NARROW, 21, mix(RED, MIST, 0.3))
    sheet.panel(sheet.box, _RADIUS, None, mix(BLOOD, SLATE, 0.4), 2)
    return sheet.rounded_off(_RADIUS)


@parts
def frame(size: Size, front: bool, leader: bool, frozen: bool) -> Image.Image:
    """As large as the tile. The Front Line's frame is thick and shines."""
    sheet = Sheet((size[0] + 2 * MARGIN[0], size[1] + 2 * MARGIN[1]))
    card = Box(*MARGIN, *size)
    if front:
        sheet.glow(rounded(size, _RADIUS, 3), SKY if frozen else GOLD, 2.5, *MARGIN)
        sheet.panel(
            card.grown(1),
            _RADIUS + 1,
            None,
            gradient(ICE, _ICE_BLUE, ICE) if frozen else gradient(WHITE, GOLD, IVORY),
            4,
        )
    elif frozen:
        sheet.panel(card, _RADIUS, None, _ICE_BLUE, 1.7)
    else:
        sheet.panel(card, _RADIUS, None, metal(BRONZE) if leader else STEEL, 3 if leader else 1.7)
    if leader:
        crest = Box.around((card.centre[0], card.y + 12), 52, 26)
        sheet.polygon(lozenge(crest, 9), INK, GOLD, 1.7)
        sheet.icon("crown", crest.centre, 24, GOLD)
    return sheet.image


@parts
def spearhead(seat: int, ready: bool) -> Image.Image:
    """Points from a Front Line Soul at the rift; doubled while the Soul can attack."""
    sheet = Sheet((24, 40))
    for x in (9, 0) if ready else (0,):
        sheet.polygon([(x + 1, 2), (x + 14, 20), (x + 1, 38)], EMBER if x else IVORY, INK, 1.4)
    return sheet.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if seat else sheet.image


@parts
def frost(size: Size) -> Image.Image:
    """Ice over a card's art."""
    width, height = size[0], stat_row(size).y
    sheet = Sheet(size)
    sheet.panel(Box(0, 0, width, height), 0, gradient(faded(DEEP_ICE, 0.7), faded(_ICE_BLUE, 0.5), faded(SKY, 0.1)))
    for place, x in enumerate(range(0, width, 11)):
        length = (7 + place * 7 % 11) * (1 if is_low(size) else 2)
        sheet.polygon([(x, 0), (x + 11, 0), (x + 5, length)], faded(WHITE, 0.85))
    return sheet.rounded_off(_RADIUS)


@parts
def name_tag(name: str, proactive: bool) -> Image.Image:
    """A proactive slot's name is dark on gold; any other is pale on black."""
    sheet = Sheet(TAG)
    sheet.panel(sheet.box, 7, metal(GOLD) if proactive else INK, INK if proactive else STEEL, 1.2)
    sheet.text(name, sheet.box.centre, NUMERALS, 29, INK if proactive else IVORY, width=TAG[0] - 4)
    return sheet.image


@parts
def socket(name: str, proactive: bool, blocked: bool, frozen: bool) -> Image.Image:
    """An empty slot."""
    sheet = Sheet((SOCKET[0] + 8, SOCKET[1] + 8))
    box = Box(4, 4, *SOCKET)
    outline = lozenge(box, 14)
    if blocked:
        sheet.polygon(outline, mix(BLOOD, INK, 0.72), BLOOD, 2)
        for a, b in ((1, 4), (2, 5)):
            sheet.line([outline[a], outline[b]], mix(RED, BLOOD, 0.45), 4)
    elif proactive:
        sheet.polygon(outline, gradient(mix(BRONZE, INK, 0.55), INK), metal(GOLD), 3)
    else:
        sheet.polygon(outline, INK)
        _dashes(sheet, outline)
    if frozen:
        sheet.polygon(outline, faded(SKY, 0.35), ICE, 3.5)
    sheet.text(name, box.centre, NUMERALS, 30, GOLD if proactive and not blocked else MIST, glow=BLACK)
    return sheet.image


@parts
def altar(size: Size) -> Image.Image:
    """The altar while its Leader is still a secret."""
    sheet = Sheet(size)
    x, y = sheet.box.centre
    sheet.panel(sheet.box, _RADIUS, gradient(SLATE, INK), metal(BRONZE), 3)
    sheet.disc((x, y - 8), 112, None, faded(GOLD, 0.5), 1.4)
    sheet.icon("crown", (x, y - 10), 72, metal(GOLD), faded(GOLD, 0.6))
    sheet.text("LEADER", (x, size[1] - 28), NARROW, 26, MIST)
    return sheet.image


@parts
def plot(label: str, icon: str, size: Size) -> Image.Image:
    """An empty realm slot or event slot."""
    sheet = Sheet(size)
    sheet.panel(sheet.box, _RADIUS, faded(INK, 0.5), faded(STEEL, 0.6), 1.4)
    sheet.icon(icon, (size[0] - 30, size[1] / 2), 34, faded(STEEL, 0.8))
    sheet.text(label, (9, size[1] - 20), NARROW, 21, mix(STEEL, MIST, 0.5), align="left")
    return sheet.image


@parts
def face_down(height: int) -> Image.Image:
    """An Ambush."""
    sheet = Sheet((height * 4 // 5, height))
    sheet.panel(sheet.box, 4, gradient(mix(VIOLET, WHITE, 0.15), mix(VIOLET, INK, 0.3)), WHITE, 2)
    sheet.text("?", sheet.box.centre, NUMERALS, height * 9 // 10, WHITE)
    return sheet.image


@parts
def armament(look: Look, size: int) -> Image.Image:
    """Square, where keywords are round."""
    sheet = Sheet((size, size))
    sheet.panel(sheet.box, 4, metal(EMBER), INK, 1.4)
    sheet.icon(look.icon, sheet.box.centre, size - 6, INK)
    return sheet.image


def _dashes(sheet: Sheet, outline: list[Point]) -> None:
    for (x, y), (to_x, to_y) in zip(outline, outline[1:] + outline[:1], strict=True):
        count = 4 if y == to_y else 2
        for dash in range(count):
            shares = ((dash + 0.2) / count, (dash + 0.8) / count)
            sheet.line([(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares], STEEL, 2)
