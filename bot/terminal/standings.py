"""Win rates as `balance` and `meta` tell them: in words, as data, and for a picture."""

import dataclasses
import statistics
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from bot.render import win_rates
from bot.terminal.balancing import Rate, Standings

if TYPE_CHECKING:
    from rich.table import Table


def share(rate: Rate) -> win_rates.Share:
    return win_rates.Share(rate.share, rate.margin)


def percent(rate: win_rates.Share | None) -> str:
    return "" if rate is None else f"{rate.rate:.0%} ±{rate.margin * 100:.0f}"


def figures(rate: Rate) -> dict[str, float]:
    return {**dataclasses.asdict(rate), "rate": round(rate.share, 4), "margin": round(rate.margin, 4)}


def lines(names: Sequence[str], standings: Standings, order: Sequence[int]) -> list[win_rates.Line]:
    return [
        win_rates.Line(
            names[deck],
            share(standings.against_the_rest(deck)),
            [None if other == deck else share(standings.pairings[deck, other]) for other in order],
        )
        for deck in order
    ]


def as_data(names: Sequence[str], standings: Standings, order: Sequence[int]) -> dict[str, Any]:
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


def plain_table(first: str, *numbers: str) -> "Table":
    """A column of names, and columns of figures."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(first, overflow="fold")
    for heading in numbers:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def show_totals(standings: Standings) -> None:
    endings = ", ".join(f"{how} {count / len(standings.turns):.0%}" for how, count in standings.endings.most_common())
    print(f"The first player won {percent(share(standings.first_player))}. Margins are 95%, and a draw counts half.")
    print(f"A median of {statistics.median(standings.turns):g} turns each. Endings: {endings}.")
