"""`python -m tests.process.launch PORT SPEED PATIENCE ARGUMENT ...`: `duelhall`, pointed at a stand-in on loopback.

SPEED shortens the players' clocks and the probing of an outage. A PATIENCE other than 0 is the limit for a request.
"""

import dataclasses
import sys

import discord
import yarl

from bot import cli
from bot.chat import courier, transport
from bot.duels import clocks, outages


def main(port, speed, patience, *arguments):
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    live = clocks.PACES["live"]
    shorter = {part: getattr(live, part) / float(speed) for part in ("turn", "answer", "warning")}
    clocks.PACES["live"] = dataclasses.replace(live, **shorter)
    outages.PROBE_EVERY /= min(float(speed), 20)
    courier.AFTERMATH /= float(speed)
    transport.PATIENCE = float(patience) or transport.PATIENCE
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
