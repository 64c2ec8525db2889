"""Who has lately deleted their data. Only a keyed hash of their id is kept, and only until it expires."""

import hmac
import secrets

from bot.store import meta
from bot.store.database import Connection

DAYS = 7
_KEY = "key of holds"


def place(db: Connection, user_id: int, now: float) -> None:
    if meta.get(db, _KEY) is None:
        meta.put(db, _KEY, secrets.token_hex(32))
    db.execute("INSERT OR REPLACE INTO holds VALUES (?, ?)", (_hash(db, user_id), now + DAYS * 24 * 60 * 60))


def until(db: Connection, user_id: int | None, now: float) -> float | None:
    """When their duels are rated again, if they are not now."""
    row = db.execute("SELECT expires_at FROM holds WHERE person = ? AND expires_at > ?", (_hash(db, user_id), now))
    return next((expires_at for (expires_at,) in row), None)


def drop_expired(db: Connection, now: float) -> float | None:
    """Returns when the next one expires."""
    db.execute("DELETE FROM holds WHERE expires_at <= ?", (now,))
    soonest: float | None = db.execute("SELECT min(expires_at) FROM holds").fetchone()[0]
    return soonest


def _hash(db: Connection, user_id: int | None) -> bytes:
    return hmac.digest(str(meta.get(db, _KEY)).encode(), str(user_id).encode(), "sha256")
