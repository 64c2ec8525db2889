"""What a run found."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.cards import Deck
from bot.terminal.balancing import Rate, Standings


class Verdict(StrEnum):
    JOINED = "joined"
    REPLACED = "replaced"
    NO_BETTER = "no better"
    TOO_WEAK = "too weak"


@dataclass(frozen=True)
class Challenge:
    search: int
    """From 1."""
    free: bool
    """Whether the deck was allowed to be like any in the field."""
    deck: int
    rate: Rate
    """Against the field that it was searched against."""
    verdict: Verdict
    rivals: Sequence[int]
    """The decks that it replaced, or would have."""


@dataclass(frozen=True)
class Findings:
    decks: Sequence[Deck]
    """The known decks, then each challenger. A deck's number is its place here."""
    members: Sequence[int]
    """The final field. `standings`, `mix` and `order` go by places in it."""
    standings: Standings
    mix: Sequence[float]
    challenges: Sequence[Challenge]
    left: Mapping[int, str]
    playable: Sequence[str]
    """The cards that a legal deck can hold."""
    duels: int
    unfinished: Sequence[tuple[Deck, Deck]]
    """The decks of each duel that had to be stopped."""

    @property
    def order(self) -> list[int]:
        return self.standings.ranked() or [0]

    @property
    def usage(self) -> dict[str, int]:
        """How many decks of the field hold each card that any does, the most used first."""
        held = Counter(card for member in self.members for card in self.decks[member])
        return dict(sorted(held.items(), key=lambda entry: (-entry[1], entry[0])))

    @property
    def unused(self) -> list[str]:
        return sorted(set(self.playable) - self.usage.keys())
