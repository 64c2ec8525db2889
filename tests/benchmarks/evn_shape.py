"""How duels between EvN's starters go: their length, their endings, and whether an early setback decides them.

`DUELHALL_BENCH_SHARE=0.1` plays a tenth of the slow duels between `normal` players.
"""

import math
import multiprocessing
import os
import statistics
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import permutations

from bot.ai.players import PLAYERS
from bot.ai.simulation import MAX_DECISIONS, EndlessDuel
from bot.engine.chance import seed_from
from bot.games import registry
from bot.terminal.balancing import Rate, Z, cores
from tests.benchmarks.balance import percent
from tests.benchmarks.figures import Figure

PER_GAME = False
EASY_DUELS = 1200
NORMAL_DUELS = 200


@dataclass(frozen=True)
class Shape:
    starters: tuple[str, str]
    winner: int | None
    first_player: int
    first_blocked: int | None
    """The seat that first had an empty slot behind a captured Soul. None if neither had, or both at once."""
    turns: float
    """For each player."""
    ending: str


def measure():
    yield from figures("easy", duels("easy", EASY_DUELS))
    share = float(os.environ.get("DUELHALL_BENCH_SHARE", "1"))
    yield from _length_and_seats("normal", duels("normal", max(2, round(NORMAL_DUELS * share))))


def figures(player, played):
    yield from _length_and_seats(player, played)
    yield percent(f"{player}: ended by capture", _rate([duel.ending == "capture" for duel in played]), 90)
    comebacks = [duel.winner == duel.first_blocked for duel in played if duel.first_blocked is not None]
    yield percent(f"{player}: the first with a blocked branch wins", _rate(comebacks), 25)


def _length_and_seats(player, played):
    turns = sorted(duel.turns for duel in played)
    median = statistics.median(turns)
    # The interval of a median lies between two ranks of the sorted sample, whatever the distribution.
    rank = max(0, math.floor((len(turns) - Z * math.sqrt(len(turns))) / 2) - 1)
    margin = max(median - turns[rank], turns[-1 - rank] - median)
    yield Figure(f"{player}: median turns each (±{margin:g}, {len(turns):,} duels)", median, at_least=7, at_most=13)
    firsts = [duel.winner == duel.first_player for duel in played]
    yield percent(f"{player}: the first player wins", _rate(firsts), 42, 58)


def _rate(hits):
    return Rate(wins=hits.count(True), losses=hits.count(False))


def duels(player, count):
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(partial(_duel, player), range(count), chunksize=2))


def _duel(player, number):
    """Every pair of different starters in turn, each followed by the same pair with seats swapped."""
    edition = registry.bundled("evn")
    pairs = sorted(permutations(edition.starters, 2), key=sorted)
    keys = pairs[number % len(pairs)]
    decks = tuple(edition.starters[key].deck for key in keys)
    state = edition.game.start(decks, seed_from("shape", 0, number), {})
    players = [PLAYERS[player](edition.game, seed_from("shape", 0, number, seat)) for seat in (0, 1)]
    blocked = _play(state, players)
    first_blocked = blocked[0] if len(blocked) == 1 else None
    return Shape(keys, state.result.winner, state.first_player, first_blocked, state.turn / 2, state.result.ending)


def _play(state, players):
    """Play to the end, and return the seats that had a blocked branch when one first appeared."""
    blocked = []
    for _ in range(MAX_DECISIONS):
        if not state.deciders():
            return blocked
        seat = state.deciders()[0]
        state.apply(seat, players[seat].decide(state, seat))
        # The capture that ends the duel blocks nothing that matters.
        if not blocked and state.result is None:
            sides = state.view(None).sides
            blocked = [seat for seat, side in enumerate(sides) if any(slot.blocked for slot in side.slots)]
    raise EndlessDuel(f"a duel did not end within {MAX_DECISIONS:,} decisions")
