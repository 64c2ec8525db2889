"""What a finished duel adds to the database file."""

import asyncio
import tempfile
from pathlib import Path

from bot.ai.players import RandomPlayer
from bot.duels.editions import Editions
from bot.duels.referee import Referee
from bot.duels.time import DuelTime
from bot.games import registry
from bot.store.database import Database
from bot.store.records import NamedDeck, Order, Person, Place, Progress, Seat, Terms
from tests.benchmarks.figures import Figure

DUELS = 20
DECISIONS = 300


def measure(key):
    with tempfile.TemporaryDirectory() as folder:
        size, decisions = asyncio.run(_fill(key, Path(folder, "duelhall.db")))
    yield Figure(f"kB for {DECISIONS} decisions of finished duels", size / decisions * DECISIONS / 1e3, at_most=40)


async def _fill(key, path):
    db, edition = Database(path), registry.bundled(key)
    referee = Referee(db, DuelTime(lambda: 0.0, None), Editions(db, {key: edition}))
    starters, player = edition.starters_for({}), RandomPlayer(0)

    async def play(number):
        seats = tuple(
            Seat(
                Person(10**18 + 2 * number + seat, "name", "username"),
                NamedDeck(deck.name, dict(deck.deck)),
                Progress(order=Order.ALWAYS),
            )
            for seat, deck in enumerate((starters[0], starters[-1]))
        )
        duel = await referee.start(Terms(key), seats, Place(10**18, 10**18 + number))
        while not duel.over:
            seat = duel.deciders[0]
            duel = await referee.move(duel.id, seat, duel.progress(seat).decision, player.decide(duel.state, seat))
        return duel.record.length - 1

    await play(0)  # stores the card pack, which all duels share
    before = await db.read(_bytes_in_use)
    decisions = sum([await play(number) for number in range(1, DUELS + 1)])
    size = await db.read(_bytes_in_use) - before
    db.close()
    return size, decisions


def _bytes_in_use(db):
    pages, free, size = (
        db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size
