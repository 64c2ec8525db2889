"""What Discord says of a token. REST alone, so that no gateway login is spent and a running bot is not disturbed."""

import asyncio
from dataclasses import dataclass

import aiohttp
import discord

from bot.chat.api import permissions

PATIENCE = 10


class TokenRefused(Exception):
    pass


class Unreachable(Exception):
    """Says how, in words that cannot hold the token."""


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


async def look_up(token: str) -> Account:
    if not (token.isascii() and token.isprintable()):
        raise TokenRefused
    try:
        async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(PATIENCE):
            await client.login(token)
            shards, _, logins = await client.http.get_bot_gateway()
            application, user = client.application, client.user
    except discord.LoginFailure:
        raise TokenRefused from None
    except TimeoutError:
        raise Unreachable(f"no answer in {PATIENCE} s") from None
    except discord.HTTPException as error:
        raise Unreachable(f"HTTP {error.status}") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Unreachable(type(error).__name__) from None
    assert application is not None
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
    )
