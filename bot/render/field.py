"""A field of decks: its win rates, each deck's share of the best mix, and the cards that its decks hold."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bot.render import win_rates
from bot.render.colours import BRONZE, GOLD, GROUND, IVORY, MIST, SLATE, faded
from bot.render.fonts import BODY, BOLD, NARROW, NUMERALS
from bot.render.sheet import Box, Sheet

_MARGIN, _HEADING, _ROW, _MIX, _COUNT, _CARD, _LINE = 28, 64, 52, 600, 110, 250, 34


def paint(
    title: str,
    detail: str,
    lines: Sequence[win_rates.Line],
    first_player: win_rates.Share,
    mix: Sequence[float],
    cards: Mapping[int, Sequence[str]],
    unused: int,
) -> Image.Image:
    """`mix` is in the order of the lines. `cards` has names by the number of decks that hold them."""
    rates = win_rates.paint(title, detail, lines, first_player)
    width = rates.width - 2 * _MARGIN
    halves, columns = width // _MIX, (width - _COUNT) // _CARD
    groups = [*cards.items(), (0, [f"{unused} card" if unused == 1 else f"{unused} cards"])]
    heights = [-(-len(names) // columns) * _LINE + 24 for _, names in groups]
    mix_rows = -(-len(lines) // halves)
    height = rates.height + 2 * _HEADING + mix_rows * _ROW + sum(heights) + _MARGIN
    sheet = Sheet(Image.new("RGB", (rates.width, height), GROUND))
    sheet.put(rates)

    y = _put_heading(sheet, "SHARE OF THE BEST MIX", rates.height)
    for place, (line, share) in enumerate(zip(lines, mix, strict=True)):
        half, row = divmod(place, mix_rows)
        box = Box(_MARGIN + half * (width // halves), y + row * _ROW, width // halves, _ROW)
        _put_share(sheet, line.name, share, box.grown(-3))
    y = _put_heading(sheet, "CARDS, BY THE DECKS THAT HOLD THEM", y + mix_rows * _ROW)
    for (decks, names), high in zip(groups, heights, strict=True):
        _put_cards(sheet, f"{decks}/{len(lines)}", names, Box(_MARGIN, y + 3, width, high - 6), columns)
        y += high
    return sheet.image


def _put_heading(sheet: Sheet, text: str, y: int) -> int:
    """Returns where the rows begin."""
    sheet.text(text, (_MARGIN, y + _HEADING - 24), NARROW, 25, IVORY, align="left")
    return y + _HEADING


def _put_share(sheet: Sheet, name: str, share: float, box: Box) -> None:
    sheet.panel(box, 10, faded(SLATE, 0.75))
    middle = box.centre[1]
    sheet.text(name, (box.x + 16, middle), BOLD, 27, IVORY, align="left", width=box.width // 2 - 28)
    track = Box(box.x + box.width // 2, box.y + 13, box.width // 2 - 100, box.height - 26)
    sheet.panel(track, 0, GROUND)
    if filled := round(track.width * share):
        sheet.panel(Box(track.x, track.y, filled, track.height), 0, BRONZE)
    sheet.text(
        f"{share:.0%}", (box.right - 14, middle), NUMERALS, 30, GOLD if filled else MIST, align="right", width=78
    )


def _put_cards(sheet: Sheet, count: str, names: Sequence[str], box: Box, columns: int) -> None:
    sheet.panel(box, 10, faded(SLATE, 0.75))
    top, across = box.y + 9 + _LINE / 2, (box.width - _COUNT) // columns
    sheet.text(count, (box.x + 16, top), NUMERALS, 30, GOLD, align="left", width=_COUNT - 26)
    for place, name in enumerate(names):
        row, column = divmod(place, columns)
        at = (box.x + _COUNT + column * across, top + row * _LINE)
        sheet.text(name, at, BODY, 23, IVORY, align="left", width=across - 16)
