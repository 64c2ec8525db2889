"""Noticing that the bot has fallen behind, so that pictures can give way to clicks."""

import asyncio
import time
from collections.abc import Hashable

CROWD, LONGEST_WAIT = 24, 1.2
"""So many drawings waiting, the first of them for so many seconds."""
SLOW_ROUND = 0.04
"""Seconds for one round of the event loop, on average. A click needs about five."""
SMOOTHING, LONGEST_ROUND = 0.05, 0.12
"""One pause, such as a garbage collection, is no overload."""
REST = 3.0


class Overload:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, float] = {}
        self._round = 0.0
        self._timing = False
        self._rest_until = 0.0

    def begin(self, drawing: Hashable) -> None:
        self._waiting[drawing] = time.monotonic()

    def end(self, drawing: Hashable) -> None:
        del self._waiting[drawing]

    @property
    def painters_behind(self) -> bool:
        waiting = self._waiting
        return len(waiting) >= CROWD and time.monotonic() - next(iter(waiting.values())) > LONGEST_WAIT

    def is_overloaded(self) -> bool:
        """Whether clicks are getting slow, or were a moment ago. Asking is also what takes the samples."""
        now = time.monotonic()
        if not self._timing:
            self._timing = True
            asyncio.get_running_loop().call_soon(self._timed, now)
        return now < self._rest_until

    def _timed(self, began: float) -> None:
        now, self._timing = time.monotonic(), False
        self._round += SMOOTHING * (min(now - began, LONGEST_ROUND) - self._round)
        if self._round > SLOW_ROUND:
            self._rest_until = now + REST
