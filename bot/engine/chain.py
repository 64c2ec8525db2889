"""Last in, first out, with the players asked in turn. How much resolves after two passes is the game's rule."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

L = TypeVar("L")


class Chain(msgspec.Struct, Generic[L], array_like=True, gc=False):
    links: list[L] = []
    """Immutable, oldest first."""
    asked: int = 0
    passes: int = 0

    def copy(self) -> "Chain[L]":
        return Chain(self.links.copy(), self.asked, self.passes)

    def add(self, link: L, seat: int) -> None:
        self.links.append(link)
        self.asked, self.passes = 1 - seat, 0

    def open_after(self, seat: int) -> None:
        """Start a round of asking after `seat` has acted, with their opponent."""
        self.asked = 1 - seat
        self.passes = 0

    def decline(self) -> None:
        self.asked = 1 - self.asked
        self.passes += 1

    def next_to_ask(self, may_answer: Callable[[int], bool]) -> int | None:
        """Pass for whoever cannot answer. None after two passes in a row.

        `may_answer` must look at public facts only, or being asked would give a hidden card away.
        """
        while self.passes < 2:
            if may_answer(self.asked):
                return self.asked
            self.asked, self.passes = 1 - self.asked, self.passes + 1
        return None
