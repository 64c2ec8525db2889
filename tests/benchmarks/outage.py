"""Twenty minutes of 503 at real speed, with a process for each kind of trouble. A failed audit ends the run."""

import asyncio
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.process.long_outage import DUELS, TROUBLES, sit_out

PER_GAME = False
STAGGER = 15
"""Seconds between the starts, so that no process keeps another's players waiting."""


def measure():
    for (name, trouble), outcome in zip(TROUBLES.items(), asyncio.run(_all()), strict=True):
        most = 5 if trouble.is_total else None
        yield Figure(f"{name}: duels ended or called off", outcome.ended, at_most=0)
        yield Figure(f"{name}: moves made by the clock", outcome.missed, at_most=0)
        yield Figure(f"{name}: seconds that the clocks ran", outcome.clock_seconds, at_most=most)
        yield Figure(f"{name}: seconds until all is shown again", outcome.recovery_seconds)
        yield Figure(f"{name}: duels then played to a result", outcome.finished, at_least=DUELS)


async def _all():
    return await asyncio.gather(*(_one(trouble, number * STAGGER) for number, trouble in enumerate(TROUBLES.values())))


async def _one(trouble, after):
    await asyncio.sleep(after)
    with tempfile.TemporaryDirectory() as folder:
        return await sit_out(Path(folder), trouble)
