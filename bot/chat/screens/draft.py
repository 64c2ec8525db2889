"""A move in the making, and its short form in a button's id."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.chat.api.content import MENU_OPTIONS
from bot.engine.moves import Choice, IllegalMove, Move, some_of
from bot.engine.state import State


@dataclass(frozen=True)
class Draft:
    """Picks are held as numbers: the option's position, or for a choice of some, a bit for each option taken.

    A decision's choices never change, so the numbers mean the same after a restart, and no id names a card.
    """

    path: tuple[int, ...] = ()
    page: int = 0
    ticked: int = 0
    """The options taken so far in a choice of some that needs more than one page."""
    answering: bool = False
    """The player wants to answer this move themselves."""

    def __str__(self) -> str:
        return f"{'.'.join(f'{number:x}' for number in self.path)}/{self.page}/{self.ticked:x}{'/a' * self.answering}"

    @staticmethod
    def parse(text: str) -> "Draft":
        path, page, ticked, *answering = text.split("/")
        numbers = tuple(int(number, 16) for number in path.split(".") if number)
        return Draft(numbers, int(page), int(ticked, 16), bool(answering))

    def then(self, number: int) -> "Draft":
        return Draft((*self.path, number), answering=self.answering)

    def after_click(
        self, state: State[Any], seat: int, verb: str, more: Sequence[str], values: Sequence[str]
    ) -> "Draft":
        """A button's id holds its whole draft. A menu's holds the draft before it, and then `more`."""
        chosen = [int(value.partition("@")[0]) for value in values]
        if verb == "tick":
            # The release's ids name no options, as each of its pages had as many as a menu holds.
            start, stop = map(int, more) if more else (self.page * MENU_OPTIONS, (self.page + 1) * MENU_OPTIONS)
            return replace(self, ticked=self.ticked & ~bits(range(start, stop)) | bits(chosen))
        if not chosen:
            return self.forward(state, seat)
        choice = self.choice(state, seat)
        return self.then(bits(chosen) if choice is not None and choice.some else chosen[0]).forward(state, seat)

    def picks(self, state: State[Any], seat: int) -> Move:
        picks: Move = ()
        for number in self.path:
            choice = state.choices(seat, picks)
            if choice is None or not 0 <= number < (1 << len(choice.options) if choice.some else len(choice.options)):
                raise IllegalMove("no such option")
            taken = (option for position, option in enumerate(choice.options) if number >> position & 1)
            picks = (*picks, some_of(taken) if choice.some else choice.options[number])
        return picks

    def choice(self, state: State[Any], seat: int) -> Choice | None:
        return state.choices(seat, self.picks(state, seat))

    def forward(self, state: State[Any], seat: int) -> "Draft":
        """Past the picks that are not worth a click."""
        return self.then(0).forward(state, seat) if self._is_skipped(state, seat) else self

    def back(self, state: State[Any], seat: int) -> "Draft":
        """To the last pick that the player made."""
        earlier = Draft(self.path[:-1], answering=self.answering and bool(self.path))
        return earlier.back(state, seat) if earlier._is_skipped(state, seat) else earlier

    def _is_skipped(self, state: State[Any], seat: int) -> bool:
        """A middle pick with one option. A first or last pick is always shown, so no move makes itself."""
        choice = self.choice(state, seat)
        if not self.path or choice is None or choice.some or len(choice.options) > 1:
            return False
        return self.then(0).choice(state, seat) is not None


def bits(positions: Iterable[int]) -> int:
    return sum(1 << position for position in set(positions))
