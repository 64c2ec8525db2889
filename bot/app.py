"""The whole bot, wired together."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Mapping

import aiohttp
import discord

from bot.chat.client import Duelhall
from bot.settings import Settings, SettingsError
from bot.store.database import StoreError

PORTAL = "https://discord.com/developers/applications"


def create_bot(environ: Mapping[str, str]) -> discord.Client:
    """The bot, not yet connected. It needs no token, and opens its database when it logs in."""
    return Duelhall(Settings.read(environ))


def run(environ: Mapping[str, str]) -> int:
    """Serve until stopped. Returns the exit status, after one line on why if it could not start."""
    discord.utils.setup_logging(level=logging.INFO)
    try:
        settings = Settings.read(environ)
        if not settings.token:
            raise SettingsError(f"DISCORD_TOKEN is not set. Copy the bot's token from {PORTAL} into .env.")
        if not (settings.token.isascii() and settings.token.isprintable()):
            raise discord.LoginFailure
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings))
    except (SettingsError, StoreError) as error:
        problem = str(error)
    except discord.LoginFailure:
        problem = f"Discord refused DISCORD_TOKEN. Reset the token on the Bot page at {PORTAL} and copy the new one."
    except (aiohttp.ClientError, TimeoutError, discord.HTTPException, discord.GatewayNotFound) as error:
        problem = f"Discord cannot be reached ({type(error).__name__}). Check the network and try again."
    else:
        return 0
    print(problem, file=sys.stderr)
    return 1


async def _serve(settings: Settings) -> None:
    logging.getLogger("discord.client").setLevel(logging.ERROR)  # its start-up notes are about voice support
    async with Duelhall(settings) as bot:
        await bot.login(settings.token)
        print(f"Invite the bot to a server: {bot.invite_link()}", flush=True)
        connection = asyncio.create_task(bot.connect())
        with contextlib.suppress(NotImplementedError):  # Windows has no such handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await connection
