"""Copying a database that may be in use into one file, which appears whole or not at all."""

import contextlib
import itertools
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database import StoreError, side_file
from bot.store.inspection import Condition, examine, files_of, reading

FLUSH_EVERY = 0.02

_WHOLE = (Condition.SOUND, Condition.NEWER)


def back_up(database: Path, target: Path) -> Path:
    """`target` is a new file, or a folder to get one with a dated name. Returns the file."""
    verdict = examine(database, thoroughly=False)
    if verdict.condition not in _WHOLE:
        advice = "Run 'duelhall doctor'." if verdict.condition is Condition.DAMAGED else "Check DUELHALL_DB."
        raise StoreError(f"No backup was made: {database} {verdict}. {advice}")
    try:
        if target.is_dir():
            target = dated(target, f"{database.stem}-", ".db")
        _check_free(target, database)
        with draft_beside(target) as draft:
            copy(database, draft)
            if (verdict := examine(draft)).condition not in _WHOLE:
                raise StoreError(f"No backup was made: the copy of {database} {verdict}. Run 'duelhall doctor'.")
            flush(draft)
            _publish(draft, target)
        flush_folder(target.parent)
    except OSError as error:
        raise StoreError(
            f"No backup was made: {target} cannot be written ({error.strerror}). "
            "Name a folder that this user may write to, on a disk with room."
        ) from None
    return target


def _check_free(target: Path, database: Path) -> None:
    if side_file(target, "") in files_of(database):
        raise StoreError(f"{target} is the live database or one of its side files. Name another file.")
    if os.path.lexists(target):
        raise StoreError(f"{target} exists, and a backup never overwrites. Name a new file, or a folder.")
    if not target.parent.is_dir():
        raise StoreError(f"There is no folder {target.parent}. Make it first.")


def _publish(draft: Path, target: Path) -> None:
    """Unlike a rename, a link fails if another backup has taken the name meanwhile."""
    try:
        os.link(draft, target)
    except OSError:
        if os.path.lexists(target):
            raise StoreError(f"{target} appeared while the copy was made. Name a new file.") from None
        draft.rename(target)  # this file system has no links


def dated(folder: Path, prefix: str, suffix: str = "") -> Path:
    """An unused name with the time in UTC, so that names sort by age."""
    stem = f"{prefix}{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{stem}{f'_{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


@contextlib.contextmanager
def draft_beside(target: Path) -> Iterator[Path]:
    """An empty owner-only file on the target's disk. Its own folder takes SQLite's side files away with it."""
    with tempfile.TemporaryDirectory(prefix=".duelhall-partial-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        yield draft


def copy(source: Path, draft: Path) -> None:
    """One read transaction, which no writer waits for. Only live rows are copied, so nothing deleted comes along."""
    try:
        with _trickling(draft), reading(source) as db:
            db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft.absolute()),))
    except StoreError as error:
        raise StoreError(
            f"{source} could not be copied ({error}), and nothing was changed. "
            f"Check that {draft.parent.parent} has room, and run 'duelhall doctor'."
        ) from None


@contextlib.contextmanager
def _trickling(draft: Path) -> Iterator[None]:
    """Sends the copy to the disk as it grows. The bot's commits would queue behind one large flush at the end."""
    done = threading.Event()

    def trickle(descriptor: int) -> None:
        while not done.wait(FLUSH_EVERY):
            os.fsync(descriptor)

    with draft.open("r+b") as file, ThreadPoolExecutor(1) as pool:
        flushing = pool.submit(trickle, file.fileno())
        try:
            yield
        finally:
            done.set()
        flushing.result()  # the system tells of a failed write only once


def flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    """Makes a new name survive a power cut, where the system can."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
