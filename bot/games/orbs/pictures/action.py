"""The latest turn: marked on the court, and spelled out along the foot of the board."""

import math
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.orbs.pictures import pieces
from bot.games.orbs.pictures.layout import COUNTDOWN, FOOT, Grid, square_boxes
from bot.games.orbs.view import NEAR_THE_END, Mark, View
from bot.render.cache import parts
from bot.render.colours import BLOOD, GOLD, INK, IVORY, MIST, RED, WHITE, Colour, mix
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.looks import Look
from bot.render.marks import arrowhead, bracket, words
from bot.render.panels import MARK, line_width, put_line, space, thumbnail
from bot.render.sheet import Box, Sheet, gradient
from bot.text import counted

_VERBS = {"place": "placed on", "enter": "entered on", "spell": "cast on", "move": "moved", "attack": "attacked"}
_ARROW_PITCH = 30


def mark_court(
    sheet: Sheet, grid: Grid, marks: Sequence[Mark], cards: Mapping[str, Box], looks: Mapping[str, Look]
) -> None:
    """`cards` has the box of the card on each occupied square."""
    boxes = square_boxes(grid)
    damage: dict[str, int] = {}
    for mark in marks:
        target = boxes[mark.target]
        if mark.fell is not None and mark.target not in cards:
            sheet.centre(pieces.remains(looks[mark.fell]), (target.centre[0], target.centre[1] + 10))
        elif mark.kind == "attack" and mark.fell is None:
            damage[mark.target] = damage.get(mark.target, 0) + mark.damage
    if marks:
        last = marks[-1]
        if last.kind == "attack" and last.source is not None:
            bracket(sheet, cards.get(last.source, boxes[last.source]).grown(-4), MARK)
        bracket(sheet, cards.get(last.target, boxes[last.target]).grown(-4), RED if last.kind == "attack" else MARK)
    for mark in marks:
        if mark.source is not None:
            colour = RED if mark.kind == "attack" else MARK
            _arrows(sheet, boxes[mark.source], boxes[mark.target], colour, list(cards.values()))
    for square, total in damage.items():
        sheet.centre(pieces.burst(total), (boxes[square].centre[0], boxes[square].y + 2))


def spell_out(sheet: Sheet, view: View, looks: Mapping[str, Look]) -> None:
    room = FOOT
    if view.turn and view.turns_left <= NEAR_THE_END:
        hits = [side.soul_hits for side in view.sides]
        sheet.put(_countdown(view.turns_left, hits[0] == hits[1]), COUNTDOWN.x, COUNTDOWN.y)
        room = FOOT._replace(width=COUNTDOWN.x)
    if not view.marks:
        aim = "Strike down the opposing Soul" if view.turn else "Place your Soul on your home rank"
        put_line(sheet, room, [words(aim, TITLE, 28, mix(GOLD, INK, 0.25))])
        return
    title = [words("Last move", TITLE, 26, GOLD), space()]
    line = _told(view.marks[-1], looks)
    put_line(sheet, room, title + line if line_width(title + line) < room.width - 16 else line)


def _arrows(sheet: Sheet, start: Box, end: Box, colour: Colour, cards: Sequence[Box]) -> None:
    """A straight row of arrowheads that keeps off the cards, or a single one between two that touch."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    count = max(1, round(math.hypot(to_x - x, to_y - y) / _ARROW_PITCH / 2)) * 2
    heading = round(math.degrees(math.atan2(to_y - y, to_x - x)))
    points = [(x + (to_x - x) * step / count, y + (to_y - y) * step / count) for step in range(count)]
    for left, top, right, bottom in (box.grown(-4).edges for box in (end, *cards)):
        points = [(at_x, at_y) for at_x, at_y in points if not (left < at_x < right and top < at_y < bottom)]
    for point in points:
        sheet.centre(arrowhead(heading, 40 if len(points) == 1 else 32, colour), point)


def _told(mark: Mark, looks: Mapping[str, Look]) -> list[Image.Image]:
    look = looks[mark.card]
    line = [thumbnail(look), words(look.name, NARROW, 30, IVORY, 230), words(_VERBS[mark.kind], NARROW, 28, MIST)]
    if mark.source is not None:
        line += [words(mark.source, NUMERALS, 34, MARK), arrowhead(0, 24, IVORY)]
    line.append(words(mark.target, NUMERALS, 34, RED if mark.kind == "attack" else MARK))
    if mark.fell is not None:
        fallen = looks[mark.fell]
        line += [space(), thumbnail(fallen), words(f"{fallen.name} fell", NARROW, 28, IVORY, 250)]
    elif mark.kind == "attack":
        line += [space(), words(f"{mark.damage} damage", NARROW, 28, IVORY)]
    return line


@parts
def _countdown(turns: int, level: bool) -> Image.Image:
    """Opaque."""
    sheet = Sheet(Image.new("RGB", COUNTDOWN.size, INK))
    sheet.panel(sheet.box, 0, gradient(INK, BLOOD, BLOOD, BLOOD, across=True))
    sheet.icon("hourglass", (36, COUNTDOWN.height / 2), 34, GOLD)
    text = f"{'Draw' if level else 'Ends'} in {counted(turns, 'turn')}"
    sheet.text(text, (176, COUNTDOWN.height / 2), NUMERALS, 32, WHITE, width=230)
    return sheet.image
