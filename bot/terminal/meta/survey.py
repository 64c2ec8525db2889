"""A whole run: rate the known decks, search again and again, and measure the field that is left."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from bot.engine.cards import Deck
from bot.engine.game import Game
from bot.terminal.arena import Arena, Series, series_seed
from bot.terminal.balancing import Pairing, Played, tally
from bot.terminal.meta.budget import Budget, Meter
from bot.terminal.meta.building import Builder
from bot.terminal.meta.field import Field
from bot.terminal.meta.findings import Challenge, Findings, Verdict
from bot.terminal.meta.ratings import best_mix
from bot.terminal.meta.search import Searcher

PAIR = 2
"""Duels in which each deck has each seat."""


class Survey:
    def __init__(
        self,
        arena: Arena,
        game: Game[Any],
        builder: Builder,
        known: Sequence[Deck],
        players: tuple[str, str],
        budget: Budget,
        seed: int,
        on_work: Callable[[float], None] = lambda work: None,
    ) -> None:
        """`players` are the one who searches and the one who judges."""
        self._builder, self._budget, self._seed = builder, budget, seed
        recent: list[float] = []
        self._quick, self._judge = (Meter(one, arena.play, game.duel_work, on_work, recent) for one in players)
        self._searcher = Searcher(self._quick, builder, game.catalogue, seed)
        self._field = Field(known, builder.alike, budget.decks)
        self._retried = 0.0
        self._aimed_at: set[int] = set()

    def run(self) -> Findings:
        self._open()
        challenges = [challenge for number in range(self._budget.searches) if (challenge := self._search(number))]
        members = self._field.members
        pairings = _all_pairings(members) or [(members[0], members[0])]
        played = self._play(self._judge, pairings, self._budget.table(self._judge.work))
        standings = tally(((members.index(one), members.index(other)), outcome) for (one, other), outcome in played)
        return Findings(
            decks=self._field.decks,
            members=members,
            standings=standings,
            mix=best_mix(standings, len(members)),
            challenges=challenges,
            left=self._field.left,
            playable=self._builder.cards,
            duels=self._quick.duels + self._judge.duels,
            unfinished=self._quick.unfinished + self._judge.unfinished,
        )

    def _open(self) -> None:
        """The quick player sorts the known decks, and the judge rates those that stay, as far as the budget goes."""
        field, work = self._field, self._budget.opening
        pairings = _all_pairings(field.members)
        sorting = self._play(self._quick, pairings, work) if 2 * work >= len(pairings) else []
        field.thin_out(tally(sorting).ranked() or list(field.members))
        pairings = _all_pairings(field.members)
        if self._judge.duels_for(work) >= PAIR * len(pairings):
            field.record(self._play(self._judge, pairings, work))

    def _search(self, number: int) -> Challenge | None:
        """A free one starts at the best deck. The others look for a deck that is new to the field."""
        field, free = self._field, self._budget.is_free(number)
        home = field.best_first()[0] if free else self._place_to_take()
        deck = self._searcher.find(
            {member: field.decks[member] for member in field.members},
            None if home is None else field.decks[home],
            [] if free else [field.decks[member] for member in field.members if member != home],
            self._budget.search(number, self._quick.work),
        )
        if deck is None:
            return None
        challenger = field.enter(deck)
        rate = tally(self._trial(challenger)).against_the_rest(challenger)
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

    def _trial(self, challenger: int) -> list[Played]:
        """Its duels against the field. After a close call, it and its rival both play more."""
        played = self._against_the_field(challenger, self._budget.trial)
        rival = self._field.open_question(challenger)
        again = min(self._budget.trial, (self._budget.retrials - self._retried) / 2)
        if rival is not None and self._judge.duels_for(again) >= PAIR * len(self._field.members):
            self._retried += 2 * again
            played += self._against_the_field(challenger, again)
            self._against_the_field(rival, again)
        return played

    def _against_the_field(self, deck: int, work: float) -> list[Played]:
        played = self._play(self._judge, [(deck, other) for other in self._field.members if other != deck], work)
        self._field.record(played)
        return played

    def _play(self, meter: Meter, pairings: Sequence[Pairing], work: float) -> list[Played]:
        """The same number of duels for each pairing, and at least a pair. No seed is used twice in a run."""
        if not pairings:
            return []
        decks, before = self._field.decks, self._quick.duels + self._judge.duels
        order = list(pairings) * max(1, round(meter.duels_for(work) / PAIR / len(pairings)))
        played = meter.play(
            Series(meter.players, [(decks[one], decks[other])], PAIR, series_seed("meta", self._seed, before, place))
            for place, (one, other) in enumerate(order)
        )
        return [(pairing, outcome) for pairing, outcomes in zip(order, played, strict=True) for outcome in outcomes]


def _all_pairings(decks: Sequence[int]) -> list[Pairing]:
    return list(itertools.combinations(decks, 2))
