"""What Discord says of a token. REST alone, so that no gateway login is spent and a running bot is not disturbed."""

import asyncio
import math
from dataclasses import dataclass
from http import HTTPStatus

import aiohttp
import discord

from bot.chat.api import permissions
from bot.text import counted

PATIENCE = 10
PORTAL = "https://discord.com/developers/applications"
WRONG_TOKEN = f"Discord refused DISCORD_TOKEN. Reset the token on the Bot page at {PORTAL} and copy the new one."
ENTRY_POINT = 4
"""The type of the command that Discord makes for an application with Activities."""
ACTIVITIES_ON = (
    "Activities are on for this application, and Discord takes no list of commands without their Entry Point command "
    f"(50240). Turn off Activities at {PORTAL}, and restart the bot."
)
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, TimeoutError)
"""What `explain` takes."""


class TokenRefused(Exception):
    pass


class Unreachable(Exception):
    """Says how and what to do, in words that cannot hold the token."""


@dataclass(frozen=True)
class Account:
    name: str
    invite_link: str
    needs_code_grant: bool
    endpoint: str | None
    """Where Discord sends commands and clicks instead of the gateway."""
    servers: int
    recommended_shards: int
    logins_left: int
    logins_a_day: int
    seconds_to_reset: float
    verified: bool = False
    has_entry_point: bool = False


async def look_up(token: str) -> Account:
    if not (token.isascii() and token.isprintable()):
        raise TokenRefused
    try:
        async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(PATIENCE):
            # The constructor allows no less than 30 s, and a 429 that is slept through would look like silence.
            client.http.max_ratelimit_timeout = PATIENCE / 5
            await client.login(token)
            shards, _, logins = await client.http.get_bot_gateway()
            application, user = client.application, client.user
            assert application is not None and user is not None
            commands = await client.http.get_global_commands(application.id)
    except discord.LoginFailure:
        raise TokenRefused from None
    except (*FAILURES, OSError) as error:
        raise Unreachable(explain(error)) from None
    return Account(
        name=str(user),
        invite_link=discord.utils.oauth_url(application.id, permissions=permissions.ALL),
        needs_code_grant=application.bot_require_code_grant,
        endpoint=application.interactions_endpoint_url or None,
        servers=application.approximate_guild_count,
        recommended_shards=shards,
        logins_left=logins["remaining"],
        logins_a_day=logins["total"],
        seconds_to_reset=logins["reset_after"] / 1000,
        verified=user.public_flags.verified_bot,
        has_entry_point=any(int(command.get("type", 1)) == ENTRY_POINT for command in commands),
    )


def explain(error: Exception) -> str:
    """Why a login failed, and what to do."""
    if isinstance(error, discord.RateLimited):
        return f"Discord is limiting this bot's requests (HTTP 429). Try again in {duration(error.retry_after)}."
    if not isinstance(error, discord.HTTPException):
        how = "no answer in time" if isinstance(error, TimeoutError) else type(error).__name__
        return f"Discord cannot be reached ({how}). Check the network and try again."
    if error.status == HTTPStatus.UNAUTHORIZED:
        return WRONG_TOKEN
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return (
            "Discord has blocked this machine's address for too many requests (HTTP 429). "
            "Stop whatever else calls Discord from it, and try again in an hour."
        )
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return f"Discord cannot be reached (HTTP {error.status}). The trouble is on its side, so try again later."
    return (
        f"Discord refused the login (HTTP {error.status}, code {error.code}). "
        f"Check the application at {PORTAL}, and any proxy or firewall on the way."
    )


def duration(seconds: float) -> str:
    """Rounded up."""
    unit, name = (3600, "hour") if seconds > 2 * 3600 else (60, "minute") if seconds > 2 * 60 else (1, "second")
    return counted(math.ceil(seconds / unit), name)
