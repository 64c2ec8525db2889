"""`duelhall balance`: how often each deck beats each other."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from bot.engine.cards import Deck
from bot.engine.game import Options
from bot.games.edition import Edition
from bot.render import win_rates
from bot.terminal.balancing import ROUND, Plan, Standings, cores, play, tally
from bot.terminal.common import AddCommand, Refusal, chosen_edition, picture_path, save, show
from bot.terminal.duelling import (
    add_duel_options,
    add_jobs_option,
    chosen_deck,
    chosen_options,
    described,
    distinct_name,
    with_progress,
)
from bot.terminal.standings import as_data, lines, percent, plain_table, share, show_totals


def register(add: AddCommand) -> None:
    parser = add("balance", help="measure how often decks beat each other")
    parser.add_argument(
        "decks",
        nargs="*",
        metavar="DECK",
        help="starters, published or strong decks, or files; one alone meets the starters; default: starters",
    )
    add_duel_options(parser, duels=1000, most_duels=1_000_000, player="easy")
    add_jobs_option(parser)
    parser.add_argument("--out", type=picture_path, metavar="FILE", help="the picture; default: GAME-balance.png")
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    edition = chosen_edition(arguments)
    options = chosen_options(arguments.option, edition)
    decks = _decks(arguments.decks, edition, options)
    plan = Plan(edition.pack, list(decks.values()), arguments.players, options, arguments.seed, arguments.duels)
    standings = tally(with_progress(play(plan, arguments.jobs or cores()), len(plan.rounds()) * ROUND))
    names, order, chosen = list(decks), standings.ranked(), described(options, edition)
    detail = " · ".join([f"{standings.first_player.duels:,} duels", " against ".join(plan.players), *chosen])
    if arguments.json:
        print(json.dumps(as_data(names, standings, order)))
    else:
        _show_table(f"{edition.game.title} · {detail}", names, standings)
    if arguments.out or not arguments.json:
        ranked = lines(names, standings, order)
        picture = win_rates.paint(edition.game.title, detail, ranked, share(standings.first_player))
        save(picture, arguments.out or Path(f"{edition.game.key}-balance.png"))
    return 0


def _decks(given: Sequence[str], edition: Edition, options: Options) -> dict[str, Deck]:
    """By the names that they are shown under, each different."""
    found = []
    for word in dict.fromkeys(given):
        starter = edition.ready_made.get(word.lower())
        found.append((starter.name if starter else Path(word).stem, chosen_deck(word, edition, options)))
    if len(found) < 2:
        named = [word.lower() for word in given]
        found += [(one.name, one.deck) for one in edition.starters_for(options) if one.key not in named]
    if not found:
        raise Refusal("No starter deck is legal with these options. Name the deck lists to play.")
    decks: dict[str, Deck] = {}
    for name, deck in found:
        decks[distinct_name(name, decks)] = deck
    return decks


def _show_table(title: str, names: Sequence[str], standings: Standings) -> None:
    print(title)
    if ranked := lines(names, standings, standings.ranked()):
        table = plain_table("Deck", "All", *(f"v {place + 1}" for place in range(len(ranked))))
        for place, line in enumerate(ranked, 1):
            table.add_row(f"{place} {line.name}", percent(line.overall), *map(percent, line.against))
        show(table)
    else:
        print(f"{names[0]} is the only deck for these options, so it played itself.")
    show_totals(standings)
