"""The keener judgement of the levels above easy, in log-odds of a win.

The weights are rounded from a logistic regression on the turns of duels between greedy players. What sets it apart from
`evaluation.lead` is that a card in hand is worth most of what it will do, so the computer waits for a good use.
"""

import functools
import math

from bot.engine.moves import Move, some_of
from bot.games.faith.cards.vocabulary import FaithCard
from bot.games.faith.evaluation import armor
from bot.games.faith.rules.field import stats
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import AskMulligan, Piece, Side, Table

_VERBS = {
    "resurrect": 0.68,
    "destroy": 0.64,
    "shelter": 0.44,
    "counter": 0.32,
    "withdraw": 0.3,
    "guard": 0.28,
    "boost": 0.22,
    "search-hand": 0.16,
    "search-top": 0.16,
}
_VERBS_BY_AMOUNT = {"draw": 0.2, "damage": 0.07, "gain": 0.07}
_HERO_IN_HAND, _ANY_CARD = 0.56, 0.12
_FRESH_CARD, _DEAREST_KEPT = 0.4, 4


def odds(table: Table, seat: int) -> float:
    own, foe = table.sides[seat], table.sides[1 - seat]
    return _means(table, own) + _field(table, own, foe) - _means(table, foe) - _field(table, foe, own)


def _means(table: Table, side: Side) -> float:
    """Faith, whose last points are the dearest, Wisdom, the deck, and the hand as far as two turns can pay for it."""
    pool = table.pool
    worth = _worth_in_hand(pool)
    faith = 1.5 * math.sqrt(side.faith) - 0.095 * side.faith if side.faith > 0 else -50.0
    hand = sum(sorted([worth[name] for name in side.hand])[-pool.rules.hand_limit :])
    unpaid = max(0, sum([pool.cards[name].cost for name in side.hand]) - 2 * side.wisdom)
    return faith + hand - 0.045 * unpaid + 0.06 * side.wisdom + 0.005 * side.ready - 0.6 * max(0, 4 - len(side.deck))


@functools.lru_cache(maxsize=8)
def _worth_in_hand(pool: Pool) -> dict[str, float]:
    return {name: _worth(card) for name, card in pool.cards.items()}


def _worth(card: FaithCard) -> float:
    """By what happens when it is played, apart from what happens only to named cards."""
    effects = [one for ability in card.all_abilities() if ability.when in ("cast", "enter") for one in ability.effects]
    worth = sum(_VERBS.get(one.do, 0) + _VERBS_BY_AMOUNT.get(one.do, 0) * one.amount for one in effects if not one.only)
    return worth + _HERO_IN_HAND if card.stats else max(worth, _ANY_CARD)


def mulligan(table: Table, seat: int) -> Move | None:
    """Keep the cards that are worth more than a fresh one and can be paid for soon. Faith can pay for a Sin."""
    if type(table.stack[-1]) is not AskMulligan:
        return None
    unwanted = []
    for place, name in enumerate(table.sides[seat].hand):
        card = table.pool.cards[name]
        if card.cost > _DEAREST_KEPT or _worth(card) - 0.04 * card.cost * (card.type != "sin") < _FRESH_CARD:
            unwanted.append(f"{place}:{name}")
    return (some_of(unwanted),)


def _field(table: Table, side: Side, foe: Side) -> float:
    total = 0.2 * armor(table, side)
    strengths = []
    for piece in (*side.battle.values(), *side.preparation.values()):
        in_battle = piece.tag in side.battle
        if piece.hero:
            strength, resistance = stats(table, side, piece)
            for_now = table.boosts.get(piece.tag, (0, 0))
            strengths.append(strength - for_now[0])
            total += _hero(table.pool, piece, strengths[-1], resistance - for_now[1]) + 0.07 * in_battle
        elif not piece.salt:
            total += 0.05 * table.pool.cards[piece.card].cost if in_battle else 0.25
    if not strengths:
        return total
    blockers = sum([piece.hero for piece in foe.battle.values()])
    unblocked = sum(sorted(strengths)[: max(0, len(strengths) - blockers)])
    return total + 0.17 + 0.4 * min(1, unblocked / foe.faith) + 0.3 * min(1, sum(strengths) / foe.faith)


def _hero(pool: Pool, hero: Piece, strength: int, resistance: int) -> float:
    worth = 0.65 + 0.12 * strength + 0.1 * resistance
    for layer in hero.layers():
        card = pool.cards[layer]
        if card.equipment:
            worth += 0.2 + 0.09 * strength * len(card.keywords)
        for ability in card.abilities:
            if ability.when != "enter":
                worth += 0.09
    return worth
