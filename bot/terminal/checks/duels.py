"""Checking that the running duels load as the referee would load them."""

import functools
from collections.abc import Callable
from pathlib import Path

from bot.duels.duel import RECENT
from bot.duels.editions import OLDER_KEPT
from bot.duels.history import Entry
from bot.games import registry
from bot.games.edition import Edition
from bot.store import duels, inspection, meta
from bot.store.database import Connection
from bot.terminal.checks.findings import Findings, Level
from bot.text import counted

MOST_NAMED = 20


def check(path: Path, is_migrated: bool) -> Findings:
    with inspection.reading(path) as db:

        @functools.lru_cache(OLDER_KEPT)
        def edition_of(digest: str) -> Edition:
            return registry.open_edition(meta.pack(db, digest))

        running, waiting = inspection.running_duels(db), inspection.undelivered(db)
        broken = [duel_id for duel_id in running if not _loads(db, duel_id, edition_of, is_migrated)]
    yield Level.OK, f"{counted(len(running), 'running duel')} and {counted(waiting, 'undelivered message')}."
    if broken:
        named = ", ".join(map(str, broken[:MOST_NAMED]))
        more = f" and {len(broken) - MOST_NAMED} more" if broken[MOST_NAMED:] else ""
        subject, them = ("Duels", "them") if broken[1:] else ("Duel", "it")
        advice = f"Let the bot call {them} off unrated, or restore a backup."
        yield Level.PROBLEM, f"{subject} {named}{more} cannot be loaded. {advice}"


def _loads(db: Connection, duel_id: int, edition_of: Callable[[str], Edition], is_migrated: bool) -> bool:
    """No transaction spans the reads, so that the bot's log can be emptied meanwhile. A move between them is harmless:
    each part is judged by itself."""
    if (position := inspection.position(db, duel_id)) is None:
        return True
    digest, length, snapshot = position
    try:
        if is_migrated and (record := duels.get(db, duel_id)) is not None and record.damaged:
            return False
        game = edition_of(digest).game
        game.load(snapshot)
        entries = [Entry.decode(body, game) for body in duels.history(db, duel_id, max(0, length - RECENT))]
        if entries:
            entries[-1].board(game)
    except Exception:  # damaged bytes can fail in any way
        return False
    return True
