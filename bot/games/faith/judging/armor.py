"""How near a side is to a winning set of equipment, such as the Armor of God."""

import functools
import math

from bot.games.faith.judging.reserves import has_an_army, hero_strengths
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import Side, Table

_AT_RISK = 0.7
"""What is left of the hope for each Hero that carries pieces into battle."""
_PATIENCE, _PATIENCE_OF_AN_ARMY = 13, 5.5
"""In cards to draw. A deck that can win by attacking waits less for the set."""


@functools.lru_cache(maxsize=8)
def winning_sets(pool: Pool) -> tuple[frozenset[str], ...]:
    return tuple(frozenset((card.id, *card.wins_with)) for card in pool.cards.values() if card.wins_with)


def sought(table: Table, side: Side) -> frozenset[str]:
    """The pieces of a set that the side can still complete, or none."""
    owned = {*side.deck, *side.hand}
    for zone in (side.preparation, side.battle):
        for piece in zone.values():
            owned.add(piece.card)
            if piece.gear:
                owned.update([gear.card for gear in piece.gear])
    return next((pieces for pieces in winning_sets(table.pool) if pieces <= owned), frozenset())


def hope(table: Table, side: Side) -> float:
    """From 0 to 1. It grows with every card drawn, as the missing pieces lie in an ever thinner deck."""
    pieces = sought(table, side)
    if not pieces:
        return 0
    cards, strengths = table.pool.cards, hero_strengths(table.pool)
    on_field: set[str] = set()
    most_worn, safety = 0, 1.0
    for piece in side.preparation.values():
        worn = pieces.intersection([gear.card for gear in piece.gear])
        on_field |= worn | {piece.card}
        most_worn = max(most_worn, len(worn))
    for piece in side.battle.values():
        if worn := pieces.intersection([gear.card for gear in piece.gear]) - on_field:
            on_field |= worn
            safety *= _AT_RISK
    unplayed = pieces - on_field
    price = sum([cards[name].cost for name in unplayed])
    if not side.deck and (side.seat != table.turn_player or price > side.ready):
        return 0  # its next turn begins with a draw that loses
    missing = len(unplayed.difference(side.hand))
    to_draw = missing * (len(side.deck) + 1) / (missing + 1)
    to_do = 0.35 * (price + len(unplayed)) + 0.05 * (len(pieces) - most_worn)
    patience = _PATIENCE_OF_AN_ARMY if has_an_army(table, side) else _PATIENCE
    return math.exp(-(to_draw + to_do) / patience) * safety * _bearer(side, strengths)


def worth_keeping(table: Table, side: Side) -> frozenset[str]:
    """The pieces to keep in an opening hand. An army needs a good start on the set before it gives up Heroes for it."""
    pieces = sought(table, side)
    few = 2 * len(pieces.intersection(side.hand)) < len(pieces)
    return frozenset() if few and has_an_army(table, side) else pieces


def _bearer(side: Side, heroes: dict[str, int]) -> float:
    """Preparation is out of the opponent's reach, and a Hero can only put equipment on there."""
    if any(piece.hero for piece in side.preparation.values()):
        return 1
    if any(name in heroes for name in side.hand):
        return 0.93
    if any(piece.hero for piece in side.battle.values()):
        return 0.8
    return 0.7 if any(name in heroes for name in side.deck) else 0.1
