"""Duel time: it runs like the wall clock, but stands still while the bot is down or cut off."""

from collections.abc import Callable, Hashable


class DuelTime:
    """Deadlines are kept in this time, so giving an outage back to every duel takes no work at all."""

    def __init__(self, wall: Callable[[], float], last_known: float | None) -> None:
        self.wall = wall
        self._behind = 0.0 if last_known is None else wall() - last_known
        self._stopped_at = 0.0
        self._stops: set[Hashable] = set()

    @property
    def stopped(self) -> bool:
        return bool(self._stops)

    def now(self) -> float:
        return self._stopped_at if self._stops else self.wall() - self._behind

    def on_the_wall(self, moment: float) -> float:
        """The Unix time at which `moment` will come, if nothing stops the clocks."""
        return moment + self.wall() - self.now()

    def set_back(self, moment: float) -> None:
        """For an absence that is noticed only afterwards."""
        if not self._stops:
            self._behind = self.wall() - moment

    def stop(self, reason: Hashable) -> None:
        self._stopped_at = self.now()
        self._stops.add(reason)

    def resume(self, reason: Hashable) -> bool:
        """False if it was not stopped for that reason."""
        if reason not in self._stops:
            return False
        self._stops.remove(reason)
        self._behind = self.wall() - self._stopped_at
        return True
