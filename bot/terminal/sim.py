"""`duelhall sim`: whole duels between computer players."""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from bot.ai.players import PLAYERS
from bot.ai.simulation import Summary, rotation, simulate, summarise
from bot.engine.cards import Deck
from bot.engine.game import Options
from bot.games import registry
from bot.games.edition import Edition
from bot.terminal.common import AddCommand, Refusal, add_game_option, legal_deck, number_from, show


def register(add: AddCommand) -> None:
    parser = add("sim", help="play duels between computer players")
    add_game_option(parser)
    parser.add_argument("--duels", type=number_from(1, 10_000_000), default=100, metavar="N", help="default: 100")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same duels")
    parser.add_argument(
        "--players", type=_players, default="random,random", metavar="NAME,NAME", help=f"of: {', '.join(PLAYERS)}"
    )
    parser.add_argument(
        "--decks", type=_pair, metavar="DECK,DECK", help="a starter or a file for each player; default: all starters"
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="one of the game's own duel options"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    edition = registry.bundled(arguments.game)
    options = _options(arguments.option, edition)
    if arguments.decks:
        pairings = [(_deck(arguments.decks[0], edition, options), _deck(arguments.decks[1], edition, options))]
    else:
        pairings = rotation([starter.deck for starter in edition.starters_for(options)])
    outcomes = simulate(edition.game, arguments.players, pairings, arguments.duels, arguments.seed, options)
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        outcomes = iter(track(outcomes, "Duelling", arguments.duels, console=Console(stderr=True), transient=True))
    summary = summarise(outcomes)
    if arguments.json:
        print(json.dumps(dataclasses.asdict(summary)))
    else:
        _show_table(edition.game.title, arguments.players, summary)
    return 0


def _pair(text: str) -> tuple[str, str]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(parts):
        raise argparse.ArgumentTypeError(f"give two names with a comma between them, not '{text}'")
    return parts[0], parts[1]


def _players(text: str) -> tuple[str, str]:
    names = _pair(text.lower())
    for name in names:
        if name not in PLAYERS:
            raise argparse.ArgumentTypeError(f"no player named '{name}'; choose from {', '.join(PLAYERS)}")
    return names


def _options(given: list[str], edition: Edition) -> Options:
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


def _deck(name: str, edition: Edition, options: Options) -> Deck:
    starter = edition.starters.get(name.lower())
    if starter is None and not Path(name).exists():
        raise Refusal(f"'{name}' is neither a file nor a starter deck. The starters are {', '.join(edition.starters)}.")
    try:
        deck = starter.deck if starter else legal_deck(name, edition)
        if faults := edition.game.deck_faults(deck, options):
            raise Refusal("\n".join([*faults, "It needs another format; set that with --option."]))
    except Refusal as refusal:
        raise Refusal("\n".join(f"{name}: {fault}" for fault in str(refusal).splitlines())) from None
    return deck


def _show_table(title: str, players: tuple[str, str], summary: Summary) -> None:
    from rich import box
    from rich.table import Column, Table

    table = Table(title, Column("Duels", justify="right"), Column("Share", justify="right"), box=box.SIMPLE_HEAD)
    rows = [(f"Won by player {place + 1} ({name})", summary.wins[place]) for place, name in enumerate(players)]
    rows += [("Drawn", summary.draws), ("Won by whoever went first", summary.first_player_wins)]
    rows += [(f"Ended by {ending}", count) for ending, count in summary.endings.items()]
    for label, count in rows:
        table.add_row(label, f"{count:,}", f"{count / summary.duels:.0%}")
    show(table)
    print(f"{summary.duels:,} duels, {summary.decisions:,} decisions, a median of {summary.median_turns:g} turns each.")
