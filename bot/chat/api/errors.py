"""Discord's error codes, grouped by what to do about them."""

import aiohttp
import discord

DMS_CLOSED = frozenset({50007, 50278, 40003, 10013, 50033})
"""The last two are for an account that is gone."""
POST_ANEW = frozenset({10008, 30046})
"""The message is deleted, or too old to be edited again."""
CHANNEL_GONE = frozenset({10003, 10004, 160005})
NOT_PERMITTED = frozenset({50001, 50013})
THREAD_ARCHIVED = 50083
INVALID_BODY = 50035
ANSWERED_LATE = frozenset({10062, 40060})
TOKEN_DEAD = frozenset({10015, 50027})


def has_code(error: BaseException, *groups: frozenset[int]) -> bool:
    return isinstance(error, discord.HTTPException) and any(error.code in group for group in groups)


def bars_the_channel(error: BaseException) -> bool:
    """Also with a code that is not known here."""
    return isinstance(error, discord.Forbidden) or has_code(error, CHANNEL_GONE, NOT_PERMITTED)


def may_pass(error: BaseException) -> bool:
    """Discord's trouble or the network's, so the same request may work later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 429
    return isinstance(error, aiohttp.ClientError | OSError | discord.RateLimited)


def name(error: BaseException) -> str:
    """For the log."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
