"""`duelhall balance`: how often each deck beats each other."""

import argparse
import dataclasses
import json
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot.engine.cards import Deck
from bot.engine.game import Options
from bot.games.edition import Edition
from bot.render import win_rates
from bot.terminal.balancing import ROUND, Plan, Rate, Standings, cores, play, tally
from bot.terminal.common import AddCommand, Refusal, chosen_edition, number_from, picture_path, save, show
from bot.terminal.duelling import add_duel_options, chosen_deck, chosen_options, with_progress


def register(add: AddCommand) -> None:
    parser = add("balance", help="measure how often decks beat each other")
    parser.add_argument(
        "decks",
        nargs="*",
        metavar="DECK",
        help="starters, published decks or files; one alone meets the starters; default: starters",
    )
    add_duel_options(parser, duels=1000, most_duels=1_000_000, player="easy")
    parser.add_argument("--jobs", type=number_from(1, 1024), metavar="N", help="processes; default: one for each core")
    parser.add_argument("--out", type=picture_path, metavar="FILE", help="the picture; default: GAME-balance.png")
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    edition = chosen_edition(arguments)
    options = chosen_options(arguments.option, edition)
    decks = _decks(arguments.decks, edition, options)
    plan = Plan(edition.pack, list(decks.values()), arguments.players, options, arguments.seed, arguments.duels)
    standings = tally(with_progress(play(plan, arguments.jobs or cores()), len(plan.rounds()) * ROUND))
    names = list(decks)
    chosen = [option.describe(options[option.name]) for option in edition.game.options if option.name in options]
    detail = " · ".join([f"{standings.first_player.duels:,} duels", " against ".join(plan.players), *chosen])
    if arguments.json:
        print(json.dumps(_as_data(names, standings)))
    else:
        _show_table(f"{edition.game.title} · {detail}", names, standings)
    if arguments.out or not arguments.json:
        picture = win_rates.paint(edition.game.title, detail, _lines(names, standings), _share(standings.first_player))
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
        spellings = (name, *(f"{name} ({number})" for number in range(2, len(found) + 1)))
        decks[next(one for one in spellings if one not in decks)] = deck
    return decks


def _ranked(names: Sequence[str], standings: Standings) -> list[int]:
    """The best deck first. A lone deck has no rank."""
    return sorted(range(len(names)), key=lambda deck: -standings.against_the_rest(deck).share) if names[1:] else []


def _share(rate: Rate) -> win_rates.Share:
    return win_rates.Share(rate.share, rate.margin)


def _lines(names: Sequence[str], standings: Standings) -> list[win_rates.Line]:
    order = _ranked(names, standings)
    return [
        win_rates.Line(
            names[deck],
            _share(standings.against_the_rest(deck)),
            [None if other == deck else _share(standings.pairings[deck, other]) for other in order],
        )
        for deck in order
    ]


def _as_data(names: Sequence[str], standings: Standings) -> dict[str, Any]:
    def figures(rate: Rate) -> dict[str, float]:
        return {**dataclasses.asdict(rate), "rate": round(rate.share, 4), "margin": round(rate.margin, 4)}

    order = _ranked(names, standings)
    return {
        "duels": standings.first_player.duels,
        "decks": [
            {
                "name": names[deck],
                **figures(standings.against_the_rest(deck)),
                "against": {names[other]: figures(standings.pairings[deck, other]) for other in order if other != deck},
            }
            for deck in order
        ],
        "first_player": figures(standings.first_player),
        "median_turns": statistics.median(standings.turns),
        "endings": dict(standings.endings.most_common()),
    }


def _show_table(title: str, names: Sequence[str], standings: Standings) -> None:
    from rich import box
    from rich.table import Table

    def shown(share: win_rates.Share | None) -> str:
        return "" if share is None else f"{share.rate:.0%} ±{share.margin * 100:.0f}"

    print(title)
    if lines := _lines(names, standings):
        table = Table("Deck", box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
        for heading in ("All", *(f"v {place + 1}" for place in range(len(lines)))):
            table.add_column(heading, justify="right", overflow="fold")
        for place, line in enumerate(lines, 1):
            table.add_row(f"{place} {line.name}", shown(line.overall), *map(shown, line.against))
        show(table)
    else:
        print(f"{names[0]} is the only deck for these options, so it played itself.")
    endings = ", ".join(f"{how} {count / len(standings.turns):.0%}" for how, count in standings.endings.most_common())
    print(f"The first player won {shown(_share(standings.first_player))}. Margins are 95%, and a draw counts half.")
    print(f"A median of {statistics.median(standings.turns):g} turns each. Endings: {endings}.")
