"""Content as the arguments of discord.py's calls."""

from typing import Any

import discord

from bot.chat.api import classic, layout
from bot.chat.api.content import Content


def to_send(content: Content) -> dict[str, Any]:
    """For the calls that post a message."""
    fields = to_edit(content)
    fields["files"] = fields.pop("attachments")
    return {name: value for name, value in fields.items() if value}


def to_edit(content: Content) -> dict[str, Any]:
    """For the calls that replace all of a message."""
    fields = (layout if content.layout else classic).fields(content)
    if fields["view"] is not None:
        fields["view"].stop()  # discord.py then sends it and keeps nothing, as the router takes every click
    users = [discord.Object(user_id) for user_id in content.ping] or False
    roles = [discord.Object(content.ping_role)] if content.ping_role else False
    mentions = discord.AllowedMentions(everyone=False, roles=roles, users=users, replied_user=False)
    return {**fields, "allowed_mentions": mentions}
