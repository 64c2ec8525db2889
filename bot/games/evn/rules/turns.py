"""Setting up, and the start and end of a turn."""

from msgspec.structs import replace

from bot.engine.cards import Deck
from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import SEATS, Result
from bot.games.evn.cards.traits import ALL_MARKS, TIMED, WATCHES
from bot.games.evn.rules.changes import alter, check_captures, draw, enter, finish, notice, set_frost
from bot.games.evn.rules.pool import Pool
from bot.games.evn.rules.resolving import GATHER, STEPS
from bot.games.evn.rules.table import (
    AskAction,
    AskLeaders,
    AskRecruit,
    AskRedraw,
    BeginTurn,
    CloseTurn,
    OfferRecruit,
    OfferRedraw,
    Side,
    Table,
)
from bot.games.evn.rules.tree import ALTAR, SLOTS_IN

_ACT = AskAction()
_BEGIN = BeginTurn()
_CLOSE = CloseTurn()
_TURN_STARTS, _TURN_ENDS = WATCHES["turn-starts"], WATCHES["turn-ends"]
_UNMARKED = dict.fromkeys(ALL_MARKS, 0)


def new_table(pool: Pool, decks: tuple[Deck, Deck], seed: bytes) -> Table:
    first, second = (Side(seat, _unshuffled(deck), [], {}, {}, _UNMARKED.copy()) for seat, deck in enumerate(decks))
    return Table(
        sides=(first, second),
        chance=Chance(seed),
        chain=Chain(),
        stack=[AskLeaders()],
        waiting=(),
        used=(),
        phase="leaders",
        turn=0,
        turn_player=0,
        first_player=0,
        deciders=SEATS,
        recruits_left=0,
        serial=0,
        last=None,
        result=None,
        pool=pool,
        log=[],
    )


def _unshuffled(deck: Deck) -> list[str]:
    cards = []
    for card in sorted(deck):
        cards += [card] * deck[card]
    return cards


def seal(table: Table, side: Side, cards: tuple[str, ...]) -> None:
    """Keep a simultaneous choice secret until both are in."""
    side.sealed = cards
    if table.sides[1 - side.seat].sealed is None:
        table.deciders = (1 - side.seat,)
    elif isinstance(table.stack.pop(), AskLeaders):
        _show_leaders(table)
    else:
        _redraw(table)


def _unseal(side: Side) -> tuple[str, ...]:
    cards, side.sealed = side.sealed or (), None
    return cards


def _show_leaders(table: Table) -> None:
    rules = table.pool.rules
    for side in table.sides:
        (leader,) = _unseal(side)
        side.deck.remove(leader)
        enter(table, side, ALTAR, leader)
        table.report("leader", side, ALTAR)
    a = table.turn_player = table.chance.below(2)
    b = table.first_player = 1 - a
    table.log.append(Event("order", a))
    for seat, size in zip((a, b), rules.opening_hands, strict=True):
        table.chance.shuffle(table.sides[seat].deck)
        draw(table, table.sides[seat], size)
    table.phase = "recruits"
    order = [
        OfferRecruit(seat)
        for done in range(max(rules.opening_recruits))
        for seat, recruits in zip((a, b), rules.opening_recruits, strict=True)
        if done < recruits
    ]
    table.stack += [OfferRedraw(), *reversed(order)]


@STEPS.on(OfferRecruit)
def _offer_recruit(table: Table, step: OfferRecruit) -> None:
    table.ask(step.seat, AskRecruit())


@STEPS.on(OfferRedraw)
def _offer_redraw(table: Table, step: OfferRedraw) -> None:
    table.phase = "redraw"
    table.deciders = SEATS
    table.stack.append(AskRedraw())


def _redraw(table: Table) -> None:
    for side in table.sides:
        cards = _unseal(side)
        table.log.append(Event("redraw", side.seat, (len(cards),), cards))
        if cards:
            for card in cards:
                side.hand.remove(card)
            side.glimpsed, side.shown = side.glimpsed + side.shown, ()
            side.deck += cards
            table.chance.shuffle(side.deck)
            draw(table, side, len(cards))
    table.turn_player = 1 - table.first_player
    table.stack.append(_CLOSE)


def end_turn(table: Table, side: Side) -> None:
    table.phase = "emplacement"
    if side.marked[_TURN_ENDS]:
        notice(table, side, "turn-ends")
    if table.waiting:
        table.stack[-1:] = (_CLOSE, GATHER)
    else:
        table.stack.pop()
        _close_turn(table, _CLOSE)


@STEPS.on(CloseTurn)
def _close_turn(table: Table, step: CloseTurn) -> None:
    for side in table.sides:
        if side.frost or side.marked[TIMED]:
            _wear_off(table, side)
    check_captures(table)
    if table.waiting:
        table.stack += (_BEGIN, GATHER)
    elif table.result is None:
        _begin_turn(table, _BEGIN)


def _wear_off(table: Table, side: Side) -> None:
    if side.frost:
        set_frost(side, tuple([frost for frost in side.frost if frost[1] > table.turn]))
    for slot in SLOTS_IN[side.marked[TIMED]]:
        fighter = side.fighters[slot]
        lasting = tuple([effect for effect in fighter.lasting if effect.last_turn > table.turn])
        if len(lasting) < len(fighter.lasting):
            alter(table, side, slot, replace(fighter, lasting=lasting))


@STEPS.on(BeginTurn)
def _begin_turn(table: Table, step: BeginTurn) -> None:
    last, side = table.sides[table.turn_player], table.sides[1 - table.turn_player]
    if last.turns_left is not None:
        last.turns_left -= 1
        if not last.turns_left:
            finish(table, Result(side.seat, "decked-out"))
            return
    table.turn += 1
    table.turn_player = side.seat
    table.phase = "preparation"
    table.recruits_left = 1
    table.used = ()
    side.turns += 1
    side.proactive = table.pool.tree.proactive(side.turns)
    side.fresh = side.attacked = side.attacked_twice = 0
    table.log.append(Event("turn", side.seat, (table.turn,)))
    if side.turns_left is None and not side.deck:
        side.turns_left = table.pool.rules.decked_out_turns
    if side.turns_left is not None:
        table.log.append(Event("decked-out", side.seat, (side.turns_left,)))
    draw(table, side, 1)
    table.stack.append(_ACT)
    table.deciders = (side.seat,)
    if side.marked[_TURN_STARTS]:
        notice(table, side, "turn-starts")
    if table.waiting:
        table.stack.append(GATHER)
