"""Rematch: the same terms and decks again, offered in the duel's channel."""

import discord

from bot.chat.api import members, replies
from bot.chat.features.common import seated
from bot.chat.features.duel import venue
from bot.chat.features.duel.challenge import offer, start
from bot.chat.router import Click, Routes
from bot.chat.screens.names import names
from bot.chat.user_limits import Cost
from bot.duels.refusals import Refusal
from bot.store import matches, preferences

routes = Routes()


@routes.on("rematch", cost=Cost.COMMAND)
async def rematch(click: Click) -> None:
    await replies.hold(click.interaction)
    # One at a time, so that the second finds the first's message and makes it the board.
    async with click.services.lock("rematch", click.number(0)):
        try:
            await _rematch(click)
        except (discord.Forbidden, discord.NotFound):
            link = f"<#{(await seated(click))[0].record.place.channel_id}>"
            raise Refusal(f"I can no longer post in {link}. Use `/duel` in another channel.") from None


async def _rematch(click: Click) -> None:
    services, interaction = click.services, click.interaction
    duel, seat = await seated(click)
    place, opponent_id = duel.record.place, duel.record.seats[1 - seat].person.id
    match = await services.db.read(matches.of_duel, duel.id)
    if match and not match.allows_rematch:
        raise Refusal("That duel belongs to a tournament, or to a match that is not over. `/duel` starts a new one.")
    if opponent_id is None:
        raise Refusal("Your opponent has left Duelhall. Challenge someone with `/duel`.")
    guild = venue.guild_of(services.client, place.guild_id)
    channel = await members.channel_of(guild, place.channel_id)
    who = await venue.check_may_post(interaction, guild, channel)
    venue.check_allowed(await services.db.read(preferences.of_server, place.guild_id), channel)
    if await venue.as_they_are_now(guild, duel.record.seats[1 - seat].person) is None:
        raise Refusal(f"{names(duel.record)[1 - seat]} is no longer on the server. Challenge someone with `/duel`.")
    if busy := await services.db.read(matches.is_busy, place.channel_id or 0):
        venue.thread_parent(channel)
    challenge = await services.challenges.rematch(duel, seat, who)
    link = f"<#{challenge.channel_id}>"
    if challenge.message_id is None and challenge.challenger.id == click.user_id:
        once = f"challenge {challenge.id}"
        await offer(
            services, challenge, busy, lambda content: services.sender.send(challenge.channel_id, content, once)
        )
        if interaction.guild_id is None:
            await replies.reply(interaction, f"Your challenge is waiting in {link}.")
    elif challenge.challenger.id == click.user_id:
        raise Refusal(f"You have already asked for a rematch. It is waiting in {link}.")
    else:  # both want it
        async with services.lock("challenge", challenge.id):
            challenge = await services.challenges.get(challenge.id)
            await start(click, challenge, who, channel, challenge.message_id, None)
