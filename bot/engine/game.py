"""A game with one card pool: the half of the contract that never changes during a duel."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic

from bot.engine.cards import CardInfo, Deck
from bot.engine.formats import Upgrades
from bot.engine.moves import Move
from bot.engine.state import State, V

Options = Mapping[str, str | int]
"""What a challenge chose among the game's own options, by name."""


@dataclass(frozen=True)
class DuelOption:
    """A game's own option of `/duel`. `Options` holds it only where the challenge set it."""

    name: str
    """One lower-case word, or several joined by underscores."""
    about: str
    values: Mapping[str, str] | range
    """A label for each value, the default first; or the whole numbers that it takes."""

    def read(self, text: str) -> str | int:
        """Raises ValueError, saying what the option takes."""
        if isinstance(self.values, range):
            if text.isdecimal() and len(text) < 10 and int(text) in self.values:
                return int(text)
            raise ValueError(f"{self.name} takes a whole number from {self.values[0]} to {self.values[-1]}.")
        if text in self.values:
            return text
        raise ValueError(f"{self.name} takes one of: {', '.join(self.values)}.")

    def describe(self, value: str | int) -> str:
        label = value if isinstance(self.values, range) else self.values[str(value)]
        return f"{self.name.replace('_', ' ').capitalize()}: {label}"


class Game(ABC, Generic[V]):
    key: ClassVar[str]
    title: ClassVar[str]
    options: ClassVar[tuple[DuelOption, ...]] = ()
    view_type: type[V]
    view_format: ClassVar[int] = 1
    """Stored views and events carry this number. Older views go through `view_type.upgrades`."""
    event_upgrades: ClassVar[Upgrades] = {}
    """Each gets one event. A format in which only views changed needs none."""
    has_answers: ClassVar[bool] = True
    """False if it never opens a window, so that standing orders mean nothing in it."""
    undoable: ClassVar[frozenset[str] | None] = None
    """The kinds of event that use no chance, and in which no hidden card is drawn, seen or shown.

    A move that has only such events can be taken back. Without them a game has no Undo.
    """
    catalogue: Mapping[str, CardInfo]
    """Every card of the pool, by id."""

    def formats(self) -> list[Options]:
        """The default options, then each other value of an option that has named values."""
        formats: list[Options] = [{}]
        for option in self.options:
            if isinstance(option.values, Mapping):
                formats += [{option.name: value} for value in list(option.values)[1:]]
        return formats

    def faults_in_every_format(self, deck: Deck) -> list[str]:
        """Nothing if some format allows the deck. Otherwise its faults in the last format, which is the freest."""
        faults = [self.deck_faults(deck, options) for options in self.formats()]
        return faults[-1] if all(faults) else []

    @abstractmethod
    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        """Every reason why a deck of known cards cannot be played, each a sentence that says what to do."""

    @abstractmethod
    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> State[V]:
        """A duel between legal decks, at its first decision. The order of a deck's entries makes no difference."""

    @abstractmethod
    def load(self, snapshot: bytes) -> State[V]:
        """The duel that `State.dump` saved. Raises `Unreadable`."""

    # The rest is for computer players. They pass only re-dealt duels, so these may read the whole table.

    @abstractmethod
    def evaluate(self, state: State[V], seat: int) -> float:
        """How far `seat` is ahead in an unfinished duel that is at rest. 1 is a clear lead."""

    def forecast(self, state: State[V], seat: int) -> float:
        """The evaluation of the levels above easy, for a game that has a keener one."""
        return self.evaluate(state, seat)

    def at_rest(self, state: State[V]) -> bool:
        """Nothing is under way: the decider may act freely, and their default move does nothing."""
        return True

    def stage(self, state: State[V], pick: str) -> int:
        """When in a turn to consider the moves that start with `pick`. The lowest stage comes first."""
        return 0

    def reflex(self, state: State[V], seat: int) -> Move | None:
        """A fair move by rule of thumb, for a decision that looking ahead would judge badly or slowly.

        During set-up and in a window the searching levels make it without a search.
        """
        return None

    def opening(self, state: State[V], seat: int) -> Move | None:
        """The hard level's move during set-up, for a game that knows a better one than `reflex`."""
        return None
