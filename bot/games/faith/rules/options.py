"""What a player may do in their Main Phase or in a window, pick by pick."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.moves import Choice, Move
from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.vocabulary import Discount
from bot.games.faith.rules.costs import discounts, further_choice, further_picks, price, sin_payments
from bot.games.faith.rules.field import carrier, has, heroes
from bot.games.faith.rules.playing import (
    activations,
    bases,
    link_for,
    obstacle,
    open_cues,
    payable_targets,
    rest_of_hand,
)
from bot.games.faith.rules.pool import ALTERNATIVE, PLAY, Way
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.table import Link, Side, Table
from bot.games.faith.rules.targets import aim_choice

END, PASS, ATTACK, RETREAT, ALL, OFF = "end", "pass", "attack", "retreat", "all", "off"
CHARGE = "charge"
"""The attack with only those who must. It stands in place of `END` until they have."""
TOP, OTHER_TOP = "top", "alt-top"
PLAYS = (PLAY, ALTERNATIVE, TOP, OTHER_TOP)
"""The verbs that play a card: from the hand or the top of the deck, as printed or by its alternative."""
_PASSES = (PASS,)
_ONLY_PASS = Choice("answer", _PASSES, None, _PASSES)


def way_of(table: Table, option: str) -> Way:
    verb, _, card = option.partition(":")
    return table.pool.ways[card][verb in (ALTERNATIVE, OTHER_TOP)]


def _plays(table: Table, side: Side, offers: Sequence[Discount], main: bool) -> list[str]:
    all_ways, ready, links = table.pool.ways, side.ready, table.queue.links
    usable = all_ways if main else table.pool.quick_ways
    powers = table.powers or powers_of(table)
    cues = open_cues(table, side.seat) if table.attacks or table.cues or links else ()
    options: list[str] = []
    for held in side.hand:
        for way in usable[held]:
            cost = price(way.card, way.cost, offers) if offers else way.cost
            if (way.cue not in cues if way.cue else cost > ready) or way.option in options:
                continue
            if way.plain and powers.calm:
                options.append(way.option)
            elif (links or not way.counters) and (table.attacks or not way.parries):
                spare = rest_of_hand(side, held) if way.routine.also.discard else ()
                if not obstacle(table, side, way, cost, main, spare):
                    options.append(way.option)
    if "foresight" in powers.statuses[side.seat] and side.deck:
        for way in all_ways[side.deck[-1]]:
            cost = price(way.card, way.cost, offers)
            if way.card.type == "hero" and not obstacle(table, side, way, cost, main, side.hand):
                options.append(f"{OTHER_TOP if way.other else TOP}:{way.card.id}")
    return options


def answer_choice(table: Table, side: Side) -> Choice:
    powers = table.powers or powers_of(table)
    options = _plays(table, side, discounts(table, side) if powers.prices else (), False)
    if "activated" in powers.listeners:
        options += activations(table, side)
    return Choice("answer", (*options, PASS), None, _PASSES) if options else _ONLY_PASS


def main_choice(table: Table, side: Side) -> Choice:
    powers = table.powers or powers_of(table)
    offers = discounts(table, side) if powers.prices else ()
    options = _plays(table, side, offers, True)
    if side.extra:
        options += _fusions(table, side, offers)
    if side.preparation:
        advances = ["advance:" + tag for tag in movable(table, side, False)]
        options += [f"advance:{ALL}", *advances] if len(advances) > 1 else advances
        options += _equippings(table, side)
    if "activated" in powers.listeners:
        options += activations(table, side)
    last = END
    if side.battle:
        free, bound = attackers(table, side)
        if free:
            options.append(ATTACK)
        if bound:
            last = CHARGE
        if movable(table, side, True):
            options.append(RETREAT)
    return Choice("turn", (*options, last), None, (last,))


def _fusions(table: Table, side: Side, offers: Sequence[Discount]) -> list[str]:
    zones = side.battle, side.preparation, table.sides[1 - side.seat].battle
    in_reach = [piece.card for zone in zones for piece in zone.values()]
    options = []
    for legend in side.extra:
        way = table.pool.ways[legend][0]
        if way.card.basic in in_reach and not obstacle(table, side, way, price(way.card, way.cost, offers), True, ()):
            options.append("fuse:" + legend)
    return options


def attackers(table: Table, side: Side) -> tuple[list[str], list[str]]:
    """The Heroes that may attack now, and those that must."""
    powers = table.powers or powers_of(table)
    if table.attacked or "resting" in powers.statuses[side.seat] or "peace" in powers.statuses[1 - side.seat]:
        return [], []
    able = heroes(side.battle)
    if "cannot-attack" in powers.keywords:
        able = [tag for tag in able if not has(table, side.battle[tag], "cannot-attack")]
    if "must-attack" not in powers.keywords:
        return able, []
    bound = [tag for tag in able if has(table, side.battle[tag], "must-attack")]
    return [tag for tag in able if tag not in bound], bound


def movable(table: Table, side: Side, from_battle: bool) -> list[str]:
    rooted = table.rooted
    if not from_battle:
        return [tag for tag, piece in side.preparation.items() if piece.hero and tag not in rooted]
    pieces = side.battle.items()
    return [tag for tag, it in pieces if it.hero and tag not in rooted and not has(table, it, "cannot-retreat")]


def _equippings(table: Table, side: Side) -> list[str]:
    tags: list[str] = []
    any_hero = False
    for piece in side.preparation.values():
        if piece.hero:
            any_hero = True
            if piece.gear:
                tags += [gear.tag for gear in piece.gear]
        elif not piece.salt:
            tags.append(piece.tag)
    most = table.pool.rules.equipment_moves
    return ["equip:" + tag for tag in tags if table.handled.count(tag) < most] if any_hero else []


def later_pick(table: Table, side: Side, picks: Move) -> Choice | None:
    """What an action needs after its first pick."""
    verb, _, what = picks[0].partition(":")
    if verb in PLAYS:
        return _card_pick(table, side, way_of(table, picks[0]), picks[1:], verb in (PLAY, ALTERNATIVE))
    if verb == "use":
        tag, place, card = what.split(":")
        link = Link(side.seat, "activated", card, int(place), tag)
        return _aim_or_cost(table, link, table.pool.routines[card][link.ability], side.hand, picks[1:])
    if len(picks) > 1:
        return None
    if verb in (ATTACK, RETREAT):
        tags = tuple(attackers(table, side)[0] if verb == ATTACK else movable(table, side, True))
        return Choice(verb, tags, (1, len(tags)))
    if verb == "fuse":
        found = bases(table, side, table.pool.cards[what])
        return Choice("base", found) if len(found) > 1 else None
    if verb == "equip":
        bearer = carrier(side.preparation, what)
        others = [tag for tag in heroes(side.preparation) if bearer is None or tag != bearer.tag]
        return Choice("bearer", (*others, OFF) if bearer else tuple(others))
    return None


def _card_pick(table: Table, side: Side, way: Way, picks: Move, from_hand: bool) -> Choice | None:
    """Targets, then further costs, then the payment for a Sin."""
    routine = way.routine
    before_payment = len(routine.targets) + further_picks(routine.also)
    if len(picks) < before_payment:
        spare = rest_of_hand(side, way.card.id) if from_hand and routine.also.discard else side.hand
        return _aim_or_cost(table, link_for(table, side.seat, way), routine, spare, picks)
    if way.sin and len(picks) == before_payment:
        cost = price(way.card, way.cost, discounts(table, side))
        return Choice("payment", tuple([str(wisdom) for wisdom in sin_payments(table, side, way.card, cost)]))
    return None


def _aim_or_cost(table: Table, link: Link, routine: Routine, spare: Sequence[str], picks: Move) -> Choice | None:
    aims = len(routine.targets)
    if not picks and routine.also.discard == "same-type":
        return Choice("queued", payable_targets(table, link, routine, spare))
    if len(picks) < aims:
        return aim_choice(table, link, routine.targets, picks)
    return further_choice(table, replace(link, targets=picks[:aims]), routine.also, spare, picks[aims:])
