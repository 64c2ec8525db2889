"""What holds for every level of the computer in every game."""

import functools

import pytest

from bot.ai.moves import only_move
from bot.ai.players import LEVELS, PLAYERS, RandomPlayer
from bot.ai.simulation import play_out
from bot.engine.chance import seed_from
from bot.games import registry
from tests.games.recordings import every_game, positions, record

pytestmark = every_game
every_level = pytest.mark.parametrize("level", LEVELS)

EFFORT = 0.03


def computer(key, level, seed=0, effort=EFFORT):
    return PLAYERS[level](registry.bundled(key).game, seed_from(seed), effort)


def decisions(key):
    return [(state.copy(), seat) for _, _, state in positions(key, 6) for seat in state.deciders()]


@functools.cache
def open_decisions(key, count=24):
    found = [(state, seat) for state, seat in decisions(key) if only_move(state, seat) is None]
    return found[:: len(found) // count]


class OnlyWhatTheSeatKnows:
    """A duel that offers nothing but a seat's choices and re-deals."""

    def __init__(self, state, seat):
        self._state, self._seat = state, seat
        self.deals = 0

    def choices(self, seat, picks=()):
        assert seat == self._seat
        return self._state.choices(seat, picks)

    def redeal(self, seat, seed):
        assert seat == self._seat
        self.deals += 1
        return self._state.redeal(seat, seed)


@every_level
def test_the_choice_is_the_same_in_duels_that_differ_only_in_hidden_cards(key, level):
    differing = 0
    for number, (state, seat) in enumerate(open_decisions(key)):
        twin = state.redeal(seat, seed_from("twin", number))
        differing += twin.view(1 - seat) != state.view(1 - seat)
        assert computer(key, level, number).decide(twin, seat) == computer(key, level, number).decide(state, seat)
    assert differing >= 5


@every_level
def test_it_makes_a_legal_move_from_choices_and_redeals_alone_and_changes_nothing(key, level):
    for state, seat in open_decisions(key):
        before = state.dump()
        move = computer(key, level).decide(OnlyWhatTheSeatKnows(state, seat), seat)
        assert state.choices(seat, move) is None
        assert state.dump() == before


@every_level
def test_it_spends_nothing_on_a_forced_move(key, level):
    forced = [(OnlyWhatTheSeatKnows(state, seat), seat) for state, seat in decisions(key) if only_move(state, seat)]
    assert forced
    for state, seat in forced:
        computer(key, level).decide(state, seat)
        assert state.deals == 0


@every_level
@pytest.mark.long
def test_a_duel_with_the_same_seeds_repeats_and_the_computer_beats_chance(key, level):
    ends = [record(key, 0).start() for _ in range(2)]
    for state in ends:
        play_out(state, [computer(key, level), RandomPlayer(0)])
    assert ends[0].dump() == ends[1].dump()
    assert ends[0].result.winner == 0


def test_less_effort_means_fewer_redeals(key):
    def deals(effort):
        watched = [(OnlyWhatTheSeatKnows(state, seat), seat) for state, seat in open_decisions(key)[1::6]]
        for state, seat in watched:
            computer(key, "hard", effort=effort).decide(state, seat)
        return sum(state.deals for state, _ in watched)

    assert deals(0.01) < deals(0.5)


@pytest.mark.parametrize("effort", [0, -1, 1.5, float("nan")])
def test_an_effort_out_of_range_is_refused(key, effort):
    with pytest.raises(ValueError, match="above 0 and at most 1"):
        computer(key, "hard", effort=effort)
