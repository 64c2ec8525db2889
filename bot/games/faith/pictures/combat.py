"""The attack under way, drawn across the pillar of fire."""

from collections.abc import Mapping

from PIL import Image

from bot.games.faith.pictures.field import Role
from bot.games.faith.pictures.layout import BATTLE, MIDDLE, for_seat
from bot.games.faith.view import View
from bot.render.cache import parts
from bot.render.colours import BLOOD, EMBER, INK, MIST, RED, SKY, SLATE, WHITE
from bot.render.fonts import NUMERALS
from bot.render.marks import arrows
from bot.render.sheet import Box, Point, Sheet, gradient, metal

_SIZE = _WIDTH, _HEIGHT = 2 * (MIDDLE - BATTLE.right), 44


def roles(view: View) -> dict[str, Role]:
    blockers: dict[str, Role] = {attack.blocker: "blocker" for attack in view.attacks if attack.blocker is not None}
    return blockers | {attack.attacker: "attacker" for attack in view.attacks}


def join(sheet: Sheet, view: View, places: Mapping[str, Box]) -> None:
    """A bar from each attacker to its blocker, or an arrow with the Strength that is coming at the defender."""
    seat = view.turn_player
    front = for_seat(seat, BATTLE)
    strengths = {piece.tag: piece.stats[0] for piece in view.sides[seat].battle if piece.stats is not None}
    for attack in view.attacks:
        box, blocker = places.get(attack.attacker), places.get(attack.blocker or "")
        if box is None:
            continue
        if (box.x != front.x) if seat else (box.right != front.right):
            # In a crowd's further columns an attacker has no row of its own.
            if blocker is not None:
                arrows(sheet, box.centre, blocker.centre, EMBER, list(places.values()))
        elif attack.blocked or blocker is not None:
            sheet.centre(_clash(seat, blocker is not None), (MIDDLE, box.centre[1]))
        else:
            sheet.centre(_charge(seat, strengths.get(attack.attacker, 0)), (MIDDLE, box.centre[1]))


@parts
def _clash(seat: int, joined: bool) -> Image.Image:
    """Where the blocker has left, the bar ends at a shield."""
    sheet = Sheet(_SIZE)
    bar = Box(0, 14, _WIDTH, 16) if joined else Box(seat * _WIDTH // 2, 14, _WIDTH // 2, 16)
    ends = (SKY, EMBER) if seat else (EMBER, SKY)
    sheet.panel(bar.grown(0, 3), 0, INK)
    sheet.panel(bar, 0, gradient(ends[0], *ends, ends[1], across=True) if joined else EMBER)
    sheet.disc(sheet.box.centre, 42, INK if joined else SLATE, metal(EMBER) if joined else MIST, 2.4)
    sheet.icon("crossed-swords" if joined else "shield", sheet.box.centre, 28, WHITE)
    return sheet.image


@parts
def _charge(seat: int, strength: int) -> Image.Image:
    sheet = Sheet(_SIZE)
    arrow: list[Point] = [(0, 7), (34, 7), (34, 1), (58, 22), (34, 43), (34, 37), (0, 37)]
    outline = [(_WIDTH - x if seat else x, y) for x, y in arrow]
    sheet.polygon(outline, gradient(RED, BLOOD, BLOOD), INK, 2.4)
    sheet.text(str(strength), (_WIDTH - 23 if seat else 23, _HEIGHT / 2), NUMERALS, 32, WHITE)
    return sheet.image
