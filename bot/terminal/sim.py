"""`duelhall sim`: whole duels between computer players."""

import argparse
import dataclasses
import json

from bot.ai.simulation import Summary, rotation, simulate, summarise
from bot.terminal.common import AddCommand, Refusal, chosen_edition, show
from bot.terminal.duelling import add_duel_options, chosen_deck, chosen_options, pair, with_progress


def register(add: AddCommand) -> None:
    parser = add("sim", help="play duels between computer players")
    add_duel_options(parser, duels=100, most_duels=10_000_000, player="random")
    parser.add_argument(
        "--decks",
        type=pair,
        metavar="DECK,DECK",
        help="a starter, a published or strong deck, or a file for each player; default: all starters",
    )
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    edition = chosen_edition(arguments)
    options = chosen_options(arguments.option, edition)
    if arguments.decks:
        one, other = (chosen_deck(name, edition, options) for name in arguments.decks)
        pairings = [(one, other)]
    elif starters := edition.starters_for(options):
        pairings = rotation([starter.deck for starter in starters])
    else:
        raise Refusal("No starter deck is legal with these options. Name the deck lists to play with --decks.")
    outcomes = simulate(edition.game, arguments.players, pairings, arguments.duels, arguments.seed, options)
    summary = summarise(with_progress(outcomes, arguments.duels))
    if arguments.json:
        print(json.dumps(dataclasses.asdict(summary)))
    else:
        _show_table(edition.game.title, arguments.players, summary)
    return 0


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
