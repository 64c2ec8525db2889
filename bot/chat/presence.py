"""What we know of where people are looking. Only a shortcut: a restart forgets it, and the next click restores it."""

from collections import OrderedDict
from dataclasses import dataclass, field

import discord

from bot.chat.answers import TOKEN_SECONDS, is_alive
from bot.chat.draft import Draft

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
    decision: int = 0
    draft: Draft = field(default_factory=Draft)
    """Kept so that news does not undo a half-made move."""

    @property
    def watching(self) -> bool:
        return _now() - self.seen < WATCHING_SECONDS

    @property
    def has_a_token(self) -> bool:
        return any(through is not None and is_alive(through) for through in (self.main, self.side))

    def main_for(self, message_id: int | None) -> discord.Interaction | None:
        return self.main if message_id == self.main_id else None


class Presences:
    def __init__(self) -> None:
        self._by_audience: OrderedDict[tuple[int, int], Presence] = OrderedDict()

    def of(self, duel_id: int, audience: int) -> Presence:
        return self._by_audience.get((duel_id, audience)) or Presence()

    def touch(self, duel_id: int, audience: int) -> Presence:
        known, now = self._by_audience, _now()
        presence = known.setdefault((duel_id, audience), Presence())
        presence.seen = now
        known.move_to_end((duel_id, audience))
        while now - next(iter(known.values())).seen > TOKEN_SECONDS:
            known.popitem(last=False)
        return presence

    def forget(self, duel_id: int, audience: int) -> None:
        self._by_audience.pop((duel_id, audience), None)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
