"""Drawing blocks as a classic message: text as its content, boxes as embeds, and controls as a view below."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.chat.api.content import Box, Content, Row, Select
from bot.chat.api.parts import items_of, upload
from bot.text import clip


def fields(content: Content) -> dict[str, Any]:
    blocks = content.blocks
    return {
        "content": clip("\n".join(block for block in blocks if isinstance(block, str)), 2000) or None,
        "embeds": [_embed(block) for block in blocks if isinstance(block, Box)],
        "attachments": [upload(file) for file in content.files],
        "view": _view([block for block in blocks if isinstance(block, Select | list)]),
    }


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in items_of(row, number):
            view.add_item(item)
    return view if view.children else None


def _embed(box: Box) -> discord.Embed:
    embed = discord.Embed(title=box.title or None, description=clip(box.text, 4096), colour=int(box.accent))
    for item in box.items:
        embed.add_field(name=item.heading, value=clip(item.text, 1024), inline=item.narrow)
    if box.picture:
        embed.set_image(url=f"attachment://{box.picture.name}")
    if box.footer:
        embed.set_footer(text=box.footer)
    return embed
