"""The real process's resident memory, with many open duels and over many finished ones."""

import asyncio
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.process.crowd import COMPONENT, labels
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.running import until

PER_GAME = False
FEW, MANY = 100, 10_000
MOVES_A_TABLE = 6
WARM_UP, FINISHED = 1_600, 1_000
"""Until then the painter's caches fill, and so do the rate-limit buckets that discord.py keeps for 5 minutes."""
AT_ONCE = 10


def measure():
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        (few, many), (few_cpu, many_cpu) = asyncio.run(_open_duels(Path(one), Path(other)))
    yield Figure(f"MB with {FEW} open slow duels", few)
    yield Figure(f"MB more with {MANY:,}", many - few, at_most=100)
    yield Figure(f"CPU for a move among {MANY:,} / among {FEW}", many_cpu / few_cpu, at_most=1.1)
    with tempfile.TemporaryDirectory() as folder:
        warm, after = asyncio.run(_finished_duels(Path(folder)))
    yield Figure(f"MB after {WARM_UP:,} finished duels", warm, at_most=400)
    yield Figure(f"MB more after another {FINISHED:,}", after - warm, at_most=15)


async def _open_duels(one, other):
    """Two bots take turns at the same moves, after each of their duels has been looked at."""
    async with open_rig(one) as few, open_rig(other) as many:
        rigs, tables = (few, many), []
        for rig, count in zip(rigs, (FEW, MANY), strict=True):
            tables.append(await prepare(rig, count, shown=FEW, pace="slow", positions=FEW))
            rig.audit.baseline(only=range(FEW + 1))
            await rig.bot.start(DUELHALL_EDIT_DELAY="60")
            await _look_at_all(rig, tables[-1][0].channel, count)
        before = [rig.bot.cpu_seconds() for rig in rigs]
        for pair in zip(*tables, strict=True):
            for table in pair:
                await _some_moves(table, MOVES_A_TABLE)
        spent = [rig.bot.cpu_seconds() - began for rig, began in zip(rigs, before, strict=True)]
        cpu = [seconds / len(rig.crowd.shown_after) for rig, seconds in zip(rigs, spent, strict=True)]
        sizes = [rig.bot.megabytes() for rig in rigs]
        await asyncio.gather(*(rig.bot.stop() for rig in rigs))  # one's audit would hold up the other's stand-in
        return sizes, cpu


async def _look_at_all(rig, channel, count):
    """Passers-by press each duel's My hand, which loads it."""
    board = next(iter(rig.discord.backend.messages[channel.id].values()))
    people = [rig.crowd.person(channel) for _ in range(AT_ONCE)]
    for first in range(1, count, AT_ONCE):
        clicks = [
            rig.crowd.interact(COMPONENT, person.id, channel.id, {"custom_id": f"hand:{n}", "component_type": 2}, board)
            for n, person in enumerate(people, first)
        ]
        assert all(click.callback for click in await asyncio.gather(*(click.waited() for click in clicks)))


async def _some_moves(table, count):
    for _ in range(count):
        await until(lambda: table.asked() or table.with_button("Rematch"))
        if person := table.asked():
            await person.move()


async def _finished_duels(folder):
    """Each has new people. Half of them begin with `/duel`, and half in mid-game."""
    async with open_rig(folder) as rig:
        half = (WARM_UP + FINISHED) // 2
        prepared = await prepare(rig, half, shown=half, pace="slow", positions=half)
        tables = iter([table for old in prepared for table in (old, rig.crowd.table(old.channel.guild_id))])
        rig.audit.baseline()
        await rig.bot.start(DUELHALL_EDIT_DELAY="")

        async def finish(count):
            for _ in range(count):
                if (table := next(tables)).board is None:
                    await table.start()
                await _some_moves(table, 2)
                await until(lambda table=table: table.people[0].panel)
                if "Options" in labels(table.people[0].panel) and table.board:
                    await table.surrender(table.people[0])
                await until(lambda table=table: table.with_button("Rematch"))

        sizes = []
        for count in (WARM_UP, FINISHED):
            await asyncio.gather(*(finish(count // AT_ONCE) for _ in range(AT_ONCE)))
            await rig.settled()
            sizes.append(rig.bot.megabytes())
        assert rig.audit.value("SELECT count(*) FROM results") == WARM_UP + FINISHED
        return sizes
