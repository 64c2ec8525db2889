"""The verbs that are done to cards and ask nothing. Each may return the link with more to remember."""

from collections.abc import Callable
from typing import Any, get_args

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.games.faith.cards import verbs
from bot.games.faith.rules import changes, leaving, moments, piles
from bot.games.faith.rules.field import card_at, stats
from bot.games.faith.rules.reach import dealer, heroes, noting, players, tags
from bot.games.faith.rules.selecting import count
from bot.games.faith.rules.table import PLAYERS, Lasting, Link, Piece, Table, seat_of
from bot.games.faith.rules.targets import queued


def _event(table: Table, kind: str, piece: Piece, *facts: str | int) -> None:
    table.log.append(Event(kind, table.side_of(piece.tag).seat, (piece.tag, piece.card, *facts)))


def _wound(table: Table, link: Link, effect: verbs.Wound) -> None:
    striker = dealer(table, link)
    for hero in heroes(table, link, effect.to):
        _event(table, "wounded", hero, link.card, effect.amount)
        leaving.wound(table, hero.tag, effect.amount, striker)


def _destroy(table: Table, link: Link, effect: verbs.Destroy) -> None:
    leaving.destroy(table, [tag for tag in tags(table, link, effect.to) if card_at(table, tag) is not None])


def _bury(table: Table, link: Link, effect: verbs.Bury) -> None:
    for tag in tags(table, link, effect.to):
        leaving.leave(table, tag)


def _send(table: Table, link: Link, effect: verbs.Send) -> Link:
    if effect.to == "target" and link.subject and link.targets[0].startswith("sea"):
        seat, fallen = link.subject
        owner = table.sides[seat]
        if fallen not in owner.sea:
            return link
        owner.sea = without(owner.sea, fallen)
        table.log.append(Event("fetched", seat, (fallen, effect.into)))
        leaving.put_away(table, owner, fallen, effect.into)
        return noting(link, seat, (fallen,))
    for tag in tags(table, link, effect.to):
        if (card := card_at(table, tag)) is not None:
            piece = table.piece(tag)
            link = noting(link, table.side_of(tag).seat, (piece.basic if piece and piece.basic else card,))
            leaving.leave(table, tag, into=effect.into, with_gear=effect.with_equipment)
    return link


def _confine(table: Table, link: Link, effect: verbs.Confine) -> Link:
    """A card holds one Hero."""
    holder = table.piece(link.source) if link.source else None
    for hero in heroes(table, link, effect.to)[:1]:
        if holder and not holder.confined and holder.tag != hero.tag:
            link = noting(link, table.side_of(hero.tag).seat, (hero.basic or hero.card,))
            changes.update(table, replace(holder, confined=(hero.owner, hero.origin)))
            leaving.leave(table, hero.tag, into="exile")
    return link


def _station(table: Table, link: Link, effect: verbs.Station) -> None:
    for tag in tags(table, link, effect.to):
        piece = table.piece(tag)
        if piece and (piece.salt or not table.pool.cards[piece.card].equipment):
            for seat in (piece.owner,) if effect.side == "owner" else players(table, link, effect.side):
                changes.station(table, piece, table.sides[seat], link.seat)


def _unequip(table: Table, link: Link, effect: verbs.Unequip) -> None:
    for hero in heroes(table, link, effect.to):
        side = table.side_of(hero.tag)
        changes.update(table, replace(hero, gear=()))
        for gear in hero.gear:
            side.preparation[gear.tag] = Piece(gear.tag, gear.card, gear.card, seat_of(gear.tag), False)
            table.log.append(Event("unequipped", side.seat, (gear.tag, gear.card)))


def add_boost(table: Table, tag: str, strength: int, resistance: int) -> None:
    before = table.boosts.get(tag, (0, 0))
    table.boosts[tag] = (before[0] + strength, before[1] + resistance)


def _boost(table: Table, link: Link, effect: verbs.Boost) -> None:
    times = 1 if effect.per is None else count(table, link, effect.per, stats)
    bonus = effect.stats[0] * times, effect.stats[1] * times
    until = changes.last_turn(table, link.seat, effect.until)
    for hero in heroes(table, link, effect.to) if times else ():
        add_boost(table, hero.tag, *bonus)
        if until == table.turn:
            _event(table, "boosted", hero, *bonus)
        else:
            changes.leave_behind(table, Lasting("boost", hero.tag, until, bonus))
            _event(table, "long-boost", hero, *bonus, until)


def _give(table: Table, link: Link, effect: verbs.Give) -> None:
    until = changes.last_turn(table, link.seat, effect.until)
    for hero in heroes(table, link, effect.to):
        changes.leave_behind(table, Lasting(effect.keyword, hero.tag, until))
        _event(table, "given", hero, effect.keyword, changes.span(table, until))


def _shield(table: Table, link: Link, effect: verbs.Shield) -> None:
    for hero in heroes(table, link, effect.to):
        changes.leave_behind(table, Lasting("shield", hero.tag, table.turn, (effect.amount,)))
        _event(table, "shielded", hero, effect.amount)


def _mark(table: Table, link: Link, effect: verbs.Mark) -> None:
    counter = effect.counter
    if counter == "plain":
        for piece in filter(None, map(table.piece, tags(table, link, effect.to))):
            changes.update(table, replace(piece, tally=piece.tally + 1))
            _event(table, "tallied", piece, piece.tally + 1)
        return
    for hero in heroes(table, link, effect.to):
        if isinstance(counter, tuple):
            total = hero.counters[0] + counter[0], hero.counters[1] + counter[1]
            changes.update(table, replace(hero, counters=total))
            _event(table, "counted", hero, *counter)
        else:
            changes.update(table, replace(hero, marked=True))
            _event(table, "marked", hero)


def _withdraw(table: Table, link: Link, effect: verbs.Withdraw) -> None:
    for hero in heroes(table, link, effect.to):
        if table.attacks.pop(hero.tag, None) is not None:
            _event(table, "withdrawn", hero)


def _salt(table: Table, link: Link, effect: verbs.Salt) -> None:
    for hero in heroes(table, link, effect.to):
        _event(table, "salted", hero)
        for gear in hero.gear:
            leaving.leave(table, gear.tag)
        changes.update(table, replace(hero, hero=False, salt=True, gear=(), counters=(0, 0)))
        changes.forget(table, hero.tag)


def _fuse(table: Table, link: Link, effect: verbs.Fuse) -> None:
    side, cards = table.sides[link.seat], table.pool.cards
    for hero in heroes(table, link, effect.to):
        if hero.basic:
            continue
        if legend := next((card for card in side.extra if cards[card].basic == hero.card), None):
            piles.take_from_extra(side, legend)
            changes.fuse(table, hero, legend, link.seat)
        else:
            _event(table, "unfused", hero)


def _copy(table: Table, link: Link, effect: verbs.Copy) -> None:
    for hero, model in zip(heroes(table, link, "target"), heroes(table, link, "second-target"), strict=False):
        if not hero.basic:
            card = model.basic or model.card
            _event(table, "transformed", hero, card)
            changes.update(table, replace(hero, card=card))


def _resurrect(table: Table, link: Link, effect: verbs.Resurrect) -> None:
    if link.subject and link.subject[1] in (owner := table.sides[link.subject[0]]).sea:
        owner.sea = without(owner.sea, link.subject[1])
        changes.enter(table, table.sides[link.seat], link.subject[1], owner.seat, link.targets[1] == "battle")


def _counter(table: Table, link: Link, effect: verbs.Counter) -> None:
    countered = queued(table, link.targets[0])
    if countered is None:
        return
    table.queue.links[:] = [it for it in table.queue.links if it is not countered]
    side = table.sides[countered.seat]
    if countered.kind == "card":
        side.sea += (countered.card,)
    elif countered.kind == "fusion":
        piles.return_to_extra(side, countered.card)
    table.log.append(Event("countered", side.seat, (countered.card,)))


def _later(table: Table, link: Link, effect: verbs.Later) -> None:
    trigger = replace(link, kind="triggered", ability=table.pool.inner(link.card, effect.effects))
    if effect.when == "turn-end" and table.phase == "end" and effect.until == "turn-ends":
        if effect.of == "either" or (effect.of == "your") == (link.seat == table.turn_player):
            moments.add_trigger(table, trigger)
        return
    if effect.of in get_args(verbs.Whose):
        subjects = ["" if effect.of == "either" else PLAYERS[link.seat if effect.of == "your" else 1 - link.seat]]
    else:
        subjects = [hero.tag for hero in heroes(table, link, effect.of)]
    until = changes.last_turn(table, link.seat, effect.until)
    for on in subjects:
        changes.leave_behind(table, Lasting("later", on, until, link=trigger, detail=effect.when))


def _save(table: Table, link: Link, effect: verbs.Save) -> None:
    then = replace(link, kind="triggered", ability=table.pool.inner(link.card, effect.effects))
    for hero in heroes(table, link, effect.to):
        changes.leave_behind(table, Lasting("save", hero.tag, table.turn, link=then, detail=effect.into))
        _event(table, "watched", hero, link.card)


ON_CARDS: dict[type, Callable[[Table, Link, Any], Link | None]] = {
    verbs.Wound: _wound,
    verbs.Destroy: _destroy,
    verbs.Bury: _bury,
    verbs.Send: _send,
    verbs.Confine: _confine,
    verbs.Station: _station,
    verbs.Unequip: _unequip,
    verbs.Boost: _boost,
    verbs.Give: _give,
    verbs.Shield: _shield,
    verbs.Mark: _mark,
    verbs.Withdraw: _withdraw,
    verbs.Salt: _salt,
    verbs.Fuse: _fuse,
    verbs.Copy: _copy,
    verbs.Resurrect: _resurrect,
    verbs.Counter: _counter,
    verbs.Later: _later,
    verbs.Save: _save,
}
