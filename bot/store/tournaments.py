"""Tournaments, their entrants and their announcements."""

import enum
from functools import cached_property

import msgspec

from bot.store import jobs, matches
from bot.store.database import Connection
from bot.store.matches import Match
from bot.store.records import NamedDeck, Person, Swap, Terms
from bot.store.rows import Table


class Format(enum.StrEnum):
    SWISS = "swiss"
    SINGLE = "single"
    DOUBLE = "double"
    ROUND_ROBIN = "round-robin"


class Plan(msgspec.Struct, frozen=True):
    """What the organiser chose."""

    format: Format
    terms: Terms
    round_time: float
    """In seconds."""
    rounds: int | None = None
    """Of a Swiss, if not the usual number."""
    top_cut: int = 0
    open_lists: bool = False
    banned: tuple[str, ...] = ()
    """Cards, by id."""
    most: int = 256
    """Entrants."""


class Stage(enum.StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Tournament(msgspec.Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    name: str
    plan: Plan
    seed: int
    """Of the draw."""
    starts_at: float | None = None
    stage: Stage = Stage.SIGN_UP
    pack: str | None = None
    """The cards that it started with, which all its duels use."""
    rounds: int = 0
    """Of a Swiss before its cut, or of a round robin."""
    round: int = 0
    deadline: float | None = None
    """The round's time limit."""
    overtime: bool = False
    """That limit has passed."""
    paused: float | None = None
    """Since when."""
    revision: int = 0
    """Counts the changes that a pairing depends on."""
    message_id: int | None = None
    """Of the sign-up."""
    champion: int | None = None
    ended_at: float | None = None


class Drop(enum.StrEnum):
    """Why an entrant is out."""

    LEFT = "left"
    ORGANISER = "organiser"
    NO_SHOW = "no-show"
    GONE = "left the server"
    NO_DECK = "no legal deck"


class Entrant(msgspec.Struct, frozen=True):
    id: int
    tournament_id: int
    user_id: int | None
    name: str
    username: str
    computer: str | None = None
    """Its level, if it is the computer."""
    pick: str | None = None
    """The key of the deck that they chose."""
    deck: NamedDeck | None = None
    """As it was locked."""
    swap: Swap | None = None
    seed: int | None = None
    """From 1. None for somebody who has not come into the draw."""
    dropped: Drop | None = None

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.username)


class News(enum.StrEnum):
    ROUND = "round"
    ADDED = "added"
    DROPPED = "dropped"
    NO_DECK = "no deck"
    EXTENDED = "extended"
    POSTPONED = "postponed"
    OVERRULED = "overruled"
    TIME = "time"
    PAUSED = "paused"
    THREADS_BARRED = "threads barred"
    THREADS_FULL = "threads full"
    RESUMED = "resumed"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    NOBODY_LEFT = "nobody left"
    CHAMPION = "champion"


class Announcement(msgspec.Struct, frozen=True):
    id: int
    tournament_id: int
    kind: News
    number: int = 0
    posted: bool = False
    message_id: int | None = None


class Event(msgspec.Struct, frozen=True, dict=True):
    """A tournament with all that its pairings and standings follow from."""

    tournament: Tournament
    entrants: dict[int, Entrant]
    matches: list[Match]

    @cached_property
    def field(self) -> list[Entrant]:
        """Those in the draw, by seed."""
        return sorted((it for it in self.entrants.values() if it.seed), key=lambda it: it.seed or 0)

    def is_in(self, entrant_id: int | None) -> bool:
        return entrant_id is not None and self.entrants[entrant_id].dropped is None


_TOURNAMENTS = Table("tournaments", Tournament, json=("plan",))
_ENTRANTS = Table("entrants", Entrant, json=("deck",))
_ANNOUNCEMENTS = Table("announcements", Announcement)
insert, change, find, get = _TOURNAMENTS.insert, _TOURNAMENTS.change, _TOURNAMENTS.find, _TOURNAMENTS.get
add_entrant, change_entrant, get_entrant = _ENTRANTS.insert, _ENTRANTS.change, _ENTRANTS.get


def event(db: Connection, tournament_id: int) -> Event:
    entrants = {entrant.id: entrant for entrant in entrants_of(db, tournament_id)}
    return Event(get(db, tournament_id), entrants, matches.of_tournament(db, tournament_id))


def revise(db: Connection, tournament_id: int) -> None:
    """Outdates a pairing that is being worked out, and asks for one if it is due."""
    db.execute("UPDATE tournaments SET revision = revision + 1 WHERE id = ?", (tournament_id,))
    jobs.add(db, jobs.Kind.PAIR, tournament_id)


def unfinished_ids(db: Connection) -> list[int]:
    return [row[0] for row in db.execute("SELECT id FROM tournaments WHERE ended_at IS NULL")]


def of_server(db: Connection, guild_id: int | None, most: int) -> list[Tournament]:
    """The unfinished ones first, then from the one that ended last."""
    condition = "guild_id = ? ORDER BY ended_at DESC NULLS FIRST, id DESC LIMIT ?"
    return _TOURNAMENTS.where(db, condition, guild_id, most)


def titles(db: Connection, guild_id: int, user_id: int) -> list[Tournament]:
    """Those that they won on that server, the latest first."""
    condition = "champion IN (SELECT id FROM entrants WHERE user_id = ?) AND guild_id = ? ORDER BY ended_at DESC"
    return _TOURNAMENTS.where(db, condition, user_id, guild_id)


def entrants_of(db: Connection, tournament_id: int) -> list[Entrant]:
    return _ENTRANTS.where(db, "tournament_id = ? ORDER BY id", tournament_id)


def entrant(db: Connection, tournament_id: int, user_id: int | None) -> Entrant | None:
    return _ENTRANTS.first(db, "tournament_id = ? AND user_id = ?", tournament_id, user_id)


def entries_of(db: Connection, user_id: int) -> list[Entrant]:
    return _ENTRANTS.where(db, "user_id = ? ORDER BY id", user_id)


def open_entries_of(db: Connection, user_id: int) -> list[Entrant]:
    """In unfinished tournaments, unless they have dropped."""
    unfinished = "(SELECT ended_at FROM tournaments WHERE tournaments.id = tournament_id) IS NULL"
    return _ENTRANTS.where(db, f"user_id = ? AND dropped IS NULL AND {unfinished} ORDER BY id", user_id)


def announce(db: Connection, tournament_id: int, kind: News, number: int = 0) -> None:
    _ANNOUNCEMENTS.insert(db, Announcement(0, tournament_id, kind, number))
    jobs.add(db, jobs.Kind.ANNOUNCE, tournament_id)


def next_announcement(db: Connection, tournament_id: int) -> Announcement | None:
    return _ANNOUNCEMENTS.first(db, "tournament_id = ? AND posted = 0 ORDER BY id", tournament_id)


def note_posted(db: Connection, news: Announcement, message_id: int | None) -> None:
    _ANNOUNCEMENTS.change(db, news.id, posted=True, message_id=message_id)
    if news.kind is News.ROUND:  # its matches may have moved on while it was being sent
        jobs.add(db, jobs.Kind.SHOW_ROUND, news.tournament_id, news.number)


def announcement_of_round(db: Connection, tournament_id: int, number: int) -> Announcement | None:
    return _ANNOUNCEMENTS.first(db, "tournament_id = ? AND kind = ? AND number = ?", tournament_id, News.ROUND, number)


def publish_deck_names(db: Connection, tournament_id: int) -> None:
    """Its results were entered without them."""
    db.execute(
        """UPDATE sides SET deck = played.deck FROM (
               SELECT iif(seat, results.second, results.first) AS player, number, seat,
                      json_extract(seats.deck, '$.name') AS deck
               FROM matches JOIN duels ON match_id = matches.id JOIN results ON results.duel_id = duels.id
               JOIN seats ON seats.duel_id = duels.id WHERE tournament_id = ? AND user_id NOT NULL
           ) AS played WHERE (sides.player, sides.result, sides.seat) = (played.player, played.number, played.seat)""",
        (tournament_id,),
    )
