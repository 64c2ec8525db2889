"""One search for a deck that beats the field. Each duel tries another deck, and a race picks among the last."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from bot.ai.simulation import Outcome
from bot.engine.cards import CardInfo, Deck
from bot.terminal.arena import Series, series_seed
from bot.terminal.meta.budget import Meter
from bot.terminal.meta.building import Builder, size
from bot.terminal.meta.model import CardModel, Sample

GENERATIONS, SMALLEST_GENERATION = 16, 24
DARING = (0.8, 0.45)
"""In the first generation and the last."""
RACE = 0.18
"""The race's share of a search's duels."""
FINALISTS = 4
EXCHANGED = (0.05, 0.2)
"""The shares of its home deck that two of the finalists put up for exchange."""
KEPT = 1_000
"""Beyond any slot's worth."""
MEMORY = 12_000
EARLIER = 0.5
"""How many duels of earlier searches are kept, and what one counts, as it was against another field."""
TRIES = 5


def score(outcome: Outcome) -> float:
    return 0.5 if outcome.winner is None else 1 - outcome.winner


class Searcher:
    """Remembers its duels, so that each search starts from what the earlier ones found out about the cards."""

    def __init__(self, meter: Meter, builder: Builder, catalogue: Mapping[str, CardInfo], seed: int) -> None:
        self._meter, self._builder, self._catalogue, self._seed = meter, builder, catalogue, seed
        self._chance = np.random.default_rng(series_seed("meta decks", seed))
        self._samples: list[Sample] = []
        self._duels = 0

    def find(self, field: Mapping[int, Deck], home: Deck | None, unlike: Sequence[Deck], work: float) -> Deck | None:
        """The best deck that it finds with so much work, or None if it can build none that differs from `unlike`.

        `field` has the opponents by their numbers. The cards of `home` are favoured until the duels say otherwise.
        """
        opponents = 1 + max([*field, *(sample.opponent for sample in self._samples)])
        model = CardModel(self._builder, self._catalogue, list(field.values()), home, opponents)
        model.learn(self._samples[-MEMORY:], EARLIER)
        spare = size(home or next(iter(field.values()))) - self._builder.least
        step = home_step = min(range(len(model.spares)), key=lambda step: abs(model.spares[step] - spare))
        learning = work * (1 - RACE)
        generations = min(GENERATIONS, math.ceil(self._meter.duels_for(learning) / SMALLEST_GENERATION))
        for daring in np.linspace(*DARING, generations).tolist():
            duels = max(1, self._meter.duels_for(learning / generations))
            tried = self._try(self._decks(model, daring, step, unlike, duels), field)
            if not tried:
                return None
            model.learn(tried)
            step = model.guess(self._chance, 0, step)[1]
        # The likeliest worths give one deck. Its neighbours make up for what a sum of cards cannot tell.
        near = [
            one for daring in (0, 0.15, 0.3) for one in self._decks(model, daring, step, unlike, 4 if daring else 1)
        ]
        near.sort(key=lambda one: -model.expect(*one))
        if home:
            # A tuned deck is more than the sum of its cards, and a short search cannot build its like from nothing.
            near[1:1] = [(deck, home_step) for deck in self._variants(model, home, unlike)]
        finalists = list({tuple(deck.items()): (deck, step) for deck, step in near}.values())[:FINALISTS]
        return self._race(finalists, field, self._meter.duels_for(work * RACE)) if finalists else None

    def _decks(
        self, model: CardModel, daring: float, near: int, unlike: Sequence[Deck], count: int
    ) -> Iterator[tuple[Deck, int]]:
        """Fewer where `unlike` leaves little room."""
        built = 0
        for attempt in range(1, count * TRIES + 1):
            worth, step = model.guess(self._chance, daring, near)
            if deck := self._builder.build(worth, model.spares[step], unlike):
                built += 1
                yield deck, step
            if built == count or (not built and attempt == 4 * TRIES):
                return

    def _variants(self, model: CardModel, home: Deck, unlike: Sequence[Deck]) -> Iterator[Deck]:
        """The home deck with the best cards in the places of its worst."""
        builder, (worth, _) = self._builder, model.guess(self._chance, 0, 0)
        fixed = builder.leaders | builder.compulsory
        for share in EXCHANGED:
            kept = Counter(home)
            for _ in range(math.ceil(share * size(home))):
                last_copies = [slot for slot in kept.items() if slot in worth and slot[0] not in fixed]
                kept.subtract(card for card, _ in sorted(last_copies, key=worth.__getitem__)[:1])
            favoured = {(card, copy): one + KEPT * (copy <= kept[card]) for (card, copy), one in worth.items()}
            if deck := builder.build(favoured, max(0, size(home) - builder.least), unlike):
                yield deck

    def _try(self, decks: Iterator[tuple[Deck, int]], field: Mapping[int, Deck]) -> list[Sample]:
        """A duel for each deck. The first are played while the others are still being built."""
        entered: list[tuple[Deck, int, int]] = []
        opponents = list(field)

        def series() -> Iterator[Series]:
            for deck, step in decks:
                self._duels += 1
                opponent = opponents[self._duels % len(opponents)]
                entered.append((deck, step, opponent))
                seed = series_seed("meta search", self._seed, self._duels)
                yield Series(self._meter.players, [(deck, field[opponent])], 1, seed)

        scores = [score(outcome) for (outcome,) in self._meter.play(series())]
        samples = [Sample(*entry, result) for entry, result in zip(entered, scores, strict=True)]
        self._samples += samples
        return samples

    def _race(self, finalists: list[tuple[Deck, int]], field: Mapping[int, Deck], duels: int) -> Deck:
        """The worse half leaves after each heat. A tie goes to the deck of which the model expects more."""
        points = dict.fromkeys(range(len(finalists)), 0.0)
        heats = (len(finalists) - 1).bit_length()
        for _ in range(heats):
            each = duels // heats // len(points)
            for place in points:
                tried = self._try(iter([finalists[place]] * each), field)
                points[place] += sum(sample.score for sample in tried)
            ahead = sorted(points, key=lambda place: (-points[place], place))[: (len(points) + 1) // 2]
            points = {place: points[place] for place in ahead}
        return finalists[next(iter(points))][0]
