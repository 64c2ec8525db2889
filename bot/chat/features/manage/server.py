"""`/manage channels`, `defaults` and `options`: where duels are played, and what a challenge is."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.features import game_options
from bot.chat.features.common import GAME_CHOICES, PACE_CHOICES
from bot.chat.features.manage.group import manage, require_manager
from bot.chat.services import Services, services_of
from bot.duels import server_options
from bot.duels.refusals import Refusal
from bot.games import registry
from bot.store import preferences
from bot.store.database import Connection
from bot.store.preferences import ServerSettings
from bot.text import listing

MOST_CHANNELS = 50


def _summary(services: Services, settings: ServerSettings) -> str:
    where = listing([f"<#{channel}>" for channel in settings.channels]) or "any channel"
    game = services.editions.current[settings.game or registry.KEYS[0]].game.title
    return (
        f"Duels can be started in {where}.\n"
        f"Unless a challenge says otherwise, it is **{game}**, at **{settings.pace}** pace, "
        f"and **{'casual' if settings.casual else 'rated'}**.\n"
        f"{_options_summary(services, settings)}"
    )


def _options_summary(services: Services, settings: ServerSettings) -> str:
    lines = []
    for edition in services.editions.current.values():
        usual = server_options.defaults(settings, edition)
        if chosen := [f"**{it.describe(usual[it.name])}**" for it in edition.game.options if it.name in usual]:
            lines.append(f"Duels and practices of {edition.game.title} have {listing(chosen)}.")
    return "\n".join(lines) or "No game's own options have a default here. `/manage options` sets them."


@manage.command(name="channels", description="Choose where duels can be started")
@app_commands.describe(
    add="Allow duels in this channel and its threads",
    remove="No longer allow duels here",
    anywhere="Clear the list, so that duels can be started anywhere",
)
async def channels_command(
    interaction: discord.Interaction,
    add: discord.TextChannel | discord.VoiceChannel | None = None,
    remove: discord.TextChannel | discord.VoiceChannel | None = None,
    anywhere: bool = False,
) -> None:
    services, guild_id, guild = services_of(interaction), require_manager(interaction), interaction.guild
    existing = {channel.id for channel in guild.channels} if guild and guild.channels else None

    def change(db: Connection) -> ServerSettings:
        listed = () if anywhere else preferences.of_server(db, guild_id).channels
        kept = [one for one in listed if (existing is None or one in existing) and (not remove or one != remove.id)]
        channels = tuple(dict.fromkeys([*kept, add.id] if add else kept))
        if len(channels) > MOST_CHANNELS:
            raise Refusal(f"The list holds {MOST_CHANNELS} channels. Remove one, or allow duels `anywhere`.")
        return preferences.change_server(db, guild_id, {"channels": channels})

    await replies.think(interaction)
    await replies.reply(interaction, _summary(services, await services.db.write(change)))


@manage.command(name="defaults", description="Choose what a challenge is unless it says otherwise")
@app_commands.describe(game="The default game", pace="The default pace", casual="Play without ratings by default")
@app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
async def defaults_command(
    interaction: discord.Interaction, game: str | None = None, pace: str | None = None, casual: bool | None = None
) -> None:
    services, guild_id = services_of(interaction), require_manager(interaction)
    given: dict[str, object] = {"game": game, "pace": pace, "casual": casual}
    changes = {name: value for name, value in given.items() if value is not None}
    await replies.think(interaction)
    await replies.reply(
        interaction, _summary(services, await services.db.write(preferences.change_server, guild_id, changes))
    )


@manage.command(name="options", description="See or choose this server's defaults for the games' own options")
@app_commands.describe(game="Which game they are for", clear="Forget the defaults of that game, or of all games")
@app_commands.choices(game=GAME_CHOICES)
@game_options.offered
async def options_command(
    interaction: discord.Interaction, /, game: str | None = None, clear: bool = False, **given: Any
) -> None:
    services, guild_id = services_of(interaction), require_manager(interaction)
    usual = await services.db.read(preferences.of_server, guild_id)
    key, options = game_options.read(services.editions.current, game, given, usual.game or registry.KEYS[0])
    edition = services.editions.current[key]
    if not edition.starters_for(options):
        raise Refusal(f"No starter deck of {edition.game.title} is legal with that, so it cannot be the default.")

    def change(db: Connection) -> ServerSettings:
        settings = server_options.clear(db, guild_id, key if options else game) if clear else usual
        return server_options.change(db, guild_id, edition, options) if options else settings

    await replies.think(interaction)
    await replies.reply(interaction, _summary(services, await services.db.write(change) if clear or options else usual))
