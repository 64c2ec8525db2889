"""A connection that aiosqlite owns, with the thread that it runs on."""

import asyncio
import contextvars
import sqlite3
import threading
from collections.abc import Callable
from typing import TypeVar, cast

import aiosqlite

T = TypeVar("T")

_ROWS_AT_ONCE = 64
"""For aiosqlite's own cursors, which are not used."""


class ThreadedConnection:
    """Opening and closing block and need no event loop. In between, any loop may use it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        _aside(lambda: asyncio.run(self._start()))

    async def _start(self) -> None:
        self._owner = await aiosqlite.Connection(lambda: self._db, _ROWS_AT_ONCE)
        self._thread = await self.run(lambda db: threading.current_thread())

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` in one piece, after all that was asked for before it. Cancelling only ends the wait.

        aiosqlite's documented calls send one statement at a time, so another task's could come between two, and a
        cancelled task would leave its transaction open. Hence its one undocumented method, and its pinned version.
        """
        context = contextvars.copy_context()  # as `asyncio.to_thread` does
        return cast(T, await self._owner._execute(context.run, work, self._db))  # type: ignore[no-untyped-call]

    def close(self) -> None:
        """Finishes the work that was asked for."""
        _aside(self._owner.stop)
        self._thread.join()
        self._db.close()  # aiosqlite has, unless its thread ended early because a caller's loop was closed


def _aside(work: Callable[[], object]) -> None:
    """Away from the caller's event loop, on a daemon thread. aiosqlite's thread inherits that, so a program that
    forgets to close its database can still end."""
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join()
