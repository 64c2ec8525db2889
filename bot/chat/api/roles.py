"""Which roles the bot can give, and which it will not."""

import discord

from bot.text import listing

MODERATION = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def why_out_of_reach(role: discord.Role) -> str | None:
    """Why the bot can neither give it nor take it away, and what to do."""
    me = role.guild.me
    if role.is_default():
        return "Everybody has that role. Make one for this."
    if role.managed:
        return f"{role.mention} belongs to a bot or an integration, so nobody can give it. Make one for this."
    if not me.guild_permissions.manage_roles:
        return "I lack **Manage Roles**. Allow it for my role under Server Settings → Roles."
    if role >= me.top_role:
        return f"{role.mention} is not below my highest role. Drag mine above it under Server Settings → Roles."
    return None


def why_not_give(role: discord.Role) -> str | None:
    """A role that is won by playing, or taken with a button, must not make anybody a moderator."""
    if reason := why_out_of_reach(role):
        return reason
    if rights := _moderation(role.permissions, role.guild):
        return f"{role.mention} carries {rights}, which is for moderators. Take that off it, or choose another role."
    for channel in role.guild.channels:
        if rights := _moderation(channel.overwrites_for(role).pair()[0], role.guild):
            return (
                f"In {channel.mention}, {role.mention} carries {rights}, which is for moderators. Choose another role."
            )
    return None


def _moderation(granted: discord.Permissions, guild: discord.Guild) -> str:
    """What everybody has already is nothing gained."""
    gained = granted & MODERATION & ~guild.default_role.permissions
    names = (name.replace("guild", "server").replace("_", " ").title() for name, is_on in gained if is_on)
    return listing([f"**{name}**" for name in names])


def why_not_ping(role: discord.Role) -> str | None:
    if role.mentionable or role.guild.me.guild_permissions.mention_everyone:
        return None
    return f"I cannot ping {role.mention}. Turn on **Allow anyone to @mention this role** in its settings."
