"""How a run's work is shared out and counted. Its unit is a duel of ordinary length, never a second."""

import itertools
import statistics
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from bot.ai.simulation import UNFINISHED, Outcome
from bot.engine.cards import Deck
from bot.terminal.arena import Series

MOST_DECKS = 10
FEWEST = 4
"""A field needs so many decks to tell a strong deck from one that happens to beat them."""
MOST_SEARCHES = 10
MOST_DECISIONS = 1_500
"""Several times a long duel's. Among thousands of odd decks, some find a way never to end."""
RECENT = 100
"""So many duels tell how long the next will be."""


@dataclass(frozen=True)
class Budget:
    """Most duels are the searcher's, but most of the time is the judge's, who takes up to ten times as long."""

    work: int

    @property
    def decks(self) -> int:
        """A small budget cannot fill a large table."""
        return max(size for size in range(MOST_DECKS + 1) if size * (size - 1) <= max(6, self.work // 10))

    @property
    def searches(self) -> int:
        return 1 if self.work < 200 else min(MOST_SEARCHES, max(2, self.work // 500))

    def is_free(self, search: int) -> bool:
        """Whether it may find any deck. Such a deck can replace several, so later searches must fill the field."""
        return search == 0 or (search == self.searches // 2 and self.searches > 3)

    @property
    def searching(self) -> float:
        return 0.78 * self.work

    @property
    def opening(self) -> float:
        return 0.02 * self.work

    @property
    def trial(self) -> float:
        return 0.07 * self.work / self.searches

    @property
    def retrials(self) -> float:
        """For close calls, in the whole run. The final table gets what is not needed."""
        return 0.035 * self.work

    def search(self, number: int, spent: float) -> float:
        """Its share of what is left. The first has two, as it knows nothing of the cards."""
        shares = 1 if number else 2
        return max(0, self.searching - spent) * shares / (self.searches - number - 1 + shares)

    def table(self, spent: float) -> float:
        """What the judge has left, but never too little for figures."""
        return max(self.work - self.searching - spent, 0.08 * self.work)


class Meter:
    """Plays one player's duels, and counts their work."""

    def __init__(
        self,
        player: str,
        play: Callable[[Iterable[Series]], Iterator[list[Outcome]]],
        work_of: Callable[[int], float],
        on_work: Callable[[float], None],
        recent: list[float],
    ) -> None:
        """A run's meters share `recent`, as a duel's length depends on its decks more than on its players."""
        self.players = player, player
        self.duels, self.work = 0, 0.0
        self.unfinished: list[tuple[Deck, Deck]] = []
        self._play, self._work_of, self._on_work, self._recent = play, work_of, on_work, recent

    def duels_for(self, work: float) -> int:
        return int(work / statistics.fmean(self._recent or [1]))

    def play(self, series: Iterable[Series]) -> list[list[Outcome]]:
        played: list[list[Outcome]] = []
        begun, handed_out = itertools.tee(one._replace(most_decisions=MOST_DECISIONS) for one in series)
        for outcomes, one in zip(self._play(handed_out), begun, strict=True):
            self.unfinished += [one.pairings[0] for outcome in outcomes if outcome.ending == UNFINISHED]
            works = [self._work_of(outcome.decisions) for outcome in outcomes]
            self.duels, self.work = self.duels + len(works), self.work + sum(works)
            if all(outcome.ending != UNFINISHED for outcome in outcomes):
                self._recent[:] = [*self._recent, *works][-RECENT:]
            self._on_work(sum(works))
            played.append(outcomes)
        return played
