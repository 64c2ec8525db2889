"""The computer thinks in other processes, so that no duel waits for it."""

import os
import random
from functools import partial
from secrets import token_bytes
from typing import Any

from cachetools import LRUCache

from bot.ai.players import PLAYERS
from bot.duels.duel import Duel
from bot.duels.workers import Workers
from bot.engine.chance import SEED_BYTES
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.packs import Pack
from bot.games import registry

MOST_WORKERS = 8
LEAST_EFFORT = 0.05
GAMES_KEPT = 8
NICENESS = 10


class Thinkers:
    def __init__(self, chance: random.Random | None = None) -> None:
        self._seed = partial(chance.randbytes if chance else token_bytes, SEED_BYTES)
        self._workers = Workers(max(1, min((os.cpu_count() or 1) - 1, MOST_WORKERS)), NICENESS)
        self._waiting = 0

    @property
    def effort(self) -> float:
        """With more questions than workers each gets less thought, so that the wait stays about the same."""
        return max(LEAST_EFFORT, min(1.0, self._workers.count / max(1, self._waiting)))

    async def decide(self, duel: Duel, seat: int, level: str) -> Move:
        """A worker gets a re-dealt duel, so neither a hidden card nor the seed ever reaches it."""
        assert duel.state is not None
        snapshot = duel.state.redeal(seat, self._seed()).dump()
        self._waiting += 1
        question = (duel.edition.digest, duel.edition.pack, snapshot, seat, level, self._seed(), self.effort)
        try:
            return await self._workers.run(_decide, *question)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._workers.close()


_games: LRUCache[str, Game[Any]] = LRUCache(GAMES_KEPT)
"""In a worker: the games that it has opened, by their packs' digests."""


def _decide(digest: str, pack: Pack, snapshot: bytes, seat: int, level: str, seed: bytes, effort: float) -> Move:
    if digest not in _games:
        _games[digest] = registry.open_edition(pack).game
    game = _games[digest]
    return PLAYERS[level](game, seed, effort).decide(game.load(snapshot), seat)
