"""Set-up, and the start and end of each turn."""

from collections.abc import Sequence

from bot.engine.cards import Deck
from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.faith.rules import changes, leaving, moments, piles
from bot.games.faith.rules.effects import STEPS
from bot.games.faith.rules.field import status
from bot.games.faith.rules.on_cards import add_boost
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.queue import open_window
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
    main = [card for card in cards if not pool.cards[card].basic]
    chance.shuffle(main)
    extra = tuple(card for card in cards if pool.cards[card].basic)
    return Side(
        seat, rules.faith, rules.mulligans, main[rules.opening_hand :], main[: rules.opening_hand], {}, {}, extra
    )


@STEPS.on(BeginTurn)
def _begin_turn(table: Table, _: BeginTurn) -> None:
    _wear_off(table)
    if table.turn % 2 == 0 and _is_over_by_rounds(table):
        return
    table.turn += 1
    table.turn_player = seat = table.first_player if table.turn % 2 else 1 - table.first_player
    table.phase = "start"
    side = table.sides[seat]
    if table.turn % 2:
        table.used_this_round = ()
        for each in table.sides:
            each.ready += changes.add_wisdom(table, each, 1)
    side.ready = side.wisdom
    table.log.append(Event("turn", seat, (table.turn, table.round)))
    leaving.settle(table)
    if table.turn == 1:
        table.log += [Event("listed", each.seat) for each in table.sides if each.listed]
    elif "no-draw" not in status(table, seat):
        if not side.deck:
            changes.finish(table, Result(1 - seat, "deck"))
            return
        piles.draw(table, side, 1)
    moments.to_player(table, seat, "turn-start")
    table.stack.append(BeginMain())
    if len(table.triggers) > 1 and len(starting_triggers(table)) > 1:
        table.stack += (Open(seat), AskOrder())
        table.deciders = (seat,)
    else:
        open_window(table, seat)


def _is_over_by_rounds(table: Table) -> bool:
    """Between two rounds. Where neither player has to draw, empty decks alone would never end the duel."""
    one, other = table.sides
    leader = None if one.faith == other.faith else int(other.faith > one.faith)
    if table.round_limit and table.round >= table.round_limit:
        if leader is not None:
            changes.finish(table, Result(leader, "rounds"))
            return True
        table.log.append(Event("overtime", table.turn_player))
    if not (one.deck or other.deck):
        if table.empty_rounds == table.pool.rules.empty_rounds:
            changes.finish(table, Result(leader, "standstill"))
            return True
        table.empty_rounds += 1
    return False


def starting_triggers(table: Table) -> list[int]:
    """The places in `table.triggers` of those that the turn player puts in order."""
    abilities = (table.pool.routines[link.card][link.ability].ability for link in table.triggers)
    return [
        place
        for place, (link, ability) in enumerate(zip(table.triggers, abilities, strict=True))
        if link.seat == table.turn_player and ability and ability.when == "turn-start"
    ]


def _wear_off(table: Table) -> None:
    table.damage.clear()
    table.boosts.clear()
    table.attacked = False
    table.rooted = table.handled = table.used_this_turn = ()
    table.raised = 0
    for side in table.sides:
        side.played, side.has_drawn = (), False
    if table.lasting:
        changes.end_lasting(table, lambda lasting: lasting.until <= table.turn)
        for lasting in table.lasting:
            if lasting.word == "boost":
                add_boost(table, lasting.on, *lasting.amounts)


@STEPS.on(BeginMain)
def _begin_main(table: Table, _: BeginMain) -> None:
    table.phase = "main"
    table.stack.append(AskMain())


def end_turn(table: Table, side: Side) -> None:
    table.stack[-1:] = (BeginTurn(), CheckHand())
    table.phase = "end"
    table.log.append(Event("ended", side.seat))
    moments.to_player(table, side.seat, "turn-end")
    open_window(table, side.seat)


@STEPS.on(CheckHand)
def _check_hand(table: Table, _: CheckHand) -> None:
    if len(table.sides[table.turn_player].hand) > table.pool.rules.hand_limit:
        table.stack.append(AskDiscard())
        table.deciders = (table.turn_player,)


def discard_down(table: Table, side: Side, cards: Sequence[str]) -> None:
    piles.discard(table, side, cards)
    if table.triggers:
        table.stack.append(CheckHand())
        open_window(table, side.seat)
