"""Computer players, by name."""

import random
from collections.abc import Mapping
from typing import Any, Protocol

from bot.ai.greedy import GreedyPlayer
from bot.ai.search import HARD, NORMAL, SearchPlayer
from bot.engine.game import Game
from bot.engine.moves import Move, some_of
from bot.engine.state import State


class Player(Protocol):
    def decide(self, state: State[Any], seat: int) -> Move:
        """A complete move for a deciding seat. It uses only that seat's view, choices and re-deals of `state`."""


class RandomPlayer:
    """Takes every pick uniformly. For a choice of some, how many is uniform, and then which."""

    def __init__(self, seed: bytes | int) -> None:
        self._random = random.Random(seed)

    def decide(self, state: State[Any], seat: int) -> Move:
        picks: Move = ()
        while (choice := state.choices(seat, picks)) is not None:
            options = choice.options
            if choice.some is None:
                pick = options[int(self._random.random() * len(options))]
                picks += (pick,)
                if pick in choice.final:
                    break
            else:
                least, most = choice.some
                count = self._random.randint(least, min(most, len(options)))
                picks += (some_of(self._random.sample(options, count)),)
        return picks


class Maker(Protocol):
    def __call__(self, game: Game[Any], seed: bytes, effort: float = 1.0) -> Player:
        """`effort`, above 0 and at most 1, scales how much the player thinks."""


LEVELS = ("easy", "normal", "hard")
"""The players that people can practise against, weakest first."""
PLAYERS: Mapping[str, Maker] = {
    "random": lambda game, seed, effort=1.0: RandomPlayer(seed),
    "easy": lambda game, seed, effort=1.0: GreedyPlayer(game, seed),
    "normal": lambda game, seed, effort=1.0: SearchPlayer(game, seed, NORMAL, effort),
    "hard": lambda game, seed, effort=1.0: SearchPlayer(game, seed, HARD, effort),
}
