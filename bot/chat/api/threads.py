"""Opening a thread at most once."""

from typing import Literal

import discord


async def open_once(client: discord.Client, guild_id: int, channel_id: int, name: str, brief: bool) -> int:
    """Returns its id. A thread has no nonce, so one that was opened just before a crash is known by its name.

    A `brief` one is archived after an idle hour, as a server can have only so many active threads.
    """
    guild = client.get_guild(guild_id)
    for thread in guild.threads if guild else ():
        if (thread.owner_id, thread.parent_id, thread.name) == (thread.guild.me.id, channel_id, name):
            return thread.id
    idle_minutes: Literal[60, 10080] = 60 if brief else 10080
    opened = await client.http.start_thread_without_message(
        channel_id, name=name, auto_archive_duration=idle_minutes, type=discord.ChannelType.public_thread.value
    )
    return int(opened["id"])
