"""Computer players, by name."""

import random
from collections.abc import Callable, Mapping
from typing import Any, Protocol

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
        fraction = self._random.random
        picks: Move = ()
        while (choice := state.choices(seat, picks)) is not None:
            options = choice.options
            if choice.some is None:
                picks += (options[int(fraction() * len(options))],)
            else:
                least, most = choice.some
                count = self._random.randint(least, min(most, len(options)))
                picks += (some_of(self._random.sample(options, count)),)
        return picks


PLAYERS: Mapping[str, Callable[[Game[Any], bytes], Player]] = {
    "random": lambda _game, seed: RandomPlayer(seed),
}
"""Each makes a player for a game from a seed."""
