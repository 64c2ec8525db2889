"""`duelhall backup` and `duelhall restore`."""

import argparse
import contextlib
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from bot.duels import clocks
from bot.settings import environment
from bot.store import backups, restoring
from bot.store.database import StoreError
from bot.store.records import Progress, Terms
from bot.terminal.common import AddCommand, Refusal
from bot.terminal.hosting import setting, size_in_words
from bot.text import counted


def register(add: AddCommand) -> None:
    parser = add("backup", help="copy the database into one file, even while the bot runs")
    parser.add_argument(
        "target", nargs="?", default=".", metavar="FILE or FOLDER", help="default: a dated file in the current folder"
    )
    parser.set_defaults(act=_back_up)

    parser = add("restore", help="put a backup in the database's place; the bot must be stopped")
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup")
    parser.set_defaults(act=_restore)


def _back_up(arguments: argparse.Namespace) -> int:
    database, target = _database(), Path(arguments.target)
    with _tidily():
        if arguments.target.endswith(("/", os.sep)) and not os.path.isdir(target):  # noqa: PTH112 (pathlib's may raise)
            raise Refusal(f"There is no folder {target}. Make it first.")
        made = backups.back_up(database, target)
    print(f"Copied {database} and checked the copy ({size_in_words(made.stat().st_size)}).", file=sys.stderr)
    print(made)
    return 0


def _restore(arguments: argparse.Namespace) -> int:
    database = _database()
    with _tidily():
        restored = restoring.restore(arguments.file, database, _fresh_clock)
    print(f"Restored {database} from {arguments.file}, with {counted(restored.running, 'running duel')}.")
    if restored.aside:
        print(f"The replaced database is kept as {' with '.join(map(str, restored.aside))}.")
    print("Start the bot. Running duels go on from the backup's positions, with fresh panels.")
    return 0


def _fresh_clock(clock: Progress, terms: Terms, now: float) -> Progress:
    """Whoever is asked may believe that they have moved, and the backup may have caught their last seconds."""
    pace = clocks.PACES.get(terms.pace)
    if pace is None or clock.deadline is None:
        return clock
    stopped = clocks.stop(clock, now)
    return clocks.run_for_turn(replace(stopped, bank=max(stopped.bank, pace.turn)), pace, now)


def _database() -> Path:
    return setting(environment("DUELHALL_DB"), "DUELHALL_DB").database


@contextlib.contextmanager
def _tidily() -> Iterator[None]:
    """Being told to stop unwinds as Ctrl+C does, so that the unfinished copy is removed."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]  # nohup's choice stands
    for stop in heeded:
        signal.signal(stop, signal.default_int_handler)
    try:
        yield
    except StoreError as error:
        raise Refusal(str(error)) from None
    finally:
        for stop in heeded:
            signal.signal(stop, signal.SIG_DFL)
