"""A part of a bracket: at most three rounds and four matches of the first, which a phone can still show."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.render import pages
from bot.render.colours import BRONZE, GOLD, INK, IVORY, MIST, SKY, SLATE, STEEL, faded, mix
from bot.render.fonts import BOLD, NARROW, NUMERALS
from bot.render.sheet import Box, Sheet

_SIDE, _PITCH, _BETWEEN = 52, 124, 30


class Side(NamedTuple):
    name: str
    """Or what stands in its place."""
    is_player: bool = True
    score: str = ""
    won: bool = False
    own: bool = False


class Node(NamedTuple):
    """A match, and those that feed it."""

    sides: tuple[Side, Side]
    live: bool
    before: tuple["Node", ...]

    @property
    def leaves(self) -> int:
        return sum(node.leaves for node in self.before) or 1


def paint(title: str, subtitle: str, headings: Sequence[str], last: Node) -> Image.Image:
    """`headings` name the rounds, from the earliest."""
    sheet = pages.page(title, subtitle, pages.HEAD + _PITCH * last.leaves + pages.MARGIN - 6)
    width = (pages.WIDTH - 2 * pages.MARGIN - _BETWEEN * (len(headings) - 1)) // len(headings)

    def left(column: int) -> int:
        return pages.MARGIN + column * (width + _BETWEEN)

    def put(node: Node, column: int, top: int) -> Box:
        box = Box(left(column), top + (_PITCH * node.leaves - 2 * _SIDE) // 2, width, 2 * _SIDE)
        for earlier in node.before:
            fed = put(earlier, column - 1, top)
            bend, (_, start), (_, end) = box.x - _BETWEEN / 2, fed.centre, box.centre
            corners = [(fed.right, start), (bend, start), (bend, end), (box.x, end)]
            sheet.line(list(dict.fromkeys(corners)), BRONZE, 3)
            top += _PITCH * earlier.leaves
        _match(sheet, box, node)
        return box

    for column, heading in enumerate(headings):
        sheet.text(heading.upper(), (left(column) + width / 2, 152), NARROW, 27, MIST, width=width)
    put(last, len(headings) - 1, pages.HEAD)
    return sheet.image


def _match(sheet: Sheet, box: Box, node: Node) -> None:
    own, decided = any(side.own for side in node.sides), any(side.won for side in node.sides)
    sheet.panel(box, 11, faded(INK, 0.88))
    for number, side in enumerate(node.sides):
        band = Box(box.x, box.y + number * _SIDE, box.width, _SIDE)
        y, end = band.centre[1], band.right - 12
        if side.won:
            sheet.panel(band.grown(-3), 9, mix(GOLD, INK, 0.72))
            sheet.polygon([(band.x + 3, y - 10), (band.x + 15, y), (band.x + 3, y + 10)], GOLD)
        if side.score:
            end -= sheet.text(side.score, (end, y), NUMERALS, 32, GOLD if side.won else MIST, align="right") + 8
        face, ink = (BOLD, MIST if decided and not side.won else IVORY) if side.is_player else (NARROW, STEEL)
        sheet.text(
            side.name, (band.x + 20, y), face, 30, SKY if side.own else ink, align="left", width=end - band.x - 20
        )
    sheet.line([(box.x + 10, box.centre[1]), (box.right - 10, box.centre[1])], SLATE, 2)
    sheet.panel(box, 11, None, SKY if own else GOLD if node.live else faded(STEEL, 0.7), 3 if own or node.live else 1.5)
