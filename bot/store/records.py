"""What is stored, as immutable values. Those kept as JSON may gain fields with defaults, and never lose one."""

import enum

import msgspec
from msgspec.structs import replace

CHANNEL = 2
"""The audience beside seats 0 and 1."""
FORMER_PLAYER = "Former player"
FORGOTTEN_DECK = "a deck"


class Person(msgspec.Struct, frozen=True):
    id: int | None
    name: str
    username: str


class MatchScore(msgspec.Struct, frozen=True):
    wins: tuple[int, int] = (0, 0)
    draws: int = 0

    @property
    def duels(self) -> int:
        return sum(self.wins) + self.draws


class MatchPart(msgspec.Struct, frozen=True):
    """How a duel's match stood when the duel began."""

    score: MatchScore = MatchScore()
    tournament: str | None = None
    """Its name."""
    secret_decks: bool = False


class Terms(msgspec.Struct, frozen=True):
    """What a challenge proposes and a duel is played under."""

    game: str
    pace: str = "live"
    options: dict[str, str | int] = {}
    casual: bool = False
    """Played without ratings."""
    lesson: bool = False
    on_hold: bool = False
    """Of a duel: it began soon after a player had deleted their data, and so is not rated."""
    over_limit: bool | None = None
    """Of a duel: its pair had begun the day's rated duels before it. With None they are counted when it ends."""
    best_of: int = 1
    match: MatchPart | None = None
    """Of a duel that belongs to one. The two fields before `best_of` are then those of the match's first duel."""
    language: str | None = None
    """The code of the one in which it was begun. Its public messages are in that, unless the server has one."""
    named_computer_deck: bool = False
    """Of a practice: the player chose the computer's deck, so a rematch keeps it."""


class Place(msgspec.Struct, frozen=True):
    guild_id: int | None
    channel_id: int | None


class NamedDeck(msgspec.Struct, frozen=True):
    name: str
    cards: dict[str, int]


class Order(enum.StrEnum):
    """A standing order: when to be asked for an answer."""

    ALWAYS = "always"
    ACTIONS = "actions"
    ATTACKS = "attacks"
    ABLE = "able"
    """As `ACTIONS`, but a lone Pass is made after a pause. It is the only order that looks at hidden cards."""


class Swap(enum.StrEnum):
    """Which deck of a player's could not be played, so that they got another."""

    DEFAULT = "default"
    PICKED = "picked"


class UndoPoint(msgspec.Struct, frozen=True, array_like=True):
    """A position to go back to."""

    length: int
    """Of its history."""
    acted: int
    missed: int = 0
    """These two as they were in `Progress`."""


class Progress(msgspec.Struct, frozen=True):
    """The part of a seat that changes during a duel."""

    decision: int = 0
    """Counts up whenever the seat is asked anew. Buttons carry it, which is how stale ones are known."""
    acted: int = 0
    """The history entry of the player's own last move."""
    order: Order = Order.ACTIONS
    muted: bool = False
    """Not to be asked for answers until their next turn."""
    bank: float = 0
    """Seconds left for this turn, as of when the clock last stopped."""
    deadline: float | None = None
    warning: float | None = None
    warned: int = 0
    """The decision during which the last warning fell due."""
    missed: int = 0
    missed_turn: int = 0
    excused: int = 0
    """By how many answers' time their deadline was put off, because their panel was not getting through."""
    by_dm: bool = True
    """False where the duel is played in its ephemeral panel alone."""
    answering: bool = False
    """They want to answer their own action, so no standing order passes their next window."""
    pause: float | None = None
    """When the move is made that they have no choice in."""
    undo: tuple[UndoPoint, ...] = ()
    """Oldest first."""
    took_back: int = 0
    """The length of the history after their last Undo."""
    opened: bool = False
    """They have moved in a turn of their own."""
    aborted: bool = False
    offers: int = 0
    """Of a draw, so far."""
    offered_in: int = 0
    """The turn of the last."""
    offering: bool = False
    """It has not been declined."""
    away: bool = False
    """They have missed a deadline, and have not clicked since."""
    hurried: bool = False
    """Their deadline is a short one for that reason."""
    swap: Swap | None = None


class Seat(msgspec.Struct, frozen=True):
    person: Person
    deck: NamedDeck
    progress: Progress = Progress()
    computer: str | None = None
    """Its level, if the computer sits here."""


class Reason(enum.StrEnum):
    """Why a duel was called off."""

    MANAGER = "manager"
    REPLACED = "replaced"
    UNREACHABLE = "unreachable"
    DAMAGED = "damaged"
    ERROR = "error"
    ABORTED = "aborted"
    ABANDONED = "abandoned"
    ORGANISER = "organiser"


class DuelRecord(msgspec.Struct, frozen=True):
    id: int
    place: Place
    terms: Terms
    pack: str
    seats: tuple[Seat, Seat]
    started_at: float
    version: int = 1
    length: int = 1
    """How many entries its history has."""
    turn: int = 0
    ended_at: float | None = None
    winner: int | None = None
    ending: str | None = None
    reason: Reason | None = None
    damaged: bool = False
    """Some of it could not be read, and has been filled in."""
    last_turn: int | None = None
    """Time has been called, and it is drawn when this turn ends."""

    def with_progress(self, seat: int, **changes: object) -> "DuelRecord":
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], progress=replace(seats[seat].progress, **changes))
        return replace(self, seats=(seats[0], seats[1]))

    @property
    def wake(self) -> float | None:
        """When a clock next needs attention."""
        clocks = [seat.progress for seat in self.seats if seat.progress.deadline is not None]
        moments = (moment for clock in clocks for moment in (clock.warning or clock.deadline, clock.pause))
        return min((moment for moment in moments if moment is not None), default=None)


class Challenge(msgspec.Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    terms: Terms
    challenger: Person
    opponent_id: int | None
    expires: float
    rematch_of: int | None = None
    message_id: int | None = None


class Post(msgspec.Struct, frozen=True):
    """A message that the bot keeps up to date."""

    channel_id: int | None = None
    message_id: int | None = None
    shown: int = 0
    """The duel's version in it."""
    mark: int = 0
    """For programs that use `posts.of_duel`: the four fields below in one number, by the post's role."""
    turn: int = 0
    """Of a board: the turn in it."""
    decision: int = 0
    """Of a panel or a nudge: the decision that the player was last told of."""
    warned: bool = False
    """Of a nudge: it said that time is running out."""
    refused_in: int = 0
    """Of `posts.LOST`: the turn in which the channel last refused the board, or `posts.FOUND`."""


def to_json(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()
