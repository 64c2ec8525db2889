"""People's own decks, and the lists that they failed to import. Every look-up by id names the owner too."""

import base64
import hashlib
import sqlite3

import msgspec
from msgspec.json import decode, encode

from bot.store.database import Connection

IMPORTS_KEPT = 5
"""For each person."""


class SavedDeck(msgspec.Struct, frozen=True):
    id: int
    user_id: int
    game: str
    name: str
    cards: dict[str, int]
    is_default: bool = False


class KeptImport(msgspec.Struct, frozen=True):
    id: int
    user_id: int
    game: str | None
    """None if the cards are to tell."""
    name: str
    expires_at: float
    text: str


def insert(db: Connection, user_id: int, game: str, name: str, cards: dict[str, int]) -> SavedDeck:
    row = db.execute(
        "INSERT INTO decks (user_id, game, name, cards) VALUES (?, ?, ?, ?) RETURNING *",
        (user_id, game, name, encode(cards).decode()),
    ).fetchone()
    return _deck(row)


def get(db: Connection, user_id: int, deck_id: int) -> SavedDeck | None:
    row = db.execute("SELECT * FROM decks WHERE id = ? AND user_id = ?", (deck_id, user_id)).fetchone()
    return _deck(row) if row else None


def of_user(db: Connection, user_id: int | None) -> list[SavedDeck]:
    """By game, the default first, then by name."""
    found = map(_deck, db.execute("SELECT * FROM decks WHERE user_id = ?", (user_id,)))
    return sorted(found, key=lambda deck: (deck.game, not deck.is_default, deck.name.casefold()))


def update(db: Connection, deck: SavedDeck) -> None:
    if deck.is_default:
        db.execute("UPDATE decks SET is_default = 0 WHERE user_id = ? AND game = ?", (deck.user_id, deck.game))
    db.execute(
        "UPDATE decks SET name = ?, cards = ?, is_default = ? WHERE id = ? AND user_id = ?",
        (deck.name, encode(deck.cards).decode(), deck.is_default, deck.id, deck.user_id),
    )


def delete(db: Connection, user_id: int, deck_id: int) -> None:
    db.execute("DELETE FROM decks WHERE id = ? AND user_id = ?", (deck_id, user_id))


def keep_import(db: Connection, kept: KeptImport) -> KeptImport:
    """Under its old id if that is still there, so that earlier buttons open the latest text."""
    values = (kept.game, kept.name, kept.expires_at, kept.text, kept.user_id)
    if db.execute(
        "UPDATE kept_imports SET game = ?, name = ?, expires_at = ?, text = ? WHERE user_id = ? AND id = ?",
        (*values, kept.id),
    ).rowcount:
        return kept
    (kept_id,) = db.execute(
        "INSERT INTO kept_imports (game, name, expires_at, text, user_id) VALUES (?, ?, ?, ?, ?) RETURNING id", values
    ).fetchone()
    db.execute(
        """DELETE FROM kept_imports WHERE id IN
           (SELECT id FROM kept_imports WHERE user_id = ? ORDER BY expires_at DESC, id DESC LIMIT -1 OFFSET ?)""",
        (kept.user_id, IMPORTS_KEPT),
    )
    return msgspec.structs.replace(kept, id=kept_id)


def kept_import(db: Connection, user_id: int, kept_id: int, now: float) -> KeptImport | None:
    row = db.execute(
        "SELECT * FROM kept_imports WHERE id = ? AND user_id = ? AND expires_at > ?", (kept_id, user_id, now)
    ).fetchone()
    return KeptImport(**row) if row else None


def drop_import(db: Connection, user_id: int, kept_id: int) -> None:
    db.execute("DELETE FROM kept_imports WHERE id = ? AND user_id = ?", (kept_id, user_id))


def drop_expired_imports(db: Connection, now: float) -> None:
    """`now` is Unix time."""
    db.execute("DELETE FROM kept_imports WHERE expires_at <= ?", (now,))


def share_code(db: Connection, code: str) -> str:
    """Returns its key, which comes from the code alone and so means the same after a restore."""
    key = base64.urlsafe_b64encode(hashlib.sha256(code.encode()).digest()[:6]).decode()
    db.execute("INSERT OR IGNORE INTO shared_codes VALUES (?, ?)", (key, code))
    return key


def shared_code(db: Connection, key: str) -> str | None:
    row = db.execute("SELECT code FROM shared_codes WHERE key = ?", (key,)).fetchone()
    return row["code"] if row else None


def export_user(db: Connection, user_id: int) -> dict[str, object]:
    """All that these tables hold of a person, ready for JSON."""
    kept = db.execute("SELECT game, name, text, expires_at FROM kept_imports WHERE user_id = ? ORDER BY id", (user_id,))
    return {
        "kept_imports": [dict(row) for row in kept],
        "decks": [
            {"game": deck.game, "name": deck.name, "cards": deck.cards, "default": deck.is_default}
            for deck in of_user(db, user_id)
        ],
    }


def forget_user(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM decks WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM kept_imports WHERE user_id = ?", (user_id,))


def _deck(row: sqlite3.Row) -> SavedDeck:
    cards = decode(row["cards"], type=dict[str, int])
    return SavedDeck(row["id"], row["user_id"], row["game"], row["name"], cards, bool(row["is_default"]))
