"""`python -m tests.process.launch PORT SPEED ARGUMENT ...`: the `duelhall` command, pointed at a stand-in on loopback.

A SPEED above 1 shortens the players' clocks and the bot's own long waits by that factor.
"""

import dataclasses
import sys

import discord
import yarl


def main(port, speed, *arguments):
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    if float(speed) != 1:
        _hurry(float(speed))
    from bot import cli

    return cli.main(arguments)


def _hurry(speed):
    from bot.chat import transport
    from bot.duels import clocks, outages

    live = clocks.PACES["live"]
    clocks.PACES["live"] = dataclasses.replace(
        live, turn=live.turn / speed, answer=live.answer / speed, warning=live.warning / speed
    )
    transport.PATIENCE = max(1, transport.PATIENCE / speed)
    outages.PROBE_EVERY /= speed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
