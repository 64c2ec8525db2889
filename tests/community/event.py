"""A tournament whose results the test decides."""

import sqlite3

from bot.community import entrants, rounds
from bot.community import matches as match_flow
from bot.community.formats import course
from bot.games import registry
from bot.store import tournaments
from bot.store.database import migrations
from bot.store.matches import Ending
from bot.store.records import MatchScore, Person, Terms
from bot.store.tournaments import Format, Plan, Tournament

EDITION = registry.bundled("orbs")


def empty_database():
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.row_factory = sqlite3.Row
    for script in migrations():
        db.executescript(script.read_text("utf-8"))
    db.execute("PRAGMA foreign_keys = ON")
    return db


def begun(kind, players, seed=0, **options):
    """Entrants are numbered from 1 as they join, and so are their users."""
    db, plan = empty_database(), Plan(Format(kind), Terms("orbs", best_of=3), 1800, **options)
    event = Event(db, rounds.create(db, Tournament(0, 1, 1, "Cup", plan, seed)).id)
    for _ in range(players):
        event.join()
    rounds.start(db, event.id, EDITION)
    return event


class Event:
    def __init__(self, db, tournament_id):
        self.db = db
        self.id = tournament_id

    @property
    def tournament(self):
        return tournaments.get(self.db, self.id)

    @property
    def stored(self):
        return tournaments.event(self.db, self.id)

    @property
    def unfinished(self):
        return rounds.unfinished_matches(self.db, self.tournament)

    def join(self):
        number = len(tournaments.entrants_of(self.db, self.id)) + 1
        return entrants.join(self.db, self.id, EDITION, Person(number, f"P{number}", f"p{number}")).id

    def step(self):
        """Takes its next step. Returns how it stood before, and the step."""
        before = rounds.awaiting_round(self.db, self.id)
        rounds.take_step(self.db, before.tournament, step := course.next_step(before), 0, 0)
        return before, step

    def report(self, match, first, second, draws=0):
        winner = None if first == second else int(second > first)
        match_flow.finish(self.db, match, Ending.PLAYED, winner, MatchScore((first, second), draws))

    def play_out(self, wins=lambda first, second: True):
        """To its end. `wins` says whether the first of two entrants beats the second."""
        while self.tournament.ended_at is None:
            for match in self.unfinished:
                self.report(match, *((2, 0) if wins(*match.sides) else (0, 2)))
            self.step()
        return self.stored
