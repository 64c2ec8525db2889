"""The explicit stack of pending work that lets a duel be saved, copied and re-dealt at any decision."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

MAX_STEPS = 5_000
"""No legal move comes near this; cards that trigger each other for ever do."""

T = TypeVar("T")
S = TypeVar("S")


class EndlessLoop(RuntimeError):
    """One move ran more than `MAX_STEPS` steps."""


class Steps(Generic[T]):
    """One game's handlers, by step type. `T` is the game's mutable table.

    A step is a small frozen struct. A handler changes the table and may push further steps. A step without a handler
    is a question: it stays on top of the stack until a player's move answers it. Ending the duel clears the stack.
    """

    def __init__(self) -> None:
        self._handlers: dict[type, Callable[[T, Any], None]] = {}

    def on(self, step: type[S]) -> Callable[[Callable[[T, S], None]], Callable[[T, S], None]]:
        def register(handler: Callable[[T, S], None]) -> Callable[[T, S], None]:
            self._handlers[step] = handler
            return handler

        return register

    def run(self, table: T, stack: list[Any]) -> None:
        """Work from the top of `stack` until it is empty or a question lies there."""
        handlers = self._handlers
        left = MAX_STEPS
        while stack and (kind := type(stack[-1])) in handlers:
            if not left:
                raise EndlessLoop(f"a move did not finish within {MAX_STEPS} steps")
            left -= 1
            handlers[kind](table, stack.pop())
