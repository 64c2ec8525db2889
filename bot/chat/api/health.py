"""What the bot's own requests say of Discord: a probe can work while the routes that duels need do not."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import FIFOCache

ROUTES = {
    "new messages": re.compile(r"POST .*/channels/\d+/messages"),
    "edits": re.compile(r"PATCH .*/channels/\d+/messages/\d+"),
    "new DMs": re.compile(r"POST .*/users/@me/channels"),
    "answers to clicks": re.compile(r"POST .*/interactions/.*"),
    "edits after clicks": re.compile(r"PATCH .*/webhooks/.*"),
}
"""Those without which somebody cannot play."""
FRESH_FOR = 360.0
"""Seconds that a failure counts. The delivery queue tries again sooner, so a route that nobody needs drops out."""
REMEMBERED = 1_000


@dataclass(eq=False)
class _Streak:
    """Failures of one route, with no success on it between them."""

    worked_at: float
    """When any request last worked before them."""
    latest: float
    why: str
    count: int = 1


class Health:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._worked_at = clock()
        self._streaks: dict[str, _Streak] = {}
        self._failed_in: FIFOCache[str, _Streak] = FIFOCache(REMEMBERED)

    def note_success(self, method: str, path: str) -> None:
        self._worked_at = self._clock()
        if self._failed_in and (route := _route(method, path)):
            recovered = route in self._failing()
            self._streaks.pop(route, None)
            self._failed_in.pop(f"{method} {path}", None)
            if recovered:
                self.forget()  # routes that failed together mend together, and some are not tried again by themselves

    def note_failure(self, method: str, path: str, why: str) -> None:
        if (route := _route(method, path)) is None:
            return
        now, streak, key = self._clock(), self._streaks.get(route), f"{method} {path}"
        if self._failed_in.get(key, streak) is not streak:
            return  # others have got through since it began to fail, so it fails alone
        if streak is None:
            streak = self._streaks[route] = _Streak(self._worked_at, now, why)
        elif now - streak.latest >= FRESH_FOR:
            streak.worked_at, streak.latest, streak.why, streak.count = self._worked_at, now, why, 1
        else:
            streak.latest, streak.why, streak.count = now, why, streak.count + 1
        self._failed_in[key] = streak

    def fault(self) -> str | None:
        return next((f"{route}: {streak.why}" for route, streak in self._failing().items()), None)

    def seconds_unproven(self) -> float:
        return self._clock() - min([self._worked_at, *(streak.worked_at for streak in self._failing().values())])

    def forget(self) -> None:
        """Those that fail alone are still known."""
        for key in [key for key, streak in self._failed_in.items() if streak in self._streaks.values()]:
            del self._failed_in[key]
        self._streaks.clear()

    def _failing(self) -> dict[str, _Streak]:
        oldest = self._clock() - FRESH_FOR
        return {route: it for route, it in self._streaks.items() if it.count > 1 and it.latest > oldest}


def _route(method: str, path: str) -> str | None:
    return next((route for route, pattern in ROUTES.items() if pattern.fullmatch(f"{method} {path}")), None)
