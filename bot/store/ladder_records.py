"""What the ladder stores, as immutable values."""

import enum

import msgspec

from bot.store.records import Person

PROVISIONAL_DUELS = 5


class Stakes(enum.StrEnum):
    """What a duel counted for, or why it counted for nothing. Settled when it ends."""

    RATED = "rated"
    EARLY = "early surrender"
    ABSENT = "loser never moved"
    EARLY_DRAW = "early draw"
    CASUAL = "casual"
    CALLED_OFF = "called off"
    NO_OPPONENT = "no opponent"
    DAILY_LIMIT = "daily limit"
    ON_HOLD = "on hold"
    IN_MATCH = "part of a match"

    @property
    def rates_loser(self) -> bool:
        return self in (Stakes.RATED, Stakes.EARLY, Stakes.ABSENT)


class Ladder(msgspec.Struct, frozen=True):
    id: int
    guild_id: int
    game: str
    season: int
    ledger: int


class Standing(msgspec.Struct, frozen=True):
    mu: float
    sigma: float
    rating: int
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    """Wins in a row, or below zero losses in a row."""

    @property
    def duels(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def provisional(self) -> bool:
        return self.duels < PROVISIONAL_DUELS


class Bout(msgspec.Struct, frozen=True):
    """As much of a result as ratings depend on."""

    number: int
    players: tuple[int, int]
    winner: int | None
    stakes: Stakes


class Change(msgspec.Struct, frozen=True):
    before: int
    after: int


class Result(msgspec.Struct, frozen=True):
    duel_id: int
    ladder: Ladder
    ended_at: float
    people: tuple[Person, Person]
    decks: tuple[str, str]
    winner: int | None
    stakes: Stakes
    void: bool
    changes: tuple[Change, Change] | None
    ends_match: bool = False
    """Its stakes and changes are those of the whole match."""


class Rung(msgspec.Struct, frozen=True):
    """A line of a leaderboard."""

    person: Person
    standing: Standing
    place: int | None
    """Equal ratings share a place. None while provisional, or not listed."""
    listed: bool = True
