"""Discord's gateway, as far as a bot with only the guilds intent meets it."""

import asyncio
import contextlib
import itertools
import json
import time
from collections import deque

from aiohttp import WSMsgType, web
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
FORWARDED = ("INTERACTION_", "GUILD_CREATE", "GUILD_DELETE", "GUILD_ROLE", "CHANNEL_", "THREAD_")


class _Session:
    def __init__(self):
        self.numbers = itertools.count(1)
        self.sent = deque(maxlen=1000)
        self.outgoing = asyncio.Queue()

    def dispatch(self, event, payload):
        number = next(self.numbers)
        self.sent.append((number, json.dumps({"op": DISPATCH, "s": number, "t": event, "d": payload})))
        self.outgoing.put_nowait(self.sent[-1][1])


class Gateway:
    def __init__(self, backend):
        self.url = ""
        self.logins = self.resumes = 0
        self.open = asyncio.Event()
        """While it is clear, whoever connects is kept waiting."""
        self.open.set()
        self.greetings = deque()
        """What the next connections get in place of Hello: an opcode, an HTTP status or a close code."""
        self.attempts = []
        """When each connection came."""
        self.on_login = []
        """What these emit reaches the bot right behind its servers, so before it is ready."""
        self._backend = backend
        self._sessions = {}
        self._sockets = {}
        self._shards = 1
        backend.subscribers.append(self._forward)

    @property
    def connected(self):
        return len(self._sockets) == self._shards

    async def drop(self, code=4000, resumable=True):
        if not resumable:
            self._sessions.clear()
        for socket in list(self._sockets.values()):
            await socket.close(code=code)

    def _shard_of(self, guild_id):
        return (int(guild_id or 0) >> 22) % self._shards

    def _forward(self, event, payload):
        guild_id = payload.get("guild_id", payload.get("id") if event.startswith("GUILD_") else None)
        if event.startswith(FORWARDED) and (session := self._sessions.get(self._shard_of(guild_id))):
            session.dispatch(event, payload)

    async def serve(self, request):
        await self.open.wait()
        self.attempts.append(time.monotonic())
        greeting = self.greetings.popleft() if self.greetings else HELLO
        if 400 <= greeting < 600:
            return web.Response(status=greeting)
        socket, shard, pump = web.WebSocketResponse(timeout=1), None, None
        await socket.prepare(request)
        try:
            if greeting >= 1000:
                await socket.close(code=greeting)
            else:
                await socket.send_json(
                    {"op": greeting, "d": {"heartbeat_interval": 41250} if greeting == HELLO else None}
                )
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    break
                op, data = message.json()["op"], message.json()["d"]
                if op == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif op == RESUME and int(data["session_id"]) not in self._sessions:
                    await socket.send_json({"op": INVALID_SESSION, "d": False})
                elif op in (IDENTIFY, RESUME):
                    shard = self._identify(data) if op == IDENTIFY else self._resume(data)
                    self._sockets[shard] = socket
                    pump = asyncio.create_task(self._pump(self._sessions[shard].outgoing, socket))
        except ConnectionError:
            pass
        finally:
            if pump:
                pump.cancel()
            if self._sockets.get(shard) is socket:
                del self._sockets[shard]
        return socket

    def _identify(self, data):
        self.logins += 1
        backend = self._backend
        shard, self._shards = data["shard"]
        session = self._sessions[shard] = _Session()
        guilds = [guild for guild in backend.guilds.values() if self._shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": data["shard"],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            created = serializers.guild_create_payload(backend, guild)
            # Without the members intent, the only member that a bot is told of is itself.
            itself = [member for member in created["members"] if member["user"]["id"] == ready["user"]["id"]]
            session.dispatch("GUILD_CREATE", {**created, "members": itself, "unavailable": False})
        for listener in self.on_login:
            listener()
        return shard

    def _resume(self, data):
        self.resumes += 1
        session = self._sessions[shard := int(data["session_id"])]
        session.outgoing = asyncio.Queue()
        for number, text in session.sent:
            if number > data["seq"]:
                session.outgoing.put_nowait(text)
        session.dispatch("RESUMED", {})
        return shard

    @staticmethod
    async def _pump(outgoing, socket):
        with contextlib.suppress(ConnectionError):
            while True:
                await socket.send_str(await outgoing.get())
