"""Asking Discord about members, of whom it tells a bot without privileged intents nothing by itself."""

import asyncio
from collections.abc import Collection

import discord

from bot.chat.api import errors

AT_ONCE = 6


async def gone(client: discord.Client, guild_id: int, user_ids: Collection[int]) -> list[int]:
    """Those who have left. Discord's trouble is no reason to turn somebody away, so it ends the asking."""
    guild, waiting, found = client.get_guild(guild_id), list(user_ids), []

    async def ask(guild: discord.Guild) -> None:
        while waiting:
            user_id = waiting.pop()
            try:
                await guild.fetch_member(user_id)
            except discord.NotFound:
                found.append(user_id)
            except Exception as error:
                if not (errors.may_pass(error) or isinstance(error, discord.Forbidden)):
                    raise
                waiting.clear()

    if guild is not None:
        await asyncio.gather(*(ask(guild) for _ in range(AT_ONCE)))
    return found


async def channel_of(guild: discord.Guild, channel_id: int | None) -> discord.abc.GuildChannel | discord.Thread:
    """An archived thread is not among those that the gateway has told us of."""
    return guild.get_channel_or_thread(channel_id or 0) or await guild.fetch_channel(channel_id or 0)


async def permissions_in(
    channel: discord.abc.GuildChannel | discord.Thread, member: discord.Member
) -> discord.Permissions:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return discord.Permissions.none()
    granted = channel.permissions_for(member)
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        try:
            await channel.fetch_member(member.id)
        except discord.NotFound:
            return discord.Permissions.none()
    return granted


async def can_see(member: discord.Member, channel_id: int | None) -> bool:
    """False too where the bot itself cannot look."""
    try:
        return (await permissions_in(await channel_of(member.guild, channel_id), member)).view_channel
    except (discord.NotFound, discord.Forbidden):
        return False
