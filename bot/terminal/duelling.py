"""What `sim` and `balance` share: their options, and the progress bar."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from bot.ai.players import PLAYERS
from bot.engine.cards import Deck
from bot.engine.game import Options
from bot.games.edition import Edition
from bot.terminal.common import Refusal, add_game_option, legal_deck, number_from

T = TypeVar("T")


def add_duel_options(parser: argparse.ArgumentParser, duels: int, most_duels: int, player: str) -> None:
    add_game_option(parser)
    parser.add_argument(
        "--duels", type=number_from(1, most_duels), default=duels, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same duels")
    parser.add_argument(
        "--players",
        type=_players,
        default=f"{player},{player}",
        metavar="NAME,NAME",
        help=f"of: {', '.join(PLAYERS)}; default: %(default)s",
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="one of the game's own duel options"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def with_progress(duels: Iterable[T], total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return duels
    from rich.console import Console
    from rich.progress import track

    return track(duels, "Duelling", total, console=Console(stderr=True), transient=True)


def pair(text: str) -> tuple[str, str]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(parts):
        raise argparse.ArgumentTypeError(f"give two names with a comma between them, not '{text}'")
    return parts[0], parts[1]


def _players(text: str) -> tuple[str, str]:
    names = pair(text.lower())
    for name in names:
        if name not in PLAYERS:
            raise argparse.ArgumentTypeError(f"no player named '{name}'; choose from {', '.join(PLAYERS)}")
    return names


def chosen_options(given: list[str], edition: Edition) -> Options:
    known = {option.name: option for option in edition.game.options}
    options = {}
    for name, _, value in (text.partition("=") for text in given):
        if name not in known:
            raise Refusal(f"{edition.game.title} has no option '{name}'. It has: {', '.join(known) or 'none'}.")
        try:
            options[name] = known[name].read(value)
        except ValueError as error:
            raise Refusal(str(error)) from None
    return options


def chosen_deck(name: str, edition: Edition, options: Options) -> Deck:
    starter = edition.ready_made.get(name.lower())
    if starter is None and not Path(name).exists():
        published = f" The published decks are {', '.join(edition.published)}." if edition.published else ""
        starters = f"The starters are {', '.join(edition.starters)}."
        raise Refusal(f"'{name}' is neither a file nor a starter deck. {starters}{published}")
    try:
        deck = starter.deck if starter else legal_deck(name, edition)
        if faults := edition.game.deck_faults(deck, options):
            raise Refusal("\n".join([*faults, "It needs another format; set that with --option."]))
    except Refusal as refusal:
        raise Refusal("\n".join(f"{name}: {fault}" for fault in str(refusal).splitlines())) from None
    return deck
