"""The `duelhall` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from bot.engine.cards import PackError
from bot.settings import SettingsError, environment, survey
from bot.terminal import backup, balance, cards, deck, doctor, playground, run, sim
from bot.terminal.common import Parser, Refusal
from bot.terminal.meta import command as meta
from bot.text import clip
from bot.text.language import ENGLISH


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _dispatch(argv)
        sys.stdout.flush()
    except (Refusal, PackError, SettingsError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        if error.filename is None:
            raise
        print(f"Cannot use '{clip(str(error.filename), 200)}': {error.strerror}. Check the path.", file=sys.stderr)
        return 1
    return status


def _dispatch(argv: Sequence[str] | None) -> int:
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # a console that lacks a character must not end the command
    parser = Parser(
        prog="duelhall",
        description="A Discord bot that referees card duels.",
        epilog="Without a command: the bot if DISCORD_TOKEN is set, and otherwise the playground.",
    )
    parser.set_defaults(act=_bot_or_playground)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (run, playground, doctor, backup, sim, balance, meta, cards, deck):
        command.register(commands.add_parser)
    try:
        arguments = parser.parse_args(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    if arguments.act is not doctor.act:  # which lists them itself
        for ignored in survey()[2]:
            print(ignored, file=sys.stderr)
    status: int = arguments.act(arguments)
    return status


def _bot_or_playground(arguments: argparse.Namespace) -> int:
    if environment().get("DISCORD_TOKEN", "").strip():
        return run.act(arguments)
    return playground.act(argparse.Namespace(port=None, browser=True, language=ENGLISH))


if __name__ == "__main__":
    sys.exit(main())
