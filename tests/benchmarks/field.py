"""The bundled strong decks of EvN and Orbs against each other, between normal players with the seats swapped."""

import statistics

from bot.games import registry
from bot.terminal.balancing import Plan, cores, play, tally
from tests.benchmarks.balance import Trial, percent
from tests.benchmarks.figures import Figure

TRIALS = {"evn": (Trial(2160, 150_001, (45, 55)), {}), "orbs": (Trial(1500, 150_001), {"format": "open"})}
"""With each game's options. Faith Battle's cards are published, so its field has no targets."""


def measure(key):
    if key not in TRIALS:
        return
    edition, (trial, options) = registry.bundled(key), TRIALS[key]
    field = edition.field_for(options)
    plan = Plan(edition.pack, [one.deck for one in field], ("normal", "normal"), options, trial.seed, trial.duels)
    standings = tally(play(plan, cores()))
    for place in standings.ranked():
        yield percent(f"{field[place].name} beats the rest", standings.against_the_rest(place), 42, 58)
    yield percent("first player wins", standings.first_player, *trial.first_player)
    yield Figure("median turns each", statistics.median(standings.turns), *((7, 13) if key == "evn" else ()))
    sound = [one.deck for place, one in enumerate(field) if standings.against_the_rest(place).share >= 0.45]
    cards = edition.game.catalogue
    yield Figure("cards in a deck that wins 45% or more, %", 100 * len(set().union(*sound)) / len(cards), 60)
