"""What lies beside the court: each seat's Orbs, Soul and piles, and what is left of the turn."""

from PIL import Image

from bot.games.orbs.pictures import pieces
from bot.games.orbs.pictures.backdrop import backdrop
from bot.games.orbs.pictures.layout import DISCARD, LIGHTS, ORBS, PILES, SOUL, TURN, Grid, for_seat
from bot.render.cache import parts, tiles
from bot.render.colours import GOLD, INK, IVORY, MIST, STEEL, WHITE, faded, mix
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.looks import Look
from bot.render.panels import pile_counts, pile_labels, thumbnail
from bot.render.sheet import Box, Sheet, metal
from bot.text import counted

DISCARDS_SHOWN = 6
_PILES = (("Hand", "hand"), ("Deck", "spades-card"), ("Orb pile", "crystal-ball"), ("Discard", "tombstone"))


@parts
def orbs_tile(grid: Grid, seat: int, held: int, most: int) -> Image.Image:
    sheet = _panel(grid, seat, ORBS)
    sheet.text("Orbs", (10, 24), TITLE, 28, LIGHTS[seat], align="left")
    sheet.text(str(held), (ORBS.width - 12, 24), NUMERALS, 38, WHITE, align="right")
    columns = 2 if most <= 4 else 3 if most <= 9 else 4
    size = 128 // columns
    for place in range(most):
        row, column = divmod(place, columns)
        sheet.put(pieces.orb(size, place < held), 7 + column * size, 44 + row * size)
    return sheet.image


@parts
def soul_tile(grid: Grid, seat: int, hits: int, fatal: int) -> Image.Image:
    sheet = _panel(grid, seat, SOUL)
    sheet.text("Soul", (10, 21), TITLE, 24, LIGHTS[seat], align="left", width=66)
    if hits:
        taken = counted(hits, "hit")
        sheet.text(taken, (SOUL.width - 8, 21), NARROW, 25, WHITE, align="right", width=52)
    sheet.put(pieces.hearts(fatal - hits, fatal, (SOUL.width - 12, 44)), 6, 40)
    return sheet.image


@tiles
def piles_tile(grid: Grid, seat: int, counts: tuple[int, int, int, int]) -> Image.Image:
    sheet = Sheet(_piles_ground(grid, seat).copy())
    pile_counts(sheet, sheet.box, counts)
    return sheet.image


@tiles
def discard_tile(grid: Grid, seat: int, latest: tuple[Look, ...]) -> Image.Image:
    sheet = _ground(grid, seat, DISCARD)
    for place, look in enumerate(latest):
        sheet.put(thumbnail(look), 2 + place % 3 * 47, place // 3 * 47)
    return sheet.image


@parts
def turn_tile(grid: Grid, seat: int, steps: int, may_enter: bool) -> Image.Image:
    sheet = _panel(grid, seat, TURN)
    sheet.panel(sheet.box, 9, None, metal(GOLD), 2.4)
    sheet.text("Still to use", (TURN.width / 2, 21), NARROW, 23, GOLD)
    rows = (
        (steps, "step" if steps == 1 else "steps", "shoe-prints"),
        (int(may_enter), "card" if may_enter else "cards", "spades-card"),
    )
    for row, (count, label, icon) in enumerate(rows):
        y, dim = 60 + 48 * row, mix(STEEL, MIST, 0.2)
        sheet.icon(icon, (25, y), 32, GOLD if count else dim)
        sheet.text(str(count), (60, y), NUMERALS, 42, WHITE if count else dim)
        sheet.text(label, (77, y + 5), NARROW, 26, IVORY if count else dim, align="left", width=55)
    return sheet.image


@parts
def _piles_ground(grid: Grid, seat: int) -> Image.Image:
    sheet = _ground(grid, seat, PILES)
    pile_labels(sheet, sheet.box, _PILES)
    return sheet.image


def _ground(grid: Grid, seat: int, box: Box) -> Sheet:
    return Sheet(backdrop(grid).crop(for_seat(seat, box).edges))


def _panel(grid: Grid, seat: int, box: Box) -> Sheet:
    sheet = _ground(grid, seat, box)
    sheet.panel(sheet.box, 9, faded(INK, 0.72), faded(STEEL, 0.6), 1.4)
    return sheet
