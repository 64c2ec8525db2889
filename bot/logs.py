"""The log, which an operator may read or pass on: it holds no token and no hidden card."""

import logging
import re
import traceback
from typing import Any

import discord

from bot.store.database import SqlError, StoreError

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+")
_HARMLESS = (discord.DiscordException, OSError, SqlError, StoreError)
"""Other errors may quote the state that they choked on."""


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's wording of it
        text = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return text.replace(self._token, "[token]") if self._token else text

    def formatException(self, ei: Any) -> str:
        error = ei[1]
        told: list[str] = []
        while error is not None and len(told) < 5:
            said = f": {error}" if isinstance(error, _HARMLESS) else ""
            told.append("".join([*traceback.format_tb(error.__traceback__), type(error).__name__, said]))
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(reversed(told))


def start(token: str) -> None:
    """To standard error."""
    discord.utils.setup_logging(formatter=_Discreet(token), level=logging.INFO)
    logging.getLogger("discord.client").setLevel(logging.ERROR)  # its start-up notes are about voice support
