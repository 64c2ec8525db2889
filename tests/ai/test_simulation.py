import itertools

import pytest

from bot.ai import simulation
from bot.ai.simulation import EndlessDuel, Outcome, Summary, rotation, simulate, summarise
from bot.engine.moves import Choice
from bot.engine.state import Result


class HigherDeckWins:
    """A duel of one decision, in which seat 0 goes first and a deck is a number."""

    first_player, turn, result = 0, 4, None

    def start(self, decks, seed, options):
        duel = HigherDeckWins()
        duel.decks = decks
        return duel

    def deciders(self):
        return () if self.result else (0,)

    def choices(self, seat, picks):
        return None if picks else Choice("go", ("go",))

    def apply(self, seat, move):
        self.result = Result(self.decks.index(max(self.decks)), "higher")


def test_every_pairing_of_decks_comes_once_in_a_rotation():
    assert sorted(rotation("abc")) == list(itertools.product("abc", repeat=2))


def test_players_keep_their_decks_and_wins_as_they_swap_seats():
    summary = summarise(simulate(HigherDeckWins(), ("random", "random"), [(1, 2)], duels=6, seed=0))
    assert summary == Summary(6, 6, (0, 6), 0, first_player_wins=3, median_turns=2, endings={"higher": 6})


def test_a_draw_is_nobodys_win():
    summary = summarise([Outcome(None, False, "draw", 3, 10), Outcome(0, True, "capture", 7, 20)])
    assert summary == Summary(2, 30, (1, 0), 1, 1, 2.5, {"draw": 1, "capture": 1})


def test_a_duel_that_never_ends_is_an_error(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_DECISIONS", 10)
    monkeypatch.setattr(HigherDeckWins, "apply", lambda *_: None)
    with pytest.raises(EndlessDuel):
        next(simulate(HigherDeckWins(), ("random", "random"), [(1, 2)], duels=1, seed=0))
