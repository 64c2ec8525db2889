"""`/surrender`, and the button of that name."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Button, Private, Style, custom_id
from bot.chat.features.common import Commands, duel_of, seat_in, seated, with_my_duel
from bot.chat.router import Click, Routes
from bot.chat.screens import wording
from bot.chat.user_limits import FOR_PLAY, Cost
from bot.duels.duel import Duel
from bot.duels.refusals import Stale

routes = Routes()


@app_commands.command(name="surrender", description="Give up your duel. It asks once", extras=FOR_PLAY)
async def surrender_command(interaction: discord.Interaction) -> None:
    await with_my_duel(interaction, "surrender", _ask_to_surrender)


@routes.on("surrender", cost=Cost.PLAY)
async def surrender(click: Click) -> None:
    await _ask_to_surrender(click.interaction, await duel_of(click))


async def _ask_to_surrender(interaction: discord.Interaction, duel: Duel) -> None:
    seat = seat_in(duel, interaction.user.id)
    if duel.over:
        raise Stale("This duel is over.")
    buttons = [
        Button("Yes, surrender", custom_id("concede", duel.id), Style.DANGER),
        Button("Keep playing", custom_id("stay")),
    ]
    question = f"Surrender to **{wording.names(duel.record)[1 - seat]}**? This cannot be undone."
    await replies.reply(interaction, Private(question, buttons))


@routes.on("concede", cost=Cost.PLAY)
async def concede(click: Click) -> None:
    duel, seat = await seated(click)
    held = await replies.hold(click.interaction)
    click.services.presences.touch(duel.id, seat)
    await click.services.referee.concede(duel.id, seat)
    if held:
        await replies.edit(click.interaction, Private("You surrendered."))


@routes.on("stay", cost=Cost.PLAY)
async def keep_playing(click: Click) -> None:
    await replies.update(click.interaction, Private("The duel goes on."))


COMMANDS: Commands = (surrender_command,)
