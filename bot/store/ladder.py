"""Seasons, players and results. Whatever is asked for by a user is asked for within one server."""

from typing import Any

import msgspec

from bot.store import jobs, ladder_standings
from bot.store.database import Connection
from bot.store.ladder_records import Bout, Change, Ladder, Result, Stakes
from bot.store.players import ledgers_of
from bot.store.records import FORMER_PLAYER, Person
from bot.text.lookalikes import look

RATING_STAKES = ", ".join(f"'{stakes}'" for stakes in Stakes if stakes.rates_loser)


def season(db: Connection, guild_id: int) -> int:
    return db.execute("SELECT max(number) FROM seasons WHERE guild_id = ?", (guild_id,)).fetchone()[0] or 1


def start_season(db: Connection, guild_id: int, number: int, now: float) -> bool:
    """False unless that is the next season."""
    if number != season(db, guild_id) + 1:
        return False
    db.execute("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
    jobs.add(db, jobs.Kind.RANKS, guild_id)
    return True


def find(db: Connection, guild_id: int, game: str, number: int) -> Ladder | None:
    query = "SELECT * FROM ladders WHERE guild_id = ? AND season = ? AND game = ?"
    row = db.execute(query, (guild_id, number, game)).fetchone()
    return Ladder(*row) if row else None


def current(db: Connection, guild_id: int, game: str) -> Ladder:
    """This season's ladder, made if need be."""
    number = season(db, guild_id)
    if ladder := find(db, guild_id, game, number):
        return ladder
    query = "INSERT INTO ladders (guild_id, game, season) VALUES (?, ?, ?) RETURNING id"
    (ladder_id,) = db.execute(query, (guild_id, game, number)).fetchone()
    ledger = ladder_standings.new_ledger(db, ladder_id)
    ladder_standings.adopt(db, ladder_id, ledger)
    return Ladder(ladder_id, guild_id, game, number, ledger)


def enrol(db: Connection, guild_id: int, person: Person, named_at: float | None = None) -> int:
    """The person's player id on that server. Takes their name, unless a later one than of `named_at` is known."""
    row = db.execute(
        """INSERT INTO players (user_id, guild_id, name, username, name_look, username_look, named_at)
           VALUES (:id, :guild, :name, :username, :name_look, :username_look, coalesce(:at, 0))
           ON CONFLICT DO UPDATE SET (name, username, name_look, username_look, named_at)
               = (:name, :username, :name_look, :username_look, coalesce(:at, named_at))
           WHERE coalesce(:at, named_at) >= named_at RETURNING id""",
        {
            **msgspec.structs.asdict(person),
            **{"guild": guild_id, "at": named_at},
            **{"name_look": look(person.name), "username_look": look(person.username)},
        },
    ).fetchone()
    player: int = row["id"] if row else player_of(db, guild_id, person.id or 0) or 0
    return player


def player_of(db: Connection, guild_id: int, user_id: int) -> int | None:
    row = db.execute("SELECT id FROM players WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)).fetchone()
    return row["id"] if row else None


def person(db: Connection, player: int) -> Person:
    query = f"SELECT user_id, {ladder_standings.SHOWN_NAME}, username FROM players WHERE id = ?"
    return Person(*db.execute(query, (player,)).fetchone())


def rated_since(db: Connection, players: tuple[int, int], game: str, since: float) -> int:
    """Of the duels and matches that began since then, in the present season."""
    count: int = db.execute(
        f"""SELECT count(*) FROM results JOIN ladders ON ladders.id = ladder
            WHERE min(first, second) = ? AND max(first, second) = ? AND ended_at >= ?
            AND game = ? AND stakes IN ({RATING_STAKES}) AND NOT void
            AND NOT EXISTS (SELECT 1 FROM seasons WHERE guild_id = ladders.guild_id AND seasons.number > season)
            AND NOT EXISTS (SELECT 1 FROM duels WHERE duels.id = duel_id AND started_at < ?)
            AND NOT EXISTS (SELECT 1 FROM duels AS last JOIN duels USING (match_id)
                            WHERE last.id = duel_id AND duels.started_at < ?)""",
        (min(players), max(players), since, game, since, since),
    ).fetchone()[0]
    return count


def add_result(
    db: Connection,
    duel_id: int,
    ladder: int,
    ended_at: float,
    players: tuple[int, int],
    decks: tuple[str, str],
    winner: int | None,
    stakes: Stakes,
) -> Bout | None:
    """None if the duel has a result already."""
    row = db.execute(
        """INSERT INTO results (duel_id, ladder, ended_at, first, second, winner, stakes) VALUES (?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT DO NOTHING RETURNING number""",
        (duel_id, ladder, ended_at, *players, winner, stakes.value),
    ).fetchone()
    if row is None:
        return None
    sides = [(players[seat], row["number"], seat, decks[seat]) for seat in (0, 1)]
    db.executemany("INSERT INTO sides VALUES (?, ?, ?, ?)", sides)
    return Bout(row["number"], players, winner, stakes)


def end_match(db: Connection, duel_id: int, into: int, winner: int | None, stakes: Stakes) -> Bout | None:
    """The result of a match's last duel takes on the match's stakes, and goes last, where it is rated.

    None if that result is void.
    """
    old = db.execute("SELECT * FROM results WHERE duel_id = ? AND NOT void", (duel_id,)).fetchone()
    if old is None:
        return None
    players = old["first"], old["second"]
    (number,) = db.execute("SELECT max(number) + 1 FROM results").fetchone()
    db.execute("PRAGMA defer_foreign_keys = ON")
    db.execute(
        "UPDATE results SET number = ?, ladder = ?, stakes = ?, ends_match = 1, match_winner = ? WHERE duel_id = ?",
        (number, into, stakes.value, winner, duel_id),
    )
    db.execute("UPDATE sides SET result = ? WHERE player IN (?, ?) AND result = ?", (number, *players, old["number"]))
    return Bout(number, players, winner, stakes)


def result(db: Connection, guild_id: int | None, duel_id: int) -> Result | None:
    row = db.execute(
        """SELECT * FROM results JOIN ladders ON ladders.id = ladder
           LEFT JOIN rating_changes ON rating_changes.ledger = ladders.ledger AND result = number
           WHERE duel_id = ? AND guild_id = ?""",
        (duel_id, guild_id),
    ).fetchone()
    if row is None:
        return None
    deck = "SELECT deck FROM sides WHERE player = ? AND result = ? AND seat = ?"
    sides = ("first", "second")
    decks = [db.execute(deck, (row[side], row["number"], seat)).fetchone()[0] for seat, side in enumerate(sides)]
    first, second = (Change(row[f"{side}_before"], row[f"{side}_after"]) for side in sides)
    return Result(
        duel_id,
        Ladder(row["ladder"], row["guild_id"], row["game"], row["season"], row["ledger"]),
        row["ended_at"],
        (person(db, row["first"]), person(db, row["second"])),
        (decks[0], decks[1]),
        row["winner"],
        Stakes(row["stakes"]),
        bool(row["void"]),
        None if row["result"] is None else (first, second),
        bool(row["ends_match"]),
    )


def bouts(db: Connection, ladder: int, after: int, without_duel: int, most: int = -1) -> list[Bout]:
    """The results that move ratings, in order."""
    rows = db.execute(
        f"""SELECT number, first, second, iif(ends_match, match_winner, winner), stakes FROM results
            WHERE ladder = ? AND number > ? AND duel_id != ? AND stakes IN ({RATING_STAKES}) AND NOT void
            ORDER BY number LIMIT ?""",
        (ladder, after, without_duel, most),
    )
    return [Bout(number, (first, second), winner, Stakes(stakes)) for number, first, second, winner, stakes in rows]


def mark_void(db: Connection, duel_id: int) -> None:
    db.execute("UPDATE results SET void = 1 WHERE duel_id = ?", (duel_id,))
    for (guild_id,) in db.execute("SELECT guild_id FROM duels WHERE id = ?", (duel_id,)).fetchall():
        jobs.add(db, jobs.Kind.RANKS, guild_id)


def export_user(db: Connection, user_id: int) -> dict[str, Any]:
    """All that the ladder keeps about a person, ready for JSON."""
    servers = []
    for player in db.execute("SELECT * FROM players WHERE user_id = ?", (user_id,)).fetchall():
        ratings = [
            {"game": ladder["game"], "season": ladder["season"], **msgspec.structs.asdict(standing)}
            for ladder in db.execute("SELECT * FROM ladders WHERE guild_id = ?", (player["guild_id"],)).fetchall()
            if (standing := ladder_standings.get(db, ladder["ledger"], player["id"]))
        ]
        results = db.execute(
            """SELECT duel_id AS duel, game, season, ended_at, deck, stakes, void,
                   CASE WHEN stakes = 'called off' THEN NULL WHEN winner IS NULL THEN 'draw'
                        WHEN winner = seat THEN 'win' ELSE 'loss' END AS outcome,
                   iif(seat, second_before, first_before) AS rating_before,
                   iif(seat, second_after, first_after) AS rating_after
               FROM sides JOIN results ON number = sides.result JOIN ladders ON ladders.id = ladder
               LEFT JOIN rating_changes ON rating_changes.ledger = ladders.ledger AND rating_changes.result = number
               WHERE player = ? ORDER BY number""",
            (player["id"],),
        )
        servers.append(
            {
                "server": str(player["guild_id"]),
                "name": player["name"],
                "username": player["username"],
                "on_the_leaderboards": not player["unlisted"],
                "ratings": ratings,
                "results": [{**row, "void": bool(row["void"])} for row in results],
            }
        )
    return {"servers": servers}


def forget_user(db: Connection, user_id: int) -> None:
    """Their results stay, under nobody's name, because their opponents' ratings follow from them."""
    for player, guild_id in db.execute("SELECT id, guild_id FROM players WHERE user_id = ?", (user_id,)).fetchall():
        for ledger in ledgers_of(db, guild_id):
            ladder_standings.remove(db, ledger, player)
        db.execute("UPDATE sides SET deck = '' WHERE player = ?", (player,))
    db.execute(
        """UPDATE players SET user_id = NULL, name = :name, username = :name, name_look = :look, username_look = :look
           WHERE user_id = :me""",
        {"name": FORMER_PLAYER, "look": look(FORMER_PLAYER), "me": user_id},
    )
