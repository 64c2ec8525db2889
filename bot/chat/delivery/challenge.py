"""Showing that a challenge has expired."""

import discord

from bot.chat.api import errors
from bot.chat.api.sender import Sender
from bot.chat.screens.challenge import expiry_message
from bot.store.records import Challenge


async def deliver_expiry(sender: Sender, challenge: Challenge) -> None:
    if challenge.message_id is None:
        return
    try:
        await sender.edit(challenge.channel_id, challenge.message_id, expiry_message(challenge))
    except discord.HTTPException as error:
        if not errors.bars_the_channel(error):
            raise
