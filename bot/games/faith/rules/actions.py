"""Carrying out what a player chose in their Main Phase or in a window."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.moves import Move, members
from bot.engine.state import Result
from bot.games.faith.rules import changes, combat, queue, turns
from bot.games.faith.rules.field import carrier, discounts, price
from bot.games.faith.rules.options import ALL, ATTACK, END, OFF, PASS, RETREAT, bases, movable
from bot.games.faith.rules.table import Gear, Link, Piece, Side, Table
from bot.games.faith.rules.targets import aimed_tags
from bot.games.faith.view import LastMove


def act(table: Table, side: Side, _step: object, move: Move) -> None:
    if move[0] == PASS:
        table.queue.decline()
        queue.ask(table)
        return
    verb, _, what = move[0].partition(":")
    if verb == END:
        turns.end_turn(table, side)
    elif verb in ("play", "wide"):
        _play(table, side, what, move[1:], verb == "wide")
    elif verb == "advance":
        _move(table, side, movable(table, side, False) if what == ALL else [what], True)
    elif verb == RETREAT:
        _move(table, side, members(move[1]), False)
    elif verb == ATTACK:
        combat.attack(table, side, members(move[1]))
    elif verb == "equip":
        _equip(table, side, what, move[1])
    elif verb == "fuse":
        _fuse(table, side, what, move[1:])
    else:
        _use(table, side, move)


def _play(table: Table, side: Side, card_id: str, picks: Move, wide: bool) -> None:
    card = table.pool.cards[card_id]
    cost = price(card, discounts(table, side), wide)
    wisdom = int(picks[-1]) if card.type == "sin" else cost
    faith = table.pool.rules.sin_faith + cost - wisdom if card.type == "sin" else 0
    side.ready -= wisdom
    side.faith -= faith
    changes.take_from_hand(side, card_id)
    link = Link(side.seat, "card", card_id, 0, None, picks[: len(card.targets)], wide)
    table.log.append(Event("played", side.seat, (card_id, faith, *queue.aim_facts(table, link))))
    table.last = LastMove(seat=side.seat, kind="play", card=card_id, tags=aimed_tags(link))
    if card.bury:
        changes.leave(table, picks[len(card.targets)], "buried")
        changes.settle(table)
    if card.type == "miracle":
        changes.trigger_all(table, side, "miracle-played")
    queue.join(table, link)


def _fuse(table: Table, side: Side, legend: str, picks: Move) -> None:
    card = table.pool.cards[legend]
    side.ready -= price(card, discounts(table, side))
    side.extra = without(side.extra, legend)
    if legend not in side.extra_shown:
        side.extra_shown += (legend,)
    link = Link(side.seat, "fusion", legend, targets=picks or bases(side, card.basic or ""))
    table.log.append(Event("played", side.seat, (legend, 0, *queue.aim_facts(table, link))))
    table.last = LastMove(seat=side.seat, kind="fuse", card=legend, tags=link.targets)
    queue.join(table, link)


def _use(table: Table, side: Side, move: Move) -> None:
    _, tag, index, card = move[0].split(":")
    ability = table.pool.abilities[card][int(index)]
    side.ready -= ability.pay
    if ability.once_a == "turn":
        table.used_this_turn += move[:1]
    else:
        table.used_this_round += move[:1]
    link = Link(side.seat, "activated", card, int(index), tag, move[1:])
    table.log.append(Event("used", side.seat, (tag, card, *queue.aim_facts(table, link))))
    table.last = LastMove(seat=side.seat, kind="activate", card=card, tags=(tag, *aimed_tags(link)))
    queue.join(table, link)


def _move(table: Table, side: Side, tags: Sequence[str], forward: bool) -> None:
    source, goal = (side.preparation, side.battle) if forward else (side.battle, side.preparation)
    facts: list[str] = []
    for tag in tags:
        goal[tag] = source.pop(tag)
        facts += (tag, goal[tag].card)
    table.rooted += tuple(tags)
    table.log.append(Event("advanced" if forward else "retreated", side.seat, tuple(facts)))
    table.last = LastMove(seat=side.seat, kind="advance" if forward else "retreat", tags=tuple(tags))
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
        zone[tag] = Piece(tag, card, card, side.seat, False)
        table.log.append(Event("unequipped", side.seat, (tag, card)))
        table.last = LastMove(seat=side.seat, kind="unequip", card=card, tags=(tag,))
        return
    hero = zone[bearer] = replace(zone[bearer], gear=(*zone[bearer].gear, Gear(tag, card)))
    table.log.append(Event("equipped", side.seat, (bearer, hero.card, card)))
    table.last = LastMove(seat=side.seat, kind="equip", card=card, tags=(bearer, tag))
    carried = [gear.card for gear in hero.gear]
    for piece in carried:
        if (rest := table.pool.cards[piece].wins_with) and all(other in carried for other in rest):
            changes.finish(table, Result(side.seat, "armor"))
