"""The positions that Undo can go back to."""

from collections.abc import Collection

from bot.store.database import Connection


def keep_only(db: Connection, duel_id: int, lengths: Collection[int]) -> None:
    """Call it before the duel advances: one of `lengths` may be its stored position."""
    marks = ", ".join("?" * len(lengths))
    db.execute(f"DELETE FROM undo_points WHERE duel_id = ? AND length NOT IN ({marks})", (duel_id, *lengths))
    db.execute(
        f"""INSERT OR IGNORE INTO undo_points
            SELECT id, length, snapshot FROM duels WHERE id = ? AND length IN ({marks})""",
        (duel_id, *lengths),
    )


def snapshot(db: Connection, duel_id: int, length: int) -> bytes:
    """Empty if there is none."""
    row = db.execute("SELECT snapshot FROM undo_points WHERE duel_id = ? AND length = ?", (duel_id, length)).fetchone()
    return bytes(row[0]) if row else b""


def cut_history(db: Connection, duel_id: int, length: int) -> None:
    db.execute("DELETE FROM entries WHERE duel_id = ? AND number >= ?", (duel_id, length))
