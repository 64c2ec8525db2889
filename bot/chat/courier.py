"""Scheduling deliveries: one in flight for a key, later requests folded into one, failures tried again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass

import aiohttp
import discord

from bot.store.database import StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 1.0, 300.0
ATTEMPTS = 20
"""About an hour. What is still undelivered then goes out with the duel's next move, or after a restart."""

Job = Callable[[], Awaitable[None]]


@dataclass
class _Errand:
    job: Job
    timer: asyncio.TimerHandle | None = None
    task: asyncio.Task[None] | None = None
    again: float | None = None
    """The delay asked for while it was in flight."""
    failures: int = 0


class Courier:
    """A job shows the latest state, whatever that is when it runs, so running it once serves many requests."""

    def __init__(self) -> None:
        self._errands: dict[Hashable, _Errand] = {}
        self._closed = False

    def request(self, key: Hashable, job: Job, delay: float = 0) -> None:
        if self._closed:
            return
        errand = self._errands.setdefault(key, _Errand(job))
        errand.job = job
        if errand.task is not None:
            errand.again = delay if errand.again is None else min(delay, errand.again)
        elif delay <= 0:
            self._start(key, errand)
        elif errand.timer is None:
            errand.timer = asyncio.get_running_loop().call_later(delay, self._start, key, errand)

    async def land(self) -> None:
        """Wait for the deliveries that are in flight now."""
        if flying := self._flying():
            await asyncio.wait(flying)

    def _flying(self) -> list[asyncio.Task[None]]:
        return [errand.task for errand in self._errands.values() if errand.task is not None]

    async def close(self, patience: float) -> None:
        """Let what is in flight finish. What was still waiting stays in the outbox."""
        self._closed = True
        for errand in self._errands.values():
            if errand.timer is not None:
                errand.timer.cancel()
        if flying := self._flying():
            await asyncio.wait(flying, timeout=patience)
            for task in flying:
                task.cancel()
            await asyncio.gather(*flying, return_exceptions=True)

    def _start(self, key: Hashable, errand: _Errand) -> None:
        if errand.timer is not None:
            errand.timer.cancel()
        errand.timer = None
        errand.task = asyncio.create_task(self._run(key, errand))

    async def _run(self, key: Hashable, errand: _Errand) -> None:
        try:
            await errand.job()
            errand.failures = 0
        except Exception as error:
            errand.failures += 1
            if not _may_pass(error):
                log.exception("%s failed", key)
            elif errand.failures < ATTEMPTS:
                errand.again = min(FIRST_RETRY * 2 ** (errand.failures - 1), LONGEST_RETRY)
                log.warning("%s failed (%s); trying again in %d s", key, type(error).__name__, errand.again)
        delay, errand.task, errand.again = errand.again, None, None
        if delay is None:
            del self._errands[key]
        else:
            self.request(key, errand.job, delay)


def _may_pass(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 429
    return isinstance(error, aiohttp.ClientError | OSError | discord.RateLimited | StoreError)
