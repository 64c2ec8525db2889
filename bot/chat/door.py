"""Letting commands and clicks in, so that one person can take only a small share of the bot."""

import asyncio
import enum
from collections import OrderedDict
from typing import Any

import discord
from discord.app_commands import Cooldown

from bot.chat.text import countdown
from bot.duels.refusals import Refusal

ALLOWANCE, SECONDS = 150, 60
MOST_AT_ONCE = 8


class Cost(enum.IntEnum):
    """Of a person's allowance."""

    PLAY = 0
    """Whatever a duel needs, so that the limit never costs anyone a turn."""
    CLICK = 1
    COMMAND = 5
    """Also a click that posts in a channel or starts something."""
    EXPORT = 40


class Door:
    def __init__(self, timed: bool) -> None:
        """Without time there is no allowance, as it would never be renewed."""
        self._timed = timed
        self._allowances: OrderedDict[int, Cooldown] = OrderedDict()
        self._inside: dict[int, set[asyncio.Task[Any]]] = {}
        self._closed = False

    def admit(self, user_id: int, cost: Cost) -> None:
        """The current task then counts as theirs until it ends."""
        if self._closed:
            raise Refusal("I am restarting, and the clocks are stopped. Try again in a moment.")
        if len(self._inside.get(user_id, ())) >= MOST_AT_ONCE:
            raise Refusal("Not so fast: I am still busy with your last clicks. Try again in a moment.")
        if cost and self._timed:
            self._charge(user_id, cost)
        task = asyncio.current_task()
        assert task is not None
        self._inside.setdefault(user_id, set()).add(task)
        task.add_done_callback(lambda done: self._leave(user_id, done))

    async def close(self, patience: float) -> None:
        """Turn newcomers away, and let those inside finish."""
        self._closed = True
        if inside := [task for tasks in self._inside.values() for task in tasks]:
            await asyncio.wait(inside, timeout=patience)
            for task in inside:
                task.cancel()

    def _charge(self, user_id: int, cost: Cost) -> None:
        known, now = self._allowances, discord.utils.utcnow().timestamp()
        while known and next(iter(known.values())).get_tokens(now) == ALLOWANCE:
            known.popitem(last=False)
        if wait := known.setdefault(user_id, Cooldown(ALLOWANCE, SECONDS)).update_rate_limit(now, tokens=cost):
            raise Refusal(f"Not so fast. Try again {countdown(now + wait + 1)}. Your moves in a duel still work.")

    def _leave(self, user_id: int, task: asyncio.Task[Any]) -> None:
        self._inside[user_id].remove(task)
        if not self._inside[user_id]:
            del self._inside[user_id]
