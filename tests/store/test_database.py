import asyncio
import sqlite3
import subprocess
import sys
import threading

import pytest

from bot.store import meta
from bot.store.database import Database, StoreError


@pytest.fixture
def db(tmp_path):
    opened = Database(tmp_path / "a.db")
    yield opened
    opened.close()


async def test_a_transaction_that_fails_keeps_nothing(db):
    def half(connection):
        meta.put(connection, "half", 1)
        raise KeyError

    with pytest.raises(KeyError):
        await db.write(half)
    assert await db.read(meta.get, "half") is None


async def test_a_cancelled_caller_does_not_cut_a_transaction(db):
    begun, go_on = threading.Event(), threading.Event()

    def both(connection):
        meta.put(connection, "first", 1)
        begun.set()
        go_on.wait()
        meta.put(connection, "second", 2)

    task = asyncio.create_task(db.write(both))
    await asyncio.to_thread(begun.wait)
    task.cancel()
    assert await db.read(meta.get, "first") is None
    go_on.set()
    assert await db.write(lambda connection: (meta.get(connection, "first"), meta.get(connection, "second"))) == (1, 2)


async def test_scrubbing_waits_for_a_reader_and_lets_writes_through_meanwhile(db, tmp_path):
    await db.write(meta.put, "old", 1)
    backup = sqlite3.connect(tmp_path / "a.db", isolation_level=None)
    backup.executescript("BEGIN; SELECT * FROM meta;")
    scrubbing = asyncio.create_task(db.scrub())
    await asyncio.sleep(0)
    await db.write(meta.put, "move", 2)
    assert not scrubbing.done()
    backup.close()
    await scrubbing
    assert (tmp_path / "a.db-wal").stat().st_size == 0


def test_a_database_that_others_could_read_is_made_private(tmp_path):
    (tmp_path / "copied.db").touch(0o644)
    Database(tmp_path / "copied.db").close()
    assert (tmp_path / "copied.db").stat().st_mode & 0o777 == 0o600


def test_a_second_process_is_refused(db, tmp_path):
    code = "import pathlib, sys; from bot.store.database import Database; Database(pathlib.Path(sys.argv[1]))"
    second = subprocess.run([sys.executable, "-c", code, tmp_path / "a.db"], capture_output=True, text=True)
    assert "Another Duelhall process is using" in second.stderr


def test_only_its_owner_can_read_the_database(db, tmp_path):
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    sqlite3.connect(tmp_path / "new.db").execute("PRAGMA user_version = 999").connection.close()
    with pytest.raises(StoreError, match="newer Duelhall"):
        Database(tmp_path / "new.db")


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("my notes " * 100)
    with pytest.raises(StoreError, match="Check DUELHALL_DB"):
        Database(tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "my notes " * 100
