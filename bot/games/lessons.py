"""A guided first duel: a prepared position on the real engine, and a script of every decision in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.moves import Move
from bot.engine.state import State

LEARNER, TEACHER = 0, 1
"""Their seats."""


@dataclass(frozen=True)
class Step:
    seat: int
    move: Move
    text: str = ""
    """For the learner: one idea and what to do, in Markdown of at most 500 characters.

    A step without text is played by itself: all of the teacher's, and a pass that would teach nothing.
    """


@dataclass(frozen=True)
class Lesson:
    start: Callable[[], State[Any]]
    """The prepared position, the same every time."""
    steps: Sequence[Step]
    """In order, up to the learner's win."""
    closing: str
    """What was learned and what was left out, in at most 500 characters."""
