"""The whole bot, wired together."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from collections.abc import Mapping

import discord

from bot import logs
from bot.chat.api import account
from bot.chat.api.account import PORTAL as PORTAL
from bot.chat.api.account import WRONG_TOKEN as WRONG_TOKEN
from bot.chat.client import Duelhall
from bot.engine.packs import PackError
from bot.games import registry
from bot.render import art
from bot.settings import Settings, SettingsError
from bot.store.database import StoreError, side_file

_OUTDATED = "Discord no longer takes this release's way of connecting (code {}). Upgrade Duelhall."
CLOSED_FOR_GOOD = {
    4004: WRONG_TOKEN,
    4010: "Discord refused the number of shards. Set DUELHALL_SHARDS to what `duelhall doctor` recommends.",
    4011: "Discord wants more shards. Raise DUELHALL_SHARDS to what `duelhall doctor` recommends.",
    **{code: _OUTDATED.format(code) for code in (4012, 4013, 4014)},
}

log = logging.getLogger(__name__)


def create_bot(environ: Mapping[str, str]) -> discord.Client:
    """The bot, not yet connected. It needs no token, and opens its database when it logs in."""
    return Duelhall(Settings.read(environ))


def run(environ: Mapping[str, str]) -> int:
    """Serve until stopped. Returns the exit status, after one line on why if it could not start."""
    try:
        settings = Settings.read(environ)
        logs.start(settings.token)
        if not settings.token:
            raise SettingsError(f"DISCORD_TOKEN is not set. Copy the bot's token from {PORTAL} into .env.")
        if not (settings.token.isascii() and settings.token.isprintable()):
            raise discord.LoginFailure
        if settings.seed is not None:
            log.warning("DUELHALL_TEST_SEED is set, so whoever knows it knows every hand")
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings))
    except (SettingsError, StoreError, PackError) as error:
        problem = str(error)
    except discord.LoginFailure:
        problem = WRONG_TOKEN
    except discord.ConnectionClosed as error:
        problem = CLOSED_FOR_GOOD.get(error.code, f"Discord ended the connection (code {error.code}). Start again.")
    except discord.PrivilegedIntentsRequired:
        problem = CLOSED_FOR_GOOD[4014]
    except account.FAILURES as error:
        problem = account.explain(error)
    else:
        return 0
    print(problem, file=sys.stderr)
    return 1


async def _serve(settings: Settings) -> None:
    async with Duelhall(settings) as bot:
        connection = asyncio.create_task(_connect(bot))
        with contextlib.suppress(NotImplementedError):  # Windows has no such handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await connection
    log.info("stopped")


async def _connect(bot: Duelhall) -> None:
    await bot.login(bot.settings.token)
    await _shrink_art(bot.settings)
    _tune_the_interpreter()
    print(f"Invite the bot to a server: {bot.invite_link()}", flush=True)
    await bot.connect()


async def _shrink_art(settings: Settings) -> None:
    """While the clocks still stand, and a picture at a time, so that a signal need not wait for them all."""
    steps = art.keep_copies(registry.art_files(settings.packs), side_file(settings.database, "-art"))
    while await asyncio.to_thread(next, steps, None):
        pass


def _tune_the_interpreter() -> None:
    # By default a thread waits 5 ms for the GIL, and a picture or a commit asks for it dozens of times.
    sys.setswitchinterval(0.001)
    # A full collection stops everything. Spare it the code and the cards, and let most garbage die young.
    gc.freeze()
    gc.set_threshold(5_000, 4, 30)
