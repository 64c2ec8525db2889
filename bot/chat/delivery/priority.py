"""How soon each audience is shown a new version of a duel."""

from bot.chat.delivery.presence import Presence
from bot.chat.delivery.queue import Rank
from bot.duels.duel import Duel
from bot.duels.history import Cause
from bot.store.records import CHANNEL

PICTURE_LATER = 30.0
"""Seconds until a picture that gave way to load is tried again."""
WHEN_BUSY = 8
WHEN_WAITING = 10
WHEN_AWAY = 30
"""How many times longer edits are gathered."""


def of(duel: Duel, audience: int, presence: Presence, busy: bool, overloaded: bool) -> tuple[int, Rank]:
    """The wait, in edit delays, and the rank. Whoever must decide, or took part in the last action, is served at once.

    `busy` says that requests are scarce, and `overloaded` that CPU time is.
    """
    at_once = duel.over or duel.record.version == 1
    if audience != CHANNEL:
        if duel.record.seats[audience].computer:
            return 0, Rank.FREE
        if at_once or _took_part(duel, audience) or audience in duel.deciders or presence.is_asked:
            return 0, Rank.FREE if presence.watching else Rank.PROMPT
    if at_once:
        return 0, Rank.NEWS
    # The channel shows a waiting player each step of the other's turn. A practice has no channel.
    least = 1 if audience == CHANNEL or duel.against_computer else WHEN_WAITING if presence.watching else WHEN_AWAY
    if presence.has_a_token:
        return max(least, WHEN_BUSY if overloaded else 1), Rank.FREE
    return max(least, WHEN_BUSY if busy or overloaded else 1), Rank.NEWS


def _took_part(duel: Duel, seat: int) -> bool:
    """It must not depend on how the other seat moved, or a panel's delay would tell a Pass that was made for them."""
    for entry in reversed(duel.recent):
        if entry.seat == seat and entry.cause is not Cause.ORDER:
            return True
        if not entry.amid:
            break
    return False
