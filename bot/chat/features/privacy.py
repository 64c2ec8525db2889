"""`/privacy`: what is kept of a person, a copy of it, and deleting it."""

import contextlib

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Button, Private, Style, custom_id
from bot.chat.features.common import Commands, seat_in
from bot.chat.features.export import files
from bot.chat.router import Click, Routes
from bot.chat.screens.challenge import nameless_withdrawal
from bot.chat.user_limits import Cost
from bot.community import director
from bot.duels.refusals import Stale
from bot.store import duels, holds, privacy, tournaments
from bot.store.records import FORMER_PLAYER, DuelRecord
from bot.text import counted

routes = Routes()

HOLD = (
    f"If you have played on a server, deleting leaves your next duels unrated for {holds.DAYS} days, so that nobody "
    "gains by it. For that long I keep a keyed hash of your id, and nothing else."
)
KEPT = f"""\
**What I keep of you**
- Your Discord id, your name as it was at each duel, and the id of our DM channel.
- Your decks, your settings, and for a short while a deck list that could not be imported.
- Your duels with their moves, and your results and ratings. Each server sees only its own.
- Your entries in tournaments with their decks, your place in a queue, and the rank roles that I gave you.

I read no messages, and share nothing with anyone. \
Deleting removes all of this. Your opponents keep their records and replays, with you as “{FORMER_PLAYER}”. \
Messages that I have already posted stay in Discord.

{HOLD}"""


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
    async with click.services.lock("export"):  # one at a time, as wording many duels keeps a thread busy
        first, *more = await files(click.services, click.user_id)
    parts = f" It is in {len(more) + 1} parts: join them in order, then unpack it." * bool(more)
    await replies.reply(click.interaction, Private(f"Your copy of all that I keep of you.{parts}", first))
    for file in more:
        await replies.reply(click.interaction, Private(file))


@routes.on("privacy-ask")
async def ask(click: Click) -> None:
    await _ask(click, await click.services.db.read(duels.running_for, click.user_id), "")


async def _ask(click: Click, running: list[DuelRecord], note: str) -> None:
    """The button names the latest duel that the question has spoken of."""
    forfeits = f" You forfeit your {'running duel' if len(running) == 1 else f'{len(running)} running duels'}."
    question = f"Delete your decks, records, ratings and settings on every server?{forfeits * bool(running)}"
    if entries := await click.services.db.read(tournaments.open_entries_of, click.user_id):
        question += f" You drop out of {counted(len(entries), 'tournament')}."
    buttons = [
        Button("Yes, delete everything", custom_id("privacy-delete", running[-1].id if running else 0), Style.DANGER),
        Button("Keep my data", custom_id("privacy-keep")),
    ]
    await replies.update(click.interaction, Private(note, f"{question} This cannot be undone.", HOLD, buttons))


@routes.on("privacy-keep")
async def keep(click: Click) -> None:
    await replies.update(click.interaction, Private("Nothing was deleted."))


@routes.on("privacy-delete")
async def delete(click: Click) -> None:
    services, user_id = click.services, click.user_id
    await replies.hold(click.interaction)
    running = await services.db.read(duels.running_for, user_id)
    if click.args and running and running[-1].id > click.number(0):
        await _ask(click, running, "Nothing was deleted yet, because you have begun a duel since I asked.")
        return
    for challenge in await services.db.write(privacy.close_challenges, user_id):
        services.delivery.show_closed(challenge, nameless_withdrawal)
    while (forgotten := await services.db.write(privacy.forget, user_id, services.time.wall())) is None:
        await services.db.write(director.withdraw, user_id, services.time.now())
        for record in await services.db.read(duels.running_for, user_id):
            with contextlib.suppress(Stale):
                await services.referee.concede(record.id, seat_in(await services.referee.get(record.id), user_id))
        # A delivery that is under way would store their DM channel again.
        await services.delivery.queue.wait_for_running()
    services.referee.reread(forgotten)
    await services.db.scrub()
    text = "All that I kept of you is deleted."
    if until := await services.db.read(holds.until, user_id, services.time.wall()):
        services.wake_by(services.time.now())  # from then on the timekeeper knows when the hash expires
        text = (
            f"Your data is deleted. Your duels are unrated until <t:{int(until)}:f>, when the hash of your id goes too."
        )
    await replies.update(click.interaction, Private(text))


COMMANDS: Commands = (privacy_command,)
