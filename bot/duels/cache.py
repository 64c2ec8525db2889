"""The duels that were used last. The database is the truth, so any may be dropped at any time."""

from cachetools import LRUCache

from bot.duels.duel import Duel

RUNNING, FINISHED = 1_000, 50
"""A finished one is wanted only for its last deliveries, a rematch or a replay."""


class DuelCache:
    def __init__(self) -> None:
        self._running: LRUCache[int, Duel] = LRUCache(RUNNING)
        self._finished: LRUCache[int, Duel] = LRUCache(FINISHED)

    def get(self, duel_id: int) -> Duel | None:
        return self._running.get(duel_id) or self._finished.get(duel_id)

    def put(self, duel: Duel) -> None:
        self.drop(duel.id)
        (self._finished if duel.over else self._running)[duel.id] = duel

    def drop(self, duel_id: int) -> None:
        self._running.pop(duel_id, None)
        self._finished.pop(duel_id, None)
