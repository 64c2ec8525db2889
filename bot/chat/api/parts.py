"""Buttons, menus and files as discord.py takes them, in either kind of message."""

import io
from typing import Any

import discord

from bot.chat.api.content import Button, File, Row, Select, Style
from bot.text import clip

_STYLES = {
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.SECONDARY: discord.ButtonStyle.secondary,
    Style.SUCCESS: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def items_of(row: Row, number: int | None = None) -> list[discord.ui.Item[Any]]:
    """`number` is the row's, in a classic message."""
    return [_select(row, number)] if isinstance(row, Select) else [_button(one, number) for one in row]


def upload(file: File) -> discord.File:
    return discord.File(io.BytesIO(file.data), file.name, description=clip(file.alt, 1024))


def _button(button: Button, row: int | None) -> discord.ui.Item[Any]:
    label, style = clip(button.label, 80), _STYLES[button.style]
    return discord.ui.Button(label=label, custom_id=button.id, style=style, disabled=button.disabled, row=row)


def _select(menu: Select, row: int | None) -> discord.ui.Item[Any]:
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
