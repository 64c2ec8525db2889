"""Carrying out what a player chose in their Main Phase or in a window."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.moves import Move, members
from bot.engine.state import Result
from bot.games.faith.cards.verbs import NO_FURTHER, Further
from bot.games.faith.rules import changes, combat, costs, leaving, moments, piles, queue, turns
from bot.games.faith.rules.field import carrier
from bot.games.faith.rules.joining import announce, join
from bot.games.faith.rules.options import (
    ALL,
    ATTACK,
    CHARGE,
    END,
    OFF,
    OTHER_TOP,
    PASS,
    PLAYS,
    RETREAT,
    TOP,
    attackers,
    movable,
    way_of,
)
from bot.games.faith.rules.playing import bases, link_for
from bot.games.faith.rules.pool import Way
from bot.games.faith.rules.table import Gear, Link, Piece, Side, Table, seat_of
from bot.games.faith.rules.targets import aim_facts, aimed_tags
from bot.games.faith.view import LastMove


def act(table: Table, side: Side, _step: object, move: Move) -> None:
    if move[0] == PASS:
        table.queue.decline()
        queue.ask(table)
        return
    verb, _, what = move[0].partition(":")
    if verb == END:
        turns.end_turn(table, side)
    elif verb in PLAYS:
        _play(table, side, way_of(table, move[0]), move[1:], verb in (TOP, OTHER_TOP))
    elif verb == "advance":
        _move(table, side, movable(table, side, False) if what == ALL else [what], True)
    elif verb == RETREAT:
        _move(table, side, members(move[1]), False)
    elif verb in (ATTACK, CHARGE):
        combat.attack(table, side, attackers(table, side)[1] + (members(move[1]) if verb == ATTACK else []))
    elif verb == "equip":
        _equip(table, side, what, move[1])
    elif verb == "fuse":
        _fuse(table, side, what, move[1:])
    else:
        _use(table, side, move)


def _play(table: Table, side: Side, way: Way, picks: Move, from_top: bool) -> None:
    card, routine = way.card, way.routine
    cost = costs.price(card, way.cost, costs.discounts(table, side))
    wisdom = int(picks[-1]) if way.sin else cost
    faith = costs.toll(table, side, card) + (table.pool.rules.sin_faith + cost - wisdom if way.sin else 0)
    side.ready -= wisdom
    side.faith -= faith
    if from_top:
        piles.take_top(side, 1)
    else:
        piles.take_from_hand(side, card.id)
    aims = len(routine.targets)
    link = link_for(table, side.seat, way, picks[:aims])
    announce(table, link, faith)
    _queue(table, link, routine.also, picks[aims:])


def _fuse(table: Table, side: Side, legend: str, picks: Move) -> None:
    card = table.pool.cards[legend]
    faith = costs.toll(table, side, card)
    side.ready -= costs.price(card, card.cost, costs.discounts(table, side))
    side.faith -= faith
    piles.take_from_extra(side, legend)
    link = Link(side.seat, "fusion", legend, targets=picks or bases(table, side, card))
    announce(table, link, faith)
    _queue(table, link)


def _use(table: Table, side: Side, move: Move) -> None:
    _, tag, place, card = move[0].split(":")
    routine = table.pool.routines[card][int(place)]
    side.ready -= routine.pay
    if routine.ability and routine.also.bury != "this":
        moments.note_use(table, move[0], routine.ability)
    aims = 1 + len(routine.targets)
    link = Link(side.seat, "activated", card, int(place), tag, move[1:aims])
    table.log.append(Event("used", side.seat, (tag, card, *aim_facts(table, link))))
    table.last = LastMove(seat=side.seat, kind="activate", card=card, tags=(tag, *aimed_tags(link)))
    _queue(table, link, routine.also, move[aims:])


def _queue(table: Table, link: Link, further: Further = NO_FURTHER, picks: Move = ()) -> None:
    """`picks` are those that pay the further cost."""
    if further != NO_FURTHER:
        link = costs.pay_further(table, link, further, picks)
        leaving.settle(table)
    join(table, link)
    queue.open_window(table, link.seat)


def _move(table: Table, side: Side, tags: Sequence[str], forward: bool) -> None:
    facts: list[str] = []
    for tag in tags:
        facts += (tag, changes.change_zone(table, side, tag, forward).card)
    table.rooted += tuple(tags)
    table.log.append(Event("advanced" if forward else "retreated", side.seat, tuple(facts)))
    table.last = LastMove(seat=side.seat, kind="advance" if forward else "retreat", tags=tuple(tags))
    if forward:
        moments.cue(table, table.sides[1 - side.seat], "opposing-arrival", tuple(tags))
    leaving.settle(table)
    queue.open_window(table, side.seat)


def _equip(table: Table, side: Side, tag: str, bearer: str) -> None:
    zone = side.preparation
    if before := carrier(zone, tag):
        card = next(gear.card for gear in before.gear if gear.tag == tag)
        zone[before.tag] = replace(before, gear=tuple(gear for gear in before.gear if gear.tag != tag))
    else:
        card = zone.pop(tag).card
    table.handled += (tag,)
    if bearer == OFF:
        zone[tag] = Piece(tag, card, card, seat_of(tag), False)
        table.log.append(Event("unequipped", side.seat, (tag, card)))
        table.last = LastMove(seat=side.seat, kind="unequip", card=card, tags=(tag,))
    else:
        hero = zone[bearer] = replace(zone[bearer], gear=(*zone[bearer].gear, Gear(tag, card)))
        table.log.append(Event("equipped", side.seat, (bearer, hero.card, card)))
        table.last = LastMove(seat=side.seat, kind="equip", card=card, tags=(bearer, tag))
        if _wears_a_winning_set(table, hero):
            changes.finish(table, Result(side.seat, "armor"))
            return
    if before:
        leaving.settle(table)
        if table.triggers or table.owed:
            queue.open_window(table, side.seat)


def _wears_a_winning_set(table: Table, hero: Piece) -> bool:
    carried = [gear.card for gear in hero.gear]
    return any((rest := table.pool.cards[it].wins_with) and set(rest).issubset(carried) for it in carried)
