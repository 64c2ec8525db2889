"""Whose rating earns a rank role, and which roles the bot has given."""

from collections.abc import Iterable

from bot.store import ladder
from bot.store.database import Connection
from bot.store.ladder_records import PROVISIONAL_DUELS


def placed_ratings(db: Connection, guild_id: int, game: str, user_id: int | None) -> dict[int, int]:
    """By user, of those with a place on this season's leaderboard: one of them, or with None all."""
    found = ladder.find(db, guild_id, game, ladder.season(db, guild_id))
    rows = db.execute(
        f"""SELECT user_id, rating FROM standings JOIN players ON id = player
            WHERE ledger = :ledger AND wins + losses + draws >= {PROVISIONAL_DUELS} AND NOT unlisted
            {"" if user_id is None else "AND user_id = :user AND guild_id = :guild"}""",
        {"ledger": found and found.ledger, "user": user_id, "guild": guild_id},
    )
    return {row["user_id"]: row["rating"] for row in rows}


def given(db: Connection, guild_id: int, user_id: int | None = None) -> dict[int, set[int]]:
    """Roles by user: of one, or of all."""
    query = f"SELECT user_id, role_id FROM given_roles WHERE guild_id = :guild {'AND user_id = :user' * bool(user_id)}"
    roles: dict[int, set[int]] = {}
    for user, role in db.execute(query, {"guild": guild_id, "user": user_id}):
        roles.setdefault(user, set()).add(role)
    return roles


def note_given(db: Connection, guild_id: int, user_id: int, roles: Iterable[int]) -> None:
    db.execute("DELETE FROM given_roles WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))
    db.executemany("INSERT INTO given_roles VALUES (?, ?, ?)", [(guild_id, user_id, role) for role in roles])
