from collections import Counter

from bot.ai.players import RandomPlayer
from bot.engine.moves import Choice, members


class TwoPicks:
    """One of three, then up to two of three."""

    def choices(self, seat, picks):
        return (Choice("one", ("a", "b", "c")), Choice("some", ("x", "y", "z"), (0, 2)), None)[len(picks)]


def moves(seed, count):
    player = RandomPlayer(seed)
    return [player.decide(TwoPicks(), 0) for _ in range(count)]


def test_the_random_player_takes_each_pick_uniformly():
    made = moves(1, 3_000)
    for tally in (Counter(first for first, _ in made), Counter(len(members(second)) for _, second in made)):
        assert len(tally) == 3
        assert all(900 < count < 1_100 for count in tally.values())


def test_the_random_player_follows_its_seed():
    assert moves(1, 20) == moves(1, 20) != moves(2, 20)
