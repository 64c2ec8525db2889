"""Twenty minutes of 503 in the middle of live duels, with the gateway up, and the duels played to their end after."""

import asyncio
import math
from dataclasses import dataclass

from bot.duels import clocks
from bot.duels.history import Cause
from bot.games import registry
from bot.store import meta
from tests.process.crowd import meanwhile
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.running import until
from tests.process.standin import error

DUELS = 2 * len(registry.KEYS)
OUTAGE, TOKEN_LIFE, CLICK_EVERY = 20 * 60, 15 * 60, 30
RECOVERY = 6 * 60
"""A bound. A failing delivery is tried again after five minutes at most."""


@dataclass(frozen=True)
class Trouble:
    routes: tuple[tuple[str, str], ...]
    clicking: bool
    """Whoever is asked keeps trying. Otherwise the bot hears of the outage only when it sends a warning."""

    @property
    def is_total(self):
        """Otherwise a clock rightly runs for as long as its player is not hindered."""
        return ("*", "*") in self.routes


TROUBLES = {
    "every route": Trouble((("*", "*"),), clicking=True),
    "every route, nobody clicks": Trouble((("*", "*"),), clicking=False),
    "all but the probe": Trouble((("*", "/channels/*"), ("*", "/webhooks/*"), ("*", "/interactions/*")), clicking=True),
    "new messages, nobody clicks": Trouble((("POST", "/channels/*"),), clicking=False),
}


@dataclass(frozen=True)
class Outcome:
    ended: int
    """Duels that were over when Discord came back."""
    missed: int
    """Moves that the clock made for a player."""
    clock_seconds: float
    """How far the clocks ran between the last move before the outage and the recovery."""
    recovery_seconds: float
    finished: int
    """Duels that were then played to a result."""


async def sit_out(folder, trouble, speed=1, duels=DUELS):
    """Ends in the audit."""
    async with open_rig(folder, **({"DUELHALL_TEST_SPEED": str(speed)} if speed > 1 else {})) as rig:
        rig.expected_errors = ("Discord is failing",)
        tables = await prepare(rig, duels, shown=duels, speed=speed)
        rig.audit.baseline()
        await rig.bot.start()
        await rig.bot.ready()
        pace, unready = clocks.paces(speed)[clocks.LIVE], tables
        while unready:
            await asyncio.gather(*(_into_a_turn(rig, table, pace) for table in unready))
            await rig.settled()
            unready = [table for table in tables if not _has_time(rig, table, pace)]
        missed, began = _missed(rig), _clock(rig)

        for method, path in trouble.routes:
            rig.discord.inject(method, path, error(503), math.inf)
        async with meanwhile(*(_keep_trying(table, CLICK_EVERY / speed) for table in tables if trouble.clicking)):
            old_tokens = list(rig.discord.backend.interaction_tokens)
            await asyncio.sleep(TOKEN_LIFE / speed)
            for token in old_tokens:  # the stand-in's own clock is never sped up
                del rig.discord.backend.interaction_tokens[token]
            await asyncio.sleep((OUTAGE - TOKEN_LIFE) / speed)
        rig.discord.heal()

        healed = asyncio.get_running_loop().time()
        await until(lambda: rig.audit.delivered() and not _is_out(rig.bot.log), RECOVERY)
        recovery = asyncio.get_running_loop().time() - healed
        ended = rig.audit.value("SELECT count(*) FROM duels WHERE ended_at IS NOT NULL")
        missed, passed = _missed(rig) - missed, _clock(rig) - began

        await asyncio.gather(*(_finish(rig, table) for table in tables))
        await rig.settled()
        finished = rig.audit.value("SELECT count(*) FROM duels WHERE reason IS NULL AND ending != 'timeout'")
        return Outcome(ended, missed, passed, recovery, finished)


def _is_out(log):
    return log.rfind("Discord is failing") > log.rfind("the clocks run")


def _clock(rig):
    """As saved with each move, and whenever the clocks begin to run."""
    with rig.audit.database() as db:
        return float(meta.get(db, meta.DUEL_TIME))


def _missed(rig):
    histories = (rig.audit.history(duel_id) for (duel_id,) in rig.audit.rows("SELECT id FROM duels"))
    return sum(entry.cause is Cause.CLOCK for history in histories for entry in history)


async def _into_a_turn(rig, table, pace):
    await (await until(table.asked)).move()
    while not _has_time(rig, table, pace):
        await (await until(table.asked)).move()


def _has_time(rig, table, pace):
    """A player has a choice in their own turn, and a whole warning to come, so no deadline is about to pass.

    An answer's warning, sped up, is shorter than discord.py's first retry, which no speed shortens.
    """
    record, state = rig.audit.position(rig.audit.value("SELECT id FROM duels WHERE channel_id = ?", table.channel.id))
    clock = record.seats[state.turn_player].progress
    if state.deciders() != (state.turn_player,) or clock.warning is None or clock.pause is not None:
        return False
    return math.isclose(clock.deadline - clock.warning, pace.warning, abs_tol=0.001)


async def _keep_trying(table, every):
    while True:
        for person in table.people:
            if person.is_asked:
                person.step()
        await asyncio.sleep(every)


async def _finish(rig, table):
    while rig.audit.value("SELECT ended_at FROM duels WHERE channel_id = ?", table.channel.id) is None:
        if person := table.asked():
            await person.move()
        await asyncio.sleep(0.1)
