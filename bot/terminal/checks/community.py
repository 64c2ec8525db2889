"""Checking the tournaments, the matches and the jobs that move them on."""

from pathlib import Path

from bot.community.formats import course
from bot.store import inspection, jobs, matches, tournaments
from bot.store.database import Connection
from bot.terminal.checks.duels import MOST_NAMED
from bot.terminal.checks.findings import Findings, Level
from bot.text import counted


def check(path: Path) -> Findings:
    with inspection.reading(path) as db:
        unfinished, running, failing = tournaments.unfinished_ids(db), matches.count_unfinished(db), jobs.failing(db)
        broken = [tournament_id for tournament_id in unfinished if not _loads(db, tournament_id)]
    yield Level.OK, f"{counted(len(unfinished), 'tournament')} and {counted(running, 'match', 'matches')} under way."
    for tournament_id in broken[:MOST_NAMED]:
        yield Level.PROBLEM, f"Tournament {tournament_id} cannot be loaded. Stop the bot, and restore a backup."
    for job in failing[:MOST_NAMED]:
        yield Level.WARNING, f"The {job} has failed, and is being tried again. The log says why."


def _loads(db: Connection, tournament_id: int) -> bool:
    db.execute("BEGIN")  # its rows must be of one moment
    try:
        course.standings(tournaments.event(db, tournament_id))
    except Exception:  # damaged rows can fail in any way
        return False
    finally:
        db.execute("ROLLBACK")
    return True
