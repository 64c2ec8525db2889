"""What must be delivered, the messages that show it, and each player's DM channel."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from bot.store.database import Connection
from bot.store.records import Post

BOARD = "board"
RESULT = "result"
COLLECTED = "collected"
"""The result's note in the server's results channel."""
LOST = "lost"
"""No message: a note that the channel has refused the board."""
FOUND = -1
"""Its `refused_in` once the channel has taken the board again."""


def panel(seat: int) -> str:
    """The role of that seat's DM."""
    return f"panel {seat}"


def owe(db: Connection, duel_id: int, audiences: Iterable[int], version: int) -> None:
    db.executemany(
        "INSERT INTO outbox VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET version = excluded.version",
        [(duel_id, who, version) for who in audiences],
    )


def owed(db: Connection) -> list[tuple[int, int]]:
    """(duel, audience) for all that is undelivered, players before channels, and the nearest deadline first."""
    rows = db.execute(
        "SELECT duel_id, audience FROM outbox JOIN duels ON id = duel_id ORDER BY audience = 2, wake NULLS LAST"
    )
    return [(row[0], row[1]) for row in rows]


def settle(db: Connection, duel_id: int, audience: int, version: int, posts: dict[str, Post]) -> None:
    """`audience` has been shown `version`, in these messages."""
    for role, post in posts.items():
        keep(db, duel_id, role, post)
    db.execute("DELETE FROM outbox WHERE duel_id = ? AND audience = ? AND version <= ?", (duel_id, audience, version))


def outdate(db: Connection, duel_id: int, audiences: Iterable[int], version: int) -> None:
    """A finished duel's result and panels must be shown again, because its match has moved on."""
    db.execute("UPDATE posts SET shown = 0 WHERE duel_id = ? AND role != ?", (duel_id, BOARD))
    owe(db, duel_id, audiences, version)


def keep(db: Connection, duel_id: int, role: str, post: Post) -> None:
    post = _from_mark(role, post) if post.mark else post
    db.execute(
        """INSERT OR REPLACE INTO posts
           (duel_id, role, channel_id, message_id, shown, turn, decision, warned, refused_in)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            *(duel_id, role, post.channel_id, post.message_id, post.shown),
            *(post.turn, post.decision, post.warned, post.refused_in),
        ),
    )


def by_role(db: Connection, duel_id: int) -> dict[str, Post]:
    rows = db.execute(
        "SELECT role, channel_id, message_id, shown, turn, decision, warned, refused_in FROM posts WHERE duel_id = ?",
        (duel_id,),
    )
    return {row["role"]: msgspec.convert(dict(row), Post, strict=False) for row in rows}


def of_duel(db: Connection, duel_id: int) -> dict[str, Post]:
    """As `by_role`, in the released form: with a `mark` instead of the fields that it stands for."""
    rows = db.execute("SELECT role, channel_id, message_id, shown, mark FROM posts WHERE duel_id = ?", (duel_id,))
    return {role: Post(*post) for role, *post in rows}


def _from_mark(role: str, post: Post) -> Post:
    if role.startswith("nudge"):
        return replace(post, decision=post.mark // 2, warned=post.mark % 2 == 1)
    if role == BOARD:
        return replace(post, turn=post.mark)
    return replace(post, refused_in=post.mark) if role == LOST else replace(post, decision=post.mark)


def inbox(db: Connection, user_id: int) -> tuple[int | None, float | None]:
    """The player's DM channel, and when it last refused a message."""
    row = db.execute("SELECT channel_id, closed_at FROM inboxes WHERE user_id = ?", (user_id,)).fetchone()
    return (row[0], row[1]) if row else (None, None)


def keep_inbox(db: Connection, user_id: int, channel_id: int) -> None:
    db.execute("INSERT OR REPLACE INTO inboxes VALUES (?, ?, NULL)", (user_id, channel_id))


def close_inbox(db: Connection, user_id: int, now: float) -> None:
    """The channel is forgotten too, in case it was the channel that failed."""
    db.execute("INSERT OR REPLACE INTO inboxes VALUES (?, NULL, ?)", (user_id, now))
