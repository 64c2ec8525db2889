"""`/manage void` and `/manage season`. Each asks once."""

import logging

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import Button, Private, Style, custom_id
from bot.chat.features.ladder.scope import LARGEST_ID, name_of, title_of
from bot.chat.features.manage.group import manage, require_manager
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.services import services_of
from bot.duels import ladder_voiding
from bot.duels.refusals import Refusal
from bot.store import ladder
from bot.store.ladder_records import Result

log = logging.getLogger(__name__)
routes = Routes()


def _question(text: str, label: str, verb: str, number: int) -> Private:
    yes = Button(label, custom_id(verb, number), Style.DANGER)
    return Private(text, [yes, Button("Cancel", custom_id("ladder-cancel"))])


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
    text = f"Void {_described(interaction, result)}? {effect} This cannot be undone."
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
    await replies.edit(click.interaction, Private(f"Voided {_described(click.interaction, result)}.{done}"))


@manage.command(name="season", description="Start a new season: fresh ratings in every game")
async def season_command(interaction: discord.Interaction) -> None:
    season = await services_of(interaction).db.read(ladder.season, require_manager(interaction))
    text = (
        f"End season {season} and start **season {season + 1}**? Everyone starts afresh in every game, and running "
        f"duels count for the new season. Season {season} stays readable. This cannot be undone."
    )
    await replies.reply(interaction, _question(text, "Yes, start it", "ladder-start", season + 1))


@routes.on("ladder-start")
async def start_season(click: Click) -> None:
    guild_id, number = require_manager(click.interaction), click.number(0)
    await replies.hold(click.interaction)
    if await click.services.db.write(ladder.start_season, guild_id, number, click.services.time.wall()):
        text = f"**Season {number}** has begun. `/leaderboard season:{number - 1}` shows how the last one ended."
    else:
        text = f"Season {number} has been started already, so nothing has changed."
    await replies.edit(click.interaction, Private(text))


@routes.on("ladder-cancel")
async def cancel(click: Click) -> None:
    await replies.update(click.interaction, Private("Nothing has changed."))
