"""`/board`: the board of a running duel, as a picture or in words."""

import discord
from discord import app_commands

from bot.chat.api import permissions, replies
from bot.chat.features.common import Commands, duel_of, wants_text, with_my_duel
from bot.chat.router import Click, Routes
from bot.chat.screens.board import board_message
from bot.chat.services import services_of
from bot.duels.duel import Duel
from bot.store import duels
from bot.store.records import CHANNEL

routes = Routes()


@app_commands.command(name="board", description="Show the board of the duel here, or of yours")
@app_commands.describe(text="Tell the board in words instead of a picture")
async def board_command(interaction: discord.Interaction, text: bool | None = None) -> None:
    services = services_of(interaction)
    text = await wants_text(interaction) if text is None else text
    here = await services.db.read(duels.running_in, interaction.channel_id or 0)
    if here is None:
        await with_my_duel(interaction, "words" if text else "board", _tell_board if text else _show_board)
        return
    duel = await services.referee.get(here)
    if text:
        await _tell_board(interaction, duel)
    elif duel.seat_of(interaction.user.id) is None or permissions.lacking_in(services.client, interaction.channel_id):
        await _show_board(interaction, duel)
    else:  # a player brings the board itself to the foot of the channel
        await replies.think(interaction, ephemeral=False)
        services.presences.touch(duel.id, CHANNEL).side = interaction
        services.delivery.show(duel.id, CHANNEL)


@routes.on("board", "words")
async def chosen_board(click: Click) -> None:
    await (_show_board if click.verb == "board" else _tell_board)(click.interaction, await duel_of(click))


async def _show_board(interaction: discord.Interaction, duel: Duel) -> None:
    services = services_of(interaction)
    await replies.think(interaction)
    picture = await services.pictures.board(duel) if duel.board is not None else None
    await replies.edit(interaction, board_message(duel, services.time, picture))


async def _tell_board(interaction: discord.Interaction, duel: Duel) -> None:
    await replies.think(interaction)
    await replies.edit(interaction, board_message(duel, services_of(interaction).time, None))


COMMANDS: Commands = (board_command,)
