"""Open challenges. Closing one deletes it, so whoever's delete succeeds is the one who closed it."""

import sqlite3

import msgspec
from msgspec.json import decode

from bot.store.database import Connection
from bot.store.records import Challenge, NamedDeck, Person, Terms, to_json


def insert(db: Connection, challenge: Challenge) -> Challenge:
    """Returns the challenge with its id."""
    who = challenge.challenger
    (challenge_id,) = db.execute(
        """INSERT INTO challenges (guild_id, channel_id, terms, challenger_id, name, username, opponent_id,
           rematch_of, expires) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        (
            *(challenge.guild_id, challenge.channel_id, to_json(challenge.terms), who.id, who.name, who.username),
            *(challenge.opponent_id, challenge.rematch_of, challenge.expires),
        ),
    ).fetchone()
    return msgspec.structs.replace(challenge, id=challenge_id)


def get(db: Connection, challenge_id: int) -> Challenge | None:
    row = db.execute("SELECT * FROM challenges WHERE id = ?", (challenge_id,)).fetchone()
    return _challenge(row) if row else None


def rematch_of(db: Connection, duel_id: int) -> Challenge | None:
    row = db.execute("SELECT * FROM challenges WHERE rematch_of = ?", (duel_id,)).fetchone()
    return _challenge(row) if row else None


def count_by(db: Connection, user_id: int | None) -> int:
    count: int = db.execute("SELECT count(*) FROM challenges WHERE challenger_id = ?", (user_id,)).fetchone()[0]
    return count


def set_message(db: Connection, challenge_id: int, message_id: int) -> None:
    db.execute("UPDATE challenges SET message_id = ? WHERE id = ?", (message_id, challenge_id))


def close(db: Connection, challenge_id: int) -> bool:
    return db.execute("DELETE FROM challenges WHERE id = ?", (challenge_id,)).rowcount == 1


def close_expired(db: Connection, now: float) -> list[Challenge]:
    return [_challenge(row) for row in db.execute("DELETE FROM challenges WHERE expires <= ? RETURNING *", (now,))]


def close_at_pace(db: Connection, challenger_id: int | None, pace: str) -> list[Challenge]:
    query = "DELETE FROM challenges WHERE challenger_id = ? AND json_extract(terms, '$.pace') = ? RETURNING *"
    return [_challenge(row) for row in db.execute(query, (challenger_id, pace))]


def close_all_of(db: Connection, user_id: int) -> list[Challenge]:
    """Those by that person, and those to them."""
    query = "DELETE FROM challenges WHERE ? IN (challenger_id, opponent_id) RETURNING *"
    return [_challenge(row) for row in db.execute(query, (user_id,))]


def pick_deck(db: Connection, challenge_id: int, user_id: int, deck: NamedDeck) -> bool:
    """False if the challenge is closed."""
    picked = db.execute(
        "INSERT OR REPLACE INTO challenge_decks SELECT id, ?, ? FROM challenges WHERE id = ?",
        (user_id, to_json(deck), challenge_id),
    )
    return picked.rowcount == 1


def picked_decks(db: Connection, challenge_id: int) -> dict[int, NamedDeck]:
    rows = db.execute("SELECT user_id, deck FROM challenge_decks WHERE challenge_id = ?", (challenge_id,))
    return {row["user_id"]: decode(row["deck"], type=NamedDeck) for row in rows}


def _challenge(row: sqlite3.Row) -> Challenge:
    plain = ("id", "guild_id", "channel_id", "opponent_id", "expires", "rematch_of", "message_id")
    return Challenge(
        terms=decode(row["terms"], type=Terms),
        challenger=Person(row["challenger_id"], row["name"], row["username"]),
        **{column: row[column] for column in plain},
    )
