"""The queue of deliveries: one in flight for a key, later requests folded into one, failures tried again."""

import asyncio
import enum
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cachetools import LRUCache

from bot.chat.api import errors
from bot.store.database import NotSaved, StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 1.0, 300.0
GIVE_UP_AFTER = 3600.0
"""Seconds of failing. What is still undelivered then goes out with the duel's next move, or at the next catch-up."""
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
class _Delivery:
    job: Job
    rank: Rank
    timer: asyncio.TimerHandle | None = None
    task: asyncio.Task[None] | None = None
    again: float | None = None
    """The delay asked for while it was in flight."""
    failures: int = 0
    failing_since: float = 0
    due_at: float = math.inf


class DeliveryQueue:
    """A job shows the latest state, whatever that is when it runs, so running it once serves many requests."""

    def __init__(self, speed: float = 1) -> None:
        self._aftermath = AFTERMATH / speed
        self._deliveries: dict[str, _Delivery] = {}
        self._queues: dict[Rank, dict[str, _Delivery]] = {rank: {} for rank in Rank}
        self._troubles: LRUCache[str, float] = LRUCache(REMEMBERED)
        """Until when a key counts as held up."""
        self._slots_taken = 0
        self._closed = False

    def request(self, key: str, job: Job, delay: float = 0, rank: Rank = Rank.FREE) -> None:
        """Of several requests, the soonest time and the best rank hold."""
        if self._closed:
            return
        delivery = self._deliveries.setdefault(key, _Delivery(job, rank))
        delivery.job = job
        if delivery.task is not None:
            delivery.rank = rank if delivery.again is None else min(rank, delivery.rank)
            delivery.again = delay if delivery.again is None else min(delay, delivery.again)
        elif key in self._queues[delivery.rank]:
            if rank < delivery.rank:
                del self._queues[delivery.rank][key]
                delivery.rank = rank
                self._due(key, delivery)
        else:
            delivery.rank = min(rank, delivery.rank)
            self._due_in(delay, key, delivery)

    def is_running(self, key: str) -> bool:
        return key in self._deliveries and self._deliveries[key].task is not None

    def is_held_up(self, key: str) -> bool:
        """Whether its delivery is failing or slow, or was so a moment ago."""
        now, delivery = asyncio.get_running_loop().time(), self._deliveries.get(key)
        return now < self._troubles.get(key, 0) or (delivery is not None and now - delivery.due_at > SLOW)

    async def wait_for_running(self) -> None:
        """Wait for the deliveries that are in flight now."""
        if running := self._running():
            await asyncio.wait(running)

    async def wait_for(self, key: str) -> None:
        """Wait for that delivery, if it is in flight."""
        if key in self._deliveries and (task := self._deliveries[key].task):
            await asyncio.wait([task])

    async def close(self, patience: float) -> None:
        """Let what is in flight finish. What was still waiting stays in the outbox."""
        self._closed = True
        for delivery in self._deliveries.values():
            if delivery.timer is not None:
                delivery.timer.cancel()
        if running := self._running():
            await asyncio.wait(running, timeout=patience)
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    def _running(self) -> list[asyncio.Task[None]]:
        return [delivery.task for delivery in self._deliveries.values() if delivery.task is not None]

    def _due_in(self, delay: float, key: str, delivery: _Delivery) -> None:
        loop = asyncio.get_running_loop()
        if delivery.timer is not None:
            if delay > 0 and delivery.timer.when() <= loop.time() + delay:
                return
            delivery.timer.cancel()
        if delay > 0:
            delivery.timer = loop.call_later(delay, self._due, key, delivery)
        else:
            self._due(key, delivery)

    def _due(self, key: str, delivery: _Delivery) -> None:
        delivery.timer, delivery.due_at = None, min(delivery.due_at, asyncio.get_running_loop().time())
        self._queues[delivery.rank][key] = delivery
        self._launch()

    def _launch(self) -> None:
        for rank, queue in self._queues.items():
            takes_a_slot = rank is not Rank.FREE
            while queue and not self._closed and not (takes_a_slot and self._slots_taken >= SLOTS):
                delivery = queue.pop(key := next(iter(queue)))
                self._slots_taken += takes_a_slot
                delivery.task = asyncio.create_task(self._run(key, delivery, takes_a_slot))

    async def _run(self, key: str, delivery: _Delivery, has_a_slot: bool) -> None:
        failed = True
        try:
            await delivery.job()
            delivery.failures, failed = 0, False
        except NotSaved:
            # Trying again could send a message each time and never note it. The catch-up after the outage does it.
            log.warning("%s waits for the database", key)
        except Exception as error:
            now = asyncio.get_running_loop().time()
            delivery.failing_since = delivery.failing_since if delivery.failures else now
            delivery.failures += 1
            if not (errors.may_pass(error) or isinstance(error, StoreError)):
                log.exception("%s failed", key)
            elif now - delivery.failing_since < GIVE_UP_AFTER:
                back_off = min(FIRST_RETRY * 2 ** min(delivery.failures - 1, 20), LONGEST_RETRY)
                delivery.again = max(back_off, getattr(error, "retry_after", 0))
                log.warning("%s failed (%s); trying again in %d s", key, errors.name(error), delivery.again)
            else:
                log.error("%s failed %d times (%s); giving up", key, delivery.failures, errors.name(error))
        self._note_trouble(key, delivery, failed)
        self._slots_taken -= has_a_slot
        delay, delivery.task, delivery.again = delivery.again, None, None
        if delay is None:
            del self._deliveries[key]
        else:
            self.request(key, delivery.job, delay, delivery.rank)
        self._launch()

    def _note_trouble(self, key: str, delivery: _Delivery, failed: bool) -> None:
        now = asyncio.get_running_loop().time()
        if failed or now - delivery.due_at > SLOW or self._troubles.get(key) == math.inf:
            self._troubles[key] = math.inf if failed else now + self._aftermath
        delivery.due_at = math.inf
