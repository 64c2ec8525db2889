"""Places in a server's queue. A closed ticket stays only until its holder has been told."""

import enum

import msgspec

from bot.store.database import Connection
from bot.store.records import Person, Post
from bot.store.rows import Table


class Closed(enum.StrEnum):
    LEFT = "left"
    EXPIRED = "expired"
    NOT_READY = "not ready"
    BUSY = "busy"
    """They have begun another live duel."""
    NO_PLACE = "no place"
    PLAYING = "playing"


class Ticket(msgspec.Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    user_id: int
    name: str
    username: str
    game: str
    pace: str
    rating: int
    since: float
    expires: float
    partner: int | None = None
    """The ticket that it is paired with."""
    ready_by: float | None = None
    ready: bool = False
    pairings: int = 0
    """How often it has been paired."""
    closed: Closed | None = None
    duel_id: int | None = None
    called: int = 0
    """The last of those pairings that its holder was told of."""
    call: Post | None = None
    """The message that told them."""

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.username)


_TABLE = Table("tickets", Ticket, json=("call",))
insert, change, find, get, delete = _TABLE.insert, _TABLE.change, _TABLE.find, _TABLE.get, _TABLE.delete


def open_on(db: Connection, guild_id: int) -> list[Ticket]:
    return _TABLE.where(db, "guild_id = ? AND closed IS NULL ORDER BY id", guild_id)


def open_for(db: Connection, user_id: int | None) -> list[Ticket]:
    return _TABLE.where(db, "user_id = ? AND closed IS NULL", user_id)


def note_called(db: Connection, ticket: Ticket, call: Post | None) -> None:
    if find(db, ticket.id):  # unless they have deleted their data meanwhile
        change(db, ticket.id, called=ticket.pairings, call=call)
