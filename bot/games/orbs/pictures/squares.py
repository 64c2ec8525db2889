"""A square and all that lies on it, as one opaque tile. This only pastes, so a tile never seen before is cheap too."""

from PIL import Image

from bot.games.orbs.pictures import pieces
from bot.games.orbs.pictures.backdrop import backdrop
from bot.games.orbs.pictures.cards import ROSE, keyword_icons
from bot.games.orbs.pictures.layout import CELL, Grid, span, square_boxes
from bot.games.orbs.pictures.patterns import diagram
from bot.games.orbs.view import PieceView, Printed
from bot.render.cache import tiles
from bot.render.colours import EMBER, GOLD, ICE, IVORY, MIST, RED
from bot.render.looks import Look
from bot.render.marks import badge, crosshair
from bot.render.panels import stat_cell
from bot.render.sheet import Box, Sheet

_DIAGRAM = 39


@tiles
def covered_tile(grid: Grid, square: str, seats: tuple[bool, bool]) -> Image.Image:
    """An empty square within reach of the `seats`."""
    sheet = Sheet(backdrop(grid).crop(square_boxes(grid)[square].edges))
    sheet.put(pieces.reach(seats).resize(sheet.box.size))
    return sheet.image


@tiles
def piece_tile(
    grid: Grid, piece: PieceView, printed: Printed, look: Look, spells: tuple[Look, ...], threatened: bool
) -> Image.Image:
    box, seat, length = span(grid, piece.squares), piece.seat, len(piece.squares)
    sheet = Sheet(backdrop(grid).crop(box.edges).resize((CELL[0], CELL[1] * length)))
    art = pieces.art_box(seat, length)
    sheet.put(pieces.card_front(look, seat, length, piece.soul))
    if piece.resting or (piece.attacked and not piece.attacks_left) or piece.health <= 0:
        sheet.put(pieces.veil(art.size), art.x, art.y)
    if piece.pattern:
        sheet.put(diagram(piece.pattern, length > 1, _DIAGRAM, seat), art.right - _DIAGRAM - 2, art.y + 2)
    _stats(sheet, piece, printed)
    sheet.put(pieces.frame(seat, length, threatened))
    for place, square in enumerate(sorted(piece.squares)):
        sheet.put(pieces.square_tag(square), art.x + 1, art.y + 1 + place * CELL[1])
    for place, spell in enumerate(spells):
        sheet.put(pieces.spell(spell), art.x + 1 + 19 * place, art.y + 27)
    _signs(sheet, piece, art, threatened)
    return sheet.image.resize(box.size)


def _stats(sheet: Sheet, piece: PieceView, printed: Printed) -> None:
    row = pieces.body_box(piece.seat, len(piece.squares)).grown(-2)
    top = row.bottom - pieces.STATS_HEIGHT
    if piece.soul:
        size = (row.width, pieces.STATS_HEIGHT + pieces.BAR_HEIGHT - 1)
        sheet.put(pieces.hearts(piece.health, piece.max_health, size), row.x, row.bottom - size[1])
        return
    sheet.put(pieces.health_bar(piece.health, piece.max_health, row.width), row.x, top - pieces.BAR_HEIGHT)
    size, hurt = (row.width // 2, pieces.STATS_HEIGHT), piece.health < piece.max_health
    stronger = (piece.attack > printed.attack) - (piece.attack < printed.attack)
    # A wounded card shows its wound: an upward arrow beside its last point of health would mislead.
    tougher = 0 if hurt else (piece.max_health > printed.health) - (piece.max_health < printed.health)
    sheet.put(stat_cell("broadsword", EMBER, piece.attack, stronger, False, size), row.x, top)
    sheet.put(stat_cell("hearts", ROSE, piece.health, tougher, hurt, size), row.x + size[0], top)


def _signs(sheet: Sheet, piece: PieceView, art: Box, threatened: bool) -> None:
    """Keywords and the threat stand on the prow, where they hide least."""
    prow = 13 if piece.seat else CELL[0] - 13
    for place, icon in enumerate(keyword_icons(piece.keywords)):
        sheet.centre(badge(icon, 24, IVORY), (prow, art.bottom + 2 - 21 * place))
    if threatened:
        sheet.centre(crosshair(26, RED), (prow, sheet.box.bottom - 18))
    if piece.resting:
        sheet.put(pieces.ribbon("NEW", ICE, 44), art.x, art.bottom - 22)
    elif piece.health <= 0:
        sheet.put(pieces.ribbon("FALLEN", RED, art.width - 4), art.x + 2, art.bottom - 2)
    elif piece.attacked:
        text, ground = (f"ATTACKS: {piece.attacks_left}", GOLD) if piece.attacks_left else ("ATTACKED", MIST)
        sheet.put(pieces.ribbon(text, ground, art.width - 4), art.x + 2, art.bottom - 2)
