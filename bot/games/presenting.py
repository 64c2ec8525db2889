"""How a game is put into words and pictures. Everything here gets views and seen events, never the state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from PIL.Image import Image

from bot.engine.cards import Deck
from bot.engine.events import Seen
from bot.engine.moves import Choice, Move
from bot.engine.state import Result, V

Names = tuple[str, str]
"""The players' names by seat, ready to use: escaped for text, drawable for pictures."""


@dataclass(frozen=True, slots=True)
class Label:
    """One option as a player reads it. Plain text without players' names; each text fits 100 characters."""

    text: str
    """What the option does: "1B Ash Warden: 25 damage, captures". On a button it fits 80 characters."""
    detail: str = ""
    """A second line in menus, such as the card's text."""
    group: str = ""
    """Options of one group share a menu with this caption. A choice has at most three groups."""
    button: bool = False
    """Offer it as a button, for Pass and End turn. A choice has at most three."""
    confirm: str = ""
    """A question to ask once before a move that ends with this option is made."""


@dataclass(frozen=True, slots=True)
class Menu:
    question: str
    """Plain text of at most 150 characters that names the earlier picks: "Attack with 2A Ash Warden: which target?"."""
    labels: Sequence[Label]
    """One for each option, in the same order."""
    empty: str = "None"
    """The button for taking no option, where a choice of some allows that."""


@dataclass(frozen=True, slots=True)
class Held:
    """A card that only its holder sees."""

    card: str
    where: str = ""
    """Empty for the hand, or its place on the field: "under 1B"."""
    why_not: str = ""
    """Why it cannot be played in the open decision, as a short phrase. Empty if it can, or if nothing is asked."""


@dataclass(frozen=True, slots=True)
class Topic:
    """One page of `/rules`."""

    title: str
    text: str
    """Markdown, at most 3,500 characters."""
    aliases: tuple[str, ...] = ()


class Narrator(ABC, Generic[V]):
    """Words. Markdown, unless a method says otherwise."""

    @abstractmethod
    def topics(self) -> Sequence[Topic]:
        """The rules, with an overview first and a topic for each keyword."""

    @abstractmethod
    def tell(self, event: Seen, names: Names) -> str:
        """One line of the log, or "" for an event that is not worth one."""

    @abstractmethod
    def ending(self, result: Result, names: Names) -> str:
        """One sentence on who won, and how. Only the endings of the game's own rules are asked for."""

    @abstractmethod
    def status(self, view: V) -> str:
        """A few plain words on where the duel stands: "Turn 3 · Combat"."""

    @abstractmethod
    def alt_text(self, view: V, names: Names) -> str:
        """The board in plain text of at most 1,024 characters."""

    @abstractmethod
    def describe(self, view: V, names: Names) -> str:
        """All that the board picture says, in short lines and at most 3,500 characters."""

    @abstractmethod
    def face_up(self, view: V) -> Sequence[str]:
        """The ids of the face-up cards in play, each once, for reading their texts."""

    @abstractmethod
    def held(self, view: V) -> Sequence[Held]:
        """A seat's hand, then its face-down cards."""

    @abstractmethod
    def prompt(self, view: V, names: Names) -> str:
        """What a deciding seat is asked, in at most 800 characters. An answer's prompt says what is being answered."""

    @abstractmethod
    def menu(self, view: V, picks: Move, choice: Choice) -> Menu:
        """The words for a deciding seat's next pick."""


class Painter(ABC, Generic[V]):
    """Pictures, in RGB. Called from worker threads; the caller never changes what it gets."""

    @abstractmethod
    def board(self, view: V, names: Names) -> Image:
        """The spectators' view, about 1280 x 800."""

    @abstractmethod
    def hand(self, held: Sequence[Held]) -> Image:
        """One or more hidden cards, for their holder."""

    @abstractmethod
    def card(self, card_id: str) -> Image: ...

    @abstractmethod
    def deck(self, title: str, detail: str, cards: Deck) -> Image:
        """Known cards with their counts and curve, under a drawable title and a line of detail."""
