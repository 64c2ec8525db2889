"""Which picture each message has, so that an edit does not upload it again."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from cachetools import LRUCache

from bot.chat.api import errors, layout
from bot.chat.api.content import Content

REMEMBERED = 10_000

C = TypeVar("C", bound=Content)


class Uploads:
    def __init__(self) -> None:
        self._by_message: LRUCache[int, tuple[int, int]] = LRUCache(REMEMBERED)
        """The hash of the picture, and its attachment's id."""

    async def put(
        self, message_id: int | None, content: C, request: Callable[[C], Awaitable[discord.Message]]
    ) -> discord.Message:
        """Makes the request that posts or edits a message. If Discord will not keep the picture, it is sent anew."""
        picture = content.pictures[0] if content.layout and content.pictures else None
        digest, attachment_id = self._by_message.pop(message_id or 0, (0, 0))
        message = None
        if picture is not None and digest == hash(picture.data):
            try:
                message = await request(content.with_picture(replace(picture, kept=attachment_id)))
            except discord.HTTPException as error:
                if error.code != errors.INVALID_BODY:
                    raise
        message = message or await request(content)
        if picture is not None and (shown := layout.picture_in(message, picture.name)) and shown.kept:
            self._by_message[message.id] = hash(picture.data), shown.kept
        return message
