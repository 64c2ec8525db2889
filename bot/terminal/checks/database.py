"""Checking the database and its disk."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from bot.store import inspection
from bot.store.database import is_in_use, migrations, side_file
from bot.store.inspection import Condition, Verdict
from bot.terminal.checks import community, duels, settings
from bot.terminal.checks.findings import Findings, Level, exposure
from bot.terminal.hosting import size_in_words

LEAST_ROOM, COMFORTABLE_ROOM = 20_000_000, 200_000_000

_ADVICE = {
    Condition.UNREADABLE: "Check DUELHALL_DB, and run as the user that runs the bot.",
    Condition.NOT_SQLITE: "Check DUELHALL_DB. If it is right, run 'duelhall restore' with the latest backup.",
    Condition.FOREIGN: "Set DUELHALL_DB to another file.",
    Condition.DAMAGED: "Stop the bot, and run 'duelhall restore' with the latest backup.",
    Condition.NEWER: "Upgrade again, or restore a backup from before the upgrade.",
}


def check(environ: Mapping[str, str]) -> Findings:
    yield from _sqlite()
    if (chosen := settings.usable(environ, "DUELHALL_DB")) is None:
        yield Level.NOTE, "Skipped until DUELHALL_DB is put right."
        return
    path = chosen.database
    verdict = inspection.examine(path)
    yield _condition(path, verdict)
    if verdict.condition is Condition.UNREADABLE:
        return
    if is_in_use(path):
        yield Level.OK, "A bot is using it."
    yield from _access(path)
    yield from _room(path)
    if verdict.condition is Condition.SOUND:
        is_migrated = verdict.schema == len(migrations())
        yield from duels.check(path, is_migrated)
        if is_migrated:
            yield from community.check(path)


def _sqlite() -> Findings:
    found, needed = (".".join(map(str, version)) for version in (inspection.SQLITE, inspection.OLDEST_SQLITE))
    if inspection.SQLITE < inspection.OLDEST_SQLITE:
        yield Level.PROBLEM, f"SQLite {found} is too old. Use a Python with SQLite {needed} or later."
    else:
        yield Level.OK, f"SQLite {found}."


def _condition(path: Path, verdict: Verdict) -> tuple[Level, str]:
    if verdict.condition in _ADVICE:
        return Level.PROBLEM, f"{path} {verdict}. {_ADVICE[verdict.condition]}"
    if verdict.condition is not Condition.SOUND:
        if inspection.has_content(log := side_file(path, "-wal")) and not path.exists():
            return Level.PROBLEM, f"{path} {verdict}, but {log.name} does. Put the file back, or restore a backup."
        return Level.OK, f"{path} {verdict}. The bot sets it up when it starts."
    if verdict.schema < (latest := len(migrations())):
        return Level.WARNING, (
            f"{path} {verdict}, with schema {verdict.schema}. The next start migrates it to {latest}, "
            "which older releases cannot open: run 'duelhall backup' first."
        )
    return Level.OK, f"{path} {verdict} ({size_in_words(path.stat().st_size)}, schema {verdict.schema})."


def _nearest_folder(path: Path) -> Path:
    """The bot makes the folders that are missing."""
    return next(folder for folder in side_file(path, "").parents if folder.exists())


def _access(path: Path) -> Findings:
    files = [file for file in inspection.files_of(path) if file.exists()]
    if barred := [each for each in (_nearest_folder(path), *files) if not os.access(each, os.W_OK)]:
        yield Level.PROBLEM, f"This user cannot write to {barred[0]}. Change its owner or mode, or set DUELHALL_DB."
    elif exposed := list(exposure(files)):
        yield from exposed
    elif files and os.name == "posix":
        yield Level.OK, "Only its owner can read it."


def _room(path: Path) -> Findings:
    folder = _nearest_folder(path)
    free, size = shutil.disk_usage(folder).free, path.stat().st_size if path.exists() else 0
    found = f"{size_in_words(free)} free in {folder}."
    if free < LEAST_ROOM:
        yield Level.PROBLEM, f"Only {found} Make room: no move can be saved on a full disk."
    elif free < COMFORTABLE_ROOM + 2 * size:
        yield Level.WARNING, f"Only {found} Make room: a migration or a restore needs more than the database's size."
    else:
        yield Level.OK, found
