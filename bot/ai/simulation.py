"""Whole duels between computer players."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.ai.players import PLAYERS, Player
from bot.engine.cards import Deck
from bot.engine.chance import seed_from
from bot.engine.game import Game, Options
from bot.engine.state import Result, State

MAX_DECISIONS = 100_000
"""Far more than any duel takes."""
UNFINISHED = "unfinished"
"""The ending of a duel that was stopped."""


class EndlessDuel(RuntimeError):
    """A duel ran past `MAX_DECISIONS`."""


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    """The winner's place in the pair of players, whichever seat they had. None in a draw."""
    first_player_won: bool
    ending: str
    turns: int
    """Both players' together."""
    decisions: int


@dataclass(frozen=True)
class Summary:
    duels: int
    decisions: int
    wins: tuple[int, int]
    draws: int
    first_player_wins: int
    median_turns: float
    """For each player."""
    endings: dict[str, int]


def play_out(state: State[Any], players: Sequence[Player]) -> int:
    """Play to the end with a player for each seat, and return the number of decisions."""
    decisions = _play(state, players, MAX_DECISIONS)
    if state.result is None:
        raise EndlessDuel(f"a duel did not end within {MAX_DECISIONS:,} decisions")
    return decisions


def _play(state: State[Any], players: Sequence[Player], most: int) -> int:
    for decisions in range(most):
        deciders = state.deciders()
        if not deciders:
            return decisions
        seat = deciders[0]
        state.apply(seat, players[seat].decide(state, seat))
    return most


def rotation(decks: Sequence[Deck]) -> list[tuple[Deck, Deck]]:
    """Every ordered pair of decks. Each pair is followed by its reverse, so that a short run is fair too."""
    pairs = []
    for place, one in enumerate(decks):
        for other in decks[place + 1 :]:
            pairs += [(one, other), (other, one)]
    return pairs + [(deck, deck) for deck in decks]


def simulate(
    game: Game[Any],
    names: tuple[str, str],
    pairings: Sequence[tuple[Deck, Deck]],
    duels: int,
    seed: int,
    options: Options | None = None,
    most_decisions: int | None = None,
) -> Iterator[Outcome]:
    """A pairing gives each named player a deck. It is played twice, with seats swapped, before the next.

    A duel that takes more than `most_decisions` is stopped as a draw.
    """
    for number in range(duels):
        decks = pairings[number // 2 % len(pairings)]
        seated = (1, 0) if number % 2 else (0, 1)
        players = [PLAYERS[names[who]](game, seed_from("player", seed, number, who)) for who in seated]
        state = game.start((decks[seated[0]], decks[seated[1]]), seed_from("duel", seed, number), options or {})
        decisions = play_out(state, players) if most_decisions is None else _play(state, players, most_decisions)
        result = state.result or Result(None, UNFINISHED)
        winner = None if result.winner is None else seated[result.winner]
        yield Outcome(winner, result.winner == state.first_player, result.ending, state.turn, decisions)


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    """Takes at least one outcome."""
    played = list(outcomes)
    winners = Counter(outcome.winner for outcome in played)
    return Summary(
        duels=len(played),
        decisions=sum(outcome.decisions for outcome in played),
        wins=(winners[0], winners[1]),
        draws=winners[None],
        first_player_wins=sum(outcome.first_player_won for outcome in played),
        median_turns=statistics.median(outcome.turns for outcome in played) / 2,
        endings=dict(Counter(outcome.ending for outcome in played).most_common()),
    )
