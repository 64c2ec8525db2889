"""The real bot on SimCord's local page: one channel, two players to switch between, no clocks and no account."""

import asyncio
import contextlib
import dataclasses
import importlib.util
import sys
import tempfile
import webbrowser
from collections.abc import Mapping
from pathlib import Path

from bot.chat.client import Duelhall
from bot.settings import Settings

PLAYERS = ("Sun", "Moon")


def serve(environ: Mapping[str, str], port: int | None = None, browser: bool = True) -> int:
    if not all(importlib.util.find_spec(name) for name in ("simcord", "markdown_it", "linkify_it", "regex")):
        print(
            "The playground is an extra: install duelhall[playground]. Or set DISCORD_TOKEN to run on Discord.",
            file=sys.stderr,
        )
        return 1
    # The simulated server is gone at exit, so its database goes with it.
    with tempfile.TemporaryDirectory(prefix="duelhall-") as folder, contextlib.suppress(KeyboardInterrupt):
        settings = dataclasses.replace(
            Settings.read(environ),
            database=Path(folder, "playground.db"),
            edit_delay=0,
            clocks=False,
            dms=False,
            playground=True,
        )
        try:
            asyncio.run(_open(settings, port, browser))
        except OSError as error:
            print(f"The playground cannot listen ({error.strerror}). Choose another --port.", file=sys.stderr)
            return 1
    return 0


async def _open(settings: Settings, port: int | None, browser: bool) -> None:
    import simcord

    bot = Duelhall(settings)
    try:
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            env.backend.bot_user.name = "Duelhall"
            users = [env.create_user(name) for name in PLAYERS]
            guild = env.create_guild("Duelhall playground", owner=users[0])
            channel = guild.create_text_channel("duels")
            first, second = (guild.add_member(user) for user in users)
            # With these messages waiting, the first click already starts a lesson, a practice or a duel.
            await first.slash(channel, "tournament create", name="Playground Cup", format="single")
            await first.slash(channel, "help")
            await second.slash(channel, "duel")
            async with env.preview(channel, viewers=[first, second], layout="channel", port=port) as preview:
                print(f"The playground is at {preview.url}")
                print("Press Learn or Practise to play alone. For both sides, press Accept and switch the viewer.")
                print("For a tournament, press Join on the first message, then Fill with computers and start.")
                print("Ctrl+C stops it. To run on Discord, set DISCORD_TOKEN.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
    finally:
        await bot.close_services()
