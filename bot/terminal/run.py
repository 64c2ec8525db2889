"""`duelhall run`: the bot, on Discord."""

import argparse

from bot.terminal.common import AddCommand, add_packs_option, chosen_environment

PAINTERS = 1
"""One draws for more duels than the event loop can serve."""


def register(add: AddCommand) -> None:
    parser = add("run", help="connect the bot to Discord; needs DISCORD_TOKEN")
    add_packs_option(parser)
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    from bot.app import run

    return run({"DUELHALL_PAINTERS": str(PAINTERS), **chosen_environment(arguments)})
