"""`/live`: the server's running duels, as far as the asker can see their channels."""

import discord
from discord import app_commands

from bot.chat.api import members, replies
from bot.chat.api.content import Accent, Frame, Private
from bot.chat.features.common import Commands, title_of_game
from bot.chat.router import Click, Routes
from bot.chat.screens.markdown import escape
from bot.chat.screens.names import names
from bot.chat.screens.pagination import page_buttons
from bot.chat.services import Services, services_of
from bot.store import duels
from bot.store.records import DuelRecord
from bot.text import counted
from bot.text.paging import Page

routes = Routes()

PAGE = 8
MOST_LISTED = 400


@app_commands.command(name="live", description="See which duels are being played on this server, and watch one")
@app_commands.guild_only()
async def live_command(interaction: discord.Interaction) -> None:
    await replies.think(interaction)
    await _show(interaction, 0)


@routes.on("live")
async def turn_page(click: Click) -> None:
    await replies.hold(click.interaction)
    await _show(click.interaction, click.number(0))


async def _show(interaction: discord.Interaction, wanted: int) -> None:
    services, member = services_of(interaction), interaction.user
    running = await services.db.read(duels.of_server, interaction.guild_id or 0, True, MOST_LISTED)
    seen = [
        it
        for it in running
        if isinstance(member, discord.Member) and await members.can_see(member, it.place.channel_id)
    ]
    if not seen:
        await replies.edit(
            interaction, Private("No duel is running where you can watch. `/queue` finds you one.", layout=True)
        )
        return
    page = Page.nearest(wanted, len(seen), PAGE)
    listed = Frame(Accent.GREY, [_lines(services, record) for record in page.of(seen)])
    heading = f"**{counted(len(seen), 'running duel')}**. Open a channel to watch."
    await replies.edit(
        interaction, Private(heading, listed, page_buttons(page.number, page.count, "live"), layout=True)
    )


def _lines(services: Services, record: DuelRecord) -> str:
    match = record.terms.match
    about = [title_of_game(services, record), f"turn {record.turn}" if record.turn else "just begun", record.terms.pace]
    about += [escape(match.tournament)] if match and match.tournament else []
    return f"**{' vs '.join(names(record))}** · <#{record.place.channel_id}>\n-# {' · '.join(about)}"


COMMANDS: Commands = (live_command,)
