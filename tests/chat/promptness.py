"""Discord waits 3 seconds for a first answer, so nothing that can be slow may come before it."""

import contextlib
import contextvars
import functools
from unittest import mock

import discord

from bot.chat import client
from bot.chat.api import replies
from bot.chat.screens.pictures import Pictures
from bot.duels.referee import Referee
from bot.duels.thinking import Thinkers
from bot.store.database import Database

_SLOW = [
    (Database, "_write"),
    (Pictures, "_draw"),
    (Pictures, "animation"),
    (Referee, "history"),
    (Referee, "_load"),
    (Thinkers, "decide"),
    (discord.http.HTTPClient, "request"),
]
_answering = contextvars.ContextVar("answering", default=None)


@contextlib.contextmanager
def watching(faults):
    """Adds a fault for each such step that is taken for an interaction which has had no answer."""

    def guarded(step):
        @functools.wraps(step)
        async def run(*args, **kwargs):
            interaction = _answering.get()
            if interaction and not (interaction.response.is_done() or interaction.extras.get("tried")):
                faults.append(f"{replies.subject(interaction)} waits for {step.__qualname__} before it answers")
            return await step(*args, **kwargs)

        return run

    def noting(begin):
        async def run(first, interaction):
            _answering.set(interaction)
            return await begin(first, interaction)

        return run

    def trying(answer):
        def run(interaction):
            interaction.extras["tried"] = True
            return answer(interaction)

        return run

    with contextlib.ExitStack() as patches:
        for owner, name, wrap in [
            *((owner, name, guarded) for owner, name in _SLOW),
            (client, "route", noting),
            (client._Tree, "interaction_check", noting),
            (replies, "hold", trying),
            (replies, "thinking_if_slow", trying),
        ]:
            patches.enter_context(mock.patch.object(owner, name, wrap(getattr(owner, name))))
        yield
