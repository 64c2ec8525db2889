"""`duelhall cards list`: a game's cards."""

import argparse
import json
from collections.abc import Sequence

import msgspec

from bot.engine.cards import CardInfo
from bot.engine.names import fold
from bot.games import registry
from bot.terminal.common import AddCommand, add_game_option, show


def register(add: AddCommand) -> None:
    actions = add("cards", help="list a game's cards").add_subparsers(metavar="{list}", required=True)
    parser = actions.add_parser("list", help="print every card with its text")
    add_game_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    game = registry.bundled(arguments.game).game
    cards = sorted(game.catalogue.values(), key=lambda card: (card.type, card.cost, fold(card.name)))
    if arguments.json:
        print(json.dumps(msgspec.to_builtins(cards), indent=2))
    else:
        _show_table(game.title, cards)
    return 0


def _show_table(title: str, cards: Sequence[CardInfo]) -> None:
    from rich import box
    from rich.table import Table

    table = Table("Name", "Card", "Text", title=f"{title}: {len(cards)} cards", box=box.SIMPLE_HEAD)
    table.columns[0].style = "bold"
    for place, card in enumerate(cards):
        if place and card.type != cards[place - 1].type:
            table.add_section()
        table.add_row(card.name, card.summary, card.text)
    show(table)
