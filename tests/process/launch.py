"""`python -m tests.process.launch PORT ARGUMENT ...`: `duelhall`, pointed at a stand-in on loopback."""

import sys

import discord
import yarl

from bot import cli


def main(port, *arguments):
    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/gateway")
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
