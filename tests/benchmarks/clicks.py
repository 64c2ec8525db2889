"""Clicks in whole duels through SimCord, by eager players who use every card and attack that is on offer."""

import asyncio
import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.chat.world import open_world

DUELS = 7


def measure(key):
    clicks = [count for seed in range(DUELS) for count in asyncio.run(_play(key, seed))]
    yield Figure("clicks a player in the median duel", float(statistics.median(clicks)), at_most=120)


async def _play(key, seed):
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder), seed) as world:
            await world.start(game=key)
            await world.play()
            return world.ann.clicks, world.bob.clicks
