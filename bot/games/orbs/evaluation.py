"""How the computer judges an Orbs board. The weights are in points, and a Page Knight is about 10."""

import functools

from bot.engine.moves import Move
from bot.games.orbs.rules.combat import blow, targets
from bot.games.orbs.rules.grid import STEPS, Shape
from bot.games.orbs.rules.options import cost_of
from bot.games.orbs.rules.pool import Form
from bot.games.orbs.rules.table import Side, Table

CLEAR_LEAD = 15
_HIT = 22.0
_LAST_HIT = 200.0
_FAR = 12
_STAGES = {"attack": 0, "play": 2}


def lead(table: Table, seat: int) -> float:
    """Judged as if `seat` made the attacks that they have ready and then gave the opponent the move."""
    own, foe = table.sides[seat], table.sides[1 - seat]
    if not table.turn:
        return 0.0
    points = _points(table, own, foe) - _points(table, foe, own) - _danger(table, own, foe)
    if table.turn_player == seat:
        points += 0.9 * _ready_attacks(table, own, foe)
    return points / CLEAR_LEAD


def _worth(form: Form, health: int) -> float:
    if health <= 0:
        return 0.0
    return 4 + 1.3 * form.attack + 0.9 * min(health, 4) + 0.35 * max(health - 4, 0) + 1.2 * len(form.effects)


def _soul(side: Side) -> int:
    return next(square for square, piece in side.pieces.items() if piece.cards[0] == side.soul)


def _points(table: Table, side: Side, foe: Side) -> float:
    forms, goal = table.pool.forms[side.seat], _soul(foe)
    points, nearest = 0.0, _FAR
    for square, piece in side.pieces.items():
        form = forms[piece.cards]
        if form.soul:
            points -= _HIT * piece.damage
            continue
        points += _worth(form, form.health - piece.damage)
        if form.attack:
            steps = _steps_to_hit(form.shape, goal)[square]
            points += 0.35 * (_FAR / 2 - steps)
            nearest = min(nearest, steps)
    # A card is worth most once it can be paid for, so that the draw takes Orbs only for what the hand needs.
    costs = [cost_of(table, side, card) for card in side.hand]
    needed = min(side.orbs, max(costs, default=0))
    return points - 0.15 * nearest + 1.5 * len(costs) + 0.5 * side.orbs + 1.2 * needed


def _hit_worth(table: Table, victim: Side, square: int, left: int) -> float:
    piece = victim.pieces[square]
    form = table.pool.forms[victim.seat][piece.cards]
    if form.soul:
        return _HIT if left > 0 else _LAST_HIT
    return _worth(form, form.health - piece.damage) - _worth(form, left)


def _ready_attacks(table: Table, side: Side, foe: Side) -> float:
    forms = table.pool.forms[side.seat]
    best: dict[int, float] = {}
    for square, piece in side.pieces.items():
        form, done = forms[piece.cards], table.struck.get(square, ())
        if square != table.resting and form.shape.zone[square] & foe.occupied and len(done) < form.attacks:
            blows = [blow(table, side, square, at) for at in targets(table, side, square) if at not in done]
            if blows:
                worth, taker = max((_hit_worth(table, foe, taker, left), taker) for taker, _, left in blows)
                best[taker] = max(worth, best.get(taker, 0.0))
    return sum(best.values())


def _danger(table: Table, side: Side, foe: Side) -> float:
    """What the opponent could do with their next two steps."""
    forms, own_forms = table.pool.forms[foe.seat], table.pool.forms[side.seat]
    occupied = side.occupied | foe.occupied
    threats: dict[int, list[tuple[int, int]]] = {}
    for square, piece in foe.pieces.items():
        form = forms[piece.cards]
        if form.attack and _within_reach(form.shape)[square] & side.occupied:
            for at, steps in _victims(form, square, occupied, side).items():
                threats.setdefault(at, []).append((steps, form.attack))
    worst = total = 0.0
    for at, blows in threats.items():
        piece = side.pieces[at]
        form, left, steps_left = own_forms[piece.cards], own_forms[piece.cards].health - piece.damage, STEPS
        for steps, attack in sorted(blows):
            if steps <= steps_left:
                steps_left -= steps
                left -= 1 if form.soul else max(1, attack - form.armor)
        loss = _hit_worth(table, side, at, left)
        worst, total = max(worst, loss), total + loss
    return 0.45 * worst + 0.1 * total


def _victims(form: Form, square: int, occupied: int, side: Side) -> dict[int, int]:
    """The cards of `side` that an attacker could hit next turn, each with the steps that it would take."""
    shape = form.shape
    others = occupied & ~shape.body[square]
    found: dict[int, int] = {}
    ring, seen = [square], {square}
    for steps in range(STEPS + 1):
        for start in ring:
            if shape.zone[start] & side.occupied:
                for _, line in shape.lines[start]:
                    for to in line:
                        if side.occupied >> to & 1:
                            found.setdefault(to if to in side.pieces else to + (-1 if side.seat else 1), steps)
                            break
                        if others >> to & 1 and not form.lob:
                            break
        if steps < STEPS:
            ring = [to for start in ring for to, needed in shape.steps[start] if not needed & others and to not in seen]
            seen.update(ring)
    return found


@functools.lru_cache(maxsize=4096)
def _steps_to_hit(shape: Shape, goal: int) -> tuple[int, ...]:
    """By square, on an empty board."""
    steps = [0 if zone >> goal & 1 else _FAR for zone in shape.zone]
    ring = [square for square, count in enumerate(steps) if not count]
    for square in ring:
        for to, _ in shape.steps[square]:
            if steps[to] > steps[square] + 1:
                steps[to] = steps[square] + 1
                ring.append(to)
    return tuple(steps)


@functools.lru_cache(maxsize=256)
def _within_reach(shape: Shape) -> tuple[int, ...]:
    """By square, all that it could hit in one turn on an empty board."""
    masks = list(shape.zone)
    for _ in range(STEPS):
        before = masks.copy()
        for square, steps in enumerate(shape.steps):
            for to, _needed in steps:
                masks[square] |= before[to]
    return tuple(masks)


def stage(pick: str) -> int:
    """Attacks clear the way for steps, and steps for a card that enters."""
    return _STAGES.get(pick.partition(":")[0], 1)


def reflex(table: Table, seat: int) -> Move | None:
    """The Soul starts in the middle, where it has room to dodge."""
    if table.phase != "set-up":
        return None
    home = table.pool.grid.homes[seat]
    return (table.pool.grid.names[home[(len(home) - seat) // 2]],)
