"""Modals, which are forms to fill in. A filled one reaches the router like a click, so it outlives a restart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.text import clip

LONGEST_TEXT = 4000
MOST_FIELDS = 5


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    value: str = ""
    hint: str = ""
    longest: int = LONGEST_TEXT
    required: bool = True
    multiline: bool = False


async def ask(interaction: discord.Interaction, title: str, form_id: str, fields: Sequence[Field]) -> None:
    """Must be the interaction's first answer."""
    form = discord.ui.Modal(title=clip(title, 45), custom_id=form_id)
    for field in fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.key,
            default=field.value or None,
            placeholder=clip(field.hint, 100) or None,
            max_length=field.longest,
            required=field.required,
            style=discord.TextStyle.paragraph if field.multiline else discord.TextStyle.short,
        )
        form.add_item(discord.ui.Label(text=clip(field.label, 45), component=box))
    form.stop()
    await interaction.response.send_modal(form)


def filled(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed, by the fields' keys."""
    data: dict[str, Any] = dict(interaction.data or {})
    return dict(_texts(data))


def _texts(part: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in part:
        yield part["custom_id"], (part["value"] or "").encode(errors="replace").decode()
    for child in [part["component"]] if "component" in part else part.get("components", []):
        yield from _texts(child)
