"""What `sim`, `balance` and `meta` share: their options, and the progress bar."""

import argparse
import contextlib
import itertools
import sys
from collections.abc import Callable, Container, Iterable, Iterator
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
    parser.add_argument(
        "--players",
        type=players,
        default=f"{player},{player}",
        metavar="NAME,NAME",
        help=f"of: {', '.join(PLAYERS)}; default: %(default)s",
    )
    add_run_options(parser)


def add_run_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same duels")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="one of the game's own duel options"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=number_from(1, 1024), metavar="N", help="processes; default: one for each core")


@contextlib.contextmanager
def progress_bar(total: int) -> Iterator[Callable[[float], None]]:
    """Gives the function that moves it on by so many duels. Only a terminal shows it."""
    if not sys.stderr.isatty():
        yield lambda duels: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, speed_estimate_period=180) as bar:
        task = bar.add_task("Duelling", total=total)
        yield lambda duels: bar.advance(task, duels)


def with_progress(duels: Iterable[T], total: int) -> Iterator[T]:
    with progress_bar(total) as advance:
        for duel in duels:
            yield duel
            advance(1)


def pair(text: str) -> tuple[str, str]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(parts):
        raise argparse.ArgumentTypeError(f"give two names with a comma between them, not '{text}'")
    return parts[0], parts[1]


def players(text: str) -> tuple[str, str]:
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


def described(options: Options, edition: Edition) -> list[str]:
    return [option.describe(options[option.name]) for option in edition.game.options if option.name in options]


def distinct_name(name: str, taken: Container[str]) -> str:
    spellings = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
    return next(one for one in spellings if one not in taken)


def chosen_deck(name: str, edition: Edition, options: Options) -> Deck:
    starter = edition.ready_made.get(name.lower())
    if starter is None and not Path(name).exists():
        kinds = {"starters": edition.starters, "published decks": edition.published, "strong decks": edition.field}
        listed = " ".join(f"The {kind} are {', '.join(decks)}." for kind, decks in kinds.items() if decks)
        raise Refusal(f"'{name}' is neither a file nor a starter deck. {listed}")
    try:
        deck = starter.deck if starter else legal_deck(name, edition)
        if faults := edition.game.deck_faults(deck, options):
            raise Refusal("\n".join([*faults, "It needs another format; set that with --option."]))
    except Refusal as refusal:
        raise Refusal("\n".join(f"{name}: {fault}" for fault in str(refusal).splitlines())) from None
    return deck
