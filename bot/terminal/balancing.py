"""Decks against each other: what is played, and the win rates that come of it."""

import itertools
import math
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.ai.simulation import Outcome
from bot.engine.cards import Deck
from bot.engine.game import Options
from bot.engine.packs import Pack
from bot.terminal.arena import Arena, Series, series_seed

ROUND = 4
"""Duels in which each deck has each seat with each player."""
Z = 1.959964
"""Standard errors in the margin of a 95% interval."""

Pairing = tuple[int, int]
"""Two places in a list of decks."""


@dataclass(frozen=True)
class Rate:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def duels(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """A draw counts as half a win."""
        return (self.wins + self.draws / 2) / self.duels

    @property
    def margin(self) -> float:
        """Half the width of Wilson's 95% interval, which stays honest near 0% and 100%."""
        spread = self.duels * self.share * (1 - self.share)
        return Z * math.sqrt(spread + Z**2 / 4) / (self.duels + Z**2)


@dataclass(frozen=True)
class Plan:
    pack: Pack
    decks: Sequence[Deck]
    players: tuple[str, str]
    options: Options
    seed: int
    at_least: int
    """Duels in all. They are rounded up to the same number of whole rounds for each pairing."""

    def rounds(self) -> list[tuple[Pairing, int]]:
        """A lone deck meets itself, which still tells what going first is worth."""
        pairings = list(itertools.combinations(range(len(self.decks)), 2)) or [(0, 0)]
        each = math.ceil(self.at_least / ROUND / len(pairings))
        return [(pairing, number) for number in range(each) for pairing in pairings]


@dataclass
class Standings:
    pairings: dict[Pairing, Rate] = field(default_factory=dict)
    """The first deck's results against the second, for both orders."""
    first_player: Rate = Rate()
    endings: Counter[str] = field(default_factory=Counter)
    turns: list[float] = field(default_factory=list)
    """Each duel's turns for each player."""

    def against_the_rest(self, deck: int) -> Rate:
        """A lone deck is even with itself."""
        if not self.pairings:
            return Rate(draws=self.first_player.duels)
        return sum((rate for (one, _), rate in self.pairings.items() if one == deck), Rate())

    def ranked(self) -> list[int]:
        """The best deck first. A lone deck has no rank."""
        return sorted(sorted({one for one, _ in self.pairings}), key=lambda deck: -self.against_the_rest(deck).share)


Played = tuple[Pairing, Outcome]
"""The decks of the first and second player, and their duel."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(plan: Plan, jobs: int) -> Iterator[Played]:
    rounds = plan.rounds()
    with Arena(plan.pack, plan.options, min(jobs, len(rounds))) as arena:
        played = arena.play(_round(plan, pairing, number) for pairing, number in rounds)
        for (pairing, _), outcomes in zip(rounds, played, strict=True):
            for place, outcome in enumerate(outcomes):
                yield _sides(pairing)[place // 2], outcome


def tally(duels: Iterable[Played]) -> Standings:
    standings = Standings()
    for (one, other), outcome in duels:
        drawn = outcome.winner is None
        if one != other:
            for place, pairing in enumerate(((one, other), (other, one))):
                before = standings.pairings.get(pairing, Rate())
                standings.pairings[pairing] = before + _result(outcome.winner == place, drawn)
        standings.first_player += _result(outcome.first_player_won, drawn)
        standings.endings[outcome.ending] += 1
        standings.turns.append(outcome.turns / 2)
    return standings


def _result(won: bool, drawn: bool) -> Rate:
    return Rate(draws=1) if drawn else Rate(wins=1) if won else Rate(losses=1)


def _sides(pairing: Pairing) -> tuple[Pairing, Pairing]:
    return pairing, (pairing[1], pairing[0])


def _round(plan: Plan, pairing: Pairing, number: int) -> Series:
    decks = [(plan.decks[one], plan.decks[other]) for one, other in _sides(pairing)]
    return Series(plan.players, decks, ROUND, series_seed("balance", plan.seed, *pairing, number))
