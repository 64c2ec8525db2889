"""A move is a tuple of picks, each the answer to one `Choice`."""

from collections.abc import Iterable

import msgspec

Move = tuple[str, ...]
"""A whole move, or the picks made so far."""

_JOINER = "+"


class IllegalMove(ValueError):
    """The move was refused and nothing changed."""


class Choice(msgspec.Struct, frozen=True, gc=False):
    """The next pick: one of `options`, or with `some` a number of them, joined by `some_of`.

    Options are distinct short ids without a "+". A choice can always be answered, and every answer leads on to a
    complete move.
    """

    kind: str
    """What is being asked, in the game's own word. Its narrator turns that into a question."""
    options: tuple[str, ...]
    some: tuple[int, int] | None = None
    """The least and the most options to take."""
    final: tuple[str, ...] = ()
    """Options that complete the move, so that the game is not asked for a further pick. There may be others."""

    def allows(self, pick: str) -> bool:
        if self.some is None:
            return pick in self.options
        taken = members(pick)
        least, most = self.some
        return least <= len(taken) <= most and len(set(taken).intersection(self.options)) == len(taken)


def some_of(options: Iterable[str]) -> str:
    """The pick that takes these options."""
    return _JOINER.join(options)


def members(pick: str) -> list[str]:
    """The options that a `some_of` pick took."""
    return pick.split(_JOINER) if pick else []
