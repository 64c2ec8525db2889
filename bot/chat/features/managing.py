"""`/manage`: a server's duel channels and defaults, and ending a stuck duel."""

import discord
from discord import app_commands

from bot.chat import answers, telling
from bot.chat.features.common import GAME_CHOICES, PACE_CHOICES, Commands, duel_choices, duel_of_server
from bot.chat.hall import Hall, hall_of
from bot.chat.manage import manage, require_manager
from bot.chat.messages import Button, Private, custom_id
from bot.chat.router import Click, Routes
from bot.duels.refusals import Refusal, Stale
from bot.games import registry
from bot.store import duels, preferences
from bot.store.database import Connection
from bot.store.preferences import ServerSettings
from bot.store.records import Reason
from bot.text import listing

routes = Routes()

MOST_CHANNELS = 50


def _summary(hall: Hall, settings: ServerSettings) -> str:
    where = listing([f"<#{channel}>" for channel in settings.channels]) or "any channel"
    game = hall.editions.current[settings.game or registry.KEYS[0]].game.title
    return (
        f"Duels can be started in {where}.\n"
        f"Unless a challenge says otherwise, it is **{game}**, at **{settings.pace}** pace, "
        f"and **{'casual' if settings.casual else 'rated'}**."
    )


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
    hall, guild_id, guild = hall_of(interaction), require_manager(interaction), interaction.guild
    existing = {channel.id for channel in guild.channels} if guild and guild.channels else None

    def change(db: Connection) -> ServerSettings:
        listed = () if anywhere else preferences.of_server(db, guild_id).channels
        kept = [one for one in listed if (existing is None or one in existing) and (not remove or one != remove.id)]
        channels = tuple(dict.fromkeys([*kept, add.id] if add else kept))
        if len(channels) > MOST_CHANNELS:
            raise Refusal(f"The list holds {MOST_CHANNELS} channels. Remove one, or allow duels `anywhere`.")
        return preferences.change_server(db, guild_id, {"channels": channels})

    await answers.reply(interaction, _summary(hall, await hall.db.write(change)))


@manage.command(name="defaults", description="Choose what a challenge is unless it says otherwise")
@app_commands.describe(game="The default game", pace="The default pace", casual="Play without ratings by default")
@app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
async def defaults_command(
    interaction: discord.Interaction, game: str | None = None, pace: str | None = None, casual: bool | None = None
) -> None:
    hall, guild_id = hall_of(interaction), require_manager(interaction)
    given: dict[str, object] = {"game": game, "pace": pace, "casual": casual}
    changes = {name: value for name, value in given.items() if value is not None}
    await answers.reply(interaction, _summary(hall, await hall.db.write(preferences.change_server, guild_id, changes)))


@manage.command(name="end", description="Call off a stuck duel. It counts for nobody")
@app_commands.describe(duel="Which duel. Leave it out for the one in this channel")
async def end_command(interaction: discord.Interaction, duel: int | None = None) -> None:
    require_manager(interaction)
    duel = duel or await hall_of(interaction).db.read(duels.running_in, interaction.channel_id or 0)
    if duel is None:
        raise Refusal("No duel is running in this channel. Choose one with the `duel` option.")
    found = await duel_of_server(interaction, duel)
    if found.over:
        raise Stale("That duel is already over. `/manage void` takes a result back.")
    yes = Button("Yes, call it off", custom_id("call-off", found.id), discord.ButtonStyle.danger)
    await answers.reply(interaction, Private(f"Call off {telling.title(found)}? This cannot be undone.", rows=[[yes]]))


@end_command.autocomplete("duel")
async def complete_running(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    return await duel_choices(interaction, typed, running=True)


@routes.on("call-off")
async def call_off(click: Click) -> None:
    require_manager(click.interaction)
    duel = await duel_of_server(click.interaction, click.number(0))
    await answers.hold(click.interaction)
    await click.hall.referee.call_off(duel.id, Reason.MANAGER)
    await answers.update(click.interaction, Private("The duel is called off."))


COMMANDS: Commands = (manage,)
