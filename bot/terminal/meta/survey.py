"""A whole run: rate the known decks, search again and again, and measure the field that is left."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.engine.cards import CardInfo, Deck
from bot.terminal.arena import Arena, Series, series_seed
from bot.terminal.balancing import Pairing, Played, tally
from bot.terminal.meta.building import Builder
from bot.terminal.meta.field import Field
from bot.terminal.meta.findings import Challenge, Findings, Verdict
from bot.terminal.meta.ratings import best_mix
from bot.terminal.meta.search import Searcher

MOST_DECKS = 10
MOST_SEARCHES = 10
PAIR = 2
"""Duels in which each deck has each seat."""


@dataclass(frozen=True)
class Budget:
    """How a run's duels are shared out. A judge's duel takes five times as long as a searcher's."""

    duels: int

    @property
    def decks(self) -> int:
        """A small budget cannot fill a large table."""
        return max(size for size in range(MOST_DECKS + 1) if size * (size - 1) <= max(6, self.duels // 4))

    @property
    def searches(self) -> int:
        return min(MOST_SEARCHES, max(2, self.duels // 1_000))

    @property
    def opening(self) -> int:
        return self.duels // 50

    def search(self, number: int) -> int:
        """The first gets twice as many, as it knows nothing of the cards."""
        return int(0.8 * self.duels / (self.searches + 1)) * (1 if number else 2)

    @property
    def trial(self) -> int:
        return int(0.06 * self.duels / self.searches)

    @property
    def retrials(self) -> int:
        """For close calls, in the whole run. The final table gets those that are not needed."""
        return int(0.035 * self.duels)


class Survey:
    def __init__(
        self,
        arena: Arena,
        builder: Builder,
        catalogue: Mapping[str, CardInfo],
        known: Sequence[Deck],
        players: tuple[str, str],
        budget: Budget,
        seed: int,
    ) -> None:
        self._arena, self._builder, self._budget, self._seed = arena, builder, budget, seed
        self._searcher = Searcher(arena, builder, catalogue, players[0], seed)
        self._judge = players[1]
        self._field = Field(known, builder.alike, budget.decks)
        self._judged = self._retried = 0
        self._aimed_at: set[int] = set()

    def run(self) -> Findings:
        field, budget = self._field, self._budget
        if (known := _all_pairings(field.members)) and budget.opening >= len(known):
            field.record(self._play(known, budget.opening))
        field.thin_out()
        challenges = [challenge for number in range(budget.searches) if (challenge := self._search(number))]
        members = field.members
        played = self._play(_all_pairings(members) or [(members[0], members[0])], self._left())
        standings = tally(((members.index(one), members.index(other)), outcome) for (one, other), outcome in played)
        return Findings(
            decks=field.decks,
            members=members,
            standings=standings,
            mix=best_mix(standings, len(members)),
            challenges=challenges,
            left=field.left,
            playable=self._builder.cards,
            duels=self._searcher.duels + self._judged,
        )

    def _left(self) -> int:
        """A search that could build nothing leaves its duels unplayed, as the judge's would take far longer."""
        return self._budget.duels - sum(map(self._budget.search, range(self._budget.searches))) - self._judged

    def _search(self, number: int) -> Challenge | None:
        """The first and the last may find any deck. The others look for one that is new to the field."""
        field = self._field
        free = number in (0, self._budget.searches - 1)
        home = field.best_first()[0] if free else self._place_to_take()
        deck = self._searcher.find(
            {member: field.decks[member] for member in field.members},
            None if home is None else field.decks[home],
            [] if free else [field.decks[member] for member in field.members if member != home],
            self._budget.search(number),
        )
        if deck is None:
            return None
        challenger = field.enter(deck)
        played = self._against_the_field(challenger, self._budget.trial)
        again = min(self._budget.trial, (self._budget.retrials - self._retried) // 2)
        if (rival := field.open_question(challenger)) is not None and again >= PAIR * len(field.members):
            more = self._against_the_field(challenger, again)
            self._retried += len(more) + len(self._against_the_field(rival, again))
            played += more
        rate = tally(played).against_the_rest(challenger)
        rivals, verdict = field.rivals(challenger), field.judge(challenger)
        field.drop_outclassed()
        return Challenge(number + 1, free, challenger, rate, verdict, [] if verdict is Verdict.TOO_WEAK else rivals)

    def _place_to_take(self) -> int | None:
        """The weakest deck that no search has aimed at yet, unless it is sound and the field has room."""
        weakest_first = self._field.best_first()[::-1]
        deck = next((one for one in weakest_first if one not in self._aimed_at), weakest_first[0])
        if not self._field.is_expendable(deck):
            return None
        self._aimed_at.add(deck)
        return deck

    def _against_the_field(self, deck: int, duels: int) -> list[Played]:
        played = self._play([(deck, other) for other in self._field.members if other != deck], duels)
        self._field.record(played)
        return played

    def _play(self, pairings: Sequence[Pairing], duels: int) -> list[Played]:
        """About so many duels between judges, the same number for each pairing. No seed is used twice."""
        if not pairings:
            return []
        decks, players = self._field.decks, (self._judge, self._judge)
        order = list(pairings) * max(1, round(duels / PAIR / len(pairings)))
        series = [
            Series(players, [(decks[one], decks[other])], PAIR, series_seed("meta", self._seed, self._judged, place))
            for place, (one, other) in enumerate(order)
        ]
        self._judged += PAIR * len(order)
        played = zip(order, self._arena.play(series), strict=True)
        return [(pairing, outcome) for pairing, outcomes in played for outcome in outcomes]


def _all_pairings(decks: Sequence[int]) -> list[Pairing]:
    return list(itertools.combinations(decks, 2))
