"""All that is kept of one person: handing it over, and deleting it."""

import contextlib
import time
from typing import Any

import msgspec

from bot.store import challenges, decks, duels, holds, ladder, preferences
from bot.store.database import Connection
from bot.store.records import FORMER_PLAYER, Challenge, NamedDeck, to_json


def export(db: Connection, user_id: int, now: float = 0) -> dict[str, Any]:
    """Ready for JSON, but without the duels' moves. Ids are strings, as many readers round long numbers."""

    def rows(query: str) -> list[dict[str, Any]]:
        return [{key: _readable(key, row[key]) for key in row.keys()} for row in db.execute(query, {"me": user_id})]  # noqa: SIM118

    return {
        "user_id": str(user_id),
        "settings": msgspec.to_builtins(preferences.of_user(db, user_id)),
        "unrated_until": holds.until(db, user_id, now),
        "dm_channel": rows("SELECT channel_id, closed_at FROM inboxes WHERE user_id = :me"),
        "open_challenges": rows(
            """SELECT guild_id, channel_id, terms, iif(challenger_id = :me, name, NULL) AS name
               FROM challenges WHERE :me IN (challenger_id, opponent_id)"""
        ),
        "decks_picked_for_challenges": rows("SELECT deck FROM challenge_decks WHERE user_id = :me"),
        "duels": rows(
            """SELECT id AS duel, guild_id, channel_id, terms, seat, name, username, deck, started_at, ended_at,
               winner AS winning_seat, ending, reason, json_extract(progress, '$.aborted') IS 1 AS aborted_by_you,
               progress AS clocks_and_orders
               FROM seats JOIN duels ON id = duel_id WHERE user_id = :me ORDER BY id"""
        ),
        "messages_to_you": rows(
            """SELECT duel_id AS duel, role, channel_id, message_id FROM seats JOIN posts USING (duel_id)
               WHERE user_id = :me AND role LIKE '% ' || seat AND message_id NOT NULL ORDER BY duel_id, role"""
        ),
        "decks": decks.export_user(db, user_id),
        "ladder": ladder.export_user(db, user_id),
    }


def _readable(column: str, value: Any) -> Any:
    if column in ("terms", "deck", "clocks_and_orders"):
        with contextlib.suppress(msgspec.DecodeError):  # a damaged one is handed over as it is
            return msgspec.json.decode(value)
    return str(value) if column.endswith("_id") and value is not None else value


def close_challenges(db: Connection, user_id: int) -> list[Challenge]:
    db.execute("DELETE FROM challenge_decks WHERE user_id = ?", (user_id,))
    return challenges.close_all_of(db, user_id)


def forget(db: Connection, user_id: int, now: float | None = None) -> list[int] | None:
    """Returns the duels that they sat in. None, with nothing deleted, while one of those is still running.

    Whoever had a record on a server is put on hold, or deleting would shed a rating and the day's limits.
    """
    if duels.running_for(db, user_id):
        return None
    if db.execute("SELECT 1 FROM players WHERE user_id = ?", (user_id,)).fetchone():
        holds.place(db, user_id, time.time() if now is None else now)
    close_challenges(db, user_id)
    decks.forget_user(db, user_id)
    ladder.forget_user(db, user_id)
    db.execute("DELETE FROM user_settings WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM inboxes WHERE user_id = ?", (user_id,))
    seats = db.execute(
        "UPDATE seats SET user_id = NULL, name = ?, username = ?, deck = ? WHERE user_id = ? RETURNING duel_id, seat",
        (FORMER_PLAYER, FORMER_PLAYER, to_json(NamedDeck("a deck", {})), user_id),
    ).fetchall()
    db.executemany("DELETE FROM posts WHERE duel_id = ? AND role LIKE '% ' || ?", [tuple(seat) for seat in seats])
    return [seat["duel_id"] for seat in seats]
