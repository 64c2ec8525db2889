"""Database files in every condition, and looking into them."""

import contextlib
import lzma
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

from bot.store.database import migrations

ROOT = Path(__file__).parents[2]
FIXTURES = sorted(
    (ROOT / "tests/store/fixtures").glob("*.db.xz"), key=lambda it: (int(re.findall(r"\d+", it.name)[0]), it)
)
SCHEMA = len(migrations())


def stored(path, fixture=ROOT / f"tests/store/fixtures/schema-{SCHEMA}.db.xz"):
    """Duels, decks and ratings, as a bot that stopped cleanly leaves them."""
    path.touch(mode=0o600)
    path.write_bytes(lzma.decompress(fixture.read_bytes()))
    sql(path, "PRAGMA journal_mode = WAL")
    return path


def sql(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def crash_after(path, script):
    """Leaves what the script wrote in the -wal file alone."""
    code = "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.executescript(sys.argv[2]); os._exit(0)"
    subprocess.run([sys.executable, "-S", "-c", code, path, script], check=True)
    assert Path(f"{path}-wal").stat().st_size


def damage(path, table="seats_by_user"):
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def _foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


SPOILED = {
    "is not an SQLite database": lambda path: path.write_text("my notes " * 100),
    "is not a Duelhall database": _foreign,
    "is damaged": damage,
    "is damaged (database disk image is malformed)": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "is damaged (it lacks the table outbox)": lambda path: sql(path, "DROP TABLE outbox"),
    "was written by a newer Duelhall": lambda path: sql(path, "PRAGMA user_version = 999"),
}
"""How to spoil a stored database, by what is then said of it."""


def contents(folder):
    """Every file's bytes. SQLite's readers write to a -shm file, which holds no data."""
    return {
        path: path.read_bytes() if path.is_file() and not path.name.endswith("-shm") else None
        for path in folder.rglob("*")
    }
