"""`/manage void` and `/manage season`. Each asks once."""

import contextlib
import logging

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Button, Private, Public, Style, custom_id
from bot.chat.features.common import never_mind
from bot.chat.features.ladder.scope import LARGEST_ID, title_of
from bot.chat.features.manage.group import manage, require_manager
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.board import result_message
from bot.chat.screens.names import name_of
from bot.chat.services import Services, services_of
from bot.duels import ladder_voiding
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal
from bot.store import duels, jobs, ladder, matches, posts, preferences
from bot.store.ladder_records import Result, Stakes

log = logging.getLogger(__name__)
routes = Routes()

RECENT_DUELS = 10


def _question(text: str, label: str, verb: str, number: int) -> Private:
    yes = Button(label, custom_id(verb, number), Style.DANGER)
    return Private(text, [yes, never_mind("Cancel")])


def _described(interaction: discord.Interaction, result: Result) -> str:
    first, second = map(name_of, result.people)
    sides = {0: f"{first} beat {second}", 1: f"{second} beat {first}", None: f"{first} vs {second}"}[result.winner]
    return f"**duel {result.duel_id}** ({title_of(interaction, result.ladder.game)}, {sides})"


@manage.command(name="void", description="Strike a duel's result from the records, and work the ratings out again")
@app_commands.describe(duel="Its number, from the result message or /history")
async def void_command(interaction: discord.Interaction, duel: app_commands.Range[int, 1]) -> None:
    result = await ladder_voiding.voidable(services_of(interaction).db, require_manager(interaction), duel)
    effect = f"Season {result.ladder.season}'s ratings will be worked out again without it."
    if not result.stakes.rates_loser:
        effect = "It was not rated, so only the players' records change."
    if result.stakes is Stakes.IN_MATCH:
        effect += " Its match keeps its winner, and is rated with its last duel."
    elif result.ends_match:
        effect += " Its match keeps its winner."
    text = f"Void {_described(interaction, result)}? {effect} I announce it. This cannot be undone."
    await replies.reply(interaction, _question(text, "Yes, void it", "ladder-void", duel))


@routes.on("ladder-void")
async def void(click: Click) -> None:
    guild_id, duel_id = require_manager(click.interaction), click.number(0)
    if not 0 < duel_id <= LARGEST_ID:
        raise Refusal(OUTDATED)
    await ladder_voiding.voidable(click.services.db, guild_id, duel_id)
    working = f"Voiding duel {duel_id}… If this message stays for minutes, run `/manage void` again."
    await replies.update(click.interaction, Private(working))
    result = await ladder_voiding.void(click.services.db, guild_id, duel_id)
    log.info("duel %d: voided", duel_id)
    done = " The ratings have been worked out again." if result.stakes.rates_loser else ""
    described = _described(click.interaction, result)
    await replies.edit(click.interaction, Private(f"Voided {described}.{done}"))
    duel = await click.services.referee.get(duel_id)
    await _announce(click, Public(f"⚠️ A server manager voided {described}.{done}"), duel.record.place.channel_id)
    await _correct_result(click.services, duel)


async def _announce(click: Click, news: Public, for_players: int | None) -> None:
    """Here, and where the players are, as a manager may be in a channel that they cannot see."""
    await replies.reply(click.interaction, news)
    if for_players not in (None, click.interaction.channel_id):
        try:
            await click.services.sender.send(for_players or 0, news, once=f"news {click.interaction.id}")
        except discord.HTTPException:
            await replies.reply(click.interaction, f"I could not announce it in <#{for_players}> too.")


async def _correct_result(services: Services, duel: Duel) -> None:
    db = services.db
    known = await db.read(posts.by_role, duel.id)
    if posts.COLLECTED in known:
        await db.jot(jobs.add, jobs.Kind.COLLECT_RESULT, duel.id)
    if (posted := known.get(posts.RESULT)) and posted.channel_id and posted.message_id:
        result = await db.read(ladder.result, duel.record.place.guild_id, duel.id)
        content = result_message(duel, result, await db.read(matches.of_duel, duel.id), services.time)
        with contextlib.suppress(discord.HTTPException):  # the announcement says it too
            await services.sender.edit(posted.channel_id, posted.message_id, content)


@manage.command(name="season", description="Start a new season: fresh ratings in every game")
async def season_command(interaction: discord.Interaction) -> None:
    season = await services_of(interaction).db.read(ladder.season, require_manager(interaction))
    text = (
        f"End season {season} and start **season {season + 1}**? Everyone starts afresh in every game, and running "
        f"duels count for the new season. Season {season} stays readable. I announce it. "
        "This cannot be undone."
    )
    await replies.reply(interaction, _question(text, "Yes, start it", "ladder-start", season + 1))


@routes.on("ladder-start")
async def start_season(click: Click) -> None:
    guild_id, number = require_manager(click.interaction), click.number(0)
    await replies.hold(click.interaction)
    if not await click.services.db.write(ladder.start_season, guild_id, number, click.services.time.wall()):
        already = f"Season {number} has been started already, so nothing has changed."
        await replies.edit(click.interaction, Private(already))
        return
    await replies.edit(click.interaction, Private(f"**Season {number}** has begun."))
    last = f"`/leaderboard season:{number - 1}` shows how the last one ended."
    news = Public(f"🏁 **Season {number} has begun**, with fresh ratings in every game. {last}")
    await _announce(click, news, await _where_duels_are(click, guild_id))


async def _where_duels_are(click: Click, guild_id: int) -> int | None:
    """One of the channels that are set aside for them, or else that of the last."""
    db, here = click.services.db, click.interaction.channel_id
    if channels := (await db.read(preferences.of_server, guild_id)).channels:
        return here if here in channels else channels[0]
    for record in await db.read(duels.of_server, guild_id, False, RECENT_DUELS):
        if channel := click.services.client.get_channel(record.place.channel_id or 0):
            return channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    return None


@routes.on("ladder-cancel")
async def cancel(click: Click) -> None:
    await replies.update(click.interaction, Private("Nothing has changed."))
