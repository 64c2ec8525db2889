"""Times when people cannot play through no fault of theirs. The clocks stand still until a probe succeeds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.duels.time import DuelTime

log = logging.getLogger(__name__)

PROBE_EVERY = 5.0
MOST_SPEED = 20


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
            self._time.stop(self)
            self._probe_later()

    def doubt(self) -> None:
        """Something has failed that may have failed alone. A probe will tell."""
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
        try:
            await self._probe()
        except Exception as error:
            self.begin(type(error).__name__)
            self._probe_later()
            return
        if self.active:
            log.info("%s works again", self._what)
            self.active = False
            self._time.resume(self)
            await self._after()
