"""What the turn player may do.

The moves are (square,) for placing the Soul; (CARD,), (ORB,) and (PASS,) for the draw; and then
("attack:FROM:TARGET",), ("play:CARD", square), ("move:FROM", square) and (END,).
"""

from bot.engine.moves import Choice, Move
from bot.games.orbs.rules.combat import targets
from bot.games.orbs.rules.table import NOWHERE, Side, Table

CARD, ORB, PASS, END = "card", "orb", "pass", "end"

_DRAWS = {
    (True, True): Choice("draw", (CARD, ORB, PASS)),
    (True, False): Choice("draw", (CARD, PASS)),
    (False, True): Choice("draw", (ORB, PASS)),
}


def next_pick(table: Table, picks: Move) -> Choice | None:
    side = table.sides[table.turn_player]
    if table.phase == "act":
        if not picks:
            return Choice("act", actions(table, side))
        if len(picks) == 2:
            return None
        verb, _, what = picks[0].partition(":")
        grid = table.pool.grid
        if verb == "move":
            squares = list(destinations(table, side, grid.numbers[what]))
        elif verb == "play":
            squares = places(table, side, what)
        else:
            return None
        names = grid.names
        return Choice(verb, tuple([names[square] for square in squares]))
    if picks:
        return None
    if table.phase == "draw":
        return draws(table, side)
    return Choice("place", tuple(table.pool.grid.names[square] for square in table.pool.grid.homes[side.seat]))


def draws(table: Table, side: Side) -> Choice | None:
    """None when there is nothing to draw."""
    return _DRAWS.get((bool(side.deck or side.discard), side.orbs < table.pool.max_orbs))


def actions(table: Table, side: Side) -> tuple[str, ...]:
    attacks, moves = board_actions(table, side)
    if table.may_enter and side.hand:
        for card in dict.fromkeys(side.hand):
            if cost_of(table, side, card) <= side.orbs and places(table, side, card):
                attacks.append(f"play:{card}")
    return (*attacks, *moves, END)


def board_actions(table: Table, side: Side) -> tuple[list[str], list[str]]:
    """The attacks on offer, and the cards that can move."""
    pool, pieces, struck = table.pool, side.pieces, table.struck
    forms = pool.forms[side.seat]
    enemy = table.sides[1 - side.seat].occupied
    occupied = enemy | side.occupied
    steps, resting = table.steps, table.resting
    mover, origin = table.stepped
    attacks, moves = [], []
    for square in sorted(pieces):
        if square == resting:
            continue
        form = forms[pieces[square].cards]
        shape = form.shape
        if shape.zone[square] & enemy and len(done := struck.get(square, ())) < form.attacks:
            names = pool.grid.names
            attacks += [f"attack:{names[square]}:{names[at]}" for at in targets(table, side, square) if at not in done]
        if steps and square not in struck:
            for to, needed in shape.steps[square]:
                if not needed & occupied and (square != mover or to != origin):
                    moves.append(pool.move_picks[square])
                    break
    return attacks, moves


def destinations(table: Table, side: Side, square: int) -> dict[int, int]:
    """The steps that it takes to each square that a card can reach, nearest first."""
    shape = table.pool.forms[side.seat][side.pieces[square].cards].shape
    others = (table.sides[0].occupied | table.sides[1].occupied) & ~shape.body[square]
    mover, origin = table.stepped
    barred = origin if mover == square else NOWHERE
    steps = shape.steps
    found = {to: 1 for to, needed in steps[square] if not needed & others and to != barred}
    if table.steps > 1:
        for via in tuple(found):
            for to, needed in steps[via]:
                if not needed & others and to != square:
                    found[to] = 2
    return found


def cost_of(table: Table, side: Side, card: str) -> int:
    pool = table.pool
    if card not in pool.wide:
        return pool.costs[card]
    forms = pool.forms[side.seat]
    return max(0, pool.costs[card] - sum([forms[piece.cards].discount for piece in side.pieces.values()]))


def places(table: Table, side: Side, card: str) -> list[int]:
    """Where a character could enter, or the characters that a spell could go on."""
    pool = table.pool
    home = pool.grid.homes[side.seat]
    if card in pool.spells:
        pieces, most = side.pieces, pool.rules.spells_per_character
        return [
            square
            for square in home
            if square in pieces and (cards := pieces[square].cards)[0] != side.soul and len(cards) <= most
        ]
    occupied = table.sides[0].occupied | table.sides[1].occupied
    body = pool.forms[side.seat][card,].shape.body
    return [square for square in home if body[square] and not body[square] & occupied]


def is_spent(table: Table, side: Side) -> bool:
    """Everybody can see that the turn has nothing left in it. What the hand holds must play no part in this."""
    if table.may_enter and side.hand:
        return False
    attacks, moves = board_actions(table, side)
    return not attacks and not moves
