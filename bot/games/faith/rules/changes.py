"""The small changes that everything else is made of. Each writes its own event."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.faith.rules.field import card_at, carrier, indestructible, stats
from bot.games.faith.rules.table import Link, Piece, Side, Table
from bot.games.faith.view import SEAT_LETTERS


def finish(table: Table, result: Result) -> None:
    table.result = result
    table.deciders = ()
    table.stack.clear()


def draw(table: Table, side: Side, count: int) -> None:
    drawn = tuple(side.deck[: -count - 1 : -1])
    if not drawn:
        return
    del side.deck[-count:]
    side.hand += drawn
    if side.known:
        side.known = max(0, side.known - count)
        if side.top_shown:
            side.shown += drawn[:1]
            side.top_shown = False
    table.log.append(Event("drew", side.seat, (len(drawn),), drawn))


def shuffle(table: Table, side: Side) -> None:
    table.chance.shuffle(side.deck)
    side.known, side.top_shown = 0, False


def take_from_hand(side: Side, card: str) -> None:
    side.hand.remove(card)
    if side.shown:
        side.shown = without(side.shown, card)


def discard(table: Table, side: Side, cards: list[str]) -> None:
    for card in cards:
        take_from_hand(side, card)
    side.sea += tuple(cards)
    table.log.append(Event("discarded", side.seat, tuple(cards)))


def add_wisdom(table: Table, side: Side, count: int) -> int:
    count = min(count, table.pool.rules.wisdom_deck - side.wisdom)
    side.wisdom += count
    side.ready += count
    return count


def hurt(table: Table, side: Side, amount: int, card: str) -> bool:
    """Damage from `card` to a player. False if none was dealt."""
    if not amount:
        return False
    if side.sheltered_by or (side.guarded and table.pool.cards[card].type == "hero"):
        table.log.append(Event("prevented", side.seat, (card, amount)))
        return False
    side.faith = max(0, side.faith - amount)
    table.log.append(Event("hurt", side.seat, (card, amount, side.faith)))
    return True


def trigger(table: Table, side: Side, piece: Piece, when: str) -> None:
    pool = table.pool
    listeners = pool.listeners[when]
    for card in piece.layers():
        if card in listeners:
            for index, ability in enumerate(pool.abilities[card]):
                if ability.when == when:
                    table.triggers += (Link(side.seat, "triggered", card, index, piece.tag),)


def trigger_all(table: Table, side: Side, when: str) -> None:
    if listeners := table.pool.listeners[when]:
        for piece in side.battle.values():
            if piece.card in listeners or piece.basic or piece.gear:
                trigger(table, side, piece, when)


def enter(table: Table, side: Side, card: str, owner: int, battle: bool) -> str:
    side.tags += 1
    tag = f"{SEAT_LETTERS[side.seat]}{side.tags}"
    piece = Piece(tag, card, card, owner, table.pool.cards[card].type == "hero")
    (side.battle if battle else side.preparation)[tag] = piece
    table.rooted += (tag,)
    table.log.append(Event("entered", side.seat, (tag, card, int(battle))))
    trigger(table, side, piece, "enter")
    if piece.hero:
        trigger_all(table, side, "hero-enters")
    return tag


def leave(table: Table, tag: str, how: str) -> None:
    """A card in a Battle Zone goes to its owner's Sea. `how` is "destroyed" or "buried"."""
    side = table.side_of(tag)
    piece = side.battle.get(tag)
    if piece is None:
        if hero := carrier(side.battle, tag):
            card = next(gear.card for gear in hero.gear if gear.tag == tag)
            side.battle[hero.tag] = replace(hero, gear=tuple(gear for gear in hero.gear if gear.tag != tag))
            side.sea += (card,)
            table.log.append(Event(how, side.seat, (tag, card)))
        return
    table.log.append(Event("crumbled", side.seat, (tag,)) if piece.salt else Event(how, side.seat, (tag, piece.card)))
    for gear in piece.gear:
        leave(table, gear.tag, how)
    del side.battle[tag]
    table.sides[piece.owner].sea += (piece.origin,)
    if piece.basic:
        return_to_extra(side, piece.card)
    forget(table, tag)


def return_to_extra(side: Side, card: str) -> None:
    side.extra = tuple(sorted((*side.extra, card)))


def forget(table: Table, tag: str) -> None:
    """It is no longer a Hero on the field."""
    table.attacks.pop(tag, None)
    table.damage.pop(tag, None)
    table.boosts.pop(tag, None)


def destroy(table: Table, tags: Iterable[str]) -> None:
    """All at once, so a card that protects another does so even as it falls."""
    doomed = []
    for tag in tags:
        side = table.side_of(tag)
        piece = side.battle.get(tag)
        if indestructible(table, side, piece) if piece else side.sheltered_by:
            card = "" if piece and piece.salt else card_at(table, tag) or ""
            table.log.append(Event("endured", side.seat, (tag, card)))
        else:
            doomed.append(tag)
    for tag in doomed:
        leave(table, tag, "destroyed")


def settle(table: Table) -> None:
    """Heroes with lethal damage die, and a player without Faith loses."""
    while (table.damage or table.boosts) and (dying := _dying(table)):
        for tag in dying:
            leave(table, tag, "destroyed")
    one, other = table.sides
    if not (one.faith and other.faith):
        finish(table, Result(0 if one.faith else 1 if other.faith else None, "faith"))


def _dying(table: Table) -> list[str]:
    dying = []
    for tag in {**table.damage, **table.boosts}:
        side = table.side_of(tag)
        if hero := side.battle.get(tag):
            resistance = stats(table, side, hero)[1]
            if not resistance or (table.damage.get(tag, 0) >= resistance and not indestructible(table, side, hero)):
                dying.append(tag)
    return dying
