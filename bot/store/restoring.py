"""Putting a backup in the database's place. All is prepared on a copy, and one rename makes the change."""

import contextlib
import os
import shutil
import sqlite3
import sys
from dataclasses import dataclass
from pathlib import Path

from bot.store import backups, rewinding
from bot.store.database import StoreError, connect, is_in_use, lock, migrate, side_file
from bot.store.inspection import LOGS, Condition, examine, files_of, has_content, reading, running_duels
from bot.store.rewinding import FreshClock, Reached


@dataclass(frozen=True)
class Restored:
    running: int
    """Duels."""
    aside: list[Path]
    """The replaced database, then any log that could not be folded into it."""


def restore(backup: Path, database: Path, fresh_clock: FreshClock) -> Restored:
    database = side_file(database, "")  # a link to the database stays a link
    try:
        _check(backup, database)
        database.parent.mkdir(parents=True, exist_ok=True)
        owner = (database if database.exists() else database.parent).stat()
        held = lock(database)
        try:
            with backups.draft_beside(database) as draft:
                backups.copy(backup, draft)
                is_whole = examine(database).condition in (Condition.SOUND, Condition.NEWER)
                running = _prepare(draft, database if is_whole else None, fresh_clock)
                _hand_to(owner, draft, side_file(database, ".lock"))
                backups.flush(draft)
                if is_whole:
                    _fold_log(database)
                aside = _swap(draft, database)
            backups.flush_folder(database.parent)
        finally:
            os.close(held)
    except OSError as error:
        advice = f"Check that this user may write to {database.parent}, and that its disk has room."
        raise StoreError(f"Nothing was restored ({error.strerror}). {advice}") from None
    except sqlite3.Error as error:
        advice = f"Check that {database.parent} has room, or choose another backup."
        raise StoreError(f"Nothing was restored ({error}). {advice}") from None
    return Restored(running, aside)


def _check(backup: Path, database: Path) -> None:
    if side_file(backup, "") in files_of(database):
        raise StoreError(f"{backup} is the live database or one of its side files. Name a backup.")
    if is_in_use(database):
        raise StoreError(f"A bot is using {database}. Stop it, then restore.")
    if (verdict := examine(backup)).condition is not Condition.SOUND:
        advice = {
            Condition.NEWER: "Upgrade Duelhall, or choose a backup from before the upgrade.",
            Condition.DAMAGED: "Choose another backup.",
        }.get(verdict.condition, "Name a file that 'duelhall backup' made.")
        raise StoreError(f"Nothing was restored: {backup} {verdict}. {advice}")
    if database.exists() and not (database.is_file() and os.access(database, os.R_OK)):
        verdict = examine(database)
        raise StoreError(f"Nothing was restored: {database} {verdict}. Check DUELHALL_DB, and run as its owner.")


def _prepare(draft: Path, replaced: Path | None, fresh_clock: FreshClock) -> int:
    """Returns how many duels are running."""
    with contextlib.closing(connect(draft)) as db:
        migrate(db, draft)
        running = running_duels(db)
        db.execute("BEGIN IMMEDIATE")
        rewinding.rewind(db, _reached(replaced, running) if replaced else None, fresh_clock)
        db.commit()
        # Closing would do this too, but would keep quiet about a full disk.
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return len(running)


def _reached(replaced: Path, duel_ids: list[int]) -> Reached | None:
    with contextlib.suppress(StoreError), reading(replaced) as db:
        return rewinding.reached(db, duel_ids)
    return None


def _hand_to(owner: os.stat_result, *paths: Path) -> None:
    """After a restore by root, the bot's own user must still be able to open its files."""
    if sys.platform != "win32" and os.geteuid() == 0:
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _fold_log(database: Path) -> None:
    """So that one file holds it all. If this fails, the log is kept beside it."""
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _swap(draft: Path, database: Path) -> list[Path]:
    """The database's name is never vacant, as a bot that started after a power cut would make an empty one."""
    aside = backups.dated(database.parent, f"{database.name}-replaced-")
    kept = {
        side_file(database, suffix): side_file(aside, suffix)
        for suffix in ("", *LOGS)
        if has_content(side_file(database, suffix))
    }
    try:
        for old, new in kept.items():
            _duplicate(old, new)
        backups.flush_folder(database.parent)
        # SQLite would apply a log that was left here to the restored file.
        for suffix in (*LOGS, "-shm"):
            side_file(database, suffix).unlink(missing_ok=True)
        draft.replace(database)
    except BaseException:
        if draft.exists():
            for old, new in kept.items():
                if old.exists():
                    new.unlink(missing_ok=True)
                else:
                    new.rename(old)
        raise
    return list(kept.values())


def _duplicate(old: Path, new: Path) -> None:
    try:
        os.link(old, new)
    except OSError:  # this file system has no links
        new.touch(mode=0o600)
        shutil.copyfile(old, new)
        backups.flush(new)
    with contextlib.suppress(PermissionError):
        new.chmod(0o600)
