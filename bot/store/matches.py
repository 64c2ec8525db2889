"""Matches. One owns its duels, and has one result."""

import enum

import msgspec

from bot.store import duels
from bot.store.database import Connection
from bot.store.records import DuelRecord, MatchScore
from bot.store.rows import Table


class Stage(enum.StrEnum):
    WAITING = "waiting"
    """For both to press Ready."""
    PLAYING = "playing"
    BREAK = "break"
    OVER = "over"


class Ending(enum.StrEnum):
    PLAYED = "played"
    TIME = "time"
    BYE = "bye"
    FORFEIT = "forfeit"
    """The loser dropped, or let their clock run out. Without a winner both did."""
    NO_SHOW = "no-show"
    """Without a winner neither came."""
    OVERRULED = "overruled"
    CALLED_OFF = "called off"


class Match(msgspec.Struct, frozen=True):
    """Its sides are the seats of each of its duels."""

    id: int
    best_of: int
    stage: Stage
    channel_id: int | None = None
    score: MatchScore = MatchScore()
    winner: int | None = None
    ending: Ending | None = None
    duel_id: int | None = None
    """Its latest."""
    ready: tuple[bool, bool] = (False, False)
    starter: int | None = None
    """The side that takes the next duel's first turn, where that is not left to chance."""
    deadline: float | None = None
    """Of the wait for Ready, or of the break."""
    tournament_id: int | None = None
    round: int = 0
    slot: int | None = None
    """Its place in a bracket."""
    first: int | None = None
    second: int | None = None
    """Entrants, the better seed first. A bye has no second."""
    message_id: int | None = None
    """Of the prompt for Ready."""

    @property
    def over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def allows_rematch(self) -> bool:
        return self.over and self.tournament_id is None

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(entrant for entrant in (self.first, self.second) if entrant is not None)

    @property
    def victor(self) -> int | None:
        """The entrant who won."""
        return None if self.winner is None else self.sides[self.winner]

    @property
    def drawn(self) -> bool:
        return self.winner is None and self.ending in (Ending.PLAYED, Ending.TIME, Ending.OVERRULED)


_TABLE = Table("matches", Match, json=("score", "ready"))
insert, change, find, get = _TABLE.insert, _TABLE.change, _TABLE.find, _TABLE.get

_UNFINISHED = "id IN (SELECT id FROM matches INDEXED BY unfinished_matches WHERE stage != 'over')"


def of_duel(db: Connection, duel_id: int) -> Match | None:
    return _TABLE.first(db, "id = (SELECT match_id FROM duels WHERE id = ?)", duel_id)


def add_duel(db: Connection, match_id: int, duel_id: int) -> Match:
    db.execute("UPDATE duels SET match_id = ? WHERE id = ?", (match_id, duel_id))
    return change(db, match_id, stage=Stage.PLAYING, duel_id=duel_id, ready=(False, False), starter=None, deadline=None)


def duel_ids(db: Connection, match_id: int) -> list[int]:
    return [row[0] for row in db.execute("SELECT id FROM duels WHERE match_id = ? ORDER BY id", (match_id,))]


def duel_before(db: Connection, duel_id: int) -> int | None:
    """In its match."""
    query = "SELECT max(id) FROM duels WHERE id < :id AND match_id = (SELECT match_id FROM duels WHERE id = :id)"
    before: int | None = db.execute(query, {"id": duel_id}).fetchone()[0]
    return before


def holding(db: Connection, channel_id: int | None) -> Match | None:
    """A match keeps its channel between duels."""
    return _TABLE.first(db, "channel_id = ? AND stage != 'over'", channel_id)


def is_busy(db: Connection, channel_id: int) -> bool:
    return duels.running_in(db, channel_id) is not None or holding(db, channel_id) is not None


def unfinished(db: Connection) -> list[Match]:
    return _TABLE.where(db, _UNFINISHED)


def count_unfinished(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM matches WHERE {_UNFINISHED}").fetchone()[0])


def begun_by(db: Connection, user_id: int | None) -> list[Match]:
    """Their unfinished matches that have had a duel."""
    seated = "EXISTS (SELECT 1 FROM seats WHERE seats.duel_id = matches.duel_id AND user_id = ?)"
    return _TABLE.where(db, f"{_UNFINISHED} AND {seated}", user_id)


def opening_duels(db: Connection, user_id: int | None) -> list[DuelRecord]:
    """The first duel of each of their unfinished matches."""
    return duels.several(db, [duel_ids(db, match.id)[0] for match in begun_by(db, user_id)])


def of_tournament(db: Connection, tournament_id: int) -> list[Match]:
    return _TABLE.where(db, "tournament_id = ? ORDER BY round, id", tournament_id)


def of_round(db: Connection, tournament_id: int, number: int) -> list[Match]:
    return _TABLE.where(db, "tournament_id = ? AND round = ? ORDER BY id", tournament_id, number)


def latest_of(db: Connection, tournament_id: int, entrant_id: int) -> Match | None:
    condition = "tournament_id = ? AND ? IN (first, second) ORDER BY round DESC, id DESC"
    return _TABLE.first(db, condition, tournament_id, entrant_id)
