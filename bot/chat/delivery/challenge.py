"""Showing that a challenge is closed, when no click on it closed it."""

from bot.chat.api import errors
from bot.chat.api.content import Public
from bot.chat.api.sender import Sender
from bot.store.records import Challenge


async def deliver_closing(sender: Sender, challenge: Challenge, message: Public) -> None:
    if challenge.message_id is None:
        return
    with errors.unless_barred(f"end of challenge {challenge.id}"):
        await sender.edit(challenge.channel_id, challenge.message_id, message)
