"""The taps that the moves of `easy` cost on the real panel, under the default standing order."""

import statistics
from collections import Counter

from bot.engine.state import SEATS
from tests.benchmarks.figures import Figure
from tests.chat.thumb import decisions, way_to

DUELS = 100
MOST = {"evn": 90, "faith": 65, "orbs": 75}


def measure(key):
    duels = [_count(key, number) for number in range(DUELS)]

    def median(what):
        return float(statistics.median(counts[seat, what] for counts in duels for seat in SEATS))

    yield Figure("taps in a player's median duel", median("taps"), at_most=MOST.get(key))
    yield Figure("decisions in it", median("decisions"))
    yield Figure("lone Passes in it", median("lone passes"))


def _count(key, number):
    counts = Counter()
    for duel, seat, move in decisions(key, number):
        counts[seat, "taps"] += sum(touch.taps for touch in way_to(duel, seat, move))
        counts[seat, "decisions"] += 1
        counts[seat, "lone passes"] += bool(duel.state.window(seat)) and len(duel.state.choices(seat).options) == 1
    return counts
