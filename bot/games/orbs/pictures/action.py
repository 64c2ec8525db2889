"""The latest turn, marked on the court."""

from collections.abc import Mapping, Sequence

from bot.games.orbs.pictures import pieces
from bot.games.orbs.pictures.layout import Grid, square_boxes
from bot.games.orbs.view import Mark
from bot.render.colours import RED
from bot.render.looks import Look
from bot.render.marks import arrows, bracket
from bot.render.panels import MARK
from bot.render.sheet import Box, Sheet


def mark_court(
    sheet: Sheet, grid: Grid, marks: Sequence[Mark], cards: Mapping[str, Box], looks: Mapping[str, Look]
) -> None:
    """`cards` has the box of the card on each occupied square."""
    boxes = square_boxes(grid)
    damage: dict[str, int] = {}
    for mark in marks:
        target = boxes[mark.target]
        if mark.fell is not None and mark.target not in cards:
            sheet.centre(pieces.remains(looks[mark.fell]), (target.centre[0] + 6, target.centre[1]))
        elif mark.kind == "attack" and mark.fell is None:
            damage[mark.target] = damage.get(mark.target, 0) + mark.damage
    if marks:
        last = marks[-1]
        if last.kind == "attack" and last.source is not None:
            bracket(sheet, cards.get(last.source, boxes[last.source]).grown(-3), MARK)
        bracket(sheet, cards.get(last.target, boxes[last.target]).grown(-3), RED if last.kind == "attack" else MARK)
    for mark in marks:
        if mark.source is not None:
            colour = RED if mark.kind == "attack" else MARK
            start, end = boxes[mark.source], boxes[mark.target]
            arrows(sheet, start.centre, end.centre, colour, [end, *cards.values()])
    for square, total in damage.items():
        sheet.centre(pieces.burst(total), (boxes[square].centre[0], boxes[square].y + 12))
