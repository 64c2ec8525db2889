"""Looking into a database file without changing it, and without the bot's lock."""

import contextlib
import enum
import os
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bot.store.database import Connection, StoreError, migrations, side_file

SQLITE, OLDEST_SQLITE = sqlite3.sqlite_version_info, (3, 35)
"""RETURNING came with 3.35."""
LOGS = ("-wal", "-journal")
"""The side files that can hold part of the data."""

_MAGIC = b"SQLite format 3\0"


class Condition(enum.Enum):
    """Each value completes a sentence that begins with the file's name."""

    SOUND = "is sound"
    MISSING = "does not exist"
    EMPTY = "is empty"
    UNREADABLE = "cannot be read"
    NOT_SQLITE = "is not an SQLite database"
    FOREIGN = "is not a Duelhall database"
    DAMAGED = "is damaged"
    NEWER = "was written by a newer Duelhall"


@dataclass(frozen=True)
class Verdict:
    condition: Condition
    schema: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return self.condition.value + (f" ({self.detail})" if self.detail else "")


def files_of(path: Path) -> list[Path]:
    """The database and every side file that it may have."""
    return [side_file(path, suffix) for suffix in ("", *LOGS, "-shm", ".lock")]


def has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A connection for reading, whose errors become `StoreError`."""
    try:
        with contextlib.closing(_open(path)) as db:
            yield db
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def _open(path: Path) -> Connection:
    real = side_file(path, "")
    if any(side_file(path, suffix).exists() for suffix in LOGS):
        mode = "mode=ro"  # a writable connection would fold the log into the file as it closes
    elif os.access(real, os.W_OK) and os.access(real.parent, os.W_OK):
        mode = "mode=rw"  # a read-only one would leave the side files that it makes
    else:
        mode = "immutable=1"  # the only way to read a WAL database where no side file can be made
    db = sqlite3.connect(f"{real.as_uri()}?{mode}", uri=True, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def examine(path: Path, thoroughly: bool = True) -> Verdict:
    """`thoroughly` reads every page."""
    try:
        return _by_its_start(path) or _by_its_content(path, thoroughly)
    except FileNotFoundError:
        return Verdict(Condition.MISSING)
    except OSError as error:
        return Verdict(Condition.UNREADABLE, detail=error.strerror or str(error))
    except sqlite3.Error as error:
        passing = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
        is_passing = getattr(error, "sqlite_errorcode", 0) & 0xFF in passing
        return Verdict(Condition.UNREADABLE if is_passing else Condition.DAMAGED, detail=str(error))
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        return Verdict(Condition.DAMAGED, detail="its schema is garbled")


def _by_its_start(path: Path) -> Verdict | None:
    """Settles the cases that SQLite must not see: it deletes the log of an empty file."""
    size = path.stat().st_size
    if not path.is_file():
        return Verdict(Condition.UNREADABLE, detail="it is a folder" if path.is_dir() else "it is not a plain file")
    if not size and has_content(side_file(path, "-wal")):
        return Verdict(Condition.DAMAGED, detail="only its -wal file is left")
    if not size:
        return Verdict(Condition.EMPTY)
    with path.open("rb") as file:
        return None if file.read(len(_MAGIC)) == _MAGIC else Verdict(Condition.NOT_SQLITE)


def _by_its_content(path: Path, thoroughly: bool) -> Verdict:
    with contextlib.closing(_open(path)) as db:
        db.execute("BEGIN")  # a starting bot may be migrating it
        (schema,) = db.execute("PRAGMA user_version").fetchone()
        tables, known = _tables(db), len(migrations())
        if not tables and not schema:
            return Verdict(Condition.EMPTY)
        if schema < 1 or not {"duels", "seats"} & tables:
            return Verdict(Condition.FOREIGN)
        if schema <= known and (lacking := _tables_of_schema(schema) - tables):
            if len(lacking) > len(tables):
                return Verdict(Condition.FOREIGN)
            return Verdict(Condition.DAMAGED, schema, f"it lacks the table {min(lacking)}")
        if thoroughly and (fault := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            return Verdict(Condition.DAMAGED, schema, fault.splitlines()[-1])
    if schema > known:
        return Verdict(Condition.NEWER, schema, f"schema {schema}, and this release knows {known}")
    return Verdict(Condition.SOUND, schema)


def _tables(db: Connection) -> set[str]:
    return {row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _tables_of_schema(schema: int) -> set[str]:
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        for script in migrations()[:schema]:
            db.executescript(script.read_text("utf-8"))
        return _tables(db)


def running_duels(db: Connection) -> list[int]:
    return [row[0] for row in db.execute("SELECT id FROM duels WHERE ended_at IS NULL ORDER BY id")]


def undelivered(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM outbox").fetchone()[0])


def position(db: Connection, duel_id: int) -> tuple[str, int, bytes] | None:
    """A duel's pack, length and snapshot, in any schema. None if it has ended."""
    query = "SELECT pack, length, snapshot FROM duels WHERE id = ? AND ended_at IS NULL"
    row = db.execute(query, (duel_id,)).fetchone()
    return (row["pack"], row["length"], row["snapshot"] or b"") if row else None
