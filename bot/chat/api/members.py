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


async def may_repeat(client: discord.Client, source_id: int | None, target_id: int) -> bool:
    """Whether all who can read the target channel can read the source too, as far as roles and overwrites tell."""
    target = client.get_channel(target_id)
    if not isinstance(target, discord.abc.GuildChannel):
        return False
    try:
        source: object = await channel_of(target.guild, source_id)
    except (discord.NotFound, discord.Forbidden):
        return False
    if isinstance(source, discord.Thread):
        source = None if source.is_private() else source.parent
    if not isinstance(source, discord.abc.GuildChannel):
        return False
    readers = (role for role in target.guild.roles if target.permissions_for(role).view_channel and not role.managed)
    shut_out = (who for who, it in source.overwrites.items() if it.view_channel is False and who.id != source.guild.id)
    return all(source.permissions_for(role).view_channel for role in readers) and all(
        target.overwrites_for(who).view_channel is False for who in shut_out
    )
