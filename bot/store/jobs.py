"""What must happen next. A job is written in the transaction that causes it, and doing one twice does no harm."""

import enum
from collections.abc import Sequence

import msgspec

from bot.store.database import Connection

AT_ONCE = 0.0


class Kind(enum.StrEnum):
    """Each value ends in what the job's subject is."""

    NEXT_STEP = "next step of match"
    MATCH_DEADLINE = "deadline of match"
    SHOW_MATCH = "prompt of match"
    SHOW_RESULT = "result of duel"
    COLLECT_RESULT = "results channel's note of duel"
    START = "start of tournament"
    PAIR = "next round of tournament"
    ROUND_DEADLINE = "time limit of tournament"
    SHOW_SIGN_UP = "sign-up of tournament"
    SHOW_ROUND = "round of tournament"
    """Its detail is the round."""
    ANNOUNCE = "announcements of tournament"
    COLLECT_CHAMPION = "results channel's note of tournament"
    QUEUE = "queue of server"
    SHOW_TICKET = "message of ticket"
    QUEUED_DUEL = "duel of ticket"
    PING_ROLE = "role ping for ticket"
    RANKS = "rank roles of server"
    MEMBER_RANK = "a member's rank roles on server"
    """Its detail is the user."""


class Job(msgspec.Struct, frozen=True):
    kind: Kind
    subject: int
    detail: int = 0

    def __str__(self) -> str:
        """For the log, which holds no user's id."""
        return f"{self.kind} {self.subject}"


_KEY = "kind = ? AND subject = ? AND detail = ?"


def add(db: Connection, kind: Kind, subject: int, detail: int = 0, due: float = AT_ONCE, by_wall: bool = False) -> None:
    """It takes the place of the same job at another time."""
    db.execute("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, random(), 0)", (kind, subject, detail, due, by_wall))


def due_now(db: Connection, kinds: Sequence[Kind], now: float, wall: float, most: int) -> list[Job]:
    condition = f"kind IN ({', '.join('?' * len(kinds))}) AND due <= iif(by_wall, ?, ?) LIMIT ?"
    return _where(db, condition, *kinds, wall, now, most)


def next_due(db: Connection, now: float, wall: float) -> float | None:
    """In duel time, of those that are not due yet."""
    soonest: float | None = db.execute(
        """SELECT min(due) FROM (SELECT min(due) AS due FROM jobs WHERE by_wall = 0 AND due > :now
           UNION ALL SELECT min(due) - :wall + :now FROM jobs WHERE by_wall = 1 AND due > :wall)""",
        {"now": now, "wall": wall},
    ).fetchone()[0]
    return soonest


def attempt(db: Connection, job: Job, now: float, wall: float) -> tuple[int, int] | None:
    """Its serial, and how often it has failed. None if it is no longer due."""
    query = f"SELECT serial, failures FROM jobs WHERE {_KEY} AND due <= iif(by_wall, ?, ?)"
    row = db.execute(query, (*msgspec.structs.astuple(job), wall, now)).fetchone()
    return (row[0], row[1]) if row else None


def strike_off(db: Connection, job: Job, serial: int) -> None:
    db.execute(f"DELETE FROM jobs WHERE {_KEY} AND serial = ?", (*msgspec.structs.astuple(job), serial))


def put_off(db: Connection, job: Job, serial: int, until: float) -> None:
    query = f"UPDATE jobs SET due = ?, by_wall = 0, failures = failures + 1 WHERE {_KEY} AND serial = ?"
    db.execute(query, (until, *msgspec.structs.astuple(job), serial))


def failing(db: Connection) -> list[Job]:
    return _where(db, "failures")


def _where(db: Connection, condition: str, *values: object) -> list[Job]:
    rows = db.execute(f"SELECT kind, subject, detail FROM jobs WHERE {condition}", values)
    return [Job(Kind(kind), subject, detail) for kind, subject, detail in rows]
