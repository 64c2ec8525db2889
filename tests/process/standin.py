"""A Discord on loopback for the real process to talk to: HTTP in front of SimCord's backend, with faults to order."""

import asyncio
import contextlib
import fnmatch
import io
import math
import time
from collections import deque
from dataclasses import dataclass
from datetime import UTC, datetime
from types import SimpleNamespace

import msgspec
from aiohttp import web
from simcord import BackendError
from simcord.backend import Backend
from simcord.http import router, routes  # noqa: F401 (importing the routes registers them)

from tests.chat.strictness import Strictness
from tests.process.gateway import Gateway

TOKEN = "stand-in.not-a-real.token"
GLOBAL_LIMIT = 50
API = "/api/v10"
ENTRY_POINT = 4


@dataclass
class Request:
    at: float
    method: str
    path: str
    pictures: int = 0
    size: int = 0
    """Of its body, in bytes."""
    status: int | None = None
    """None while it has not been answered."""

    @property
    def counts(self):
        """Toward the global limit."""
        return not self.path.startswith(("/interactions/", "/webhooks/"))


@dataclass
class Fault:
    method: str
    path: str
    strike: object
    """An async function that gives the answer, or None to let the request through."""
    times: float
    carried_out: bool
    """The request takes effect, and only its answer is replaced."""
    hits: int = 0


def answer(status, body, **headers):
    """discord.py reads JSON only from exactly this content type."""
    return web.Response(status=status, body=msgspec.json.encode(body), content_type="application/json", headers=headers)


def error(status, code=0):
    async def strike():
        return answer(status, {"code": code, "message": "Refused by the stand-in"})

    return strike


def too_many(retry_after, everywhere=False):
    async def strike():
        # Without Via, discord.py takes a 429 for a ban.
        return answer(429, {"message": "Slow down", "retry_after": retry_after, "global": everywhere}, Via="1.1 here")

    return strike


async def edited_too_often():
    """It comes as a 429."""
    refusal = {"code": 30046, "message": "Maximum number of edits reached", "retry_after": 0.2, "global": False}
    return answer(429, refusal, Via="1.1 here")


async def hang():
    await asyncio.sleep(math.inf)


async def stall():
    """The headers come, and the body never ends."""

    async def body():
        yield b"{"
        await hang()

    return web.Response(body=body(), content_type="application/json")


class _WallClock:
    @staticmethod
    def now():
        return datetime.now(UTC)


class _Forgetful(dict):
    def __setitem__(self, key, value):
        pass


class StandIn:
    def __init__(self):
        backend = self.backend = Backend(clock=_WallClock())
        # SimCord keeps every request and upload, which a long run cannot afford.
        backend.transcript = backend.http_requests = deque(maxlen=0)
        backend.cdn._blobs = _Forgetful()
        self.gateway = Gateway(backend)
        self.strictness = Strictness(router.dispatch)
        self.requests = []
        self.peak = 0
        """The most counted requests in any second."""
        self.latency = 0
        """Seconds that each answer takes."""
        self.activities = False
        """While they are on, the application has an Entry Point command, which a bulk overwrite may not drop."""
        self.on_message = []
        """Told of each message that the bot has sent or changed."""
        self.on_callback = []
        """Told of the id and type of each first answer to an interaction."""
        self.url = ""
        self._faults = []
        self._nonces = {}
        self._last_second = deque()

    @contextlib.asynccontextmanager
    async def listening(self):
        app = web.Application(client_max_size=30 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", API + "{path:/.*}", self._serve)
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            self.gateway.url = f"{self.url.replace('http', 'ws')}/gateway"
            yield self
        finally:
            await runner.cleanup()

    def inject(self, method, path, strike, times=1, carried_out=False):
        """`method` and `path` are glob patterns."""
        self._faults.append(fault := Fault(method, path, strike, times, carried_out))
        return fault

    def heal(self):
        self._faults.clear()

    def counted(self, since=0):
        return [request for request in self.requests if request.counts and request.at >= since]

    async def _serve(self, http):
        sent = await http.read()
        body, files = _parse(http.headers.get("Content-Type", ""), sent)
        request = Request(time.monotonic(), http.method, http.match_info["path"], len(files), len(sent))
        self.requests.append(request)
        if request.counts and http.headers.get("Authorization") != f"Bot {TOKEN}":
            response = answer(401, {"code": 0, "message": "401: Unauthorized"})
        elif request.counts and self._is_over_the_limit(request.at):
            response = await too_many(1, everywhere=True)()
        else:
            fault = self._fault_for(request)
            response = await fault.strike() if fault and not fault.carried_out else None
            if response is None:
                response = self._carry_out(request, body, files, dict(http.query))
            if fault and fault.carried_out and (instead := await fault.strike()) is not None:
                response = instead
        if self.latency:
            await asyncio.sleep(self.latency)
        request.status = response.status
        return response

    def _is_over_the_limit(self, now):
        recent = self._last_second
        while recent and recent[0] <= now - 1:
            recent.popleft()
        recent.append(now)
        self.peak = max(self.peak, len(recent))
        return len(recent) > GLOBAL_LIMIT

    def _fault_for(self, request):
        for fault in self._faults:
            matches = fnmatch.fnmatch(request.method, fault.method) and fnmatch.fnmatch(request.path, fault.path)
            if matches and fault.hits < fault.times:
                fault.hits += 1
                return fault
        return None

    def _carry_out(self, request, body, files, params):
        method, path, backend = request.method, request.path, self.backend
        nonce = (path, body["nonce"]) if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce in self._nonces:
            return answer(200, self._nonces[nonce])
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000 - self.gateway.logins, "reset_after": 0, "max_concurrency": 1}
            shards = 1 + len(backend.guilds) // 1000
            return answer(200, {"url": self.gateway.url, "shards": shards, "session_start_limit": limit})
        has_entry_point = self.activities and path == f"/applications/{backend.application_id}/commands"
        if has_entry_point and method == "PUT" and all(command.get("type") != ENTRY_POINT for command in body):
            return answer(400, {"code": 50240, "message": "You cannot remove this app's Entry Point command"})
        try:
            result = self.strictness(backend, method, path, json=body, files=files, params=params)
        except BackendError as refusal:
            return answer(refusal.status, refusal.to_json())
        if has_entry_point and method == "GET":
            launch = {"id": "1", "application_id": str(backend.application_id), "name": "launch", "description": ""}
            result = [*result, {**launch, "type": ENTRY_POINT}]
        if nonce:
            self._nonces[nonce] = result
        message = result if isinstance(result, dict) and "author" in result else None
        if path.endswith("/callback"):
            message = result.get("resource", {}).get("message")
            for listener in self.on_callback:
                listener(int(path.split("/")[2]), body["type"])
        if message and method != "GET":
            for listener in self.on_message:
                listener(backend.get_message(int(message["channel_id"]), int(message["id"])))
        return web.Response(status=204) if result is None else answer(200, result)


def _parse(content_type, data):
    """The JSON and the files of a request. aiohttp's own multipart reader would take the CPU that the bot needs."""
    if not content_type.startswith("multipart/"):
        return msgspec.json.decode(data) if data else None, []
    boundary = data[: data.index(b"\r\n")]
    first, *uploads = (part.partition(b"\r\n\r\n")[2][:-2] for part in data.split(boundary)[1:-1])
    body = msgspec.json.decode(first)
    described = (body.get("data") or body).get("attachments", ())
    return body, [
        SimpleNamespace(fp=io.BytesIO(upload), filename=about["filename"], description=about.get("description"))
        for about, upload in zip(described, uploads, strict=True)
    ]
