"""`/duel`, the buttons of a challenge, and Rematch."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.chat import answers, game_options, permissions, telling
from bot.chat.challenge_message import challenge_message, challenger_name
from bot.chat.door import Cost
from bot.chat.features.common import GAME_CHOICES, PACE_CHOICES, Commands, person_of, seated
from bot.chat.hall import Hall, hall_of
from bot.chat.messages import Public
from bot.chat.router import Click, Routes
from bot.chat.text import escape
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
    hall = hall_of(interaction)
    usual = await hall.db.read(preferences.of_server, interaction.guild_id)
    game, options = game_options.read(hall.editions.current, game, given, usual.game or registry.KEYS[0])
    terms = Terms(game, pace or usual.pace, options, usual.casual if casual is None else casual)
    _check_allowed(usual, interaction.channel)
    if opponent is not None:
        _check_opponent(interaction, opponent)
    busy = await _check_channel(hall, interaction)
    place = Place(interaction.guild_id, interaction.channel_id)
    challenge = await hall.challenges.open(place, terms, person_of(interaction.user), opponent.id if opponent else None)
    await _offer(hall, challenge, busy, lambda content: answers.reply(interaction, content))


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


async def _check_channel(hall: Hall, interaction: discord.Interaction) -> bool:
    """Refuses unless a duel can be played from here. True if it will need a thread."""
    granted = interaction.app_permissions
    if lacking := permissions.lacking(granted, permissions.for_a_board(interaction.channel)):
        raise Refusal(permissions.ask_for(lacking, "in this channel"))
    if await hall.db.read(duels.running_in, interaction.channel_id or 0) is None:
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


async def _offer(hall: Hall, challenge: Challenge, busy: bool, send: Callable[[Public], Awaitable[int | None]]) -> None:
    hall.wake_by(challenge.expires)
    edition = hall.editions.current[challenge.terms.game]
    try:
        message_id = await send(
            challenge_message(challenge, edition, hall.time if hall.settings.clocks else None, busy)
        )
    except Exception:
        await hall.challenges.close(challenge)
        raise
    if message_id is not None:
        await hall.challenges.posted(challenge, message_id)


async def challenge_for_player(click: Click) -> Challenge:
    challenge = await click.hall.challenges.get(click.number(0))
    if challenge.opponent_id is not None and click.user_id not in (challenge.opponent_id, challenge.challenger.id):
        raise Refusal(f"This challenge is for <@{challenge.opponent_id}>. Start your own with `/duel`.")
    return challenge


@routes.on("accept")
async def accept(click: Click) -> None:
    hall, interaction = click.hall, click.interaction
    held = await answers.hold(interaction)
    # One at a time, so that a second Accept opens no thread of its own.
    async with hall.lock("challenge", click.number(0)):
        challenge = await challenge_for_player(click)
        if click.user_id == challenge.challenger.id:
            raise Refusal("This is your own challenge. Wait for an opponent, or press Withdraw.")
        message_id = interaction.message.id if interaction.message else None
        await _start(click, challenge, message_id, interaction if held else None)


async def _start(click: Click, challenge: Challenge, message_id: int | None, held: discord.Interaction | None) -> Duel:
    """The challenge's message becomes the board, or in a busy channel points to the duel's thread."""
    hall, person = click.hall, person_of(click.interaction.user)
    place = Place(challenge.guild_id, challenge.channel_id)
    try:
        duel = await hall.challenges.accept(challenge, person, place, Post(challenge.channel_id, message_id))
    except ChannelBusy:
        if hall.disk.active:  # each try would leave an empty thread
            raise NotSaved from None
        name = clip(f"{telling.plain_name(challenge.challenger)} vs {telling.plain_name(person)}", 100)
        thread = await _thread_parent(click.interaction).create_thread(
            name=name, type=discord.ChannelType.public_thread
        )
        duel = await hall.challenges.accept(challenge, person, Place(challenge.guild_id, thread.id), None)
        pointer = Public(f"{telling.title(duel)} is being played in {thread.mention}.")
        if not await hall.wire.edit_through(held, pointer) and message_id is not None:
            await hall.wire.edit(challenge.channel_id, message_id, pointer)
    else:
        board = hall.presences.touch(duel.id, CHANNEL)
        board.main, board.main_id = held, message_id
    return duel


@routes.on("decline")
async def decline(click: Click) -> None:
    challenge = await challenge_for_player(click)
    if click.user_id != challenge.opponent_id:
        raise Refusal("This is your own challenge. Press Withdraw to take it back.")
    await click.hall.challenges.close(challenge)
    name = escape(click.interaction.user.display_name)
    await answers.update(
        click.interaction, Public(f"**{name}** declined the challenge from {challenger_name(challenge)}.")
    )


@routes.on("withdraw", cost=Cost.COMMAND)
async def withdraw(click: Click) -> None:
    challenge = await click.hall.challenges.get(click.number(0))
    if click.user_id != challenge.challenger.id:
        raise Refusal(f"Only {challenger_name(challenge)} can withdraw this challenge.")
    await click.hall.challenges.close(challenge)
    await answers.update(click.interaction, Public(f"{challenger_name(challenge)} withdrew the challenge."))


@routes.on("rematch", cost=Cost.COMMAND)
async def rematch(click: Click) -> None:
    await answers.hold(click.interaction)
    # One at a time, so that the second finds the first's message and makes it the board.
    async with click.hall.lock("rematch", click.number(0)):
        await _rematch(click)


async def _rematch(click: Click) -> None:
    hall, interaction = click.hall, click.interaction
    duel, seat = await seated(click)
    place = duel.record.place
    if duel.record.seats[1 - seat].person.id is None:
        raise Refusal("Your opponent has left Duelhall. Challenge someone with `/duel`.")
    if channel := hall.client.get_channel(place.channel_id or 0):
        _check_allowed(await hall.db.read(preferences.of_server, place.guild_id), channel)
    challenge = await hall.challenges.rematch(duel, seat, person_of(interaction.user))
    link = f"<#{challenge.channel_id}>"
    if challenge.message_id is None and challenge.challenger.id == click.user_id:
        busy = await hall.db.read(duels.running_in, challenge.channel_id) is not None
        once = f"challenge {challenge.id}"
        try:
            await _offer(hall, challenge, busy, lambda content: hall.wire.send(challenge.channel_id, content, once))
        except (discord.Forbidden, discord.NotFound):
            raise Refusal(f"I can no longer post in {link}. Use `/duel` in another channel.") from None
        if interaction.guild_id is None:
            await answers.reply(interaction, f"Your challenge is waiting in {link}.")
    elif challenge.challenger.id == click.user_id:
        raise Refusal(f"You have already asked for a rematch. It is waiting in {link}.")
    else:  # both want it
        async with hall.lock("challenge", challenge.id):
            challenge = await hall.challenges.get(challenge.id)
            await _start(click, challenge, challenge.message_id, None)


COMMANDS: Commands = (duel_command,)
