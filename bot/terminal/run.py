"""`duelhall run`: the bot, on Discord."""

import argparse

from bot.terminal.common import AddCommand


def register(add: AddCommand) -> None:
    add("run", help="connect the bot to Discord; needs DISCORD_TOKEN").set_defaults(act=act)


def act(_arguments: argparse.Namespace) -> int:
    from bot.app import run
    from bot.settings import environment

    return run(environment())
