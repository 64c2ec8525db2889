"""What the subcommands share."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from bot.engine.cards import Deck
from bot.engine.decklist import MAX_BYTES, read_decklist
from bot.games import registry
from bot.games.edition import Edition

if TYPE_CHECKING:
    from rich.console import RenderableType

AddCommand = Callable[..., argparse.ArgumentParser]


class Refusal(Exception):
    """The command prints this and exits with 1."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=registry.KEYS, default=registry.KEYS[0], help="default: %(default)s"
    )


def number_from(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}, not '{text}'")
        return int(text)

    return convert


def legal_deck(file: str, edition: Edition) -> Deck:
    """The deck in a file, or with "-" on standard input. Lines that were passed over are told on standard error."""
    try:
        if file == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read '{file}': {error.strerror}. Give the path of a deck list.") from None
    reading = read_decklist(data, edition.game.catalogue)
    for note in reading.skipped:
        print(note, file=sys.stderr)
    if faults := reading.faults or edition.game.faults_in_every_format(reading.deck):
        raise Refusal("\n".join(faults))
    return reading.deck


def show(table: "RenderableType") -> None:
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as captured:
        console.print(table)
    sys.stdout.write(captured.get())
