"""A card on the field and all that lies on it, as one opaque tile. This only pastes, so a new tile is cheap too."""

from typing import Literal, NamedTuple

from PIL import Image

from bot.games.faith.pictures import pieces
from bot.games.faith.pictures.cards import STATS
from bot.games.faith.view import PieceView, Stats
from bot.render.cache import tiles
from bot.render.colours import EMBER, GOLD, GREEN, INK, IVORY, RED, SKY, Colour, mix
from bot.render.looks import Look
from bot.render.marks import badge
from bot.render.panels import stat_cell
from bot.render.sheet import Box, Sheet, Size

Role = Literal["attacker", "blocker"]

KEYWORD_BADGES: dict[str, tuple[str, Colour]] = {
    "indestructible": ("diamond", IVORY),
    "unblockable": ("feathered-wing", IVORY),
    "miracle-ward": ("bolt-shield", GREEN),
    "sin-ward": ("eye-shield", RED),
}
ROLE_BADGES: dict[Role, tuple[str, Colour]] = {"attacker": ("broadsword", EMBER), "blocker": ("shield", SKY)}


class Dress(NamedTuple):
    """What the catalogue adds to a piece."""

    look: Look
    kind: str
    """The word for an Artifact."""
    gear: tuple[Look, ...]
    armor: tuple[int, int]
    """The pieces of the Armor of God that it wears, and how many there are."""


@tiles
def card_tile(piece: PieceView, dress: Dress, role: Role | None, size: Size) -> Image.Image:
    sheet = Sheet(pieces.card_front(dress.look, size).copy())
    row = pieces.stat_row(size)
    if piece.stats is None:
        sheet.put(pieces.kind_cell(dress.kind, row.size), row.x, row.y)
    else:
        _stats(sheet, row, piece.stats, piece.printed or piece.stats, piece.damage)
    if role is not None:
        sheet.put(pieces.frame(size, ROLE_BADGES[role][1], 2.4 if pieces.is_strip(size) else 4))
    elif piece.basic is not None:
        sheet.put(pieces.frame(size, GOLD, 2.4 if pieces.is_strip(size) else 4))
    else:
        sheet.put(pieces.frame(size, mix(dress.look.trim, INK, 0.2), 1.7))
    if pieces.is_tall(size):
        _tall_marks(sheet, piece, dress, role)
    else:
        _low_marks(sheet, piece, dress, role)
    return sheet.image


def _stats(sheet: Sheet, row: Box, stats: Stats, printed: Stats, damage: int) -> None:
    """A damaged Hero shows the Resistance that it has left."""
    width = row.width // 2
    for which, ((_, icon, colour), lost) in enumerate(zip(STATS, (0, damage), strict=True)):
        change = 0 if lost else (stats[which] > printed[which]) - (stats[which] < printed[which])
        cell = stat_cell(icon, colour, max(0, stats[which] - lost), change, lost > 0, (width, row.height))
        sheet.put(cell, row.x + which * width, row.y)


def _tall_marks(sheet: Sheet, piece: PieceView, dress: Dress, role: Role | None) -> None:
    """States along the top of the art, and equipment along its bottom, by name while that leaves the art in sight."""
    width, floor = sheet.box.width, pieces.art_height(sheet.box.size) - 2
    sheet.put(pieces.tag(piece.tag, 30), 3, 3)
    _line_up(sheet, _states(piece, dress, role, 32), Box(64, 4, width - 68, 32), from_right=True)
    if len(dress.gear) * pieces.GEAR_ROW <= floor // 3:
        for place, look in enumerate(reversed(dress.gear), 1):
            sheet.put(pieces.gear_row(look, width - 10), 5, floor - place * (pieces.GEAR_ROW + 1))
    else:
        _line_up(sheet, [pieces.gear_square(look, 32) for look in dress.gear], Box(5, floor - 33, width - 10, 32))


def _low_marks(sheet: Sheet, piece: PieceView, dress: Dress, role: Role | None) -> None:
    size = width, _ = sheet.box.size
    strip, narrow, row = pieces.is_strip(size), pieces.is_narrow(size), pieces.stat_row(size)
    side = 21 if strip and narrow else 25
    tag = pieces.tag(piece.tag, 22 if strip else 26)
    sheet.put(tag, 1, 0 if strip else 1)
    # A wide strip is short of room, and its arrow or bar already tells its part in the combat.
    states = _states(piece, dress, None if strip and not narrow else role, side)
    gear = [pieces.gear_square(look, side) for look in dress.gear]
    top = Box(tag.width + 3, 1, width - tag.width - 6, side)
    bottom = Box(row.right + 2, row.bottom - side, width - row.right - 5, side)
    if narrow or strip:
        _line_up(sheet, states + gear, top if narrow else bottom)
    else:
        _line_up(sheet, states, top)
        _line_up(sheet, gear, bottom)


def _states(piece: PieceView, dress: Dress, role: Role | None, size: int) -> list[Image.Image]:
    states = []
    if piece.damage:
        states.append(pieces.wound(piece.damage, size))
    if dress.armor[0] > 1:
        states.append(pieces.armor_count(*dress.armor, size))
    if role is not None:
        icon, colour = ROLE_BADGES[role]
        states.append(badge(icon, size, INK, colour))
    if piece.basic is not None:
        states.append(badge("crown", size, INK, GOLD))
    states += [
        badge(icon, size, INK, colour) for name, (icon, colour) in KEYWORD_BADGES.items() if name in piece.keywords
    ]
    if piece.may_move:
        states.append(badge("footprint", size, IVORY))
    return states


def _line_up(sheet: Sheet, marks: list[Image.Image], room: Box, from_right: bool = False) -> None:
    """Marks that do not fit side by side overlap, with the earlier ones on top."""
    if not marks:
        return
    before_last = sum(mark.width + 1 for mark in marks[:-1])
    squeeze = min(1, (room.width - marks[-1].width) / max(1, before_last))
    for place, mark in reversed(list(enumerate(marks))):
        offset = round(squeeze * sum(earlier.width + 1 for earlier in marks[:place]))
        sheet.put(mark, room.right - offset - mark.width if from_right else room.x + offset, room.y)
