"""A game with one card pool: the half of the contract that never changes during a duel."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic

from bot.engine.cards import CardInfo, Deck
from bot.engine.state import State, V

Options = Mapping[str, str | int]
"""What a challenge chose among the game's own options, by name."""


class Game(ABC, Generic[V]):
    key: ClassVar[str]
    title: ClassVar[str]
    view_type: type[V]
    view_format: ClassVar[int] = 1
    """Stored views and events carry this number."""
    catalogue: Mapping[str, CardInfo]
    """Every card of the pool, by id."""

    @abstractmethod
    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        """Every reason why a deck of known cards cannot be played, each a sentence that says what to do."""

    @abstractmethod
    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> State[V]:
        """A duel between legal decks, at its first decision. The order of a deck's entries makes no difference."""

    @abstractmethod
    def load(self, snapshot: bytes) -> State[V]:
        """The duel that `State.dump` saved. Raises `Unreadable`."""
