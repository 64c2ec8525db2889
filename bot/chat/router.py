"""One router for every click, and one handler for whatever goes wrong in a click or a command."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat import answers, failures
from bot.chat.hall import Hall, hall_of
from bot.duels.refusals import Refusal
from bot.store.database import NotSaved

log = logging.getLogger(__name__)

OUTDATED = "That button is out of date. `/hand` and `/board` show where your duel stands."


@dataclass(frozen=True)
class Click:
    hall: Hall
    interaction: discord.Interaction
    verb: str
    args: list[str]
    """The parts of the control's id after its verb."""
    values: list[str]
    """What was chosen in a menu."""

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    def number(self, position: int) -> int:
        """Of the id's parts, followed by the chosen values."""
        try:
            return int([*self.args, *self.values][position])
        except (IndexError, ValueError):
            raise Refusal(OUTDATED) from None


Handler = Callable[[Click], Awaitable[None]]


class Routes(dict[str, Handler]):
    """Click handlers by the verb that their controls' ids begin with."""

    def on(self, *verbs: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.update(dict.fromkeys(verbs, handler))
            return handler

        return register


async def route(routes: Routes, interaction: discord.Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    verb, *args = str(data.get("custom_id", "")).split(":")
    try:
        if verb not in routes:
            raise Refusal(OUTDATED)
        await routes[verb](Click(hall_of(interaction), interaction, verb, args, list(data.get("values", []))))
    except Exception as error:
        await explain(interaction, error)


async def explain(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, Refusal):
        text = str(error)
    elif failures.has_code(error, failures.ANSWERED_LATE, failures.TOKEN_DEAD):
        log.warning("an interaction could not be answered in time")
        return
    elif isinstance(error, NotSaved):
        log.error("%s", error)
        text = "That was **not saved**, so nothing has changed. Try again soon, or tell whoever runs this bot."
    else:
        reference = secrets.token_hex(4)
        data: dict[str, Any] = dict(interaction.data or {})
        log.error("error %s in %s", reference, data.get("name") or data.get("custom_id"), exc_info=error)
        text = f"Something went wrong on my side. Try again; if it stays, give whoever runs this bot `{reference}`."
    try:
        await answers.reply(interaction, text)
    except discord.HTTPException as refused:
        log.warning("an explanation could not be sent (code %d)", refused.code)
