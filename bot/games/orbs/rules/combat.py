"""Who can hit whom, and how hard. Nothing here changes the table."""

from collections.abc import Iterator

from bot.games.orbs.rules.pool import Form
from bot.games.orbs.rules.table import Side, Table


def neighbours(table: Table, side: Side, square: int) -> Iterator[tuple[int, Form]]:
    """The side's other cards that share an edge with the one on `square`, in the order of their squares."""
    forms = table.pool.forms[side.seat]
    around = forms[side.pieces[square].cards].shape.around[square] & side.occupied
    if around:
        for other in sorted(side.pieces):
            form = forms[side.pieces[other].cards]
            if form.shape.body[other] & around:
                yield other, form


def attack_of(table: Table, side: Side, square: int) -> int:
    form = table.pool.forms[side.seat][side.pieces[square].cards]
    return 0 if form.soul else form.attack + sum(other.rally for _, other in neighbours(table, side, square))


def covered(table: Table, side: Side, square: int) -> Iterator[tuple[int, int]]:
    """The empty and enemy squares that a card's pattern reaches, each after the square that its ray starts from."""
    form = table.pool.forms[side.seat][side.pieces[square].cards]
    own, enemy = side.occupied, table.sides[1 - side.seat].occupied
    for start, line in form.shape.lines[square]:
        for to in line:
            if own >> to & 1:
                if form.lob:
                    continue
                break
            yield start, to
            if enemy >> to & 1:
                break


def targets(table: Table, side: Side, square: int) -> dict[int, tuple[int, int]]:
    """The enemy cards in a card's pattern by their own square, each with the two ends of the blow."""
    found: dict[int, tuple[int, int]] = {}
    if attack_of(table, side, square):
        enemy = table.sides[1 - side.seat]
        for start, to in covered(table, side, square):
            if enemy.occupied >> to & 1:
                # An occupied square that is no card's own is the left half of a wide one.
                own_square = to if to in enemy.pieces else to + (-1 if enemy.seat else 1)
                found.setdefault(own_square, (start, to))
    return found


def blow(table: Table, side: Side, square: int, target: int) -> tuple[int, int, int]:
    """What an attack comes to: the square of the card that takes it, the damage, and the health that is left."""
    enemy = table.sides[1 - side.seat]
    forms = table.pool.forms[enemy.seat]
    form = forms[enemy.pieces[target].cards]
    if not form.guard and (guards := [it for it in neighbours(table, enemy, target) if it[1].guard]):
        target, form = max(guards, key=lambda guard: guard[1].health - enemy.pieces[guard[0]].damage)
    damage = 1 if form.soul else max(1, attack_of(table, side, square) - form.armor)
    return target, damage, max(0, form.health - enemy.pieces[target].damage - damage)
