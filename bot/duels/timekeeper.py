"""One timer for all deadlines. They live in the database, so a restart has nothing to rebuild."""

import asyncio
import logging
import math
from collections.abc import Callable, Sequence
from typing import Any

from bot.duels.referee import Referee
from bot.duels.refusals import Stale
from bot.duels.time import DuelTime
from bot.store import challenges, duels, holds, meta
from bot.store.database import Database, NotSaved, StoreError
from bot.store.records import Challenge

log = logging.getLogger(__name__)

BATCH = 50
RETRY = 15.0
PICK_PATIENCE = 4.0
OVERSLEPT = 3.0
SHORTEST_NAP, LONGEST_NAP = 15.0, 3600.0


class Timekeeper:
    def __init__(
        self,
        db: Database,
        time: DuelTime,
        referee: Referee,
        on_expiry: Callable[[Challenge], None],
        unreached: Callable[[int], Sequence[int]],
    ) -> None:
        """`unreached` gives the seats of a duel whose panels are not getting through."""
        self.on_round: Callable[[], None] = lambda: None
        self._db = db
        self._time = time
        self._referee = referee
        self._on_expiry = on_expiry
        self._unreached = unreached
        self._picks: dict[asyncio.Task[Any], int] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = math.inf
        self._rounds: set[asyncio.Task[None]] = set()

    def wake_by(self, moment: float | None) -> None:
        """Make sure of a round at that duel time.

        Rounds on the way there save the time. After a crash the clocks go on from the last one saved, so a nap is
        the most that a player can gain, and nobody can lose.
        """
        if moment is None or self._time.stopped:
            return  # whoever lets the time run again starts a round
        now = self._time.now()
        wait = max(0.0, moment - now)
        wait = min(wait, max(SHORTEST_NAP, min(wait / 4, LONGEST_NAP)))
        if now + wait < self._timer_due:
            self._cancel_timer()
            self._timer_due = now + wait
            self._timer = asyncio.get_running_loop().call_later(wait, self._wake, now, now + wait)

    def wait_for_this(self, duel_id: int) -> None:
        """The current task holds a move that came in time, so that duel's deadlines let it finish."""
        task = asyncio.current_task()
        assert task is not None
        if task not in self._picks:
            task.add_done_callback(self._picks.pop)
        self._picks[task] = duel_id

    def start_round(self) -> None:
        self._cancel_timer()
        task = asyncio.create_task(self._round())
        self._rounds.add(task)
        task.add_done_callback(self._rounds.discard)

    async def close(self) -> None:
        self._time.stop("closing")
        self._cancel_timer()
        await asyncio.gather(*self._rounds, return_exceptions=True)

    def _wake(self, slept_at: float, due: float) -> None:
        if (late := self._time.now() - due) > OVERSLEPT:
            log.warning("the machine was paused, or its clock jumped, by %d s; the clocks go back", late)
            self._time.set_back(slept_at)
        self.start_round()

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._timer_due = None, math.inf

    async def _round(self) -> None:
        if self._time.stopped:
            return
        now = self._time.now()
        try:
            await self._db.jot(meta.put, meta.DUEL_TIME, now)
            for challenge in await self._db.jot(challenges.close_expired, now):
                self._on_expiry(challenge)
            if expiry := await self._db.jot(holds.drop_expired, self._time.wall()):
                self.wake_by(self._time.now() + expiry - self._time.wall())
            for duel_id in await self._db.read(duels.due, now, BATCH):
                await self._attend(duel_id)
            self.wake_by(await self._db.read(meta.next_wake))
            self.on_round()
        except NotSaved:
            pass  # that has stopped the time
        except Exception:
            log.exception("keeping time failed; trying again in %d s", RETRY)
            self.wake_by(self._time.now() + RETRY)

    async def _attend(self, duel_id: int) -> None:
        if picks := [task for task, picked_in in self._picks.items() if picked_in == duel_id]:
            await asyncio.wait(picks, timeout=PICK_PATIENCE)
        try:
            await self._referee.keep_time(duel_id, self._unreached(duel_id))
        except Stale:
            pass
        except StoreError:
            raise
        except Exception:
            # It would stay first in line, and no other duel's clock would be read again.
            log.exception("duel %d: its clocks cannot be kept", duel_id)
            await self._db.jot(duels.postpone, duel_id, self._time.now() + LONGEST_NAP)
