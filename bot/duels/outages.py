"""Times when people cannot play through no fault of theirs. The clocks stand still until all works again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol

from bot.duels.clocks import PACES
from bot.duels.time import DuelTime

log = logging.getLogger(__name__)

PROBE_EVERY = 5.0
MOST_SPEED = 20
MOST_GIVEN_BACK = PACES["live"].turn
"""A live duel sends something in each turn, so an outage that meets one is noticed within that time."""


class Traffic(Protocol):
    """What real use shows, which a probe may not."""

    def fault(self) -> str | None:
        """What keeps failing."""

    def seconds_unproven(self) -> float:
        """Since the last success before the failures."""

    def forget(self) -> None:
        """The failures so far say nothing of the present."""


class Outage:
    def __init__(
        self,
        what: str,
        time: DuelTime,
        probe: Callable[[], Awaitable[object]],
        after: Callable[[], Awaitable[None]],
        speed: float = 1,
    ) -> None:
        """`probe` raises for as long as `what` is failing. `speed`, up to `MOST_SPEED`, shortens its pauses."""
        self.active = False
        self._what = what
        self._pause = PROBE_EVERY / min(speed, MOST_SPEED)
        self._most_given_back = MOST_GIVEN_BACK / speed
        self._traffic: Traffic | None = None
        self._probe_failed = False
        self._time = time
        self._probe = probe
        self._after = after
        self._timer: asyncio.TimerHandle | None = None
        self._probes: set[asyncio.Task[None]] = set()
        self._closed = False

    def begin(self, why: object) -> None:
        if not (self.active or self._closed):
            log.error("%s is failing (%s); the clocks stand still until it works", self._what, why)
            self.active = True
            if self._traffic is not None:
                # It may have begun at any moment since, and nobody is to pay for that.
                self._time.set_back(self._time.now() - min(self._traffic.seconds_unproven(), self._most_given_back))
            self._time.stop(self)
            self._probe_later()

    def doubt(self, traffic: Traffic | None = None) -> None:
        """Something has failed that may have failed alone. A probe will tell, with what `traffic` shows by then."""
        self._traffic = traffic
        if not (self._probes or self._closed):
            self._probe_later()

    async def close(self) -> None:
        self._closed = True
        if self._timer is not None:
            self._timer.cancel()
        for task in self._probes:
            task.cancel()
        await asyncio.gather(*self._probes, return_exceptions=True)

    def _probe_later(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._pause, self._start_probe)

    def _start_probe(self) -> None:
        self._timer = None
        task = asyncio.create_task(self._try())
        self._probes.add(task)
        task.add_done_callback(self._probes.discard)

    async def _try(self) -> None:
        if fault := await self._fault():
            self.begin(fault)
            self._probe_later()
        elif self.active:
            log.info("%s works again", self._what)
            self.active = False
            self._time.resume(self)
            await self._after()

    async def _fault(self) -> str | None:
        try:
            await self._probe()
        except Exception as error:
            self._probe_failed = True
            return type(error).__name__
        recovered, self._probe_failed = self._probe_failed, False
        if self._traffic is None:
            return None
        if recovered:
            self._traffic.forget()  # the catch-up tries every route afresh, where a retry could be minutes away
        return self._traffic.fault()
