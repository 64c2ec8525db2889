"""The words for ratings and for what a duel counted for."""

from typing import Protocol

from bot.duels.ratings import EARLY_TURNS, RATED_A_DAY
from bot.store import holds
from bot.store.ladder_records import Change, Stakes

VOID = "⚠️ **Void:** a server manager struck this result from the records."
NO_SERVER = "Not rated: it was played outside a server."
STAKES = {
    Stakes.RATED: "",
    Stakes.EARLY: f"A surrender in the first {EARLY_TURNS} turns earns the winner nothing.",
    Stakes.ABSENT: "A win over a player who never moved earns nothing.",
    Stakes.EARLY_DRAW: f"Not rated: it was agreed in the first {EARLY_TURNS} turns, or before both had moved.",
    Stakes.CASUAL: "Not rated: it was a casual duel.",
    Stakes.CALLED_OFF: "Not rated: it was called off.",
    Stakes.NO_OPPONENT: "Not rated: that takes two members.",
    Stakes.DAILY_LIMIT: f"Not rated: only a pair's first {RATED_A_DAY} duels of a day (UTC) are.",
    Stakes.ON_HOLD: f"Not rated: a player deleted their data in the {holds.DAYS} days before it began.",
    Stakes.IN_MATCH: "A match is rated as a whole, not duel by duel.",
}
IN_BRIEF = {
    Stakes.EARLY: "early surrender",
    Stakes.ABSENT: "loser never moved",
    Stakes.EARLY_DRAW: "early draw",
    Stakes.CASUAL: "casual",
    Stakes.CALLED_OFF: "called off",
    Stakes.DAILY_LIMIT: "daily limit",
    Stakes.ON_HOLD: "data lately deleted",
    Stakes.IN_MATCH: "part of a match",
}
"""For a line of `/history`."""


class Record(Protocol):
    @property
    def wins(self) -> int: ...
    @property
    def losses(self) -> int: ...
    @property
    def draws(self) -> int: ...


def record_of(score: Record) -> str:
    return f"{score.wins}–{score.losses}" + (f"–{score.draws}" if score.draws else "")


def difference(change: Change) -> str:
    points = change.after - change.before
    return f"{points:+}".replace("-", "−") if points else "±0"
