"""What a message holds. `Private` content is a type of its own, which only a DM or an ephemeral answer accepts."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.text import clip

MENU_OPTIONS = 25
ROWS = 5
FILE_LIMIT = 10 * 1024 * 1024
GOLD, RED, GREY = 0xE0B354, 0xD9534F, 0x5A5F6E


def custom_id(verb: str, *args: object) -> str:
    """All that the router needs to act on a click, so that it works after a restart."""
    return ":".join([verb, *map(str, args)])


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    detail: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    caption: str
    id: str
    options: Sequence[Option]
    least: int = 1
    most: int = 1


Row = Select | Sequence[Button]


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True)
class _Content:
    text: str = ""
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[Attachment] = ()
    rows: Sequence[Row] = ()
    ping: int | None = None
    """The one user whom a mention in it may notify."""

    def to_send(self) -> dict[str, Any]:
        fields = self.to_edit()
        fields["files"] = fields.pop("attachments")
        if fields["view"] is None:
            del fields["view"]
        return fields

    def to_edit(self) -> dict[str, Any]:
        users = [discord.Object(self.ping)] if self.ping else False
        return {
            "content": clip(self.text, 2000) or None,
            "embeds": list(self.embeds),
            "attachments": [
                discord.File(io.BytesIO(f.data), f.name, description=clip(f.alt, 1024)) for f in self.files
            ],
            "view": view_of(self.rows),
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False),
        }


class Public(_Content):
    """Anybody may see it."""


class Private(_Content):
    """For one person's eyes."""


def view_of(rows: Sequence[Row]) -> discord.ui.View | None:
    """A stopped view: discord.py sends it and keeps nothing, as the router takes every click."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
            continue
        for button in row:
            label = clip(button.label, 80)
            view.add_item(
                discord.ui.Button(
                    label=label, custom_id=button.id, style=button.style, disabled=button.disabled, row=number
                )
            )
    view.stop()
    return view if view.children else None


def _select(menu: Select, row: int) -> discord.ui.Select[discord.ui.View]:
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


def page_buttons(page: int, count: int, verb: str, *args: object) -> list[Button]:
    """Previous and Next, whose ids end in the page to show. None for a single page."""
    if count < 2:
        return []
    return [
        Button("Previous", custom_id(verb, *args, page - 1), disabled=page == 0),
        Button(f"{page + 1} / {count}", custom_id(verb, *args, page), disabled=True),
        Button("Next", custom_id(verb, *args, page + 1), disabled=page == count - 1),
    ]
