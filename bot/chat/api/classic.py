"""Drawing blocks as a classic message: text as its content, boxes as embeds, and controls as a view below."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.chat.api.content import Box, Button, Content, File, Row, Select, Style
from bot.text import clip

_STYLES = {
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SECONDARY: discord.ButtonStyle.secondary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def to_send(content: Content) -> dict[str, Any]:
    """The arguments of discord.py's calls that post a message."""
    fields = to_edit(content)
    fields["files"] = fields.pop("attachments")
    if fields["view"] is None:
        del fields["view"]
    return fields


def to_edit(content: Content) -> dict[str, Any]:
    """The arguments of discord.py's calls that replace all of a message."""
    blocks, users = content.blocks, [discord.Object(content.ping)] if content.ping else False
    files = (block.picture if isinstance(block, Box) else block for block in blocks)
    return {
        "content": clip("\n".join(block for block in blocks if isinstance(block, str)), 2000) or None,
        "embeds": [_embed(block) for block in blocks if isinstance(block, Box)],
        "attachments": [_file(file) for file in files if isinstance(file, File)],
        "view": view_of([block for block in blocks if isinstance(block, Select | list)]),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False),
    }


def view_of(rows: Sequence[Row]) -> discord.ui.View | None:
    """A stopped view: discord.py sends it and keeps nothing, as the router takes every click."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        for item in [_select(row, number)] if isinstance(row, Select) else [_button(one, number) for one in row]:
            view.add_item(item)
    view.stop()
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


def _file(file: File) -> discord.File:
    return discord.File(io.BytesIO(file.data), file.name, description=clip(file.alt, 1024))


def _button(button: Button, row: int) -> discord.ui.Item[discord.ui.View]:
    label, style = clip(button.label, 80), _STYLES[button.style]
    return discord.ui.Button(label=label, custom_id=button.id, style=style, disabled=button.disabled, row=row)


def _select(menu: Select, row: int) -> discord.ui.Item[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.value,
            description=clip(" ".join(option.detail.split()), 100) or None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return discord.ui.Select(
        custom_id=menu.id,
        placeholder=clip(menu.caption, 150) or None,
        options=options,
        min_values=menu.least,
        max_values=menu.most,
        row=row,
    )
