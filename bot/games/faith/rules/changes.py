"""Changes to players and to the cards that stay on the field. Each writes its own event."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.faith.rules import moments
from bot.games.faith.rules.field import adjustment, is_protected, zone_of
from bot.games.faith.rules.table import COMBAT, Lasting, Piece, Side, Table, seat_of
from bot.games.faith.view import SEAT_LETTERS


def finish(table: Table, result: Result) -> None:
    table.result = result
    table.deciders = ()
    table.stack.clear()


def check_faith(table: Table) -> None:
    one, other = table.sides
    if not (one.faith and other.faith):
        finish(table, Result(0 if one.faith else 1 if other.faith else None, "faith"))


def add_wisdom(table: Table, side: Side, count: int) -> int:
    """It arrives spent."""
    count = min(count, table.pool.rules.wisdom_deck - side.wisdom)
    side.wisdom += count
    return count


def gain(table: Table, side: Side, amount: int, card: str) -> None:
    if amount:
        amount += adjustment(table, side.seat, "gain")
        side.faith += amount
        moments.to_player(table, side.seat, "gain", amount)
    table.log.append(Event("gained", side.seat, (card, amount, side.faith)))


def hurt(table: Table, side: Side, amount: int, card: str, hero: Piece | None) -> bool:
    """Damage from `card` to a player. `hero` is the Hero in battle that deals it, if any. False if none was dealt."""
    if not amount:
        return False
    if is_protected(table, side.seat, card):
        table.log.append(Event("prevented", side.seat, (card, amount)))
        return False
    side.faith = max(0, side.faith - amount)
    table.log.append(Event("hurt", side.seat, (card, amount, side.faith)))
    if hero:
        seat = table.side_of(hero.tag).seat
        moments.to_card(table, seat, hero, "hurts-player", amount)
        moments.to_card(table, seat, hero, "hurts", amount)
        if hero.tag in table.attacks and hero.tag not in table.hitters and side.seat != seat:
            table.hitters += (hero.tag,)
    return True


def last_turn(table: Table, seat: int, until: str) -> int:
    """For `Lasting.until`. "Your next turn" is the next one to start."""
    if until == "combat-ends":
        return COMBAT
    if until == "turn-ends":
        return table.turn
    return table.turn + (seat == table.turn_player) + (until == "your-next-turn-ends")


def span(table: Table, until: int) -> str | int:
    """A `Lasting.until` as a fact for the log."""
    return "combat" if until == COMBAT else "turn" if until == table.turn else until


def leave_behind(table: Table, lasting: Lasting) -> None:
    table.lasting += (lasting,)
    table.powers = None


def end_lasting(table: Table, is_over: Callable[[Lasting], bool]) -> None:
    kept = tuple([lasting for lasting in table.lasting if not is_over(lasting)])
    if len(kept) < len(table.lasting):
        table.lasting, table.powers = kept, None


def update(table: Table, piece: Piece) -> None:
    """It takes the place of the card with its tag."""
    zone_of(table.side_of(piece.tag), piece.tag)[piece.tag] = piece
    table.powers = None


def enter(table: Table, side: Side, card: str, owner: int, battle: bool, played: bool = False) -> str:
    side.tags += 1
    tag = f"{SEAT_LETTERS[side.seat]}{side.tags}"
    piece = Piece(tag, card, card, owner, table.pool.cards[card].type == "hero")
    if battle:
        side.battle[tag] = piece
        table.powers = None
    else:
        side.preparation[tag] = piece
    table.rooted += (tag,)
    table.log.append(Event("entered", side.seat, (tag, card, int(battle))))
    moments.to_card(table, side.seat, piece, "enter", int(played))
    if piece.hero:
        moments.to_player(table, side.seat, "hero-enters", it=(tag,))
        if battle:
            moments.cue(table, table.sides[1 - side.seat], "opposing-arrival", (tag,))
    return tag


def change_zone(table: Table, side: Side, tag: str, forward: bool) -> Piece:
    source, goal = (side.preparation, side.battle) if forward else (side.battle, side.preparation)
    piece = goal[tag] = source.pop(tag)
    table.powers = None
    if not forward:
        table.attacks.pop(tag, None)
    return piece


def station(table: Table, piece: Piece, goal: Side, by: int) -> None:
    """To a Battle Zone, with its equipment. `by` is the seat whose card does it."""
    tag, side = piece.tag, table.side_of(piece.tag)
    if tag in goal.battle:
        return
    goal.battle[tag] = zone_of(side, tag).pop(tag)
    if side is not goal:
        tags = [tag, *(gear.tag for gear in piece.gear)]
        table.crossed = (
            *(it for it in table.crossed if it not in tags),
            *(it for it in tags if seat_of(it) != goal.seat),
        )
        table.attacks.pop(tag, None)
    table.powers = None
    table.rooted += (tag,)
    table.log.append(Event("stationed", goal.seat, (tag, "" if piece.salt else piece.card)))
    if piece.hero and by == goal.seat:
        moments.cue(table, table.sides[1 - by], "opposing-arrival", (tag,))


def fuse(table: Table, piece: Piece, legend: str, seat: int) -> None:
    """`seat` lays its Legendary on the Hero."""
    tag = piece.tag
    piece = replace(piece, card=legend, basic=piece.card, foreign_legend=seat != seat_of(tag))
    update(table, piece)
    table.log.append(Event("fused", seat, (tag, piece.basic or "", legend)))
    if not table.pool.holders["homing"].isdisjoint(piece.layers()):
        station(table, piece, table.sides[piece.owner], seat)
    moments.to_card(table, table.side_of(tag).seat, replace(piece, gear=()), "enter", 0)


def forget(table: Table, tag: str) -> None:
    """It is no longer a Hero on the field."""
    table.attacks.pop(tag, None)
    table.damage.pop(tag, None)
    table.boosts.pop(tag, None)
    if table.lasting:
        # Its waiting triggers stay: combat damage is simultaneous, so it may deal its own after it has escaped.
        end_lasting(table, lambda lasting: lasting.on == tag and lasting.word != "later")
