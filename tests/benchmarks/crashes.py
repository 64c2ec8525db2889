"""Killing the real process again and again, and starting it after hours away. A failed audit ends the run."""

import asyncio
import tempfile
import time
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.process.crashing import crash_again_and_again
from tests.process.preparing import prepare
from tests.process.rig import open_rig

PER_GAME = False
BOTS, KILLS = 4, 200
OPEN_DUELS, HOURS_DOWN = 5_000, 6
WATCHED = 10
"""Seconds after the start in which a flood would show."""


def measure():
    with tempfile.TemporaryDirectory() as folder:
        yield from asyncio.run(_long_absence(Path(folder)))
    logins, moves, results = map(sum, zip(*asyncio.run(_all_kills()), strict=True))
    yield Figure("kills, each followed by an audit", logins - BOTS, at_least=KILLS)
    yield Figure("moves made between them", moves)
    yield Figure("duels finished between them", results)


async def _all_kills():
    return await asyncio.gather(*(_kills(seed) for seed in range(BOTS)))


async def _kills(seed):
    with tempfile.TemporaryDirectory() as folder:
        async with open_rig(Path(folder)) as rig:
            await crash_again_and_again(rig, KILLS // BOTS, seed)
            rig.check()
            return rig.discord.gateway.logins, rig.audit.moves, rig.audit.value("SELECT count(*) FROM results")


async def _long_absence(folder):
    async with open_rig(folder) as rig:
        (table,) = await prepare(rig, OPEN_DUELS, shown=1, hours_ago=HOURS_DOWN, deepest=10)
        rig.audit.baseline(only=[1])
        began = time.monotonic()
        await rig.bot.start()
        assert await table.asked().move()
        seconds = time.monotonic() - began
        await asyncio.sleep(WATCHED)
        sent = sum(request.path.startswith("/channels/") for request in rig.discord.requests)
        return (
            Figure(f"{HOURS_DOWN} h down with {OPEN_DUELS:,} duels: seconds until a move shows", seconds, at_most=10),
            Figure(
                "other duels that changed", rig.audit.value("SELECT count(*) - 1 FROM duels WHERE version > 1"), 0, 0
            ),
            Figure(f"messages sent or edited in {WATCHED} s", sent, at_most=4),
        )
