"""The ladder's queries at two sizes, and what a void does to another duel's moves."""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from bot.ai.players import RandomPlayer
from bot.duels import ladder_voiding
from bot.duels.editions import Editions
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.games import registry
from bot.store import ladder_pages
from bot.store.database import Database
from bot.store.records import NamedDeck, Person, Place, Seat, Terms
from tests.benchmarks.figures import Figure, Stopwatch
from tests.duels.results import GAME, GUILD, enter_all, random_duels

PER_GAME = False
RESULTS, PLAYERS = 100_000, 10_000
ROUNDS, ASKED = 10, 100
MOVE_EVERY = 0.01

QUERIES = {
    "Leaderboard, first page": lambda db, user: ladder_pages.leaderboard(db, GUILD, GAME, 1, user, 0),
    "Leaderboard, own page": lambda db, user: ladder_pages.leaderboard(db, GUILD, GAME, 1, user, None),
    "Profile": lambda db, user: ladder_pages.profile(db, GUILD, GAME, 1, user, 1),
}


def measure():
    with tempfile.TemporaryDirectory() as folder:
        small, large = Database(Path(folder, "small.db")), Database(Path(folder, "large.db"))
        try:
            return asyncio.run(_figures(small, large))
        finally:
            small.close()
            large.close()


async def _figures(small, large):
    first, *_ = duels = list(random_duels(RESULTS, PLAYERS))
    await small.write(enter_all, random_duels(RESULTS // 10, PLAYERS // 10))
    await large.write(enter_all, duels)
    del duels, _
    figures, chance = [], random.Random(0)
    for name, query in QUERIES.items():
        few, many = Stopwatch(), Stopwatch()
        for _ in range(ROUNDS):
            for db, players, watch in ((small, PLAYERS // 10, few), (large, PLAYERS, many)):
                await db.read(_ask, query, chance.sample(range(1, players + 1), ASKED), watch)
        figures.append(Figure(f"{name}, ms", 1000 * many.seconds / ROUNDS / ASKED))
        figures.append(Figure(f"{name}, against a tenth", many.seconds / few.seconds, at_most=2))
    calm = await _moves_during(large, asyncio.sleep(5))
    started = time.perf_counter()
    busy = await _moves_during(large, ladder_voiding.void(large, GUILD, first.id))
    return [
        *figures,
        Figure("Voiding the first result, s", time.perf_counter() - started),
        Figure("The median move without a void, ms", statistics.median(calm)),
        Figure("The median move during it, ms", statistics.median(busy)),
        Figure("The slowest move without a void, ms", max(calm)),
        Figure("The slowest move during it, ms", max(busy)),
        Figure(
            "The slowest move's share of the void", max(busy) / 1000 / (time.perf_counter() - started), at_most=0.02
        ),
    ]


def _ask(db, query, users, watch):
    with watch:
        for user in users:
            query(db, user)


async def _moves_during(db, work):
    """Milliseconds by the wall clock from when each move is due until it is on the disk."""
    edition, player = registry.bundled(GAME), RandomPlayer(0)
    referee = Referee(db, DuelTime(time.time, None), Editions(db, {GAME: edition}))
    deck = NamedDeck("Starter", dict(edition.starters_for({})[0].deck))
    seats = Seat(Person(1, "a", "a"), deck), Seat(Person(2, "b", "b"), deck)
    task, waits, duel = asyncio.ensure_future(work), [], None
    while not task.done():
        if duel is None or duel.over:
            duel = await referee.start(Terms(GAME), seats, Place(GUILD, None))
        seat = duel.deciders[0]
        move = player.decide(duel.state, seat)
        due = time.perf_counter() + MOVE_EVERY
        await asyncio.sleep(MOVE_EVERY)
        duel = await referee.move(duel.id, seat, duel.progress(seat).decision, move)
        waits.append(1000 * (time.perf_counter() - due))
    await task
    return waits
