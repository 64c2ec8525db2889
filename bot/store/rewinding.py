"""Fitting a restored database to Discord, where the messages and buttons of a later state still stand."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import DecodeError
from msgspec.json import decode
from msgspec.structs import replace

from bot.store import duels, jobs, matches, meta, posts, tournaments
from bot.store.database import Connection
from bot.store.inspection import running_duels
from bot.store.records import CHANNEL, Progress, Terms, to_json

ID_GAP = 1_000_000
STEP_GAP = 10_000
"""Far more decisions or versions than one duel has."""

FreshClock = Callable[[Progress, Terms, float], Progress]
"""Winds up a seat's clock, at that duel time."""


@dataclass(frozen=True)
class Reached:
    """The highest numbers that a database has given out."""

    ids: dict[str, int] = field(default_factory=dict)
    """By table."""
    steps: dict[int, int] = field(default_factory=dict)
    """By duel, its version or a decision's number."""


def reached(db: Connection, duel_ids: list[int]) -> Reached:
    """Reads any schema."""
    steps = {}
    for duel_id in duel_ids:
        rows = db.execute("SELECT version, progress FROM duels JOIN seats ON duel_id = id WHERE id = ?", (duel_id,))
        with contextlib.suppress(ValueError, DecodeError):  # not there, or unreadable
            steps[duel_id] = max(max(version, decode(progress, type=Progress).decision) for version, progress in rows)
    return Reached(dict(map(tuple, db.execute("SELECT name, seq FROM sqlite_sequence"))), steps)


def rewind(db: Connection, replaced: Reached | None, fresh_clock: FreshClock) -> None:
    """`replaced` is None if the database that came after this one cannot be read."""
    running, later = running_duels(db), replaced or Reached()
    own = reached(db, running)
    # One that is behind, such as a new one on a new disk, is not the one that came after, and tells nothing of it.
    is_known = replaced is not None and all(later.ids.get(table, 0) >= last for table, last in own.ids.items())
    counted = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'")
    for (table,) in counted.fetchall():
        last = max(own.ids.get(table, 0), later.ids.get(table, 0)) + (0 if is_known else ID_GAP)
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
    for duel_id in running:
        gap = 1 if is_known and duel_id in later.steps else STEP_GAP
        step = max(own.steps.get(duel_id, 0), later.steps.get(duel_id, 0)) + gap
        with contextlib.suppress(ValueError, DecodeError):  # the bot calls off a duel that cannot be read
            _ask_anew(db, duel_id, step, fresh_clock)
        _show_anew(db, duel_id)
    _show_community_anew(db)
    # Discord may have the commands of a later release.
    db.execute("DELETE FROM meta WHERE key LIKE 'commands of %'")


def _ask_anew(db: Connection, duel_id: int, step: int, fresh_clock: FreshClock) -> None:
    """Numbers go on from `step`. Otherwise a button of a lost decision would one day make a move in another one, and
    Discord would drop a new message as the repeat of a lost one."""
    record, now = duels.get(db, duel_id), float(meta.get(db, meta.DUEL_TIME) or 0)
    assert record is not None
    first, second = (
        replace(seat, progress=replace(fresh_clock(seat.progress, record.terms, now), decision=step))
        for seat in record.seats
    )
    record = replace(record, seats=(first, second))
    db.execute("UPDATE duels SET version = ?, wake = ? WHERE id = ?", (step, record.wake, duel_id))
    db.executemany(
        "UPDATE seats SET progress = ? WHERE duel_id = ? AND seat = ?",
        [(to_json(seat.progress), duel_id, number) for number, seat in enumerate(record.seats)],
    )


def _show_anew(db: Connection, duel_id: int) -> None:
    db.execute("UPDATE posts SET shown = 0 WHERE duel_id = ?", (duel_id,))
    db.execute("UPDATE posts SET decision = 0 WHERE duel_id = ? AND role LIKE 'panel %'", (duel_id,))
    db.execute("DELETE FROM posts WHERE duel_id = ? AND role = ?", (duel_id, posts.LOST))
    (version,) = db.execute("SELECT version FROM duels WHERE id = ?", (duel_id,)).fetchone()
    posts.owe(db, duel_id, (0, 1, CHANNEL), version)


def _show_community_anew(db: Connection) -> None:
    """Whoever is waited for is called again and gets their whole time, as they may think the match long played."""
    for match in matches.unfinished(db):
        if match.stage is matches.Stage.WAITING:
            matches.change(db, match.id, message_id=None, deadline=None)
            jobs.add(db, jobs.Kind.SHOW_MATCH, match.id)
        elif match.stage is matches.Stage.BREAK:
            jobs.add(db, jobs.Kind.SHOW_RESULT, match.duel_id or 0)
    for tournament_id in tournaments.unfinished_ids(db):
        jobs.add(db, jobs.Kind.SHOW_SIGN_UP, tournament_id)
        jobs.add(db, jobs.Kind.SHOW_ROUND, tournament_id, tournaments.get(db, tournament_id).round)
    db.execute("DELETE FROM tickets")
    for guild_id, user_id in db.execute("SELECT DISTINCT guild_id, user_id FROM given_roles").fetchall():
        jobs.add(db, jobs.Kind.MEMBER_RANK, guild_id, user_id)
