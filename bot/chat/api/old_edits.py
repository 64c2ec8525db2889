"""Discord refuses an edit of an old message with a 429, which discord.py would sleep on and try five times."""

import contextlib
from http import HTTPStatus

import aiohttp
import discord

from bot.chat.api import errors


async def fail_at_once(_: object, __: object, params: aiohttp.TraceRequestEndParams) -> None:
    """For `on_request_end` of aiohttp's tracing, which lies below discord.py's retries."""
    if params.response.status == HTTPStatus.TOO_MANY_REQUESTS:
        with contextlib.suppress(ValueError):
            refusal = await params.response.json(content_type=None)
            if isinstance(refusal, dict) and refusal.get("code") == errors.EDITED_TOO_OFTEN:
                raise discord.HTTPException(params.response, refusal)
