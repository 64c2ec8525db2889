"""The colours that all games share."""

import colorsys

Colour = tuple[int, int, int]
Paint = Colour | tuple[int, int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK: Colour = (12, 11, 22)
GROUND: Colour = (20, 19, 33)
SLATE: Colour = (34, 34, 54)
STEEL: Colour = (104, 108, 138)
MIST: Colour = (178, 182, 208)
IVORY: Colour = (250, 244, 228)
GOLD: Colour = (255, 212, 112)
BRONZE: Colour = (158, 120, 62)
EMBER: Colour = (255, 172, 92)
RED: Colour = (255, 98, 98)
BLOOD: Colour = (136, 20, 36)
GREEN: Colour = (122, 232, 150)
SKY: Colour = (140, 196, 255)
ICE: Colour = (196, 240, 255)
VIOLET: Colour = (132, 62, 224)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def hsv(degrees: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> Paint:
    return (*colour, round(255 * opacity))
