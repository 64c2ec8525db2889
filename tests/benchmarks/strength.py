"""Each level of the computer against the one below it, and the CPU time that it takes for a whole turn.

Every deal of the starters is played twice, with the players' seats swapped. So is every deal of a game's published
decks, for the levels below hard. `DUELHALL_BENCH_SHARE=0.25` plays a quarter of the duels.
"""

import math
import multiprocessing
import os
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot.ai.players import PLAYERS
from bot.ai.simulation import play_out, rotation
from bot.engine.chance import seed_from
from bot.games import registry
from bot.terminal.balancing import Rate, cores
from tests.benchmarks.balance import percent
from tests.benchmarks.figures import Figure, Stopwatch

PAIRINGS = (
    # the level, its opponent, duels, the least % won, the most seconds a turn
    ("easy", "random", 200, 85, None),
    ("normal", "easy", 200, 65, 0.5),
    ("hard", "normal", 100, 60, 2),
)
PUBLISHED_PAIRINGS = PAIRINGS[:2]
"""Their duels are long, and hard's would take longer than all the rest."""


class Timed:
    """A fresh player for each decision, as in a practice duel."""

    def __init__(self, name, game, seed):
        self.make = partial(PLAYERS[name], game)
        self.seeds = random.Random(seed)
        self.watch = Stopwatch()

    def decide(self, state, seat):
        with self.watch:
            return self.make(self.seeds.randbytes(16)).decide(state, seat)


def duel(key, published, level, opponent, number):
    """The level's result, its seconds of thought (answers included) and its turns."""
    edition = registry.bundled(key)
    deal, seat = divmod(number, 2)
    lists = edition.published.values() if published else edition.starters_for({})
    pairings = rotation([starter.deck for starter in lists])
    random.Random(0).shuffle(pairings)  # so that a small sample meets every deck
    state = edition.game.start(pairings[deal % len(pairings)], seed_from("strength", deal), {})
    players = [Timed(level if place == seat else opponent, edition.game, 2 * deal + place) for place in (0, 1)]
    play_out(state, players)
    winner = state.result.winner
    rate = Rate(draws=1) if winner is None else Rate(wins=1) if winner == seat else Rate(losses=1)
    return rate, players[seat].watch.seconds, (state.turn + (state.first_player == seat)) // 2


def measure(key):
    share = float(os.environ.get("DUELHALL_BENCH_SHARE", "1"))
    trials = [(False, *pairing) for pairing in PAIRINGS]
    if registry.bundled(key).published:
        trials += [(True, *pairing) for pairing in PUBLISHED_PAIRINGS]
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        for published, level, opponent, duels, least, slowest in trials:
            numbers = range(2 * max(1, math.ceil(duels * share / 2)))
            results = pool.map(partial(duel, key, published, level, opponent), numbers)
            rates, seconds, turns = zip(*results, strict=True)
            decks = "published decks: " if published else ""
            yield percent(f"{decks}{level} beats {opponent}", sum(rates, Rate()), least)
            if slowest:
                yield Figure(f"{decks}{level}, seconds a turn", sum(seconds) / sum(turns), at_most=slowest)
