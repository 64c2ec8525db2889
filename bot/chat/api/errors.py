"""Discord's error codes, grouped by what to do about them."""

import contextlib
import logging
from collections.abc import Iterator

import aiohttp
import discord

log = logging.getLogger(__name__)

DMS_CLOSED = frozenset({50007, 50278, 10013, 50033})
"""The last two are for an account that is gone."""
DMS_REFUSED = 50007
"""Of those, the one that is the person's own choice."""
DMS_TOO_FAST = 40003
EDITED_TOO_OFTEN = 30046
POST_ANEW = frozenset({10008, EDITED_TOO_OFTEN})
"""The message is deleted, or too old to be edited again."""
CHANNEL_GONE = frozenset({10003, 10004, 160005})
NOT_PERMITTED = frozenset({50001, 50013})
THREAD_ARCHIVED = 50083
HAS_A_THREAD = 160004
TOO_MANY_THREADS = 160006
UPLOADS_LIMITED = 400001
INVALID_BODY = 50035
ANSWERED_LATE = frozenset({10062, 40060})
TOKEN_DEAD = frozenset({10015, 50027})


def has_code(error: BaseException, *groups: frozenset[int]) -> bool:
    return isinstance(error, discord.HTTPException) and any(error.code in group for group in groups)


def bars_the_channel(error: BaseException) -> bool:
    """Also with a code that is not known here."""
    return isinstance(error, discord.Forbidden) or has_code(error, CHANNEL_GONE, NOT_PERMITTED)


@contextlib.contextmanager
def unless_barred(what: object) -> Iterator[None]:
    """For a message that is given up if its channel is gone or refuses it."""
    try:
        yield
    except discord.HTTPException as error:
        if not bars_the_channel(error):
            raise
        log.warning("the %s cannot be shown (%s)", what, name(error))


def may_be_about_files(error: discord.HTTPException) -> bool:
    """Any refusal that is not known to be about something else."""
    others = (DMS_CLOSED, POST_ANEW, CHANNEL_GONE, ANSWERED_LATE, TOKEN_DEAD)
    return not (may_pass(error) or has_code(error, *others) or error.code in (DMS_TOO_FAST, THREAD_ARCHIVED))


def may_pass(error: BaseException) -> bool:
    """Discord's trouble or the network's, so the same request may work later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 429 and error.code != EDITED_TOO_OFTEN
    return isinstance(error, aiohttp.ClientError | OSError | discord.RateLimited)


def name(error: BaseException) -> str:
    """For the log."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
