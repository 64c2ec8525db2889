"""`duelhall deck check`: read a deck list, and say whether it can be played."""

import argparse

from bot.engine.decklist import write_decklist
from bot.terminal.common import AddCommand, add_game_option, chosen_edition, legal_deck


def register(add: AddCommand) -> None:
    actions = add("deck", help="check a deck list").add_subparsers(metavar="{check}", required=True)
    parser = actions.add_parser("check", help="print a legal deck as sorted lines, or say what is wrong")
    add_game_option(parser)
    parser.add_argument(
        "file", metavar="FILE", help="a deck list as text or CSV, or a deck code, or - for standard input"
    )
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    edition = chosen_edition(arguments)
    print(write_decklist(legal_deck(arguments.file, edition), edition.game.catalogue), end="")
    return 0
