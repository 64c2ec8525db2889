"""The computer thinks in other processes, so that no duel waits for it."""

import asyncio
import multiprocessing
import os
import random
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from secrets import token_bytes
from typing import Any

from cachetools import LRUCache

from bot.ai.players import PLAYERS
from bot.duels.duel import Duel
from bot.engine.chance import SEED_BYTES
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.packs import Pack
from bot.games import registry

MOST_WORKERS = 8
LEAST_EFFORT = 0.05
GAMES_KEPT = 8


class Thinkers:
    def __init__(self, chance: random.Random | None = None) -> None:
        self._seed = partial(chance.randbytes if chance else token_bytes, SEED_BYTES)
        self._workers = max(1, min((os.cpu_count() or 1) - 1, MOST_WORKERS))
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    @property
    def effort(self) -> float:
        """With more questions than workers each gets less thought, so that the wait stays about the same."""
        return max(LEAST_EFFORT, min(1.0, self._workers / max(1, self._waiting)))

    async def decide(self, duel: Duel, seat: int, level: str) -> Move:
        """A worker gets a re-dealt duel, so neither a hidden card nor the seed ever reaches it."""
        assert duel.state is not None
        snapshot = duel.state.redeal(seat, self._seed()).dump()
        self._waiting += 1
        question = (duel.edition.digest, duel.edition.pack, snapshot, seat, level, self._seed(), self.effort)
        try:
            try:
                return await self._ask(question)
            except BrokenProcessPool:  # a worker was killed
                return await self._ask(question)
        finally:
            self._waiting -= 1

    async def _ask(self, question: tuple[Any, ...]) -> Move:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _start_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _decide, *question)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


_games: LRUCache[str, Game[Any]] = LRUCache(GAMES_KEPT)
"""In a worker: the games that it has opened, by their packs' digests."""


def _decide(digest: str, pack: Pack, snapshot: bytes, seat: int, level: str, seed: bytes, effort: float) -> Move:
    if digest not in _games:
        _games[digest] = registry.open_edition(pack).game
    game = _games[digest]
    return PLAYERS[level](game, seed, effort).decide(game.load(snapshot), seat)
