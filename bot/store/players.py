"""A person on one server: the name that its ladder shows, and whether its leaderboards list them."""

from bot.store import jobs, ladder_standings
from bot.store.database import Connection
from bot.store.records import Person
from bot.text.lookalikes import look


def fill_in_looks(db: Connection) -> None:
    """For players from before schema 9, as a migration cannot work them out."""
    rows = db.execute("SELECT id, name, username FROM players WHERE name_look IS NULL").fetchall()
    db.executemany(
        "UPDATE players SET name_look = ?, username_look = ? WHERE id = ?",
        [(look(name), look(username), player) for player, name, username in rows],
    )


def ledgers_of(db: Connection, guild_id: int) -> list[int]:
    query = "SELECT ledgers.id FROM ledgers JOIN ladders ON ladders.id = ladder WHERE guild_id = ?"
    return [ledger for (ledger,) in db.execute(query, (guild_id,))]


def set_listed(db: Connection, guild_id: int, user_id: int, listed: bool) -> bool:
    """On the leaderboards of every game and season. False if that changes nothing."""
    changed = db.execute(
        "UPDATE players SET unlisted = :off WHERE user_id = :user AND guild_id = :guild AND unlisted != :off "
        "RETURNING id",
        {"off": not listed, "user": user_id, "guild": guild_id},
    ).fetchall()
    for (player,) in changed:
        jobs.add(db, jobs.Kind.RANKS, guild_id)
        for ledger in ledgers_of(db, guild_id):
            if standing := ladder_standings.get(db, ledger, player):
                ladder_standings.put(db, ledger, [(player, standing)])
    return bool(changed)


def is_listed(db: Connection, player: int) -> bool:
    return not db.execute("SELECT unlisted FROM players WHERE id = ?", (player,)).fetchone()[0]


def search(db: Connection, guild_id: int, typed: str, listed: bool, most: int) -> list[Person]:
    """By the start of the name or the username."""
    rows = db.execute(
        """SELECT user_id, name, username FROM players WHERE guild_id = :guild AND user_id NOT NULL
           AND unlisted != :listed AND 1 IN (instr(name_look, :look), instr(username_look, :look))
           ORDER BY username = :typed DESC, name_look LIMIT :most""",
        {"guild": guild_id, "listed": listed, "look": look(typed), "typed": typed, "most": most},
    )
    return [Person(*row) for row in rows]


def called(db: Connection, guild_id: int, typed: str) -> list[Person]:
    """The one with that id or username, or else those with that name."""
    rows = db.execute(
        """SELECT user_id, name, username FROM players WHERE guild_id = :guild AND user_id NOT NULL
           AND (:typed IN (CAST(user_id AS TEXT), username) OR name_look = :look)""",
        {"guild": guild_id, "typed": typed, "look": look(typed)},
    )
    found = [Person(*row) for row in rows]
    return [person for person in found if typed in (str(person.id), person.username)] or found
