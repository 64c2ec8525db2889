"""Each level of the computer against the one below it, and the CPU time that it takes for a whole turn.

Every deal of the starters is played twice, with the players' seats swapped. `DUELHALL_BENCH_SHARE=0.25` plays a
quarter of the duels.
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


class Timed:
    """A fresh player for each decision, as in a practice duel."""

    def __init__(self, name, game, seed):
        self.make = partial(PLAYERS[name], game)
        self.seeds = random.Random(seed)
        self.watch = Stopwatch()

    def decide(self, state, seat):
        with self.watch:
            return self.make(self.seeds.randbytes(16)).decide(state, seat)


def duel(key, level, opponent, number):
    """The level's result, its seconds of thought (answers included) and its turns."""
    edition = registry.bundled(key)
    deal, seat = divmod(number, 2)
    pairings = rotation([starter.deck for starter in edition.starters_for({})])
    random.Random(0).shuffle(pairings)  # so that a small sample meets every deck
    state = edition.game.start(pairings[deal % len(pairings)], seed_from("strength", deal), {})
    players = [Timed(level if place == seat else opponent, edition.game, 2 * deal + place) for place in (0, 1)]
    play_out(state, players)
    winner = state.result.winner
    rate = Rate(draws=1) if winner is None else Rate(wins=1) if winner == seat else Rate(losses=1)
    return rate, players[seat].watch.seconds, (state.turn + (state.first_player == seat)) // 2


def measure(key):
    share = float(os.environ.get("DUELHALL_BENCH_SHARE", "1"))
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        for level, opponent, duels, least, slowest in PAIRINGS:
            numbers = range(2 * max(1, math.ceil(duels * share / 2)))
            rates, seconds, turns = zip(*pool.map(partial(duel, key, level, opponent), numbers), strict=True)
            yield percent(f"{level} beats {opponent}", sum(rates, Rate()), least)
            if slowest:
                yield Figure(f"{level}, seconds a turn", sum(seconds) / sum(turns), at_most=slowest)
