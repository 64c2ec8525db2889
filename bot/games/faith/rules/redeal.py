"""Replacing all that one seat does not know."""

from collections import Counter

from bot.engine import formats
from bot.engine.chance import SEED_BYTES, Chance
from bot.games.faith.cards import verbs
from bot.games.faith.rules.effects import effect_of
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import AskEffect, Side, Snapshot, Table, public_cards

SNAPSHOT_FORMAT = 2


def sees_their_deck(table: Table, seat: int) -> bool:
    step = table.stack[-1] if table.stack else None
    return isinstance(step, AskEffect) and step.seats[0] == seat and isinstance(effect_of(table, step), verbs.Raid)


def redeal(table: Table, seat: int, seed: bytes) -> Table:
    twin = table.copy()
    chance = twin.chance = Chance(seed)
    own, foe = twin.sides[seat], twin.sides[1 - seat]
    unknown = sorted(own.deck[: len(own.deck) - own.known])
    chance.shuffle(unknown)
    own.deck[: len(unknown)] = unknown

    below = len(foe.deck) - foe.top_shown
    in_deck = sorted(foe.deck[:below]) if sees_their_deck(table, seat) else []
    seen = Counter([*foe.shown, *in_deck, *foe.deck[below:]])
    if foe.listed:
        cards = sorted((Counter([*foe.hand, *foe.deck]) - seen).elements())
    else:
        cards = _made_up(twin, foe, seen, chance)
    chance.shuffle(cards)
    in_hand = len(foe.hand) - len(foe.shown)
    if in_deck:
        chance.shuffle(in_deck)
    foe.hand = [*foe.shown, *cards[:in_hand]]
    foe.deck[:below] = cards[in_hand:] + in_deck
    if seat not in twin.deciders:
        twin.sealed = ()
    return twin


def _made_up(table: Table, side: Side, located: Counter[str], chance: Chance) -> list[str]:
    """Cards that a legal deck could hold beside the public and the `located` ones. It sets the Extra deck too."""
    pool = table.pool
    seen = public_cards(table, side.seat) + located
    allowed = [card for card in pool.playable if card in pool.base] if table.base_only else pool.playable

    basic_of = {legend: pool.cards[legend].basic or "" for legend in pool.legends}
    returned = [legend for legend in side.extra_shown if not seen[legend]]
    possible = [it for it in allowed if it in basic_of and it not in side.extra_shown and seen[basic_of[it]] < 2]
    chance.shuffle(possible)
    side.extra = tuple(sorted((returned + possible)[: len(side.extra)]))

    # A deck with a Legendary Hero holds exactly one copy of its basic version.
    basics = sorted({basic_of[legend] for legend in (*side.extra, *side.extra_shown)})
    spare = [
        card
        for card in allowed
        if card not in basic_of and card not in basics
        for _ in range(pool.copies(card) - seen.get(card, 0))
    ]
    chance.shuffle(spare)
    return ([basic for basic in basics if not seen[basic]] + spare)[: len(side.hand) + len(side.deck) - located.total()]


def sight(table: Table, seat: int) -> bytes:
    """For `Secrets.sight`. A fixed seed makes it depend on what the seat knows and on nothing else."""
    twin = redeal(table, seat, bytes(SEED_BYTES))
    return formats.encode([getattr(twin, field) for field in Snapshot.__struct_fields__], SNAPSHOT_FORMAT)


def open_sight(pool: Pool, stored: bytes) -> Table:
    saved: Snapshot = formats.decode(stored, Snapshot, SNAPSHOT_FORMAT)
    return Table(*[getattr(saved, field) for field in Snapshot.__struct_fields__], pool=pool, log=[])
