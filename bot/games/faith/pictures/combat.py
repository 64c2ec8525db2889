"""The attack under way, drawn across the pillar of fire."""

from collections.abc import Mapping

from PIL import Image

from bot.games.faith.pictures.layout import BATTLE, MIDDLE, for_seat
from bot.games.faith.pictures.signs import Role
from bot.games.faith.view import AttackView, View
from bot.render.cache import parts
from bot.render.colours import BLOOD, EMBER, INK, MIST, RED, SKY, SLATE, WHITE
from bot.render.fonts import NUMERALS
from bot.render.marks import arrows
from bot.render.sheet import Box, Point, Sheet, gradient, metal

_SIZE = _WIDTH, _HEIGHT = 2 * (MIDDLE - BATTLE.right), 44


def roles(view: View) -> dict[str, Role]:
    blockers: dict[str, Role] = {tag: "blocker" for attack in view.attacks for tag in _blockers(attack)}
    return blockers | {attack.attacker: "attacker" for attack in view.attacks}


def join(sheet: Sheet, view: View, places: Mapping[str, Box]) -> None:
    """A bar from each attacker to its blockers, or an arrow with the damage that is coming at the defender."""
    seat = view.turn_player
    strengths = {piece.tag: piece.stats[0] for piece in view.sides[seat].battle if piece.stats is not None}
    for attack in view.attacks:
        box, blockers = places.get(attack.attacker), [places[tag] for tag in _blockers(attack) if tag in places]
        if box is None:
            continue
        if not _in_front(seat, box):
            # In a crowd's further columns an attacker has no row of its own.
            for blocker in blockers:
                arrows(sheet, box.centre, blocker.centre, EMBER, list(places.values()))
        elif attack.blocked or blockers:
            # The lowest comes first, or its stem would cut the arms above it.
            for blocker in reversed(blockers[1:]):
                if _in_front(1 - seat, blocker):
                    _branch(sheet, box, blocker)
                else:
                    arrows(sheet, box.centre, blocker.centre, EMBER, list(places.values()))
            sheet.centre(_clash(seat, bool(blockers)), (MIDDLE, box.centre[1]))
        else:
            damage = strengths.get(attack.attacker, 0) if attack.damage is None else attack.damage
            sheet.centre(_charge(seat, damage), (MIDDLE, box.centre[1]))


def _blockers(attack: AttackView) -> tuple[str, ...]:
    return () if attack.blocker is None else (attack.blocker, *attack.others)


def _in_front(seat: int, box: Box) -> bool:
    front = for_seat(seat, BATTLE)
    return box.x == front.x if seat else box.right == front.right


def _branch(sheet: Sheet, attacker: Box, blocker: Box) -> None:
    """Down the pillar from the attacker's row, and across to a further blocker."""
    top, turn = round(attacker.centre[1]), round(blocker.centre[1])
    stem = Box(MIDDLE - 6, top, 12, turn - top + 6)
    arm = Box(MIDDLE if blocker.x > MIDDLE else blocker.right, turn - 6, _WIDTH // 2, 12)
    for box, colour in ((stem.grown(3), INK), (arm.grown(0, 3), INK), (stem, SKY), (arm, SKY)):
        sheet.image.paste(colour, box.edges)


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
def _charge(seat: int, damage: int) -> Image.Image:
    sheet = Sheet(_SIZE)
    arrow: list[Point] = [(0, 7), (34, 7), (34, 1), (58, 22), (34, 43), (34, 37), (0, 37)]
    outline = [(_WIDTH - x if seat else x, y) for x, y in arrow]
    sheet.polygon(outline, gradient(RED, BLOOD, BLOOD), INK, 2.4)
    sheet.text(str(damage), (_WIDTH - 23 if seat else 23, _HEIGHT / 2), NUMERALS, 32, WHITE)
    return sheet.image
