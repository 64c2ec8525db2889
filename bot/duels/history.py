"""A duel's history: one entry for its start, then one for each move."""

import enum
from typing import Any

import msgspec

from bot.engine import formats
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.moves import Move

FORMAT = 1


class Cause(enum.StrEnum):
    START = "start"
    PLAYER = "player"
    ORDER = "order"
    CLOCK = "clock"
    CONCESSION = "concession"


class Entry(msgspec.Struct, frozen=True, array_like=True):
    cause: Cause
    seat: int
    move: Move
    events: tuple[Event, ...]
    view: bytes
    """What spectators saw afterwards."""
    turn: int = 0

    def encode(self) -> bytes:
        return formats.encode(self, FORMAT)

    @staticmethod
    def decode(stored: bytes) -> "Entry":
        return formats.decode(stored, Entry, FORMAT)

    def board(self, game: Game[Any]) -> Any:
        return formats.decode(self.view, game.view_type, game.view_format)
