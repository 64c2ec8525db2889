import asyncio
import contextlib
import contextvars
import sqlite3
import subprocess
import sys
import threading
import time
import traceback
from pathlib import Path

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


async def test_transactions_from_many_tasks_never_mix(db):
    def count_on(connection):
        seen = meta.get(connection, "count") or 0
        time.sleep(0.001)
        meta.put(connection, "count", seen + 1)
        if seen % 3 == 0 and seen not in failed:
            failed.add(seen)
            raise KeyError

    failed = set()
    outcomes = await asyncio.gather(*(db.write(count_on) for _ in range(40)), return_exceptions=True)
    assert await db.read(meta.get, "count") == outcomes.count(None) == 30


async def test_each_connection_works_on_its_own_thread_of_aiosqlite(db):
    def thread_and_callers(connection):
        return threading.current_thread(), {Path(frame.filename).parent.name for frame in traceback.extract_stack()}

    (writer, below_writer), (reader, below_reader) = (
        await db.write(thread_and_callers),
        await db.read(thread_and_callers),
    )
    assert writer is not reader and "aiosqlite" in below_writer & below_reader


async def test_a_transaction_sees_its_callers_context(db):
    clock = contextvars.ContextVar("clock")
    clock.set("simulated")
    assert await db.write(lambda connection: clock.get()) == "simulated"


async def test_closing_finishes_the_transactions_that_were_asked_for(tmp_path):
    db = Database(tmp_path / "a.db")
    writes = [
        asyncio.create_task(db.write(lambda c, n=n: time.sleep(0.01) or meta.put(c, "last", n))) for n in range(5)
    ]
    await asyncio.sleep(0)
    db.close()
    await asyncio.gather(*writes)
    with contextlib.closing(Database(tmp_path / "a.db")) as again:
        assert await again.read(meta.get, "last") == 4


def test_one_database_serves_one_event_loop_after_another(db):
    begun, go_on = threading.Event(), threading.Event()

    async def leave_work_behind():
        under_way = asyncio.create_task(db.write(lambda c: (begun.set(), go_on.wait(), meta.put(c, "begun", 1))))
        queued = asyncio.create_task(db.write(meta.put, "queued", 1))
        await asyncio.to_thread(begun.wait)
        assert not under_way.done() and not queued.done()

    asyncio.run(leave_work_behind())
    go_on.set()
    later = db.write(lambda connection: (meta.get(connection, "begun"), meta.get(connection, "queued")))
    assert asyncio.run(asyncio.wait_for(later, 30)) == (1, None)


async def test_a_closed_database_refuses_instead_of_waiting(tmp_path):
    db = Database(tmp_path / "a.db")
    db.close()
    with pytest.raises(RuntimeError, match="closed"):
        await db.read(meta.get, "anything")


@pytest.mark.parametrize(
    "ending",
    ["asyncio.run(db.read(lambda db: 0))", "asyncio.run(leave_a_write_behind()); db.close()"],
    ids=["never closed", "closed after its loop"],
)
def test_a_careless_program_still_ends(tmp_path, ending):
    program = f"""
import asyncio, pathlib, sys, time
from bot.store.database import Database

async def leave_a_write_behind():
    asyncio.create_task(db.write(lambda db: time.sleep(0.2)))
    await asyncio.sleep(0.01)

db = Database(pathlib.Path(sys.argv[1]))
{ending}
"""
    ended = subprocess.run([sys.executable, "-c", program, tmp_path / "a.db"], capture_output=True, timeout=60)
    assert ended.returncode == 0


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


async def test_a_write_waits_for_the_disk_whatever_came_before_it(db):
    def level(connection):
        return connection.execute("PRAGMA synchronous").fetchone()[0]

    full, normal = 2, 1
    ways = (db.jot, db.write, db.write, db.jot, db.jot, db.write)
    assert [await way(level) for way in ways] == [normal, full, full, normal, normal, full]
