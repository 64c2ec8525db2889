"""Scheduling deliveries: one in flight for a key, later requests folded into one, failures tried again."""

import asyncio
import enum
import logging
import math
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat import failures
from bot.store.database import NotSaved, StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 1.0, 300.0
ATTEMPTS = 20
"""About an hour. What is still undelivered then goes out with the duel's next move, or at the next catch-up."""
SLOTS = 24
"""Enough to use the request limit. The rest wait before they read or draw anything, so they show what is newest."""
SLOW, AFTERMATH = 8.0, 20.0
REMEMBERED = 10_000

Job = Callable[[], Awaitable[None]]


class Rank(enum.IntEnum):
    FREE = 0
    """Expected to need none of the request limit, so it never waits for a slot."""
    PROMPT = 1
    NEWS = 2
    BACKLOG = 3


@dataclass
class _Errand:
    job: Job
    rank: Rank
    timer: asyncio.TimerHandle | None = None
    task: asyncio.Task[None] | None = None
    again: float | None = None
    """The delay asked for while it was in flight."""
    failures: int = 0
    due_at: float = math.inf


class Courier:
    """A job shows the latest state, whatever that is when it runs, so running it once serves many requests."""

    def __init__(self) -> None:
        self._errands: dict[str, _Errand] = {}
        self._queues: dict[Rank, dict[str, _Errand]] = {rank: {} for rank in Rank}
        self._troubles: OrderedDict[str, float] = OrderedDict()
        """Until when a key counts as held up."""
        self._slots_taken = 0
        self._closed = False

    def request(self, key: str, job: Job, delay: float = 0, rank: Rank = Rank.FREE) -> None:
        """Of several requests, the soonest time and the best rank hold."""
        if self._closed:
            return
        errand = self._errands.setdefault(key, _Errand(job, rank))
        errand.job = job
        if errand.task is not None:
            errand.rank = rank if errand.again is None else min(rank, errand.rank)
            errand.again = delay if errand.again is None else min(delay, errand.again)
        elif key in self._queues[errand.rank]:
            if rank < errand.rank:
                del self._queues[errand.rank][key]
                errand.rank = rank
                self._due(key, errand)
        else:
            errand.rank = min(rank, errand.rank)
            self._due_in(delay, key, errand)

    def is_held_up(self, key: str) -> bool:
        """Whether its delivery is failing or slow, or was so a moment ago."""
        now, errand = asyncio.get_running_loop().time(), self._errands.get(key)
        return now < self._troubles.get(key, 0) or (errand is not None and now - errand.due_at > SLOW)

    async def land(self) -> None:
        """Wait for the deliveries that are in flight now."""
        if flying := self._flying():
            await asyncio.wait(flying)

    async def close(self, patience: float) -> None:
        """Let what is in flight finish. What was still waiting stays in the outbox."""
        self._closed = True
        for errand in self._errands.values():
            if errand.timer is not None:
                errand.timer.cancel()
        if flying := self._flying():
            await asyncio.wait(flying, timeout=patience)
            for task in flying:
                task.cancel()
            await asyncio.gather(*flying, return_exceptions=True)

    def _flying(self) -> list[asyncio.Task[None]]:
        return [errand.task for errand in self._errands.values() if errand.task is not None]

    def _due_in(self, delay: float, key: str, errand: _Errand) -> None:
        loop = asyncio.get_running_loop()
        if errand.timer is not None:
            if delay > 0 and errand.timer.when() <= loop.time() + delay:
                return
            errand.timer.cancel()
        if delay > 0:
            errand.timer = loop.call_later(delay, self._due, key, errand)
        else:
            self._due(key, errand)

    def _due(self, key: str, errand: _Errand) -> None:
        errand.timer, errand.due_at = None, min(errand.due_at, asyncio.get_running_loop().time())
        self._queues[errand.rank][key] = errand
        self._launch()

    def _launch(self) -> None:
        for rank, queue in self._queues.items():
            takes_a_slot = rank is not Rank.FREE
            while queue and not self._closed and not (takes_a_slot and self._slots_taken >= SLOTS):
                errand = queue.pop(key := next(iter(queue)))
                self._slots_taken += takes_a_slot
                errand.task = asyncio.create_task(self._run(key, errand, takes_a_slot))

    async def _run(self, key: str, errand: _Errand, has_a_slot: bool) -> None:
        failed = True
        try:
            await errand.job()
            errand.failures, failed = 0, False
        except NotSaved:
            # Trying again could send a message each time and never note it. The catch-up after the outage does it.
            log.warning("%s waits for the database", key)
        except Exception as error:
            errand.failures += 1
            if not (failures.may_pass(error) or isinstance(error, StoreError)):
                log.exception("%s failed", key)
            elif errand.failures < ATTEMPTS:
                back_off = min(FIRST_RETRY * 2 ** (errand.failures - 1), LONGEST_RETRY)
                errand.again = max(back_off, getattr(error, "retry_after", 0))
                log.warning("%s failed (%s); trying again in %d s", key, failures.name(error), errand.again)
            else:
                log.error("%s failed %d times (%s); giving up", key, ATTEMPTS, failures.name(error))
        self._note_trouble(key, errand, failed)
        self._slots_taken -= has_a_slot
        delay, errand.task, errand.again = errand.again, None, None
        if delay is None:
            del self._errands[key]
        else:
            self.request(key, errand.job, delay, errand.rank)
        self._launch()

    def _note_trouble(self, key: str, errand: _Errand, failed: bool) -> None:
        now = asyncio.get_running_loop().time()
        if failed or now - errand.due_at > SLOW or self._troubles.get(key) == math.inf:
            self._troubles[key] = math.inf if failed else now + AFTERMATH
            self._troubles.move_to_end(key)
            if len(self._troubles) > REMEMBERED:
                self._troubles.popitem(last=False)
        errand.due_at = math.inf
