"""Running the jobs table: each due job once at a time, struck off when it is done, and put off when it fails."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from bot.chat.api import errors
from bot.chat.delivery.context import Context
from bot.chat.delivery.queue import FIRST_RETRY, LONGEST_RETRY, DeliveryQueue, Rank
from bot.community.director import Handler
from bot.store import jobs
from bot.store.database import NotSaved, StoreError
from bot.store.jobs import Job, Kind

log = logging.getLogger(__name__)


class _Lane(NamedTuple):
    kinds: tuple[Kind, ...]
    rank: Rank
    most: int
    """At once. Together they leave slots for duels, however long Discord makes them wait."""


_GATHERED = (Kind.SHOW_SIGN_UP, Kind.SHOW_ROUND)
"""After each run these rest, so that many changes make one edit."""
_SHOWING = (
    _Lane((Kind.SHOW_MATCH,), Rank.NEWS, 6),
    _Lane((Kind.ANNOUNCE, Kind.SHOW_RESULT, Kind.SHOW_TICKET, Kind.QUEUED_DUEL, Kind.PING_ROLE), Rank.NEWS, 4),
    _Lane((*_GATHERED, Kind.COLLECT_RESULT, Kind.COLLECT_CHAMPION), Rank.NEWS, 4),
    _Lane((Kind.MEMBER_RANK,), Rank.BACKLOG, 2),
    _Lane((Kind.PAIR,), Rank.FREE, 4),
)
_LANES = (*_SHOWING, _Lane(tuple(it for it in Kind if all(it not in lane.kinds for lane in _SHOWING)), Rank.FREE, 8))


class JobRunner:
    def __init__(
        self,
        context: Context,
        queue: DeliveryQueue,
        handlers: Mapping[Kind, Handler],
        wake_by: Callable[[float | None], None],
    ) -> None:
        assert handlers.keys() == set(Kind)
        self._context = context
        self._queue = queue
        self._handlers = handlers
        self._wake_by = wake_by
        self._running: set[Job] = set()
        self._resting: set[Job] = set()

    def start_due(self) -> None:
        """Nothing starts while the clocks stand. Whoever lets them run again calls this."""
        if self._context.time.stopped:
            return
        db, moments = self._context.db, self._moments()
        try:
            for lane in _LANES:
                if (room := lane.most - sum(job.kind in lane.kinds for job in self._running)) > 0:
                    taken = self._running | self._resting
                    due = db.peek(jobs.due_now, lane.kinds, *moments, room + len(taken))
                    for job in [job for job in due if job not in taken][:room]:
                        self.start(job, lane.rank)
            self._wake_by(db.peek(jobs.next_due, *moments))
        except StoreError as error:
            log.warning("the jobs cannot be read (%s)", error)
            self._wake_by(self._context.time.now() + FIRST_RETRY)

    def start(self, job: Job, rank: Rank = Rank.FREE) -> None:
        """For one that a click is waiting for, it can be called directly."""
        if job not in self._running:
            self._running.add(job)
            self._queue.request(f"{job}/{job.detail}", partial(self._run, job), rank=rank)

    def _moments(self) -> tuple[float, float]:
        """Without clocks, only what is to be done at once is ever due."""
        time = self._context.time
        return (time.now(), time.wall()) if self._context.settings.clocks else (jobs.AT_ONCE, jobs.AT_ONCE)

    async def _run(self, job: Job) -> None:
        try:
            with contextlib.suppress(NotSaved):  # that has stopped the clocks
                if attempt := self._context.db.peek(jobs.attempt, job, *self._moments()):
                    await self._attempt(job, *attempt)
        finally:
            self._running.remove(job)
        if job.kind in _GATHERED and (rest := self._context.settings.edit_delay):
            self._resting.add(job)
            asyncio.get_running_loop().call_later(rest, self._wake, job)
        self.start_due()

    def _wake(self, job: Job) -> None:
        self._resting.discard(job)
        self.start_due()

    async def _attempt(self, job: Job, serial: int, failures: int) -> None:
        try:
            await self._handlers[job.kind](job)
        except NotSaved:
            raise
        except Exception as error:
            wait = max(min(FIRST_RETRY * 2 ** min(failures, 20), LONGEST_RETRY), getattr(error, "retry_after", 0))
            if errors.may_pass(error) or isinstance(error, StoreError):
                log.warning("the %s failed (%s); trying again in %d s", job, errors.name(error), wait)
            else:
                log.exception("the %s failed; trying again in %d s", job, wait := LONGEST_RETRY)
            await self._context.db.jot(jobs.put_off, job, serial, self._context.time.now() + wait)
        else:
            await self._context.db.jot(jobs.strike_off, job, serial)
