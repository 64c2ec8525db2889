"""Replacing all that one seat does not know."""

from collections import Counter

from bot.engine.chance import Chance
from bot.games.evn.rules.table import Side, Table
from bot.games.evn.rules.tree import SLOTS_IN


def public_cards(table: Table, side: Side) -> Counter[str]:
    cards = Counter(side.elysium + side.exile)
    for fighter in side.fighters.values():
        cards[fighter.card] += 1
        if fighter.armament:
            cards[fighter.armament] += 1
    cards.update(
        link.card for link in table.chain.links if link.source.seat == side.seat and link.kind in ("event", "ambush")
    )
    return cards


def redeal(table: Table, seat: int, seed: bytes) -> Table:
    twin = table.copy()
    chance = twin.chance = Chance(seed)
    own = twin.sides[seat]
    own.deck.sort()
    chance.shuffle(own.deck)
    _deal_unseen(twin, twin.sides[1 - seat], chance)
    return twin


def _deal_unseen(table: Table, side: Side, chance: Chance) -> None:
    pool = table.pool
    known = list(side.glimpsed)
    if table.phase == "leaders":
        known.append(pool.leaders[chance.below(len(pool.leaders))])
    if side.sealed is not None:
        side.sealed = (known[-1],) if table.phase == "leaders" else ()

    seen = public_cards(table, side)
    seen.update((*side.shown, *known))
    spare = [card for card in pool.cards for _ in range(pool.rules.copies - seen.get(card, 0))]
    chance.shuffle(spare)

    in_hand = len(side.hand) - len(side.shown)
    unseen = in_hand + len(side.deck)
    side.ambushes = {}
    # Low slots take the fewest cards, so they choose first. Known cards go face down when there is no other room.
    for slot in sorted(SLOTS_IN[side.trapped], key=pool.tree.ranks.__getitem__):
        pile, card = next(
            (pile, card)
            for pile in ((known, spare) if len(known) > unseen or chance.below(2) else (spare, known))
            for card in pile
            if pool.cards[card].kind == "ambush" and pool.cards[card].fits >> slot & 1
        )
        pile.remove(card)
        side.ambushes[slot] = card

    cards = known + spare[: unseen - len(known)]
    chance.shuffle(cards)
    side.hand = [*side.shown, *cards[:in_hand]]
    side.deck = cards[in_hand:]
