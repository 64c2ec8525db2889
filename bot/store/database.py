"""One SQLite file, one process, one writer.

A transaction is a plain function that runs from start to end on the writer's thread. So two transactions cannot mix,
and cancelling the task that waits for one cannot cut it in half.
"""

import asyncio
import contextlib
import os
import sqlite3
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.store.threads import ThreadedConnection

Connection = sqlite3.Connection
SqlError = sqlite3.Error
MIGRATIONS = Path(__file__).with_name("migrations")
SCRUB_TRIES, SCRUB_PAUSE = 120, 0.5

P = ParamSpec("P")
T = TypeVar("T")


class StoreError(Exception):
    """The database cannot be used. Says what to do."""


class NotSaved(StoreError):
    """A write failed, and nothing of it was kept."""


class Database:
    def __init__(self, path: Path) -> None:
        """Lock, open and migrate the file, creating it if need be."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = lock(path)
            _make_private(path)
            writer = connect(path)
            migrate(writer, path)
            reader, self._peeker = connect(path), connect(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"The database {path} cannot be opened ({error}). Check DUELHALL_DB.") from None
        for db in (reader, self._peeker):
            db.execute("PRAGMA query_only = ON")
        self.on_refusal: Callable[[NotSaved], None] = lambda error: None
        self.on_job: Callable[[], None] = lambda: None
        """Told after each transaction that has added a job."""
        self._added_job = False
        writer.create_function("note_job", 0, lambda: setattr(self, "_added_job", True))
        writer.execute("CREATE TEMP TRIGGER job_added AFTER INSERT ON jobs BEGIN SELECT note_job(); END")
        self._synchronous = ""
        """The writer's setting, which only its thread touches."""
        self._writer, self._reader = ThreadedConnection(writer), ThreadedConnection(reader)

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query against one consistent state of the database."""
        try:
            return await self._reader.run(lambda db: _transact(db, "BEGIN", lambda db: query(db, *args, **kwargs)))
        except sqlite3.OperationalError as error:
            raise StoreError(f"The database refused a read: {error}") from error

    def peek(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `read` on the caller's thread, for a few rows by their key, which cost less than waking another."""
        try:
            return query(self._peeker, *args, **kwargs)
        except sqlite3.OperationalError as error:
            raise StoreError(f"The database refused a read: {error}") from error

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run one transaction. It is on the disk when this returns."""
        return await self._write("FULL", lambda db: change(db, *args, **kwargs))

    async def jot(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write` without waiting for the disk, for bookkeeping that a power cut may take without harm."""
        return await self._write("NORMAL", lambda db: change(db, *args, **kwargs))

    async def _write(self, synchronous: str, change: Callable[[Connection], T]) -> T:
        def work(db: Connection) -> tuple[T, bool]:
            self._added_job = False
            try:
                if synchronous != self._synchronous:
                    db.execute(f"PRAGMA synchronous = {synchronous}")
                    self._synchronous = synchronous
                return _transact(db, "BEGIN IMMEDIATE", change), self._added_job
            except sqlite3.OperationalError as error:
                raise NotSaved(f"The database refused a write: {error}") from error

        try:
            value, added_job = await self._writer.run(work)
        except NotSaved as error:
            self.on_refusal(error)
            raise
        if added_job:
            self.on_job()
        return value

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of deleted rows.

        That must wait for readers such as a backup. It waits in short tries, so that moves are written in between.
        """
        for _ in range(SCRUB_TRIES):
            if await self._writer.run(_empty_log):
                return
            await asyncio.sleep(SCRUB_PAUSE)

    def close(self) -> None:
        """Finish the transactions that are under way, then let go of the file."""
        self._peeker.close()
        self._reader.close()
        self._writer.close()
        os.close(self._lock)


def _empty_log(db: Connection) -> bool:
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 50")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual}")


def _transact(db: Connection, begin: str, work: Callable[[Connection], T]) -> T:
    db.execute(begin)
    try:
        value = work(db)
        db.commit()
    except BaseException:
        db.rollback()
        raise
    return value


def connect(path: Path) -> Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # what someone asks us to delete must leave the file too
    return db


def side_file(path: Path, ending: str) -> Path:
    """SQLite and the lock keep theirs beside the real file, not beside a link to it."""
    return Path(os.path.realpath(path) + ending)


def _make_private(path: Path) -> None:
    """SQLite gives new side files the mode of the database. A file that was copied here may have any."""
    if not path.exists():
        path.touch(mode=0o600)
    for file in (side_file(path, ending) for ending in ("", "-wal", "-shm")):
        if file.is_file() and file.stat().st_mode & 0o077:
            with contextlib.suppress(PermissionError):  # it is somebody else's
                file.chmod(0o600)


def lock(path: Path) -> int:
    """The system frees this lock when the process dies, however it dies."""
    descriptor = os.open(side_file(path, ".lock"), os.O_RDWR | os.O_CREAT, 0o600)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise StoreError(f"Another Duelhall process is using {path}. Stop it, or set another DUELHALL_DB.") from None
    return descriptor


def is_in_use(path: Path) -> bool:
    """Whether another process holds the lock. Taking it to find out could turn a starting bot away."""
    try:
        descriptor = os.open(side_file(path, ".lock"), os.O_RDWR)
    except OSError:
        return False
    try:
        if sys.platform == "win32":
            os.read(descriptor, 1)  # there a lock bars reading
        else:
            os.lockf(descriptor, os.F_TEST, 0)
    except (BlockingIOError, PermissionError):
        return True
    finally:
        os.close(descriptor)
    return False


def migrations() -> list[Path]:
    """The first brings a new file to schema 1, and so on."""
    return sorted(MIGRATIONS.glob("*.sql"))


def migrate(db: Connection, path: Path) -> None:
    scripts = migrations()
    (applied,) = db.execute("PRAGMA user_version").fetchone()
    if applied > len(scripts):
        raise StoreError(f"{path} was written by a newer Duelhall. Upgrade again, or restore a backup from before.")
    for number, script in enumerate(scripts[applied:], applied + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script.read_text('utf-8')} PRAGMA user_version = {number}; COMMIT;")
