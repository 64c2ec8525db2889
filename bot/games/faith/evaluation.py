"""How the easy computer judges a Faith Battle table. The weights are in points, and a card in hand is about 1.5."""

from bot.games.faith.judging import armor, reserves
from bot.games.faith.judging.blocks import forced_losses
from bot.games.faith.judging.forces import Force, due, forces, next_attack, threat
from bot.games.faith.judging.points import UNSEEN_CARD, artifact_points, faith_points, hand_points, hero_points
from bot.games.faith.rules.table import AskMain, Side, Table

CLEAR_LEAD = 8
_ARMOR, _EMPTY_DECK, _LETHAL = 70, 12, 10


def lead(table: Table, seat: int) -> float:
    own, foe = table.sides[seat], table.sides[1 - seat]
    both = forces(table)
    mine, theirs = both[seat], both[1 - seat]
    points = _points(table, own, mine) - _points(table, foe, theirs)
    points += reserves.hand_worth(table, own, hand_points(table.pool, own.wisdom), mine.returning)
    points -= reserves.their_hand_worth(table, foe, hand_points(table.pool, foe.wisdom), theirs.returning, UNSEEN_CARD)
    points += 0.15 * reserves.spendable(table, own) + 0.01 * (own.ready - foe.ready)
    points -= _exposure(table, own, mine, theirs)
    # It settles which card to send from their deck to their Sea.
    points += 0.001 * sum([table.pool.cards[name].cost for name in foe.sea])
    return points / CLEAR_LEAD


def at_rest(table: Table) -> bool:
    return type(table.stack[-1]) is AskMain


def _points(table: Table, side: Side, force: Force) -> float:
    pool = table.pool
    points = faith_points(side.faith) + 0.8 * side.wisdom + 0.8 * due(table, side.seat)
    points += _ARMOR * armor.hope(table, side) - _EMPTY_DECK * reserves.hunger(reserves.turns_left(table, side))
    points += sum([hero_points(pool, hero) for hero in force.heroes]) + 0.4 * sum(force.passing)
    bearer = any(piece.hero for piece in side.preparation.values())
    for zone in (side.battle, side.preparation):
        points += sum([artifact_points(pool, piece, bearer) for piece in zone.values() if not piece.hero])
    return points - forced_losses(table, side, force)


def _exposure(table: Table, side: Side, force: Force, against: Force) -> float:
    """A lethal attack is coming, and the side has kept no Wisdom for the card in its hand that would stop it."""
    foe = table.sides[1 - side.seat]
    if next_attack(table, foe.seat) > table.turn + 1 or not reserves.holds_a_ward(table, side):
        return 0
    lethal = threat(table, foe, against, force) >= side.faith
    return _LETHAL if lethal and not reserves.ready_answers(table, side)[0] else 0
