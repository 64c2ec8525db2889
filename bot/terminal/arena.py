"""Duels on several cores. What is played depends on the seeds alone, never on who plays it."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, NamedTuple, Self

from bot.ai.simulation import Outcome, simulate
from bot.engine.cards import Deck
from bot.engine.chance import seed_from
from bot.engine.game import Game, Options
from bot.engine.packs import Pack
from bot.games import registry
from bot.terminal.common import Refusal

MOST_JOBS = 61
"""Windows cannot wait for more processes."""


class Series(NamedTuple):
    """A few duels that one process plays, as `simulate` takes them."""

    players: tuple[str, str]
    pairings: Sequence[tuple[Deck, Deck]]
    duels: int
    seed: int
    most_decisions: int | None = None


def series_seed(*parts: object) -> int:
    return int.from_bytes(seed_from(*parts)[:8])


class Arena:
    """Keeps its processes until the `with` block ends."""

    def __init__(self, pack: Pack, options: Options, jobs: int) -> None:
        self._options = options
        self._pool: ProcessPoolExecutor | None = None
        if jobs == 1:
            self._game = registry.open_edition(pack).game
        else:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(min(jobs, MOST_JOBS), spawn, _start_worker, (pack, options))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool is not None:
            with _ctrl_c_held_back():
                self._pool.shutdown(cancel_futures=True)

    def play(self, series: Iterable[Series]) -> Iterator[list[Outcome]]:
        """The outcomes of each series, in their order."""
        try:
            yield from self._outcomes(series)
        except BrokenProcessPool:
            raise Refusal("A process that played duels was killed. If memory ran out, try fewer --jobs.") from None

    def _outcomes(self, series: Iterable[Series]) -> Iterator[list[Outcome]]:
        if self._pool is None:
            return (_play(self._game, self._options, one) for one in series)
        futures = []
        for one in series:
            with _ctrl_c_held_back():
                futures.append(self._pool.submit(_work, one))
        return (future.result() for future in futures)


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl+C cannot end it with a traceback while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _play(game: Game[Any], options: Options, series: Series) -> list[Outcome]:
    players, pairings, duels, seed, most_decisions = series
    return list(simulate(game, players, pairings, duels, seed, options, most_decisions))


_worker: tuple[Game[Any], Options]


def _start_worker(pack: Pack, options: Options) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the parent ends the others
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _worker = registry.open_edition(pack).game, options


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _work(series: Series) -> list[Outcome]:
    return _play(*_worker, series)
