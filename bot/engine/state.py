"""One duel in progress: the half of the contract that changes. It knows seats 0 and 1, never users."""

import enum
from abc import ABC, abstractmethod
from collections import Counter
from typing import Generic, Self, TypeVar

import msgspec

from bot.engine.events import Event
from bot.engine.moves import Choice, IllegalMove, Move

SEATS = (0, 1)
SURRENDER = "surrender"
AGREED = "agreed"
TIME_UP = "time-up"

V = TypeVar("V", bound=msgspec.Struct)


class Result(msgspec.Struct, frozen=True, array_like=True):
    winner: int | None
    """None in a draw."""
    ending: str
    """A short key for the way it ended, such as "capture"."""


class Window(enum.IntEnum):
    """Why a player who is free to pass is being asked. Standing orders go by this alone."""

    CHANCE = 1
    """The opponent has done nothing new: the newest link is the player's own, or there is none."""
    ACTION = 2
    """The opponent has just acted."""
    ATTACK = 3
    """The opponent's attack is under way."""


class State(ABC, Generic[V]):
    """`V` is the game's view type. While a seat's decision is open, the other seat's moves leave its choices alone."""

    __slots__ = ("_offered",)

    def __init__(self) -> None:
        # A move is usually built through `choices` and then checked by `apply`; this spares working it out twice.
        self._offered: dict[tuple[int, Move], Choice | None] = {}

    def choices(self, seat: int, picks: Move = ()) -> Choice | None:
        """The next pick after `picks`, or None when they are a complete move. Raises `IllegalMove` for bad picks."""
        key = (seat, picks)
        offered = self._offered
        if key in offered:
            return offered[key]
        if picks:
            earlier, pick = picks[:-1], picks[-1]
            before = offered.get((seat, earlier)) or self.choices(seat, earlier)
            if before is None or not (before.allows(pick) if before.some else pick in before.options):
                raise IllegalMove(f"pick {len(picks)} of the move is not on offer")
            if pick in before.final:
                return None
        elif seat not in self.deciders():
            raise IllegalMove(f"seat {seat} has nothing to decide")
        choice = offered[key] = self._next_pick(seat, picks)
        return choice

    def apply(self, seat: int, move: Move) -> list[Event]:
        """Make a complete move, and run on to the next decision or the end."""
        last = self._offered.get((seat, move[:-1])) if move else None
        if (last is None or move[-1] not in last.final) and self.choices(seat, move) is not None:
            raise IllegalMove("the move needs another pick")
        self._offered.clear()
        return self._play(seat, move)

    def concede(self, seat: int, ending: str = SURRENDER) -> None:
        """`seat` loses now, whoever was to decide."""
        self._end(Result(1 - seat, ending))

    def agree_to_draw(self) -> None:
        self._end(Result(None, AGREED))

    def draw_on_time(self) -> None:
        self._end(Result(None, TIME_UP))

    def forced(self, seat: int) -> Move | None:
        """The move that the rules make for a deciding seat, because its hidden options are all the same.

        The seat is a decider all the same, and the move comes after a pause, so that nobody else can tell.
        """
        return None

    def _end(self, result: Result) -> None:
        if self.result is not None:
            raise IllegalMove("the duel is over")
        self._offered.clear()
        self._finish(result)

    @property
    @abstractmethod
    def result(self) -> Result | None: ...

    @property
    @abstractmethod
    def turn(self) -> int:
        """0 during set-up, then 1, 2, 3 and so on, counting both players' turns."""

    @property
    @abstractmethod
    def turn_player(self) -> int: ...

    @property
    @abstractmethod
    def first_player(self) -> int:
        """The seat that takes turn 1. During set-up it may not be known yet."""

    @abstractmethod
    def deciders(self) -> tuple[int, ...]:
        """Who must decide now: one seat, both, or after the end nobody."""

    @abstractmethod
    def window(self, seat: int) -> Window | None:
        """Why `seat` is asked, if its decision is an optional answer. None for a turn, a block or a forced choice."""

    @abstractmethod
    def default_move(self, seat: int) -> Move:
        """What a missed deadline plays: pass, end the turn, or the mildest answer to a forced choice."""

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """All that a seat knows, or with None all that spectators know."""

    @abstractmethod
    def census(self, seat: int) -> Counter[str]:
        """Every card that `seat` owns, wherever it is now. It always equals the deck that they brought."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def dump(self) -> bytes:
        """A snapshot for `Game.load`."""

    @abstractmethod
    def redeal(self, seat: int, seed: bytes) -> Self:
        """A duel that `seat` cannot tell from this one, made from what they know and `seed` alone."""

    @abstractmethod
    def _next_pick(self, seat: int, picks: Move) -> Choice | None:
        """As `choices`, for a deciding seat and picks that are known to be legal."""

    @abstractmethod
    def _play(self, seat: int, move: Move) -> list[Event]:
        """As `apply`, for a move that is known to be legal."""

    @abstractmethod
    def _finish(self, result: Result) -> None: ...
