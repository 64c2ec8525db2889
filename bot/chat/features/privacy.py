"""`/privacy`: what is kept of a person, a copy of it, and deleting it."""

import asyncio
import contextlib
import gzip

import discord
import msgspec
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import FILE_LIMIT, Button, File, Private, Style, custom_id
from bot.chat.features.common import Commands, seat_in
from bot.chat.router import Click, Routes
from bot.chat.user_limits import Cost
from bot.duels.refusals import Stale
from bot.store import duels, privacy
from bot.store.records import FORMER_PLAYER

routes = Routes()

KEPT = f"""\
**What I keep of you**
- Your Discord id, your name as it was at each duel, and the id of our DM channel.
- Your decks, your settings, and for a short while a deck list that could not be imported.
- Your duels with their moves, and your results and ratings. Each server sees only its own.

I read no messages, and share nothing with anyone. \
Deleting removes all of it. Your opponents keep their records and replays, with you as “{FORMER_PLAYER}”. \
Messages that I have already posted stay in Discord."""


@app_commands.command(name="privacy", description="See what is kept of you, get a copy, or delete it")
async def privacy_command(interaction: discord.Interaction) -> None:
    buttons = [
        Button("Export my data", custom_id("privacy-export")),
        Button("Delete my data", custom_id("privacy-ask")),
    ]
    await replies.reply(interaction, Private(KEPT, buttons))


@routes.on("privacy-export", cost=Cost.EXPORT)
async def export(click: Click) -> None:
    await replies.think(click.interaction)
    name, data = "duelhall.json", msgspec.json.encode(await click.services.db.read(privacy.export, click.user_id))
    data = msgspec.json.format(data)
    if len(data) > FILE_LIMIT:
        name, data = f"{name}.gz", await asyncio.to_thread(gzip.compress, data)
    file = File(name, data, "All that Duelhall keeps of you, as JSON")
    await replies.reply(click.interaction, Private("Here is all that I keep of you.", file))


@routes.on("privacy-ask")
async def ask(click: Click) -> None:
    running = len(await click.services.db.read(duels.running_for, click.user_id))
    forfeits = f" You forfeit your {'running duel' if running == 1 else f'{running} running duels'}." * bool(running)
    question = f"Delete your decks, records, ratings and settings on every server?{forfeits} This cannot be undone."
    buttons = [
        Button("Yes, delete everything", custom_id("privacy-delete"), Style.DANGER),
        Button("Keep my data", custom_id("privacy-keep")),
    ]
    await replies.update(click.interaction, Private(question, buttons))


@routes.on("privacy-keep")
async def keep(click: Click) -> None:
    await replies.update(click.interaction, Private("Nothing was deleted."))


@routes.on("privacy-delete")
async def delete(click: Click) -> None:
    services, user_id = click.services, click.user_id
    await replies.hold(click.interaction)
    await services.db.write(privacy.close_challenges, user_id)
    while (forgotten := await services.db.write(privacy.forget, user_id)) is None:
        for record in await services.db.read(duels.running_for, user_id):
            with contextlib.suppress(Stale):
                await services.referee.concede(record.id, seat_in(await services.referee.get(record.id), user_id))
        # A delivery that is under way would store their DM channel again.
        await services.delivery.queue.wait_for_running()
    services.referee.reread(forgotten)
    await services.db.scrub()
    await replies.update(click.interaction, Private("All that I kept of you is deleted."))


COMMANDS: Commands = (privacy_command,)
