"""Set-up, and the start and end of each turn."""

from bot.engine.cards import Deck
from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.faith.rules import changes
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.queue import STEPS, open_window
from bot.games.faith.rules.table import (
    AskDiscard,
    AskMain,
    AskMulligan,
    AskOrder,
    BeginMain,
    BeginTurn,
    CheckHand,
    Open,
    Side,
    Table,
)


def new_table(pool: Pool, decks: tuple[Deck, Deck], seed: bytes, round_limit: int | None) -> Table:
    chance = Chance(seed)
    sides = (_new_side(pool, 0, decks[0], chance), _new_side(pool, 1, decks[1], chance))
    # Who starts is drawn now, but told only after the mulligans.
    first = chance.below(2)
    return Table(
        sides, chance, Chain(), [BeginTurn(), AskMulligan()], first, round_limit, {}, {}, {}, pool=pool, log=[]
    )


def _new_side(pool: Pool, seat: int, deck: Deck, chance: Chance) -> Side:
    rules = pool.rules
    cards = [card for card, copies in sorted(deck.items()) for _ in range(copies)]
    main = [card for card in cards if card not in pool.legends]
    chance.shuffle(main)
    extra = tuple(card for card in cards if card in pool.legends)
    return Side(
        seat, rules.faith, rules.mulligans, main[rules.opening_hand :], main[: rules.opening_hand], {}, {}, extra
    )


@STEPS.on(BeginTurn)
def _begin_turn(table: Table, _: BeginTurn) -> None:
    _wear_off(table)
    if table.turn % 2 == 0 and table.round_limit and table.round >= table.round_limit:
        one, other = table.sides
        if one.faith != other.faith:
            changes.finish(table, Result(int(other.faith > one.faith), "rounds"))
            return
        table.log.append(Event("overtime", table.turn_player))
    table.turn += 1
    table.turn_player = seat = table.first_player if table.turn % 2 else 1 - table.first_player
    table.phase = "start"
    side = table.sides[seat]
    side.ready = side.wisdom
    for each in table.sides:
        each.sheltered_by &= ~(1 << seat)
        if table.turn % 2:
            changes.add_wisdom(table, each, 1)
    if table.turn % 2:
        table.used_this_round = ()
    table.log.append(Event("turn", seat, (table.turn, table.round)))
    if table.turn > 1:
        if not side.deck:
            changes.finish(table, Result(1 - seat, "deck"))
            return
        changes.draw(table, side, 1)
    changes.trigger_all(table, side, "turn-start")
    table.stack.append(BeginMain())
    if len(table.triggers) > 1:
        table.stack += (Open(seat), AskOrder())
        table.deciders = (seat,)
    else:
        open_window(table, seat)


def _wear_off(table: Table) -> None:
    table.damage.clear()
    table.boosts.clear()
    table.attacked = table.truce = False
    table.evading = table.rooted = table.handled = table.used_this_turn = ()
    for side in table.sides:
        side.guarded = side.passage = False


@STEPS.on(BeginMain)
def _begin_main(table: Table, _: BeginMain) -> None:
    table.phase = "main"
    table.stack.append(AskMain())


def end_turn(table: Table, side: Side) -> None:
    table.stack[-1:] = (BeginTurn(), CheckHand())
    table.phase = "end"
    table.log.append(Event("ended", side.seat))
    changes.trigger_all(table, side, "turn-end")
    open_window(table, side.seat)


@STEPS.on(CheckHand)
def _check_hand(table: Table, _: CheckHand) -> None:
    if len(table.sides[table.turn_player].hand) > table.pool.rules.hand_limit:
        table.stack.append(AskDiscard())
        table.deciders = (table.turn_player,)
