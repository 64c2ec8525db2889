"""What a side has beside its field: the hand, ready Wisdom, and the turns that are left in its deck."""

import functools
import math
from collections.abc import Mapping, Sequence

from bot.games.faith.judging.appraisal import appraisals
from bot.games.faith.rules.costs import discounts, price
from bot.games.faith.rules.field import status
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.table import PLAYERS, Side, Table

_LONG_DECK, _ARMY = 24, 12
_SURPLUS = 0.25
"""A card above the hand limit may still be played, or improve what is kept."""


def hand_worth(table: Table, side: Side, worth: Mapping[str, float], returning: Sequence[str]) -> float:
    """One's own hand, and a little for a known card on top of the deck."""
    held = sorted([worth[name] for name in (*side.hand, *returning)], reverse=True)
    limit = table.pool.rules.hand_limit
    coming = 0.2 * (worth[side.deck[-1]] - 0.5 * sum(held) / max(1, len(held))) if side.known and side.deck else 0
    return sum(held[:limit]) + _SURPLUS * sum(held[limit : limit + 2]) + coming


def their_hand_worth(
    table: Table, side: Side, worth: Mapping[str, float], returning: Sequence[str], unseen: float
) -> float:
    """Hidden cards count alike, as a re-deal has only made them up."""
    seen = [worth[name] for name in (*side.shown, *returning)]
    over = max(0, len(side.hand) + len(returning) - table.pool.rules.hand_limit)
    return sum(seen) + unseen * (len(side.hand) - len(side.shown) - over + _SURPLUS * min(over, 2))


def spendable(table: Table, side: Side) -> int:
    """The ready Wisdom for which the turn player's hand has a use in this turn."""
    if side.seat != table.turn_player:
        return 0
    known, ready = appraisals(table.pool), side.ready
    for cheaper in powers_of(table).lasting.get("cheaper", ()):
        ready += cheaper.amounts[0] * (cheaper.on == PLAYERS[side.seat])
    cards = [known[name] for name in side.hand]
    return min(ready, sum([card.cost for card in cards if card.cost <= ready and not card.answers]))


def holds_a_ward(table: Table, side: Side) -> bool:
    """A card that stops an attack, paid for or not."""
    known = appraisals(table.pool)
    return any(known[name].wards for name in side.hand)


def ready_answers(table: Table, side: Side) -> tuple[bool, bool]:
    """Whether the Wisdom that the side keeps pays for a card that stops an attack, and for any answer."""
    known, offers = appraisals(table.pool), discounts(table, side)
    wards = answers = False
    for name in side.hand:
        if known[name].answers:
            card = table.pool.cards[name]
            if price(card, card.cost, offers) <= side.ready:
                answers = True
                wards |= known[name].wards
            elif card.type == "sin" and side.faith > card.cost + 1:
                wards |= known[name].wards
    return wards, answers


@functools.lru_cache(maxsize=8)
def hero_strengths(pool: Pool) -> dict[str, int]:
    return {name: card.stats[0] for name, card in pool.cards.items() if card.type == "hero" and card.stats}


def has_an_army(table: Table, side: Side) -> bool:
    """Its Heroes, wherever they are now, have the Strength to win by attacking."""
    strengths = hero_strengths(table.pool)
    field = [piece.origin for zone in (side.preparation, side.battle) for piece in zone.values()]
    return sum([strengths.get(name, 0) for name in (*side.deck, *side.hand, *side.sea, *field)]) >= _ARMY


def turns_left(table: Table, side: Side) -> float:
    """Until it cannot draw. The turn player has drawn already, so the other runs out first."""
    turns = len(side.deck) + 0.5 * (side.seat == table.turn_player)
    return turns + 6 if "no-draw" in status(table, side.seat) else turns


def hunger(turns: float) -> float:
    """From 0 with a long deck to about 1 with none, and more when the draw that loses is the very next."""
    return math.exp(-turns / 2.5) if turns else 2.5


def deck_race(own: float, theirs: float) -> float:
    """From -1 to 1: who would run out of cards first, weighed by how soon that is."""
    nearness = max(0.0, 1 - min(own, theirs) / _LONG_DECK)
    return nearness * nearness * math.tanh((own - theirs) / 5)
