"""The duels that were used last. The database is the truth, so any may be dropped at any time."""

from collections import OrderedDict

from bot.duels.duel import Duel

RUNNING, FINISHED = 1_000, 50
"""A finished one is wanted only for its last deliveries, a rematch or a replay."""


class DuelCache:
    def __init__(self) -> None:
        self._running: OrderedDict[int, Duel] = OrderedDict()
        self._finished: OrderedDict[int, Duel] = OrderedDict()

    def get(self, duel_id: int) -> Duel | None:
        return self._running.get(duel_id) or self._finished.get(duel_id)

    def put(self, duel: Duel) -> None:
        self.drop(duel.id)
        shelf, room = (self._finished, FINISHED) if duel.over else (self._running, RUNNING)
        shelf[duel.id] = duel
        if len(shelf) > room:
            shelf.popitem(last=False)

    def drop(self, duel_id: int) -> None:
        self._running.pop(duel_id, None)
        self._finished.pop(duel_id, None)
