"""The starters of each game's default format against each other, between easy players with the seats swapped."""

from dataclasses import dataclass

from bot.games import registry
from bot.terminal.balancing import Plan, cores, play, tally
from tests.benchmarks.figures import Figure


@dataclass(frozen=True)
class Trial:
    duels: int = 1020
    """Whole rounds for one, three or six decks."""
    seed: int = 0
    first_player: tuple[int, int] = (42, 58)


TRIALS = {"evn": Trial(2040, 1000, (45, 55))}
"""A narrower target needs more duels. Tune cards on other seeds, or the figures flatter them."""


def measure(key):
    edition, trial = registry.bundled(key), TRIALS.get(key, Trial())
    starters = edition.starters_for({})
    plan = Plan(edition.pack, [starter.deck for starter in starters], ("easy", "easy"), {}, trial.seed, trial.duels)
    standings = tally(play(plan, cores()))
    yield percent("first player wins", standings.first_player, *trial.first_player)
    if len(starters) > 1:
        for place, starter in enumerate(starters):
            yield percent(f"{starter.name} beats the rest", standings.against_the_rest(place), 42, 58)
        (one, other), rate = max(standings.pairings.items(), key=lambda entry: entry[1].share)
        yield percent(f"most lopsided: {starters[one].name} beats {starters[other].name}", rate, 30, 70)


def percent(name, rate, least, most=None):
    return Figure(f"{name}, % of {rate.duels:,} (±{rate.margin * 100:.1f})", rate.share * 100, least, most)
