"""The whole moves that lie behind a decision's picks."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Any

from bot.engine.moves import Choice, IllegalMove, Move, some_of
from bot.engine.state import State

MOST_SUBSETS = 16


def picks_of(choice: Choice) -> tuple[str, ...]:
    """Every answer to a choice. Where there are too many ways to take some options, the largest and the smallest."""
    if choice.some is None:
        return choice.options
    least, most = choice.some
    sizes = range(least, min(most, len(choice.options)) + 1)
    picks: dict[str, None] = {}
    for order in (reversed(sizes), sizes):
        subsets = (subset for size in order for subset in combinations(choice.options, size))
        picks |= dict.fromkeys(map(some_of, islice(subsets, MOST_SUBSETS // 2)))
    return tuple(picks)


def moves_from(state: State[Any], seat: int, picks: Move = ()) -> Iterator[Move]:
    """The complete moves that start with `picks`."""
    choice = state.choices(seat, picks)
    if choice is None:
        yield picks
    else:
        for pick in picks_of(choice):
            yield from moves_from(state, seat, (*picks, pick))


def is_legal(state: State[Any], seat: int, move: Move) -> bool:
    try:
        return state.choices(seat, move) is None
    except IllegalMove:
        return False


def only_move(state: State[Any], seat: int) -> Move | None:
    """The move, if there is just one."""
    move, *others = islice(moves_from(state, seat), 2)
    return None if others else move
