"""Below discord.py, where its own retries pass too: each HTTP request is paced, bounded in time and watched."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
from cachetools import FIFOCache

from bot.chat.api.health import Health

RATE, BURST = 36, 3
"""Requests a second by the bot's token. Discord allows 50, and the network may bunch them."""
PATIENCE = 10.0
"""Seconds that an answer may take, besides the upload."""
SLOWEST_UPLOAD = 100_000
"""Bytes a second."""
FAILURES_IN_A_ROW = 3
REMEMBERED = 1_000
BUSY_SECONDS = 4


class Pacer:
    def __init__(self, patience: float | None = None) -> None:
        self._patience = patience or PATIENCE
        self.on_failing: Callable[[str], None] = lambda why: None
        """Told when Discord as a whole seems to be failing."""
        self.on_doubt: Callable[[Health], None] = lambda health: None
        """Told of any failure."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._start)
        self.trace.on_request_headers_sent.append(self._uploading)
        self.trace.on_request_end.append(self._end)
        self.trace.on_request_exception.append(self._exception)
        self._turn = asyncio.Lock()
        self._next = 0.0
        self._sent: deque[float] = deque(maxlen=BUSY_SECONDS * RATE // 2)
        self._failing: FIFOCache[str, None] = FIFOCache(REMEMBERED)
        self._streak = 0
        self._health = Health()

    @property
    def busy(self) -> bool:
        """Half of the allowance is in use."""
        return len(self._sent) == self._sent.maxlen and time.monotonic() - self._sent[0] < BUSY_SECONDS

    async def _start(self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestStartParams) -> None:
        request.timeout = None
        if "Authorization" in params.headers:  # an interaction's token is in the path, and does not count
            await self._wait_for_a_turn()
        # A timeout around discord.py's call could cut its sleep after a global 429, which would block it for good.
        request.timeout = await asyncio.timeout(self._patience).__aenter__()

    async def _wait_for_a_turn(self) -> None:
        async with self._turn:
            if (wait := self._next - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._sent.append(now := time.monotonic())
            self._next = max(self._next, now - BURST / RATE) + 1 / RATE

    async def _uploading(
        self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        if request.timeout is not None and not request.timeout.expired():
            size = int(params.headers.get("Content-Length", 0))
            request.timeout.reschedule(request.timeout.when() + size / SLOWEST_UPLOAD)

    async def _end(self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams) -> None:
        status = params.response.status
        if status != HTTPStatus.SWITCHING_PROTOCOLS:
            await params.response.read()  # the body can hang too
        timeout, request.timeout = request.timeout, None
        await timeout.__aexit__(None, None, None)
        banned = status == HTTPStatus.TOO_MANY_REQUESTS and "Via" not in params.response.headers
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or banned:
            self._fail(params.method, params.url.path, f"status {status}")
        elif status != HTTPStatus.TOO_MANY_REQUESTS:
            self._streak = 0
            self._failing.pop(params.url.path, None)
            self._health.note_success(params.method, params.url.path)

    async def _exception(
        self, _: object, request: SimpleNamespace, params: aiohttp.TraceRequestExceptionParams
    ) -> None:
        timeout, request.timeout, error = request.timeout, None, params.exception
        if timeout is None:
            return
        if timeout.expired() or not isinstance(error, asyncio.CancelledError):
            self._fail(params.method, params.url.path, "no answer" if timeout.expired() else type(error).__name__)
        await timeout.__aexit__(type(error), error, None)  # turns its own cancellation into TimeoutError

    def _fail(self, method: str, path: str, why: str) -> None:
        """A message that keeps failing counts once, as it says nothing about the others."""
        self._health.note_failure(method, path, why)
        self.on_doubt(self._health)
        if path in self._failing:
            return
        self._failing[path] = None
        self._streak += 1
        if self._streak >= FAILURES_IN_A_ROW:
            self.on_failing(why)
