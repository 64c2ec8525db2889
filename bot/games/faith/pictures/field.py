"""A card on the field and all that lies on it, as one opaque tile. This only pastes, so a new tile is cheap too."""

from typing import Literal, NamedTuple

from PIL import Image

from bot.games.faith.pictures import pieces
from bot.games.faith.pictures.cards import STATS
from bot.games.faith.pictures.pieces import BORDER
from bot.games.faith.view import PieceView, Stats
from bot.render.cache import tiles
from bot.render.colours import EMBER, GOLD, GREEN, INK, IVORY, RED, SKY, Colour, mix
from bot.render.labels import put_marks, put_stats, reading
from bot.render.looks import Look
from bot.render.marks import badge, card_ground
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
    inside = (size[0] - 2 * BORDER, size[1] - 2 * BORDER)
    card = Sheet(pieces.card_front(dress.look, inside).copy())
    row = pieces.stat_row(inside)
    if piece.stats is not None:
        row = row._replace(width=max(row.width, min(inside[0], 14 * len(f"{piece.stats[0]}{piece.stats[1]}") + 12)))
        _stats(card, row, piece.stats, piece.printed or piece.stats, piece.damage)
    elif not pieces.is_narrow(inside):
        card.put(pieces.kind_cell(dress.kind, row.size), row.x, row.y)
    tag = pieces.tag(piece.tag, pieces.row_height(inside))
    card.put(tag)
    if pieces.is_tall(inside):
        _tall_marks(card, piece, dress, role)
    else:
        _low_marks(card, piece, dress, role, tag.width, row)
    edge = ROLE_BADGES[role][1] if role else GOLD if piece.basic else mix(dress.look.trim, INK, 0.35)
    sheet = Sheet(card_ground(size, edge, BORDER + 1).copy())
    sheet.put(card.image, BORDER, BORDER)
    return sheet.image


def _stats(card: Sheet, row: Box, stats: Stats, printed: Stats, damage: int) -> None:
    """A damaged Hero shows the Resistance that it has left."""
    left = (stats[0], max(0, stats[1] - damage))
    cells = zip(left, stats, printed, STATS, strict=True)
    put_stats(card, row, [reading(now, full, base, colour, icon) for now, full, base, (_, icon, colour) in cells])


def _tall_marks(card: Sheet, piece: PieceView, dress: Dress, role: Role | None) -> None:
    """States along the top of the art, and equipment along its bottom, by name while that leaves the art in sight."""
    width, floor = card.box.width, pieces.art_box(dress.look.name, card.box.size).bottom
    put_marks(card, Box(54, 1, width - 55, 28), _states(piece, dress, role, 28), from_right=True)
    if len(dress.gear) * pieces.GEAR_ROW <= floor // 3:
        for place, look in enumerate(reversed(dress.gear), 1):
            card.put(pieces.gear_row(look, width), 0, floor - place * pieces.GEAR_ROW)
    else:
        put_marks(card, Box(0, floor - 28, width, 28), [pieces.gear_square(look, 28) for look in dress.gear])


def _low_marks(card: Sheet, piece: PieceView, dress: Dress, role: Role | None, tag_width: int, row: Box) -> None:
    size = width, height = card.box.size
    side = pieces.row_height(size)
    strip, narrow = pieces.is_strip(size), pieces.is_narrow(size)
    # A wide strip is short of room, and its arrow or bar already tells its part in the combat.
    states = _states(piece, dress, None if strip and not narrow else role, side)
    gear = [pieces.gear_square(look, side) for look in dress.gear]
    bottom = Box(row.right, height - side, width - row.right, side)
    if strip:
        put_marks(card, bottom, states + gear)
    else:
        put_marks(card, Box(tag_width + 2, 0, width - tag_width - 2, side), states)
        put_marks(card, bottom, gear)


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
