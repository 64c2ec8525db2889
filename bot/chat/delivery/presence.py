"""What we know of where people are looking. Only a shortcut: a restart forgets it, and the next click restores it."""

import math
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.chat.api.clock import now
from bot.chat.api.replies import TOKEN_SECONDS, is_alive
from bot.chat.screens.screen import Screen

WATCHING_SECONDS = 60


@dataclass
class Presence:
    seen: float = 0
    """When they last clicked, in Unix time."""
    main: discord.Interaction | None = None
    """The latest interaction that can edit the stored message: the board, or the DM panel."""
    main_id: int | None = None
    side: discord.Interaction | None = None
    """The latest interaction that can edit a player's ephemeral panel, or a `/board` that the board moves to."""
    screen: Screen = field(default_factory=Screen)
    is_asked: bool = False
    """Their panel shows a question."""

    @property
    def watching(self) -> bool:
        return now() - self.seen < WATCHING_SECONDS

    @property
    def has_a_token(self) -> bool:
        return any(through is not None and is_alive(through) for through in (self.main, self.side))

    def main_for(self, message_id: int | None) -> discord.Interaction | None:
        return self.main if message_id == self.main_id else None


class Presences:
    def __init__(self) -> None:
        self._by_audience: TTLCache[tuple[int, int], Presence] = TTLCache(math.inf, TOKEN_SECONDS, now)

    def of(self, duel_id: int, audience: int) -> Presence:
        return self._by_audience.get((duel_id, audience)) or Presence()

    def touch(self, duel_id: int, audience: int) -> Presence:
        # Storing it again is what keeps it for as long as the new token lasts.
        presence = self._by_audience[duel_id, audience] = self.of(duel_id, audience)
        presence.seen = now()
        return presence

    def carry_over(self, ended: int, begun: int, seat: int) -> None:
        """An ephemeral panel goes on into the next duel of its match."""
        old = self._by_audience.get((ended, seat))
        if old is not None and old.side is not None:
            self._by_audience[begun, seat], old.side = Presence(old.seen, side=old.side), None

    def forget(self, duel_id: int, audience: int) -> None:
        self._by_audience.pop((duel_id, audience), None)
