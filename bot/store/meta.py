"""Single values, and the card packs that duels were started with."""

import zlib

from bot.engine import formats
from bot.engine.packs import Pack, StoredPack
from bot.store.database import Connection

DUEL_TIME = "duel time"
PACK_FORMAT = 1


def get(db: Connection, key: str) -> float | str | None:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row["value"] if row else None


def put(db: Connection, key: str, value: float | str) -> None:
    db.execute("INSERT INTO meta VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value", (key, value))


def try_room(db: Connection) -> None:
    """Write more than a move does, and keep nothing."""
    db.execute("INSERT OR REPLACE INTO meta VALUES ('room', randomblob(200000))")
    db.execute("DELETE FROM meta WHERE key = 'room'")


def keep_pack(db: Connection, digest: str, cards: Pack) -> None:
    if not db.execute("SELECT 1 FROM packs WHERE digest = ?", (digest,)).fetchone():
        db.execute("INSERT INTO packs VALUES (?, ?)", (digest, zlib.compress(formats.encode(cards, PACK_FORMAT))))


def pack(db: Connection, digest: str) -> Pack:
    (body,) = db.execute("SELECT body FROM packs WHERE digest = ?", (digest,)).fetchone()
    cards: Pack = formats.decode(zlib.decompress(body), StoredPack, PACK_FORMAT)
    return cards


def next_wake(db: Connection) -> float | None:
    """The earliest duel time at which a clock or a challenge needs attention."""
    wake: float | None = db.execute(
        """SELECT min(due) FROM (SELECT min(wake) AS due FROM duels WHERE wake IS NOT NULL
           UNION ALL SELECT min(expires) FROM challenges)"""
    ).fetchone()[0]
    return wake
