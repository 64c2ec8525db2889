"""The starters of each game's default format against each other, between easy players with the seats swapped."""

from bot.games import registry
from bot.terminal.balancing import Plan, cores, play, tally
from tests.benchmarks.figures import Figure

DUELS = 1020
"""Whole rounds for one, three or six decks."""


def measure(key):
    edition = registry.bundled(key)
    starters = edition.starters_for({})
    plan = Plan(edition.pack, [starter.deck for starter in starters], ("easy", "easy"), {}, 0, DUELS)
    standings = tally(play(plan, cores()))
    yield percent("first player wins", standings.first_player, 42, 58)
    if len(starters) > 1:
        for place, starter in enumerate(starters):
            yield percent(f"{starter.name} beats the rest", standings.against_the_rest(place), 42, 58)
        (one, other), rate = max(standings.pairings.items(), key=lambda entry: entry[1].share)
        yield percent(f"most lopsided: {starters[one].name} beats {starters[other].name}", rate, 30, 70)


def percent(name, rate, least, most=None):
    return Figure(f"{name}, % of {rate.duels:,} (±{rate.margin * 100:.1f})", rate.share * 100, least, most)
