"""The positions that Undo can go back to."""

from collections.abc import Iterable

from bot.store.database import Connection


def keep(db: Connection, duel_id: int) -> None:
    """The duel's stored position, so call it before the duel advances."""
    db.execute("INSERT INTO undo_points SELECT id, length, snapshot FROM duels WHERE id = ?", (duel_id,))


def drop(db: Connection, duel_id: int, lengths: Iterable[int]) -> None:
    db.executemany("DELETE FROM undo_points WHERE duel_id = ? AND length = ?", [(duel_id, it) for it in lengths])


def drop_all(db: Connection, duel_id: int) -> None:
    db.execute("DELETE FROM undo_points WHERE duel_id = ?", (duel_id,))


def snapshot(db: Connection, duel_id: int, length: int) -> bytes:
    """Empty if there is none."""
    row = db.execute("SELECT snapshot FROM undo_points WHERE duel_id = ? AND length = ?", (duel_id, length)).fetchone()
    return bytes(row[0]) if row else b""


def cut_history(db: Connection, duel_id: int, length: int) -> None:
    db.execute("DELETE FROM entries WHERE duel_id = ? AND number >= ?", (duel_id, length))
