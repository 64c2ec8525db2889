"""A large tournament's first round on the real process while other duels are played, and pairing the largest field."""

import asyncio
import gc
import random
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from bot.community import rounds
from bot.community.formats import course
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import BETWEEN_CLICKS, EVERY, LATENCY
from tests.community.event import begun
from tests.process.crowd import meanwhile
from tests.process.night import Night, get_ready
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.running import until
from tests.process.standin import GLOBAL_LIMIT

PER_GAME = False
PLAYERS, OTHER_DUELS, RUNS = 128, 100, 3
WARM_UP = 15
SCORES = ((2, 0), (2, 1), (0, 2), (1, 2), (1, 1))


@dataclass(frozen=True)
class Run:
    called: float
    """Seconds from `/tournament start` until every thread has its prompt."""
    playing: float
    """Seconds from everybody's Ready, all at once, until every thread has its board."""
    slowest: float
    """Of the other duels' clicks meanwhile, in ms."""
    clicks: int
    peak: int
    refused: int


def measure():
    runs = [_run() for _ in range(RUNS)]
    yield Figure(
        f"{PLAYERS} players: seconds until all threads and prompts are out", max(it.called for it in runs), at_most=60
    )
    yield Figure("seconds from everybody's Ready until all boards are out", max(it.playing for it in runs))
    yield Figure(
        f"slowest of {sum(it.clicks for it in runs)} clicks in other duels, ms",
        max(it.slowest for it in runs),
        at_most=500,
    )
    yield Figure("most counted requests in a second", max(it.peak for it in runs), at_most=GLOBAL_LIMIT)
    yield Figure("requests refused with 429", sum(it.refused for it in runs), at_most=0)
    seconds, stall = asyncio.run(_pair_the_largest_field())
    yield Figure(f"{rounds.MOST_PLAYERS} players: slowest pairing of 8 rounds, ms", 1000 * seconds, at_most=1000)
    yield Figure("longest wait of the event loop meanwhile, ms", 1000 * stall, at_most=500)


def _run():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_first_round(Path(folder)))


async def _first_round(folder):
    async with open_rig(folder, DUELHALL_EDIT_DELAY="") as rig:
        tables = await prepare(rig, OTHER_DUELS, shown=OTHER_DUELS, positions=OTHER_DUELS)
        rig.audit.baseline()
        night = Night(rig.crowd, PLAYERS)
        gc.freeze()  # the stand-in's own pauses would count against the bot
        await rig.bot.start()
        async with meanwhile(*(table.keep_playing(EVERY, BETWEEN_CLICKS) for table in tables)):
            await night.sign_up(game="evn", best_of=3)
            rig.discord.latency = LATENCY
            await asyncio.sleep(WARM_UP)
            began = night.host.slash("tournament start").sent
            while len(night.waiting()) < PLAYERS // 2:
                await asyncio.sleep(0.1)
                assert time.monotonic() < began + 300, "the round is stuck"
            called = time.monotonic()
            await asyncio.gather(*map(get_ready, night.waiting()))
            playing = time.monotonic()
            await until(lambda: all(person.panel for person in night.players.values()))
            await rig.crowd.rest()
        await asyncio.sleep(3.5)
        await rig.bot.stop()
        others = {person.id for table in tables for person in table.people}
        clicks = [
            it.seconds or 3 for it in rig.crowd.clicks.values() if it.sent >= began and it.record.user_id in others
        ]
        refused = sum(request.status == 429 for request in rig.discord.requests)
        return Run(called - began, playing - called, 1000 * max(clicks), len(clicks), rig.discord.peak, refused)


async def _pair_the_largest_field():
    """On a thread, as the bot does. The first round includes the import of the library."""
    event, chance, times, waits = begun("swiss", rounds.MOST_PLAYERS), random.Random(0), [], []
    for _ in range(event.tournament.rounds):
        before, began = rounds.awaiting_round(event.db, event.id), time.perf_counter()
        pairing = asyncio.create_task(asyncio.to_thread(course.next_step, before))
        while not pairing.done():
            tick = time.perf_counter()
            await asyncio.sleep(0.001)
            waits.append(time.perf_counter() - tick)
        times.append(time.perf_counter() - began)
        rounds.take_step(event.db, before.tournament, pairing.result(), 0, 0)
        for match in event.unfinished:
            event.report(match, *chance.choice(SCORES))
    return max(times), max(waits)
