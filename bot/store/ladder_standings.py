"""Ledgers: the standings and rating changes that follow from a ladder's results, and who stands where."""

from collections.abc import Iterable

from msgspec.structs import astuple

from bot.store.database import Connection
from bot.store.ladder_records import Change, Rung, Standing
from bot.store.records import Person

SHOWN_NAME = """iif(
    EXISTS (SELECT 1 FROM players AS other
            WHERE other.guild_id = players.guild_id AND other.name_look = players.name_look AND other.id != players.id)
    OR EXISTS (SELECT 1 FROM players AS other
               WHERE other.guild_id = players.guild_id AND other.username_look = players.name_look
               AND other.id != players.id),
    username, name)"""
"""Of a row of `players`: the username, if the name could be taken for somebody else's on that server."""
_COLUMNS = "mu, sigma, rating, wins, losses, draws, streak"
_ESTABLISHED = 1 << 20
"""Added to the height of a player who is not provisional, which lifts them above all who are."""
_UNLISTED = -2 * _ESTABLISHED
"""The height of a player who was taken off the leaderboard. No count or page reaches down to it."""
_BAND = 5
"""Players are counted at each height, and in bands of 2 ** _BAND heights."""


def height(standing: Standing) -> int:
    return standing.rating + (0 if standing.provisional else _ESTABLISHED)


def get(db: Connection, ledger: int, player: int) -> Standing | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM standings WHERE ledger = ? AND player = ?", (ledger, player)).fetchone()
    return Standing(*row) if row else None


def put(db: Connection, ledger: int, standings: Iterable[tuple[int, Standing]]) -> None:
    """Leaves out players who have deleted their data."""
    for player, standing in standings:
        remove(db, ledger, player)
        added = db.execute(
            """INSERT INTO standings SELECT ?, id, iif(unlisted, ?, ?), ?, ?, ?, ?, ?, ?, ?
               FROM players WHERE id = ? AND user_id NOT NULL RETURNING height""",
            (ledger, _UNLISTED, height(standing), *astuple(standing), player),
        )
        for row in added.fetchall():
            _count(db, ledger, row["height"], 1)


def remove(db: Connection, ledger: int, player: int) -> None:
    gone = db.execute("DELETE FROM standings WHERE ledger = ? AND player = ? RETURNING height", (ledger, player))
    for row in gone.fetchall():
        _count(db, ledger, row["height"], -1)


def _count(db: Connection, ledger: int, at: int, more: int) -> None:
    db.executemany(
        "INSERT INTO headcounts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET players = players + excluded.players",
        [(ledger, shift, at >> shift, more) for shift in (0, _BAND)],
    )


def put_changes(db: Connection, ledger: int, changes: Iterable[tuple[int, tuple[Change, Change]]]) -> None:
    rows = [(ledger, result, *astuple(first), *astuple(second)) for result, (first, second) in changes]
    db.executemany("INSERT INTO rating_changes VALUES (?, ?, ?, ?, ?, ?)", rows)


def _sum(db: Connection, ledger: int, shift: int, above: int, below: int = _ESTABLISHED) -> int:
    query = "SELECT total(players) FROM headcounts WHERE ledger = ? AND shift = ? AND band > ? AND band < ?"
    return int(db.execute(query, (ledger, shift, above, below)).fetchone()[0])


def _higher_than(db: Connection, ledger: int, at: int) -> int:
    band = at >> _BAND
    return _sum(db, ledger, _BAND, band) + _sum(db, ledger, 0, at, (band + 1) << _BAND)


def listed(db: Connection, ledger: int) -> int:
    return _sum(db, ledger, _BAND, -_ESTABLISHED)


def established(db: Connection, ledger: int) -> int:
    return _sum(db, ledger, _BAND, (_ESTABLISHED // 2) >> _BAND)


def place(db: Connection, ledger: int, standing: Standing) -> int | None:
    return None if standing.provisional else _higher_than(db, ledger, height(standing)) + 1


def position(db: Connection, ledger: int, player: int, standing: Standing) -> int:
    """How many are listed before that player."""
    query = "SELECT count(*) FROM standings WHERE ledger = ? AND height = ? AND player < ?"
    level: int = db.execute(query, (ledger, height(standing), player)).fetchone()[0]
    return _higher_than(db, ledger, height(standing)) + level


def _descend(db: Connection, ledger: int, shift: int, top: int, skip: int) -> tuple[int, int]:
    """The band that is reached after passing `skip` players from `top` down, and how many of them are in it."""
    query = "SELECT band, players FROM headcounts WHERE ledger = ? AND shift = ? AND band <= ? ORDER BY band DESC"
    for band, players in db.execute(query, (ledger, shift, top)):
        if skip < players:
            return band, skip
        skip -= players
    return -_ESTABLISHED, 0


def rungs(db: Connection, ledger: int, start: int, count: int) -> list[Rung]:
    band, skip = _descend(db, ledger, _BAND, _ESTABLISHED, start)
    top, skip = _descend(db, ledger, 0, ((band + 1) << _BAND) - 1, skip)
    rows = db.execute(
        f"""SELECT user_id, {SHOWN_NAME}, username, height, {_COLUMNS} FROM (
                SELECT * FROM standings WHERE ledger = ? AND height <= ? AND height > {_UNLISTED}
                ORDER BY height DESC, player LIMIT ? OFFSET ?
            ) JOIN players ON id = player ORDER BY height DESC, player""",
        (ledger, top, count, skip),
    )
    found, shared = [], start - skip + 1
    for number, row in enumerate(rows, start + 1):
        if row["height"] != top:
            top, shared = row["height"], number
        standing = Standing(*row[4:])
        found.append(Rung(Person(*row[:3]), standing, None if standing.provisional else shared))
    return found


def new_ledger(db: Connection, ladder: int) -> int:
    ledger: int = db.execute("INSERT INTO ledgers (ladder) VALUES (?) RETURNING id", (ladder,)).fetchone()[0]
    return ledger


def adopt(db: Connection, ladder: int, ledger: int) -> None:
    db.execute("UPDATE ladders SET ledger = ? WHERE id = ?", (ledger, ladder))


def sweep(db: Connection, ladder: int, most: int) -> bool:
    """Delete some rows of a ledger that the ladder does not use. False when there is none left."""
    unused = db.execute(
        "SELECT ledgers.id FROM ledgers JOIN ladders ON ladders.id = ladder WHERE ladder = ? AND ledgers.id != ledger",
        (ladder,),
    ).fetchone()
    if unused is None:
        return False
    for table, key in (("standings", "player"), ("rating_changes", "result"), ("headcounts", "shift, band")):
        some = f"SELECT {key} FROM {table} WHERE ledger = :ledger LIMIT :most"
        query = f"DELETE FROM {table} WHERE ledger = :ledger AND ({key}) IN ({some})"
        if db.execute(query, {"ledger": unused["id"], "most": most}).rowcount:
            return True
    db.execute("DELETE FROM ledgers WHERE id = ?", (unused["id"],))
    return True
