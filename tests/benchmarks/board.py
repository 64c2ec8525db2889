"""Drawing and encoding the successive boards of real duels, against encoding them alone."""

import itertools
import statistics

from bot.games import registry
from bot.render.encoding import encode
from tests.benchmarks.figures import Figure, Stopwatch
from tests.games.recordings import record

NAMES = ("Marguerite", "Bartholomew")
WARM_UP = (0, 3)
MEASURED = (6, 9, 1)
"""Other duels than those that warm the caches: two between starters, and one between random decks."""


def measure(key):
    painter = registry.bundled(key).painter
    for view in _views(key, WARM_UP):
        painter.board(view, NAMES)
    whole, bare = Stopwatch(), Stopwatch()
    sizes = []
    for view in _views(key, MEASURED):
        with whole:
            picture = painter.board(view, NAMES)
            sizes.append(len(encode(picture)))
        with bare:
            encode(picture)
    yield Figure("warm board with encoding, ms", whole.seconds / len(sizes) * 1e3)
    yield Figure("warm board / bare encoding", whole.seconds / bare.seconds, at_most=1.5)
    yield Figure("median board, kB", statistics.median(sizes) / 1e3, at_most=120)
    yield Figure("largest board, kB", max(sizes) / 1e3, at_most=350)


def _views(key, duels):
    """Each board that differs from the one before."""
    views = (state.view(None) for number in duels for _, state in record(key, number).positions())
    return (view for view, _ in itertools.groupby(views))
