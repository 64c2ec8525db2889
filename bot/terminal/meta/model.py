"""What each card adds to a deck's chances: a ridge regression of results on the decks that were played."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards import CardInfo, Deck
from bot.terminal.meta.building import Builder, Slot

Numbers = NDArray[np.float64]

SPREADS = {"card": 2.2, "first": 1.2, "leader": 9.0, "type": 1.2, "cost": 0.8, "attribute": 0.5, "known": 1.0}
"""How much each kind of trait is expected to matter: in log-odds, for a whole deck of slots that have it."""
KNOWN, HOME = 0.4, 1.6
"""What is expected of the cards of a deck in the field, and of the deck at which a search starts."""
SIZE_SPREAD = 0.25
NOISE = 1.9
"""One duel's standard deviation in log-odds."""
SIZES = 7
"""Sizes are tried in steps of a seventh of the least, up to twice that."""


class Sample(NamedTuple):
    deck: Deck
    step: int
    """Its place in `CardModel.spares`."""
    opponent: int
    """The number of a deck that is or was in the field."""
    score: float


class CardModel:
    """A slot is worth the sum of its traits, so cards of one type, cost or known deck share what is learnt."""

    def __init__(
        self,
        builder: Builder,
        catalogue: Mapping[str, CardInfo],
        known: Sequence[Deck],
        home: Deck | None,
        opponents: int,
    ) -> None:
        self._slots = {slot: place for place, slot in enumerate(builder.slots)}
        self._least = builder.least
        self.spares = sorted({round(builder.least * step / SIZES) for step in range(SIZES + 1)})
        """The sizes to try, as cards beyond the fewest."""
        traits = [list(_traits(slot, catalogue[slot[0]], builder, known)) for slot in builder.slots]
        columns = {trait: place for place, trait in enumerate(Counter(one for some in traits for one in some))}
        self._traits = np.zeros((len(traits), len(columns)))
        for row, some in zip(self._traits, traits, strict=True):
            row[[columns[trait] for trait in some]] = 1
        # Against the average card, so that a worth of 0 is a card that makes no difference.
        self._traits -= self._traits.mean(axis=0)
        self._sizes = slice(len(columns), len(columns) + len(self.spares))
        spreads = [SPREADS[kind] for kind, _ in columns] + [SIZE_SPREAD] * len(self.spares) + [2.0] * opponents
        expected = np.zeros(len(spreads))
        for place, deck in enumerate(known):
            if ("known", place) in columns:
                expected[columns["known", place]] = HOME if deck == home else KNOWN
        expected[self._sizes] = -SIZE_SPREAD / 2  # a larger deck draws its best cards less often
        self._precision = np.diag(np.array(spreads) ** -2)
        self._evidence = self._precision @ expected
        self._solve()

    def learn(self, samples: Sequence[Sample], weight: float = 1.0) -> None:
        if samples:
            rows = self._rows(samples)
            results = np.array([4 * (sample.score - 0.5) for sample in samples])
            self._precision += weight / NOISE**2 * rows.T @ rows
            self._evidence += weight / NOISE**2 * rows.T @ results
            self._solve()

    def guess(self, chance: np.random.Generator, daring: float, near: int) -> tuple[dict[Slot, float], int]:
        """Worths that the duels so far leave plausible, and the best step of size beside `near` that goes with them.

        With a `daring` of 0 they are the likeliest, and with 1 they vary as much as they are in doubt.
        """
        weights = self._mean + daring * self._doubt @ chance.standard_normal(len(self._mean))
        # Rounded, as the last bits of a product depend on how many threads worked it out.
        worths = (self._traits @ weights[: self._sizes.start]).round(6)
        sizes = weights[self._sizes].cumsum().round(6)
        step = max(range(max(0, near - 1), min(len(sizes), near + 2)), key=lambda step: sizes[step])
        return dict(zip(self._slots, worths.tolist(), strict=True)), step

    def expect(self, deck: Deck, step: int) -> float:
        """Its strength, to compare with another's."""
        return round(float(self._rows([Sample(deck, step, 0, 0)])[0] @ self._mean), 6)

    def _rows(self, samples: Sequence[Sample]) -> Numbers:
        held = np.zeros((len(samples), len(self._slots)))
        rows = np.zeros((len(samples), len(self._evidence)))
        for place, (deck, step, opponent, _) in enumerate(samples):
            slots = [self._slots[card, copy + 1] for card, copies in deck.items() for copy in range(copies)]
            held[place, slots] = 1 / (self._least + self.spares[step])
            rows[place, self._sizes.start + 1 : self._sizes.start + step + 1] = 1
            rows[place, self._sizes.stop + opponent] = 1
        rows[:, : self._sizes.start] = held @ self._traits
        return rows

    def _solve(self) -> None:
        self._doubt = np.linalg.inv(np.linalg.cholesky(self._precision)).T
        self._mean = self._doubt @ (self._doubt.T @ self._evidence)


def _traits(slot: Slot, card: CardInfo, builder: Builder, known: Sequence[Deck]) -> Iterator[tuple[str, Hashable]]:
    if slot[1] == 1 and card.id in builder.leaders:
        yield "leader", card.id
    else:
        yield from (("card", card.id), ("type", card.type), ("cost", card.cost), ("attribute", card.attribute))
        if slot[1] == 1:
            yield "first", card.id
    yield from (("known", place) for place, deck in enumerate(known) if deck.get(card.id, 0) >= slot[1])
