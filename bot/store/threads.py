"""A connection that aiosqlite owns, with the thread that it runs on."""

import asyncio
import contextvars
import sqlite3
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import aiosqlite

T = TypeVar("T")

_ROWS_AT_ONCE = 64
"""For aiosqlite's own cursors, which are not used."""


class ThreadedConnection:
    """Opening and closing block and need no event loop. In between, any loop may use it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._closed = False
        self._owner = _aside(self._open)

    async def _open(self) -> aiosqlite.Connection:
        return await aiosqlite.Connection(lambda: self._db, _ROWS_AT_ONCE)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` in one piece, after all that was asked for before it. Cancelling drops it unless it has begun."""
        if self._closed:
            raise RuntimeError("the database is closed")
        outcome: Future[T] = Future()
        context = contextvars.copy_context()  # as `asyncio.to_thread` does
        # aiosqlite's documented calls send one statement at a time, so another task's could come between two, and a
        # cancelled task would leave its transaction open. Hence this undocumented queue, and the pinned version. It
        # gets no future of its own, because its thread dies on one whose event loop has closed.
        self._owner._tx.put_nowait((None, partial(_settle, outcome, partial(context.run, work, self._db))))
        return await asyncio.wrap_future(outcome)

    def close(self) -> None:
        """Finishes the work that was asked for."""
        self._closed = True
        _aside(self._owner.close)


def _settle(outcome: Future[T], work: Callable[[], T]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)


def _aside(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Waits for it on an event loop and a daemon thread of its own.

    aiosqlite's thread inherits being a daemon, so a program that forgets to close its database can still end.
    """
    outcome: Future[T] = Future()
    threading.Thread(target=_settle, args=(outcome, lambda: asyncio.run(work())), daemon=True).start()
    return outcome.result()
