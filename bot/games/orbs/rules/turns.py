"""The course of a duel: set-up, turns and the limits on its length."""

from bot.engine.cards import Deck
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.moves import Move
from bot.engine.state import Result
from bot.games.orbs.rules import actions
from bot.games.orbs.rules.combat import neighbours
from bot.games.orbs.rules.grid import STEPS
from bot.games.orbs.rules.options import CARD, END, ORB, draws, is_spent
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.rules.table import NOWHERE, Piece, Side, Table


def new_table(pool: Pool, decks: tuple[Deck, Deck], seed: bytes, *, open_format: bool) -> Table:
    chance = Chance(seed)
    first = chance.below(2)
    sides = (_deal(pool, 0, decks[0], chance), _deal(pool, 1, decks[1], chance))
    return Table(sides, chance, open_format, first, first, pool=pool, log=[])


def _deal(pool: Pool, seat: int, deck: Deck, chance: Chance) -> Side:
    soul = next(card for card in pool.souls if deck.get(card))
    cards = [card for card in sorted(deck) if card != soul for _ in range(deck[card])]
    chance.shuffle(cards)
    held = pool.rules.opening_hand
    return Side(seat, soul, tuple(cards[:held]), tuple(cards[held:]))


def play(table: Table, move: Move) -> None:
    """Make a legal move for the turn player, and run on to the next decision."""
    side, first = table.sides[table.turn_player], move[0]
    numbers = table.pool.grid.numbers
    if table.phase == "act":
        if first == END:
            _next_turn(table)
            return
        verb, _, what = first.partition(":")
        if verb == "move":
            actions.move(table, side, numbers[what], numbers[move[1]])
        elif verb == "play":
            actions.bring_in(table, side, what, numbers[move[1]])
        else:
            attacker, _, target = what.partition(":")
            actions.attack(table, side, numbers[attacker], numbers[target])
        if table.result is None and is_spent(table, side):
            _next_turn(table)
    elif table.phase == "draw":
        table.phase = "act"
        if first == CARD:
            actions.draw_card(table, side)
        elif first == ORB:
            actions.gain_orbs(table, side, 1)
        else:
            table.log.append(Event("decline", side.seat))
    else:
        actions.put(table, side, numbers[first], Piece((side.soul,)))
        table.mark(Event("place", side.seat, (side.soul, first)))
        if side.seat == table.first_player:
            table.turn_player = 1 - side.seat
        else:
            _next_turn(table)


def _next_turn(table: Table) -> None:
    table.resting, table.stepped, table.struck = NOWHERE, (NOWHERE, NOWHERE), {}
    if table.turn >= table.last_turn():
        _judge(table)
        return
    table.turn += 1
    seat = table.turn_player = 1 - table.turn_player
    side = table.sides[seat]
    table.steps, table.may_enter = STEPS, True
    table.phase = "draw" if draws(table, side) else "act"
    table.log.append(Event("turn", seat, (table.turn,)))
    forms = table.pool.forms[seat]
    for piece in side.pieces.values():
        if piece.damage and not forms[piece.cards].soul:
            _mend(table, side)
            break


def _mend(table: Table, side: Side) -> None:
    forms = table.pool.forms[side.seat]
    for square, piece in side.pieces.items():
        if amount := forms[piece.cards].mend:
            for other, form in neighbours(table, side, square):
                hurt = side.pieces[other]
                if not form.soul and (healed := min(amount, hurt.damage)):
                    side.pieces[other] = Piece(hurt.cards, hurt.damage - healed)
                    facts = (hurt.cards[0], table.pool.grid.names[other], healed, piece.cards[0])
                    table.log.append(Event("mend", side.seat, facts))


def _judge(table: Table) -> None:
    hits = table.soul_hits(0), table.soul_hits(1)
    winner = None if hits[0] == hits[1] else hits.index(min(hits))
    table.result = Result(winner, "turn-limit" if table.turn >= 2 * table.pool.rules.most_turns else "standstill")
