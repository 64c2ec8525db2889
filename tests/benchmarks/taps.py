"""The taps that the moves of `easy` cost on the real panel, under the default standing order."""

import statistics
from collections import Counter

from bot.engine.state import SEATS
from bot.games import registry
from tests.benchmarks.figures import Figure
from tests.chat.thumb import decisions, way_to

DUELS = 100
MOST = {"evn": 90, "faith": 65, "orbs": 75}
MOST_WHEN_PUBLISHED = 90, 12
"""Taps, and lone Passes."""


def measure(key):
    edition = registry.bundled(key)
    yield from _medians(key, None, "", MOST.get(key))
    if published := [starter.deck for starter in edition.published_for({})]:
        yield from _medians(key, published, "published decks: ", *MOST_WHEN_PUBLISHED)
        yield from _medians(key, [_made_own(edition.game, deck) for deck in published], "hidden lists: ")


def _made_own(game, deck):
    """With one card swapped, it is a list that nobody else knows."""
    others = [card for card in game.catalogue if card not in deck]
    swapped = (Counter(deck) - Counter([old]) + Counter([new]) for old in deck for new in others)
    return next(own for own in swapped if not game.deck_faults(own, {}))


def _medians(key, decks, prefix, most_taps=None, most_passes=None):
    duels = [_count(key, number, decks) for number in range(DUELS)]

    def median(what):
        return float(statistics.median(counts[seat, what] for counts in duels for seat in SEATS))

    yield Figure(f"{prefix}taps in a player's median duel", median("taps"), at_most=most_taps)
    yield Figure(f"{prefix}decisions in it", median("decisions"))
    yield Figure(f"{prefix}lone Passes in it", median("lone passes"), at_most=most_passes)


def _count(key, number, decks):
    counts = Counter()
    for duel, seat, move in decisions(key, number, decks=decks):
        counts[seat, "taps"] += sum(touch.taps for touch in way_to(duel, seat, move))
        counts[seat, "decisions"] += 1
        counts[seat, "lone passes"] += bool(duel.state.window(seat)) and len(duel.state.choices(seat).options) == 1
    return counts
