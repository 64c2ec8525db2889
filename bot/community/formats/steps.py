"""What a format says must happen when a round is over."""

from typing import NamedTuple


class Pairing(NamedTuple):
    """Of entrants, the better seed first."""

    first: int
    second: int | None = None
    """None for a bye, or a walkover."""
    slot: int | None = None


class Round(NamedTuple):
    pairings: list[Pairing]


class Finish(NamedTuple):
    champion: int | None
    """None if nobody is left who could be."""


Step = Round | Finish
