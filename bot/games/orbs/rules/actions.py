"""What legal moves do to the table."""

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.orbs.cards.kinds import Draw, GainOrbs, Moment
from bot.games.orbs.rules.combat import blow, targets
from bot.games.orbs.rules.options import cost_of
from bot.games.orbs.rules.pool import Form
from bot.games.orbs.rules.table import Piece, Side, Table


def put(table: Table, side: Side, square: int, piece: Piece) -> Form:
    form = table.pool.forms[side.seat][piece.cards]
    side.pieces[square] = piece
    side.occupied |= form.shape.body[square]
    return form


def lift(table: Table, side: Side, square: int) -> Piece:
    piece = side.pieces.pop(square)
    side.occupied &= ~table.pool.forms[side.seat][piece.cards].shape.body[square]
    return piece


def draw_card(table: Table, side: Side) -> None:
    if not side.deck:
        if not side.discard:
            return
        cards = list(side.discard)
        table.chance.shuffle(cards)
        side.known += side.discard
        side.deck, side.reshuffled, side.discard = tuple(cards), side.discard, ()
        table.log.append(Event("reshuffle", side.seat, (len(cards),)))
    card = side.deck[-1]
    side.deck = side.deck[:-1]
    side.hand += (card,)
    table.log.append(Event("draw", side.seat, (), (card,)))


def gain_orbs(table: Table, side: Side, amount: int) -> None:
    if gained := min(amount, table.pool.max_orbs - side.orbs):
        side.orbs += gained
        table.log.append(Event("orbs", side.seat, (gained, side.orbs)))


def bring_in(table: Table, side: Side, card: str, square: int) -> None:
    cost = cost_of(table, side, card)
    side.orbs -= cost
    side.hand = without(side.hand, card)
    side.known = without(side.known, card)
    table.may_enter = False
    name = table.pool.grid.names[square]
    if card in table.pool.spells:
        host = side.pieces[square]
        side.pieces[square] = Piece((*host.cards, card), host.damage)
        table.mark(Event("spell", side.seat, (card, name, cost, host.cards[0])))
        return
    form = put(table, side, square, Piece((card,)))
    if not form.swift:
        table.resting = square
    table.mark(Event("enter", side.seat, (card, name, cost)))
    _trigger(table, side, form, "enters")


def move(table: Table, side: Side, square: int, to: int) -> None:
    grid = table.pool.grid
    piece = side.pieces.pop(square)
    side.pieces[to] = piece
    body = table.pool.forms[side.seat][piece.cards].shape.body
    side.occupied ^= body[square] ^ body[to]
    files = grid.files
    table.steps -= abs(square % files - to % files) + abs(square // files - to // files)
    table.stepped = (to, square)
    table.mark(Event("move", side.seat, (piece.cards[0], grid.names[to], grid.names[square])))


def attack(table: Table, side: Side, square: int, target: int) -> None:
    enemy, names = table.sides[1 - side.seat], table.pool.grid.names
    start, end = targets(table, side, square)[target]
    taker, damage, left = blow(table, side, square, target)
    piece = enemy.pieces[taker]
    form = table.pool.forms[enemy.seat][piece.cards]
    table.struck = {**table.struck, square: (*table.struck.get(square, ()), target)}
    table.last_damage = table.turn
    if taker != target:
        table.log.append(Event("guard", enemy.seat, (piece.cards[0], enemy.pieces[target].cards[0])))
        end = taker
    facts = (side.pieces[square].cards[0], names[end], names[start], piece.cards[0], damage, left)
    table.mark(Event("attack", side.seat, facts))
    if left or form.soul:
        enemy.pieces[taker] = Piece(piece.cards, piece.damage + damage)
        if not left:
            table.result = Result(side.seat, "soul")
    else:
        enemy.discard += lift(table, enemy, taker).cards
        _trigger(table, enemy, form, "falls")


def _trigger(table: Table, side: Side, form: Form, moment: Moment) -> None:
    for effect in form.effects:
        if isinstance(effect, GainOrbs) and effect.when == moment:
            gain_orbs(table, side, effect.amount)
        elif isinstance(effect, Draw) and effect.when == moment:
            draw_card(table, side)
