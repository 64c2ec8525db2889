"""Opening gateway connections, with one back-off for all three ways in which discord.py 2.7 does that.

Left alone, it meets a Reconnect before Hello with a traceback at the start, with a loop that never pauses on a resume,
and by closing the client on a new login. It also logs in every 5 s for as long as sessions are ended. Mending that
takes its undocumented `Shard`, which is why its minor version is pinned.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.shard import Shard

log = logging.getLogger(__name__)

PATIENCE = 60.0
LONGEST_PAUSE = 60.0
STEADY = 60.0
"""Seconds after which a connection counts as having worked."""
LOGINS_A_DAY = 500
"""Discord resets the token after 1,000. The rest is left for restarts."""
SPARE_LOGINS = 5


class LoginAllowance:
    """Two for each shard and some spare ones come at once. After that they are spread over the day."""

    def __init__(self, shards: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._apart = 24 * 60 * 60 / LOGINS_A_DAY
        self._ahead = (2 * shards + SPARE_LOGINS - 1) * self._apart
        self._clock = clock
        self._paid_until = -math.inf

    def wait(self) -> float:
        return max(0.0, self._paid_until - self._ahead - self._clock())

    def spend(self) -> None:
        self._paid_until = max(self._paid_until, self._clock()) + self._apart


class _Connector:
    """Of one shard."""

    def __init__(self, client: discord.Client, shard_id: int, logins: LoginAllowance) -> None:
        self._client = client
        self._shard_id = shard_id
        self._logins = logins
        self._pause = 0.0
        self._opened_at = 0.0

    async def open(self, **how: Any) -> DiscordWebSocket | None:
        """Tries until it works. None if the client was closed first."""
        why = "the last connection did not hold"
        while True:
            if wait := max(self._pause, 0 if how.get("resume") else self._logins.wait()):
                log.warning("shard %d connects in %d s: %s", self._shard_id, wait, why)
                await asyncio.sleep(wait)
            if self._client.is_closed():
                return None
            self._pause = min(max(1.0, 2 * self._pause), LONGEST_PAUSE)
            try:
                async with asyncio.timeout(PATIENCE):
                    socket = await DiscordWebSocket.from_client(self._client, shard_id=self._shard_id, **how)
            except ReconnectWebSocket as request:
                why, keeps_session = "Discord asked for a new connection before its Hello", request.resume
            except (aiohttp.ClientError, OSError) as error:
                why, keeps_session = f"the gateway cannot be reached ({type(error).__name__})", False
            else:
                if not how.get("resume"):
                    self._logins.spend()
                self._opened_at = time.monotonic()
                return socket
            if how.get("resume") and not keeps_session:
                how = {}  # the session's own address may be what fails

    async def reopen(self, **how: Any) -> DiscordWebSocket | None:
        if time.monotonic() - self._opened_at > STEADY:
            self._pause = 0
        return await self.open(**how)


class _Shard(Shard):
    connector: _Connector

    async def reidentify(self, exc: ReconnectWebSocket) -> None:
        self._dispatch("disconnect")
        self._dispatch("shard_disconnect", self.id)
        if exc.resume and self.ws.session_id is not None:
            await self._reopen(
                resume=True, gateway=self.ws.gateway, session=self.ws.session_id, sequence=self.ws.sequence
            )
        else:
            await self._reopen()

    async def reconnect(self) -> None:
        await self._reopen()

    async def _reopen(self, **how: Any) -> None:
        self._cancel_task()
        if socket := await self.connector.reopen(**how):
            self.ws = socket
            self.launch()


class ReconnectingClient(discord.AutoShardedClient):
    _logins: LoginAllowance | None = None

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        self._logins = self._logins or LoginAllowance(self.shard_count or 1)
        connector, inside = _Connector(self, shard_id, self._logins), vars(self)
        if socket := await connector.open(gateway=gateway, initial=initial):
            shard = _Shard(socket, self, inside["_AutoShardedClient__queue"].put_nowait)
            shard.connector = connector
            inside["_AutoShardedClient__shards"][shard_id] = shard
            shard.launch()
