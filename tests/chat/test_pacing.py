"""The time that a request may take."""

import asyncio
import io

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.api.pacing import SLOWEST_UPLOAD, Pacer


async def test_an_upload_gets_time_for_its_size():
    async def slowly(request):
        await request.read()
        await asyncio.sleep(0.3)
        return web.Response()

    app = web.Application()
    app.router.add_post("/", slowly)
    async with TestServer(app) as server, aiohttp.ClientSession(trace_configs=[Pacer(0.05).trace]) as session:

        async def upload(size):
            return (await session.post(server.make_url("/"), data={"file": io.BytesIO(bytes(size))})).status

        assert await upload(9 * SLOWEST_UPLOAD) == 200
        with pytest.raises(TimeoutError):
            await upload(10)
