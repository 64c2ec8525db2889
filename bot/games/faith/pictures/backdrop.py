"""What never changes: a desert at dusk, the pillar of fire between the armies, and the places of both sides."""

import math

from PIL import Image, ImageChops

from bot.games.faith.pictures import layout
from bot.games.faith.pictures.layout import FOOT, HEIGHT, MIDDLE, SIZE, TINTS, WIDTH, for_seat
from bot.render.cache import backdrops
from bot.render.colours import BLACK, BRONZE, EMBER, GOLD, INK, IVORY, WHITE, faded, mix
from bot.render.fonts import TITLE
from bot.render.panels import foot_ground, pile_labels
from bot.render.scenery import clouds, crack, sparks
from bot.render.sheet import Box, Point, Sheet, gradient, metal, polar, spotlight

_HORIZON = 500
_SUN = (MIDDLE, _HORIZON - 20)
_FLAME = (255, 150, 54)
_PILES = (("Hand", "hand"), ("Deck", "spades-card"), ("Sea", "anchor"), ("Extra", "crown"))


@backdrops
def backdrop() -> Image.Image:
    sheet = Sheet(Image.new("RGB", SIZE, INK))
    _sky(sheet)
    _desert(sheet)
    _pillar(sheet)
    for seat in (0, 1):
        _zone(sheet, seat, layout.PREPARATION, "Preparation", "campfire", 0.5)
        _zone(sheet, seat, layout.BATTLE, "Battle", "crossed-swords", 0.2)
        pile_labels(sheet, for_seat(seat, layout.PILES), _PILES)
    foot_ground(sheet, FOOT)
    return sheet.image


def _sky(sheet: Sheet) -> None:
    sky = Box(0, 0, WIDTH, _HORIZON + 60)
    sheet.panel(sky, 0, gradient((10, 14, 44), (24, 30, 78), (74, 50, 104), (190, 96, 84), (255, 190, 104)))
    sides = gradient(faded(TINTS[0], 0.6), faded(TINTS[0], 0), faded(TINTS[1], 0), faded(TINTS[1], 0.6), across=True)
    sheet.panel(sky, 0, sides)
    sparks(sheet, Box(0, 56, WIDTH, 280), 7, 240, WHITE)
    streaks = clouds((WIDTH, WIDTH), 21, 4).resize(sky.size)
    sheet.fill(streaks, gradient(faded(INK, 0.3), faded((150, 96, 150), 0.3), faded(EMBER, 0.5), faded(GOLD, 0.3)))
    for degrees in range(184, 356, 12):
        sheet.polygon([_SUN, polar(_SUN, 760, degrees), polar(_SUN, 760, degrees + 5)], faded(GOLD, 0.07))
    glow = Box.around(_SUN, 900, 620)
    sheet.fill(spotlight(glow.size), faded(GOLD, 0.9), glow.x, glow.y)


def _desert(sheet: Sheet) -> None:
    for seed, (rise, colour) in enumerate(((130, (126, 70, 98)), (60, (92, 48, 78)))):
        valley = (MIDDLE, _HORIZON + 14)
        ridge = crack((0, _HORIZON - rise), valley, seed + 3, 0.17) + crack(
            valley, (WIDTH, _HORIZON - rise), seed, 0.17
        )
        sheet.polygon([*ridge, (WIDTH, HEIGHT), (0, HEIGHT)], colour)
    for dune, sand in enumerate(((214, 134, 76), (176, 100, 62), (132, 72, 56), (88, 48, 50))):
        crest: list[Point] = [
            (x, _HORIZON + 26 + 56 * dune + (10 + 7 * dune) * math.sin(x / (120 + 30 * dune) + 2.3 * dune))
            for x in range(0, WIDTH + 1, 16)
        ]
        shadow = mix(sand, INK, 0.6)
        sheet.polygon([*crest, (WIDTH, HEIGHT), (0, HEIGHT)], gradient(sand, shadow, shadow))
        sheet.line(crest, faded(GOLD, 0.4), 1.4)


def _pillar(sheet: Sheet) -> None:
    for width, colour in ((340, faded(_FLAME, 0.7)), (130, faded(GOLD, 0.95)), (44, faded(WHITE, 1))):
        beam = Box.around((MIDDLE, 380), width, 1300)
        flicker = clouds(beam.size, width, 3).point(lambda level: 165 + level * 90 // 255)
        sheet.fill(ImageChops.multiply(spotlight(beam.size), flicker), colour, beam.x, beam.y)
    for phase in (0, math.pi):
        coil = [(MIDDLE + (25 - y / 40) * math.sin(y / 44 + phase), float(y)) for y in range(56, 700, 6)]
        sheet.line(coil, gradient(faded(IVORY, 0.2), faded(IVORY, 0.8), faded(GOLD, 0.1)), 2, faded(_FLAME, 0.6))
    sparks(sheet, Box(MIDDLE - 40, 60, 80, 660), 3, 150, IVORY)


def _zone(sheet: Sheet, seat: int, place: Box, title: str, icon: str, shade: float) -> None:
    cards = for_seat(seat, place)
    panel = Box(cards.x - 5, 62, cards.width + 10, cards.bottom + 2 - 62)
    sheet.panel(panel, 12, gradient(faded(mix(TINTS[seat], INK, 0.6), shade + 0.15), faded(INK, shade)))
    sheet.panel(panel, 12, None, metal(BRONZE), 1.7)
    x, y = cards.centre
    # A window's arch, which shows while the zone is empty.
    arch = [(x - 78, y + 150), *(polar((x, y - 70), 78, turn) for turn in range(180, 361, 6)), (x + 78, y + 150)]
    sheet.line([*arch, arch[0]], faded(GOLD, 0.2), 2)
    sheet.icon(icon, (x, y), 100, faded(GOLD, 0.16))
    # The Battle Zone's title makes way for the round.
    shift = 0 if place is layout.PREPARATION else 26 if seat else -26
    sheet.text(title, (x + shift, 80), TITLE, 28, GOLD, width=cards.width - 6, glow=BLACK)
