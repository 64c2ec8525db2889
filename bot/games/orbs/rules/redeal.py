"""Replacing all that one seat does not know."""

from collections import Counter

from bot.engine.chance import Chance
from bot.games.orbs.rules.table import Side, Table


def public_cards(side: Side) -> Counter[str]:
    """With the Soul, even before it is placed."""
    cards = Counter(card for piece in side.pieces.values() for card in piece.cards)
    cards.update(side.discard)
    cards[side.soul] = 1
    return cards


def redeal(table: Table, seat: int, seed: bytes) -> Table:
    twin = table.copy()
    chance = twin.chance = Chance(seed)
    own = twin.sides[seat]
    deck = sorted(own.deck)
    chance.shuffle(deck)
    own.deck = tuple(deck)
    _deal_unseen(twin, twin.sides[1 - seat], chance)
    return twin


def _deal_unseen(table: Table, side: Side, chance: Chance) -> None:
    pool = table.pool
    legal = Counter(dict.fromkeys(pool.costs, pool.rules.copies) if table.open_format else pool.rules.starter_deck)
    spare = list((legal - public_cards(side) - Counter(side.known)).elements())
    chance.shuffle(spare)
    cards = [*side.known, *spare][: len(side.hand) + len(side.deck)]
    chance.shuffle(cards)

    # After a reshuffle the deck can only hold cards of that discard pile, so those go into it first.
    pile = Counter(side.reshuffled)
    likely: list[str] = []
    others: list[str] = []
    for card in cards:
        (likely if pile[card] > 0 else others).append(card)
        pile[card] -= 1
    cards, size = likely + others, len(side.deck)
    side.deck, side.hand = tuple(cards[:size]), tuple(cards[size:])
