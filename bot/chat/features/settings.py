"""`/settings`: how a person wants to play, on every server."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Option, Private, Select, custom_id
from bot.chat.features.common import Commands
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.orders import ORDERS
from bot.chat.services import services_of
from bot.duels.refusals import Refusal
from bot.store import preferences
from bot.store.preferences import UserSettings
from bot.store.records import Order

routes = Routes()

_SETTINGS: dict[str, list[tuple[object, str, str]]] = {
    "dms": [
        (True, "Send my panel by DM", "It notifies you when you must decide"),
        (False, "No DMs: mention me in the channel", "My hand opens your panel where only you see it"),
    ],
    "text_mode": [
        (False, "Show pictures", "Each has alt text"),
        (True, "Text mode: words instead of pictures", "For screen readers and slow connections"),
    ],
    "order": [(order, *ORDERS[order.value]) for order in Order],
}
"""For each field of `UserSettings`: its values, each with a label and a second line."""


def _message(settings: UserSettings) -> Private:
    menus = [
        Select(
            "",
            custom_id("setting", name),
            [
                Option(label, str(position), detail, chosen=value == getattr(settings, name))
                for position, (value, label, detail) in enumerate(choices)
            ],
        )
        for name, choices in _SETTINGS.items()
    ]
    return Private(
        "**Your settings**, on every server. They apply from the next move; the standing order from your next duel.",
        *menus,
    )


@app_commands.command(name="settings", description="Choose DMs or not, text mode, and your usual standing order")
async def settings_command(interaction: discord.Interaction) -> None:
    await replies.reply(
        interaction, _message(await services_of(interaction).db.read(preferences.of_user, interaction.user.id))
    )


@routes.on("setting")
async def change_setting(click: Click) -> None:
    services, name, position = click.services, "".join(click.args), click.number(1)
    if not 0 <= position < len(_SETTINGS.get(name, ())):
        raise Refusal(OUTDATED)
    await replies.hold(click.interaction)
    settings = await services.db.write(preferences.change_user, click.user_id, {name: _SETTINGS[name][position][0]})
    await replies.update(click.interaction, _message(settings))


COMMANDS: Commands = (settings_command,)
