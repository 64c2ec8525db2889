"""Replacing all that one seat does not know."""

from collections import Counter

from bot.engine.chance import Chance
from bot.games.faith.rules.table import Side, Table


def public_cards(table: Table, seat: int) -> Counter[str]:
    """The cards that `seat` owns on the field, in the queue and in their Sea."""
    cards = Counter(table.sides[seat].sea)
    for side in table.sides:
        for piece in (*side.preparation.values(), *side.battle.values()):
            if piece.owner == seat:
                cards[piece.origin] += 1
            if side.seat == seat:
                cards.update([gear.card for gear in piece.gear] + ([piece.card] if piece.basic else []))
    cards.update(link.card for link in table.queue.links if link.seat == seat and link.kind in ("card", "fusion"))
    return cards


def redeal(table: Table, seat: int, seed: bytes) -> Table:
    twin = table.copy()
    chance = twin.chance = Chance(seed)
    own = twin.sides[seat]
    unknown = sorted(own.deck[: len(own.deck) - own.known])
    chance.shuffle(unknown)
    own.deck[: len(unknown)] = unknown
    _deal_unseen(twin, twin.sides[1 - seat], chance)
    if seat not in twin.deciders:
        twin.sealed = ()
    return twin


def _deal_unseen(table: Table, side: Side, chance: Chance) -> None:
    pool = table.pool
    top = side.deck[-1:] if side.top_shown else []
    seen = public_cards(table, side.seat)
    seen.update((*side.shown, *top))
    in_hand = len(side.hand) - len(side.shown)
    unseen = in_hand + len(side.deck) - len(top)

    basic_of = {legend: pool.cards[legend].basic or "" for legend in pool.legends}
    returned = [legend for legend in side.extra_shown if not seen[legend]]
    possible = [legend for legend in pool.legends if legend not in side.extra_shown and seen[basic_of[legend]] < 2]
    chance.shuffle(possible)
    side.extra = tuple(sorted((returned + possible)[: len(side.extra)]))

    # A deck with a Legendary Hero holds exactly one copy of its basic version.
    basics = sorted({basic_of[legend] for legend in (*side.extra, *side.extra_shown)})
    spare = [
        card
        for card in pool.cards
        if card not in basic_of and card not in basics
        for _ in range(pool.copies(card) - seen[card])
    ]
    chance.shuffle(spare)
    cards = ([basic for basic in basics if not seen[basic]] + spare)[:unseen]
    chance.shuffle(cards)
    side.hand = [*side.shown, *cards[:in_hand]]
    side.deck = cards[in_hand:] + top
