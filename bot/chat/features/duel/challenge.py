"""`/duel`, the buttons of a challenge, and Rematch."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.chat.api import permissions, replies
from bot.chat.api.content import Public
from bot.chat.features import game_options
from bot.chat.features.common import GAME_CHOICES, PACE_CHOICES, person_of, seated
from bot.chat.router import Click, Routes
from bot.chat.screens import wording
from bot.chat.screens.challenge import challenge_message, challenger_name
from bot.chat.screens.markdown import escape
from bot.chat.services import Services, services_of
from bot.chat.user_limits import Cost
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal
from bot.games import registry
from bot.store import duels, preferences
from bot.store.database import NotSaved
from bot.store.duels import ChannelBusy
from bot.store.preferences import ServerSettings
from bot.store.records import CHANNEL, Challenge, Place, Post, Terms
from bot.text import clip, listing

routes = Routes()


@app_commands.command(name="duel", description="Challenge someone to a card duel")
@app_commands.guild_only()
@app_commands.describe(
    opponent="Who to challenge. Leave it out to let anyone accept",
    game="Which game to play",
    pace="How much time each player has",
    casual="Play without ratings",
)
@app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
@game_options.offered
async def duel_command(
    interaction: discord.Interaction,
    /,
    opponent: discord.User | None = None,
    game: str | None = None,
    pace: str | None = None,
    casual: bool | None = None,
    **given: Any,
) -> None:
    services = services_of(interaction)
    usual = await services.db.read(preferences.of_server, interaction.guild_id)
    game, options = game_options.read(services.editions.current, game, given, usual.game or registry.KEYS[0])
    terms = Terms(game, pace or usual.pace, options, usual.casual if casual is None else casual)
    _check_allowed(usual, interaction.channel)
    if opponent is not None:
        _check_opponent(interaction, opponent)
    busy = await _check_channel(services, interaction)
    place = Place(interaction.guild_id, interaction.channel_id)
    challenge = await services.challenges.open(
        place, terms, person_of(interaction.user), opponent.id if opponent else None
    )
    await _offer(services, challenge, busy, lambda content: replies.reply(interaction, content))


def _check_allowed(settings: ServerSettings, channel: object) -> None:
    here = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if settings.channels and not here.intersection(settings.channels):
        raise Refusal(f"On this server, duels are played in {listing([f'<#{one}>' for one in settings.channels])}.")


def _check_opponent(interaction: discord.Interaction, opponent: discord.User | discord.Member) -> None:
    if opponent.id == interaction.user.id:
        raise Refusal("You cannot duel yourself. Name someone else, or name nobody to let anyone accept.")
    if opponent.bot:
        raise Refusal("Bots cannot be challenged. Name a person, or name nobody to let anyone accept.")
    if not isinstance(opponent, discord.Member):
        raise Refusal(f"{escape(opponent.display_name)} is not on this server. Invite them first.")
    if opponent.resolved_permissions is not None and not opponent.resolved_permissions.view_channel:
        raise Refusal(f"{escape(opponent.display_name)} cannot see this channel. Challenge them in one that they can.")


async def _check_channel(services: Services, interaction: discord.Interaction) -> bool:
    """Refuses unless a duel can be played from here. True if it will need a thread."""
    granted = interaction.app_permissions
    if lacking := permissions.lacking(granted, permissions.for_a_board(interaction.channel)):
        raise Refusal(permissions.ask_for(lacking, "in this channel"))
    if await services.db.read(duels.running_in, interaction.channel_id or 0) is None:
        return False
    _thread_parent(interaction)
    return True


def _thread_parent(interaction: discord.Interaction) -> discord.TextChannel:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        raise Refusal("A duel is running here, and this place cannot have threads. Use another channel.")
    if lacking := permissions.lacking(interaction.app_permissions, permissions.FOR_A_THREAD):
        raise Refusal(f"A duel is running here, so yours needs a thread. {permissions.ask_for(lacking, 'for that')}")
    return parent


async def _offer(
    services: Services, challenge: Challenge, busy: bool, send: Callable[[Public], Awaitable[int | None]]
) -> None:
    services.wake_by(challenge.expires)
    edition = services.editions.current[challenge.terms.game]
    try:
        message_id = await send(
            challenge_message(challenge, edition, services.time if services.settings.clocks else None, busy)
        )
    except Exception:
        await services.challenges.close(challenge)
        raise
    if message_id is not None:
        await services.challenges.posted(challenge, message_id)


async def challenge_for_player(click: Click) -> Challenge:
    challenge = await click.services.challenges.get(click.number(0))
    if challenge.opponent_id is not None and click.user_id not in (challenge.opponent_id, challenge.challenger.id):
        raise Refusal(f"This challenge is for <@{challenge.opponent_id}>. Start your own with `/duel`.")
    return challenge


@routes.on("accept")
async def accept(click: Click) -> None:
    services, interaction = click.services, click.interaction
    held = await replies.hold(interaction)
    # One at a time, so that a second Accept opens no thread of its own.
    async with services.lock("challenge", click.number(0)):
        challenge = await challenge_for_player(click)
        if click.user_id == challenge.challenger.id:
            raise Refusal("This is your own challenge. Wait for an opponent, or press Withdraw.")
        message_id = interaction.message.id if interaction.message else None
        await _start(click, challenge, message_id, interaction if held else None)


async def _start(click: Click, challenge: Challenge, message_id: int | None, held: discord.Interaction | None) -> Duel:
    """The challenge's message becomes the board, or in a busy channel points to the duel's thread."""
    services, person = click.services, person_of(click.interaction.user)
    place = Place(challenge.guild_id, challenge.channel_id)
    try:
        duel = await services.challenges.accept(challenge, person, place, Post(challenge.channel_id, message_id))
    except ChannelBusy:
        if services.disk.active:  # each try would leave an empty thread
            raise NotSaved from None
        name = clip(f"{wording.plain_name(challenge.challenger)} vs {wording.plain_name(person)}", 100)
        thread = await _thread_parent(click.interaction).create_thread(
            name=name, type=discord.ChannelType.public_thread
        )
        duel = await services.challenges.accept(challenge, person, Place(challenge.guild_id, thread.id), None)
        pointer = Public(f"{wording.title(duel)} is being played in {thread.mention}.")
        if not await services.sender.edit_through(held, pointer) and message_id is not None:
            await services.sender.edit(challenge.channel_id, message_id, pointer)
    else:
        board = services.presences.touch(duel.id, CHANNEL)
        board.main, board.main_id = held, message_id
    return duel


@routes.on("decline")
async def decline(click: Click) -> None:
    challenge = await challenge_for_player(click)
    if click.user_id != challenge.opponent_id:
        raise Refusal("This is your own challenge. Press Withdraw to take it back.")
    await click.services.challenges.close(challenge)
    name = escape(click.interaction.user.display_name)
    await replies.update(
        click.interaction, Public(f"**{name}** declined the challenge from {challenger_name(challenge)}.")
    )


@routes.on("withdraw", cost=Cost.COMMAND)
async def withdraw(click: Click) -> None:
    challenge = await click.services.challenges.get(click.number(0))
    if click.user_id != challenge.challenger.id:
        raise Refusal(f"Only {challenger_name(challenge)} can withdraw this challenge.")
    await click.services.challenges.close(challenge)
    await replies.update(click.interaction, Public(f"{challenger_name(challenge)} withdrew the challenge."))


@routes.on("rematch", cost=Cost.COMMAND)
async def rematch(click: Click) -> None:
    await replies.hold(click.interaction)
    # One at a time, so that the second finds the first's message and makes it the board.
    async with click.services.lock("rematch", click.number(0)):
        await _rematch(click)


async def _rematch(click: Click) -> None:
    services, interaction = click.services, click.interaction
    duel, seat = await seated(click)
    place = duel.record.place
    if duel.record.seats[1 - seat].person.id is None:
        raise Refusal("Your opponent has left Duelhall. Challenge someone with `/duel`.")
    if channel := services.client.get_channel(place.channel_id or 0):
        _check_allowed(await services.db.read(preferences.of_server, place.guild_id), channel)
    challenge = await services.challenges.rematch(duel, seat, person_of(interaction.user))
    link = f"<#{challenge.channel_id}>"
    if challenge.message_id is None and challenge.challenger.id == click.user_id:
        busy = await services.db.read(duels.running_in, challenge.channel_id) is not None
        once = f"challenge {challenge.id}"
        try:
            await _offer(
                services, challenge, busy, lambda content: services.sender.send(challenge.channel_id, content, once)
            )
        except (discord.Forbidden, discord.NotFound):
            raise Refusal(f"I can no longer post in {link}. Use `/duel` in another channel.") from None
        if interaction.guild_id is None:
            await replies.reply(interaction, f"Your challenge is waiting in {link}.")
    elif challenge.challenger.id == click.user_id:
        raise Refusal(f"You have already asked for a rematch. It is waiting in {link}.")
    else:  # both want it
        async with services.lock("challenge", challenge.id):
            challenge = await services.challenges.get(challenge.id)
            await _start(click, challenge, challenge.message_id, None)
