"""What never changes: the sky, the rift, the branches of both trees and their open slots.

The sky has no stars or clouds: a phone would not show them, and every upload would pay for them.
"""

import math

from PIL import Image

from bot.games.evn.pictures import pieces
from bot.games.evn.pictures.layout import FIELD, SIZE, TINTS, Shape, slot_boxes
from bot.render.bars import put_grounds
from bot.render.cache import backdrops
from bot.render.colours import BRONZE, INK, STEEL, WHITE, faded, mix
from bot.render.scenery import crack
from bot.render.sheet import Box, Point, Sheet, gradient, spotlight

_MIDDLE = FIELD.width // 2
_RIFT_GLOW = (140, 84, 255)
_RIFT_EDGE = (150, 226, 255)
_BRANCH = mix(BRONZE, INK, 0.15)


@backdrops
def backdrop(shape: Shape) -> Image.Image:
    sheet = Sheet(Image.new("RGB", SIZE, INK))
    left, right = (mix(tint, INK, 0.55) for tint in TINTS)
    sky = gradient(left, mix(left, INK, 0.4), (26, 18, 54), mix(right, INK, 0.4), right, across=True)
    sheet.panel(FIELD, 0, sky)
    _rift(sheet)
    souls = shape.souls.split()
    for seat in (0, 1):
        boxes = slot_boxes(seat, shape)
        for place, name in enumerate(souls[1:]):
            sheet.line(_branch(boxes[souls[place // 2]], boxes[name]), _BRANCH, 3)
        for name, box in boxes.items():
            if name not in souls:
                sheet.panel(box, 6, faded(INK, 0.3))
                sheet.icon("capitol", (box.x + 20, box.centre[1]), 22, faded(STEEL, 0.7))
            sheet.centre(pieces.socket(name, True, False, False), box.centre)
    put_grounds(sheet)
    return sheet.image


def _rift(sheet: Sheet) -> None:
    haze = Box.around(FIELD.centre, 300, FIELD.height * 2)
    sheet.fill(spotlight(haze.size), faded(_RIFT_GLOW, 0.7), haze.x, haze.y)
    jagged = crack((_MIDDLE, FIELD.y), (_MIDDLE, FIELD.bottom), 8, 0.3, 5)
    # The crack's own swings are kept, but not its drift: the tear must stay between the two nearest columns.
    spine = [
        (_MIDDLE + 7 * math.tanh((x - jagged[max(0, place - 2)][0]) / 22), FIELD.y + FIELD.height * place / 32)
        for place, (x, _) in enumerate(jagged)
    ]
    sheet.line(spine, faded(_RIFT_EDGE, 0.7), 5, _RIFT_EDGE)
    sheet.line(spine, WHITE, 2)


def _branch(parent: Box, slot: Box) -> list[Point]:
    """Straight within a column. Between two, it turns in the gap beside the parent, where no card hides it."""
    (x, y), (to_x, to_y) = parent.centre, slot.centre
    if x == to_x:
        return [(x, y), (to_x, to_y)]
    gap = parent.right + 6 if to_x > x else parent.x - 6
    return [(x, y), (gap, y), (gap, to_y), (to_x, to_y)]
