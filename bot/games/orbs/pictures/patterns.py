"""An attack pattern as a small diagram."""

from PIL import Image

from bot.games.orbs.view import Ray
from bot.render.cache import parts
from bot.render.colours import INK, IVORY, STEEL, WHITE, Colour, faded, mix
from bot.render.sheet import Box, Sheet

STRIKE: Colour = (255, 112, 84)


def struck_cells(pattern: tuple[Ray, ...], wide: bool) -> set[tuple[int, int]]:
    """As (right, forward) from the card's own square, on an empty board."""
    body = _body(wide)
    struck = set()
    for start, _ in body:
        for right, forward, reach in pattern:
            for stride in range(1, reach + 1):
                cell = (start + right * stride, forward * stride)
                if cell in body:
                    break
                struck.add(cell)
    return struck


@parts
def diagram(pattern: tuple[Ray, ...], wide: bool, size: int, seat: int | None = None) -> Image.Image:
    """The card is an arrow that points forward: upwards on a card face, and at the opponent for a `seat`."""
    struck, body = struck_cells(pattern, wide), _body(wide)
    rights, forwards = zip(*struck, *body, (-1 - wide, -1), (1, 1), strict=True)
    columns, rows = range(min(rights), max(rights) + 1), range(min(forwards), max(forwards) + 1)
    # Drawn large and reduced, as the cells of a long pattern are not a whole number of pixels wide.
    pitch = 40
    side = pitch * max(len(columns), len(rows)) * 9 // 8
    cramped = pitch * size / side < 7
    sheet = Sheet((side, side))
    sheet.panel(sheet.box, side // 9, INK, faded(STEEL, 0.9), side / size * 1.2)
    left, top, *_ = Box.around(sheet.box.centre, pitch * len(columns), pitch * len(rows))
    for right in columns:
        for forward in rows:
            cell = Box(left + pitch * (right - columns[0]), top + pitch * (rows[-1] - forward), pitch, pitch)
            if (right, forward) in body:
                corners = [
                    (cell.centre[0], cell.y + 1),
                    (cell.right - 1, cell.bottom - 2),
                    (cell.x + 1, cell.bottom - 2),
                ]
                sheet.polygon(corners, IVORY)
            elif (right, forward) in struck:
                sheet.panel(cell.grown(4 if cramped else -2), 5, mix(STRIKE, WHITE, 0.3 if cramped else 0.1))
            else:
                sheet.panel(cell.grown(-3), 5, mix(INK, STEEL, 0.15 if cramped else 0.32))
    picture = sheet.image.resize((size, size), Image.Resampling.LANCZOS)
    return picture if seat is None else picture.rotate(90 if seat else -90)


def _body(wide: bool) -> tuple[tuple[int, int], ...]:
    return ((0, 0), (-1, 0)) if wide else ((0, 0),)
