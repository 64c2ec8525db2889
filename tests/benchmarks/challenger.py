"""Whether one deck beats the bundled field: a single search of `duelhall meta`, far longer than by default."""

from bot.games import registry
from bot.terminal.arena import Arena, Series, series_seed
from bot.terminal.balancing import cores, tally
from bot.terminal.meta.budget import Meter
from bot.terminal.meta.building import Builder
from bot.terminal.meta.search import Searcher
from tests.benchmarks.balance import percent
from tests.benchmarks.field import TRIALS

SEARCH_DUELS, TRIAL_DUELS = 8000, 420
HOMES = {"evn": "frost", "orbs": "phalanx"}
"""The searches start at these, which are among the strongest."""


def measure(key):
    if key not in TRIALS:
        return
    edition, (trial, options) = registry.bundled(key), TRIALS[key]
    game, field = edition.game, dict(enumerate(one.deck for one in edition.field_for(options)))
    with Arena(edition.pack, options, cores()) as arena:
        meter = Meter("easy", arena.play, lambda decisions: 1, lambda work: None, [])
        searcher = Searcher(meter, Builder(game, options, field[0]), game.catalogue, trial.seed)
        deck = searcher.find(field, edition.field[HOMES[key]].deck, [], SEARCH_DUELS)
        print(f"The challenger in {key}:", ", ".join(f"{count} {card}" for card, count in deck.items()), flush=True)
        opponents = list(field) * (TRIAL_DUELS // 2 // len(field))
        played = arena.play(
            Series(("normal", "normal"), [(deck, field[opponent])], 2, series_seed("challenger", trial.seed, place))
            for place, opponent in enumerate(opponents)
        )
        standings = tally(((-1, it), outcome) for it, pair in zip(opponents, played, strict=True) for outcome in pair)
    yield percent("the deck found beats the field", standings.against_the_rest(-1), None, 65)
