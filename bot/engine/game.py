"""A game with one card pool: the half of the contract that never changes during a duel."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, Literal, Self

from bot.engine.cards import CardInfo, Deck
from bot.engine.formats import Upgrades
from bot.engine.moves import Move
from bot.engine.state import State, V
from bot.text.language import ENGLISH, Language, Phrase, joined, phrase

Options = Mapping[str, str | int]
"""What a challenge chose among the game's own options, by name."""


@dataclass(frozen=True)
class DuelOption:
    """A game's own option of `/duel`. `Options` holds it only where the challenge set it. Its texts are phrases."""

    name: str
    """One lower-case word, or several joined by underscores."""
    about: str
    values: Mapping[str, str] | range
    """A label for each value, the default first; or the whole numbers that it takes."""
    allows: Literal["more", "fewer", "same"] = "more"
    """Which decks its other named values allow, beside the default. With "same" they are no formats."""
    zero: str = ""
    """The label of 0, where that switches the option off."""
    meaning: str = ""
    """For a newcomer who reads the challenge: a sentence on what changes when it is not at its default."""
    opens_lists: bool = False
    """Away from its default, each player can read the other's deck list."""
    label: str = ""
    """Its name in a sentence: "Round limit"."""

    @property
    def default(self) -> str | int | None:
        """The value that is as good as leaving the option out, if there is one."""
        if isinstance(self.values, range):
            return 0 if self.zero else None
        return next(iter(self.values))

    @property
    def is_format(self) -> bool:
        return isinstance(self.values, Mapping) and self.allows != "same"

    def read(self, text: str) -> str | int:
        """Raises ValueError, saying what the option takes."""
        name = Phrase(lambda language: language.command(self.name))
        if isinstance(self.values, range):
            if text.isdecimal() and len(text) < 10 and int(text) in self.values:
                return int(text)
            least, most = self.values[0], self.values[-1]
            raise ValueError(
                phrase("{option} takes a whole number from {least} to {most}.", option=name, least=least, most=most)
            )
        if text in self.values:
            return text
        raise ValueError(phrase("{option} takes one of: {values}.", option=name, values=", ".join(self.values)))

    def describe(self, value: str | int) -> str:
        """A phrase, as is `explain`."""
        number = str(value) if value else self.zero or "0"
        chosen = number if isinstance(self.values, range) else self.values[str(value)]
        return joined([self.label or self.name.replace("_", " ").capitalize(), chosen], ": ")

    def explain(self, value: str | int) -> str:
        """`describe` as a sentence, with what it means."""
        return joined([joined([self.describe(value), "."], ""), self.meaning if value != self.default else ""])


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
    knows_bundled_lists: ClassVar[bool] = False
    """True if a player can read the other's deck list where that equals one of `starters.bundled_lists`."""
    loser_chooses_start: ClassVar[bool] = False
    """True if its rules let a match's loser say who starts the next duel. It then has `let_start`."""
    undoable: ClassVar[frozenset[str] | None] = None
    """The kinds of event that use no chance, and in which no hidden card is drawn, seen or shown.

    A move that has only such events can be taken back. Without them a game has no Undo.
    """
    meta_duels: ClassVar[int] = 10_000
    """The default budget of `duelhall meta`, in units of `duel_work`: what two cores play in about ten minutes."""
    catalogue: Mapping[str, CardInfo]
    """Every card of the pool, by id."""
    language: Language = ENGLISH
    """Of the catalogue."""

    def in_language(self, language: Language) -> Self:
        """The same game, with its cards in that language."""
        if language not in self._translations:
            translated = copy.copy(self)
            translated.language = language
            translated.word_cards()
            self._translations[language] = translated
        return self._translations[language]

    @cached_property
    def _translations(self) -> dict[Language, Self]:
        """Shared with the copies in it."""
        return {self.language: self}

    def word_cards(self) -> None:
        """Make `catalogue` anew in `language`. A game that does not has its cards in English alone."""

    def card_name(self, card_id: str) -> Phrase:
        """For a sentence whose reader is not known yet."""
        return Phrase(lambda language: self.in_language(language).catalogue[card_id].name)

    def formats(self) -> list[Options]:
        """The default options, then each other value of an option that says which decks are legal."""
        formats: list[Options] = [{}]
        for option in self.options:
            if option.is_format:
                formats += [{option.name: str(value)} for value in list(option.values)[1:]]
        return formats

    def faults_in_every_format(self, deck: Deck) -> list[str]:
        """Nothing if some format allows the deck. Otherwise its faults in the freest: the last that allows more."""
        narrowing = {option.name for option in self.options if option.allows == "fewer"}
        freest_last = sorted(self.formats(), key=narrowing.isdisjoint)
        faults = [self.deck_faults(deck, options) for options in freest_last]
        return faults[-1] if all(faults) else []

    def has_open_lists(self, options: Options) -> bool:
        """Whether each player can read the other's deck list, whatever it is."""
        return any(it.opens_lists and options.get(it.name, it.default) != it.default for it in self.options)

    def misprints(self) -> list[str]:
        """Fields that the rules ignore or that make a card's text false, each as "game/file: card 'id': field 'x': …".

        `cards check` refuses them. The bot only logs them, so that a pack which an earlier release took still starts.
        """
        return []

    @abstractmethod
    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        """Every reason why a deck of known cards cannot be played, in `language`, each with what to do."""

    def deck_leader(self, deck: Deck) -> str | None:
        """The card that the computer builds its duel on, in a game where each deck has one. The deck may be partial.

        `duelhall meta` puts one kind of them in a deck, and takes decks with the same one for variants of each other.
        """
        return None

    @abstractmethod
    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> State[V]:
        """A duel between legal decks, at its first decision. The order of a deck's entries makes no difference."""

    def let_start(self, state: State[V], seat: int) -> None:
        """Give `seat` the first turn of a duel that `start` has just made."""
        raise NotImplementedError(f"{self.title} leaves it to chance who starts")

    def hide_lists(self, state: State[V]) -> None:
        """In a duel that `start` has just made, let nobody read a deck list for being a bundled one."""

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

    def duel_work(self, decisions: int) -> float:
        """How many ordinary duels the computer could play in the time of this one, where decks differ much in that."""
        return 1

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
