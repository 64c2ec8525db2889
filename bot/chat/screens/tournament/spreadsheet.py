"""A tournament's results as CSV files."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from bot.chat.api.content import Button, File, custom_id
from bot.chat.screens.markdown import plain
from bot.chat.screens.tournament.overview import Overview, shows_decks
from bot.store.tournaments import Format, Tournament
from bot.text.cells import inert


def csv_button(tournament: Tournament) -> Button:
    return Button("CSV", custom_id("event-csv", tournament.id))


def as_text(typed: str) -> str:
    return inert(plain(typed))


def files(overview: Overview) -> list[File]:
    name = f"tournament-{overview.tournament.id}"
    return [
        File(f"{name}-standings.csv", _encoded(_standings(overview)), "The standings, as CSV"),
        File(f"{name}-matches.csv", _encoded(_matches(overview)), "The matches, as CSV"),
    ]


def _encoded(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _standings(overview: Overview) -> Iterator[Sequence[object]]:
    is_swiss = overview.tournament.plan.format is Format.SWISS
    tie_breaks = ["opponents_match_win_rate", "duel_win_rate", "opponents_duel_win_rate"] * is_swiss
    yield ["place", "name", "username", "seed", "wins", "losses", "draws", "points", *tie_breaks, "dropped", "deck"]
    for place in overview.standings:
        tally, entrant = place.tally, overview.event.entrants[place.tally.entrant]
        rates = tally.swiss_rates if is_swiss else ()
        deck = as_text(entrant.deck.name) if entrant.deck and shows_decks(overview.tournament) else ""
        yield [
            *(place.number, as_text(entrant.name), as_text(entrant.username), entrant.seed),
            *(tally.wins, tally.losses, tally.draws, tally.points, *(f"{float(rate):.4f}" for rate in rates)),
            *(entrant.dropped, deck),
        ]


def _matches(overview: Overview) -> Iterator[Sequence[object]]:
    def name(entrant: int | None) -> str:
        return "" if entrant is None else as_text(overview.plain_name(entrant))

    yield ["round", "player", "opponent", "duels_won", "duels_lost", "duels_drawn", "winner", "ending"]
    for match in overview.event.matches:
        result = (*match.score.wins, match.score.draws, name(match.victor), match.ending or "unfinished")
        yield [match.round, name(match.first), name(match.second), *result]
