"""Live duels on the real process, each with a decision every 10 s, at one to three times the load it must carry.

The duels begin in mid-game with no interaction's token alive, which is the dearest case for the request limit.
One more person spams commands throughout.
"""

import asyncio
import gc
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.process.crowd import meanwhile
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.standin import GLOBAL_LIMIT

PER_GAME = False
DUELS = 300
STEPS = (400, 500)
EVERY, BETWEEN_CLICKS = 10, 0.7
WARM_UP = 45
"""Seconds in which a new process fills its caches. Only missed clicks and lost moves count then."""
SPAM, SPAM_A_SECOND = ("duel", "help", "leaderboard"), 10
LATENCY = 0.1
"""Of each answer from the stand-in."""


@dataclass(frozen=True)
class Run:
    duels: int
    decisions: float
    """A second."""
    missed: int
    answered: float
    shown: float
    """Both in ms, at the 99th percentile."""
    counted: float
    peak: int
    pictures: float
    lost: int
    cpu: float
    megabytes: float

    @property
    def keeps_up(self):
        return not self.missed and self.answered < 500 and self.decisions > 0.9 * self.duels / EVERY


def measure():
    base = run(DUELS, 90)
    yield Figure(f"{DUELS} duels: decisions a second", base.decisions, at_least=0.95 * DUELS / EVERY)
    yield Figure("clicks that missed 3 s", base.missed, at_most=0)
    yield Figure("click to answer, 99th percentile, ms", base.answered, at_most=500)
    yield Figure("last pick to new panel, 99th percentile, ms", base.shown)
    yield Figure("boards and panels with pictures, %", base.pictures, at_least=95)
    yield Figure("counted requests a decision", base.counted, at_most=1.0)
    yield Figure("most counted requests in a second", base.peak, at_most=GLOBAL_LIMIT)
    yield Figure("the bot's CPU, % of a core", base.cpu)
    yield Figure("the bot's memory, MB", base.megabytes)
    runs = [base, *(run(duels, 30) for duels in STEPS), triple := run(3 * DUELS, 30)]
    for one in runs[1:]:
        yield Figure(f"{one.duels} duels: 99th percentile, ms ({one.pictures:.0f}% with pictures)", one.answered)
    drawn = [one for one in runs if one.pictures >= 95]
    for name, among in (("with pictures", drawn), ("skipping pictures", runs)):
        most = max((one.decisions for one in among if one.keeps_up), default=0)
        yield Figure(f"most decisions a second that it keeps up with, {name}", most)
    yield Figure(f"{triple.duels} duels: decisions a second", triple.decisions)
    yield Figure("boards and panels with pictures, %", triple.pictures, at_most=95)
    yield Figure("clicks that missed 3 s", triple.missed)
    yield Figure("last pick to new panel, 99th percentile, ms", triple.shown)
    yield Figure("most counted requests in a second", triple.peak, at_most=GLOBAL_LIMIT)
    yield Figure("moves lost", sum(one.lost for one in runs), at_most=0)


def run(duels, seconds):
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_run(Path(folder), duels, seconds))


async def _run(folder, duels, seconds):
    async with open_rig(folder, DUELHALL_EDIT_DELAY="") as rig:
        tables = await prepare(rig, duels, shown=duels, positions=duels)
        rig.audit.baseline()
        rig.discord.latency = LATENCY
        pictured = []
        rig.discord.on_message.append(lambda message: pictured.append(_has_picture(message)))
        spammer = rig.crowd.table().people[0]
        gc.freeze()  # the stand-in's own pauses would count against the bot
        await rig.bot.start()
        async with meanwhile(
            spammer.spam(SPAM, 1 / SPAM_A_SECOND), *(table.keep_playing(EVERY, BETWEEN_CLICKS) for table in tables)
        ):
            await asyncio.sleep(WARM_UP)
            began, cpu, before, drawn = (
                time.monotonic(),
                rig.bot.cpu_seconds(),
                len(rig.crowd.shown_after),
                len(pictured),
            )
            await asyncio.sleep(seconds)
            ended, cpu, shown = time.monotonic(), rig.bot.cpu_seconds() - cpu, rig.crowd.shown_after[before:]
            counted, megabytes = len(rig.discord.counted(began)), rig.bot.megabytes()
        await asyncio.sleep(3.5)
        await rig.bot.stop()
        rig.check()
        clicks = rig.crowd.clicks.values()
        return Run(
            duels,
            decisions=len(shown) / (ended - began),
            missed=sum(click.seconds is None for click in clicks),
            answered=_percentile([click.seconds or 3 for click in clicks if click.sent >= began]),
            shown=_percentile(shown),
            counted=counted / len(shown),
            peak=rig.discord.peak,
            pictures=100 * statistics.fmean(has for has in pictured[drawn:] if has is not None),
            lost=rig.audit.lost(),
            cpu=100 * cpu / (ended - began),
            megabytes=megabytes,
        )


def _has_picture(message):
    """None for a message that shows no board."""
    return bool(message.attachments) if "'surrender:" in str(message.components) else None


def _percentile(seconds):
    return 1000 * statistics.quantiles(seconds, n=100)[-1]
