"""What the bot must be allowed to do, in the words of Discord's settings."""

import discord

from bot.text import listing

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
}
ALL = discord.Permissions(**dict.fromkeys(_NAMES, True))
FOR_A_THREAD = ("read_message_history", "create_public_threads", "send_messages_in_threads")


def for_a_board(channel: object) -> tuple[str, ...]:
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return ("view_channel", send, "embed_links", "attach_files")


def lacking(granted: discord.Permissions, needed: tuple[str, ...]) -> list[str]:
    return [name for name in needed if not getattr(granted, name)]


def lacking_in(client: discord.Client, channel_id: int | None) -> list[str]:
    """What a board in that channel lacks, as far as the gateway has told us."""
    channel = client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return lacking(channel.permissions_for(channel.guild.me), for_a_board(channel))


def bar_a_board(missing: list[str]) -> bool:
    """Without pictures and boxes it can still be told in words."""
    return bool(set(missing) - {"attach_files", "embed_links"})


def is_absent_from(client: discord.Client, guild_id: int | None) -> bool:
    """Commands can be in a server that the bot has left, or was never added to."""
    return guild_id is not None and client.get_guild(guild_id) is None


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=ALL)


def ask_for_an_invite(client: discord.Client) -> str:
    return (
        "I am not a member of this server, so I cannot hold duels here. "
        f"Somebody with **Manage Server** can [add me](<{invite_link(client)}>). `/learn` and `/practice` work already."
    )


def cannot_post(channel_id: int | None) -> str:
    """For when Discord refuses, and the gateway has not said why."""
    needed = f"**{_NAMES['view_channel']}** or **{_NAMES['send_messages']}**"
    return f"I cannot post in <#{channel_id}>: it is gone or locked, or I lack {needed}. The duel goes on here."


def ask_for(missing: list[str], where: str) -> str:
    names = listing([f"**{_NAMES[name]}**" for name in missing])
    return f"I lack {names} {where}. Ask a moderator to allow {'them' if missing[1:] else 'it'}."
