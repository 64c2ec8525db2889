"""How the computer judges a Faith Battle table. The weights are in points, and a card in hand is a little over 1."""

import functools
import math

from bot.engine.moves import Move, some_of
from bot.games.faith.rules.combat import UNBLOCKED, blockable
from bot.games.faith.rules.field import stats
from bot.games.faith.rules.options import PASS
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import AskAnswer, AskBlock, AskMain, AskMulligan, Piece, Side, Table

CLEAR_LEAD = 8
_STAGES = {"equip": 1, "advance": 2, "attack": 3, "retreat": 4}
_OPENING_COST = 3


def lead(table: Table, seat: int) -> float:
    return (_points(table, table.sides[seat]) - _points(table, table.sides[1 - seat])) / CLEAR_LEAD


def _faith(faith: int) -> float:
    """The last points are the dearest."""
    return 0.35 * faith + 3 * math.sqrt(faith) if faith > 0 else -100.0


def _points(table: Table, side: Side) -> float:
    cards = table.pool.cards
    held = min(len(side.hand), table.pool.rules.hand_limit)
    points = _faith(side.faith) + 1.1 * held + 0.8 * side.wisdom - 1.5 * max(0, 4 - len(side.deck))
    playable = 0
    for name in side.hand:
        card = cards[name]
        points += 0.25 * min(card.cost, side.wisdom + 1) - 0.2
        if not card.fleeting:
            playable += card.cost
    if side.seat == table.turn_player:
        points += 0.1 * min(side.ready, playable) + 0.02 * side.ready
    for piece in side.battle.values():
        points += _hero(table, side, piece) + 0.8 if piece.hero else 0 if piece.salt else 0.9 * cards[piece.card].cost
    bearer = any(piece.hero for piece in side.preparation.values())
    for piece in side.preparation.values():
        if piece.hero:
            points += _hero(table, side, piece)
        else:
            card = cards[piece.card]
            points += 1.1 + 0.4 * card.cost + (0.5 * sum(card.bonus) if bearer else 0)
    return points + armor(table, side)


def _hero(table: Table, side: Side, hero: Piece) -> float:
    cards = table.pool.cards
    strength, resistance = stats(table, side, hero)
    for_now = table.boosts.get(hero.tag, (0, 0))
    points = 1.2 + 0.9 * (strength - for_now[0]) + 0.65 * (resistance - for_now[1])
    for layer in hero.layers():
        card = cards[layer]
        if card.equipment:
            points += 1.3 + 0.4 * card.cost + 0.2 * strength * len(card.keywords)
        for ability in card.abilities:
            if ability.when != "enter":
                points += 0.7
    return points


@functools.lru_cache(maxsize=8)
def _winning_sets(pool: Pool) -> tuple[frozenset[str], ...]:
    return tuple(frozenset((card.id, *card.wins_with)) for card in pool.cards.values() if card.wins_with)


def armor(table: Table, side: Side) -> float:
    """Each piece of a winning set adds more than the last. Those in Preparation can still come together."""
    best = 0.0
    for pieces in _winning_sets(table.pool):
        at_hand = 0
        worn_there: list[int] = []
        for piece in side.preparation.values():
            worn = sum([gear.card in pieces for gear in piece.gear]) if piece.gear else 0
            at_hand += worn + (piece.card in pieces)
            if piece.hero:
                worn_there.append(worn)
        if worn_there:
            best = max(best, 0.3 * (max(worn_there) / len(pieces)) ** 3 + 0.7 * (at_hand / len(pieces)) ** 3)
        for piece in side.battle.values():
            if piece.gear:
                best = max(best, (sum([gear.card in pieces for gear in piece.gear]) / len(pieces)) ** 3)
    return 25 * best


def at_rest(table: Table) -> bool:
    return type(table.stack[-1]) is AskMain


def stage(pick: str) -> int:
    """Cards first; equipment before its Hero advances; the attack once everybody is there."""
    return _STAGES.get(pick.partition(":")[0], 0)


def reflex(table: Table, seat: int) -> Move | None:
    """Blocks, a mulligan that looks for cheap cards, and no answer where a later chance will do as well."""
    side, cards = table.sides[seat], table.pool.cards
    if type(table.stack[-1]) is AskBlock:
        return (_blocker(table, side),)
    if type(table.stack[-1]) is AskAnswer and _can_wait(table, seat):
        return (PASS,)
    if type(table.stack[-1]) is AskMulligan:
        has_hero = any(cards[name].stats and cards[name].cost <= _OPENING_COST for name in side.hand)
        unwanted = (
            f"{place}:{name}"
            for place, name in enumerate(side.hand)
            if cards[name].cost > _OPENING_COST or not (cards[name].stats or (has_hero and cards[name].equipment))
        )
        return (some_of(unwanted),)
    return None


def _can_wait(table: Table, seat: int) -> bool:
    """Nothing of the opponent's is under way, and this is not the last window before the seat's Wisdom is readied."""
    last_chance = table.phase == "end" and seat != table.turn_player
    return not (table.attacks or last_chance or any(link.seat != seat for link in table.queue.links))


def _blocker(table: Table, side: Side) -> str:
    """The best trade against the next attacker, supposing that the later ones all get through."""
    foe = table.sides[1 - side.seat]
    order = blockable(table)
    attacker = foe.battle[order[len(table.sealed)]]
    stopped = [tag for tag, blocker in zip(order, table.sealed, strict=False) if blocker]
    left = side.faith - sum([stats(table, foe, foe.battle[tag])[0] for tag in table.attacks if tag not in stopped])
    strength, resistance = stats(table, foe, attacker)
    saved = 0.0 if side.guarded else _faith(left + strength) - _faith(left) if left > 0 else 20.0 * strength
    best, top = UNBLOCKED, 0.0
    for tag, hero in side.battle.items():
        if hero.hero and tag not in table.sealed:
            back, endures = stats(table, side, hero)
            gain = saved
            if back >= resistance - table.damage.get(attacker.tag, 0):
                gain += _hero(table, foe, attacker) + 0.8
            if strength >= endures - table.damage.get(tag, 0):
                gain -= _hero(table, side, hero) + 0.8
            if gain > top:
                best, top = tag, gain
    return best
