"""A duel's history: one entry for its start, then one for each move."""

import contextlib
import enum
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from bot.engine import formats
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.games import registry

FORMAT = 1


class Cause(enum.StrEnum):
    START = "start"
    PLAYER = "player"
    ORDER = "order"
    CLOCK = "clock"
    CONCESSION = "concession"
    DRAW = "draw"


class Entry(msgspec.Struct, frozen=True, array_like=True):
    cause: Cause
    seat: int
    move: Move
    events: tuple[Event, ...]
    view: bytes
    """What spectators saw afterwards."""
    turn: int = 0
    amid: bool = False
    """It belongs to an action that an earlier entry began, as an answer does."""

    upgrades: ClassVar[formats.Upgrades] = {}
    """Of the entry itself. Its events and its view are in the game's format, whose number begins the view."""

    def encode(self) -> bytes:
        return formats.encode(self, FORMAT)

    @staticmethod
    def decode(stored: bytes, game: Game[Any] | None = None) -> "Entry":
        """With its events in today's format. Without `game` it is slower, as the view must tell which it is."""
        entry: Entry = formats.decode(stored, Entry, FORMAT)
        game = game or entry._game()
        if game and game.event_upgrades and entry.view and entry.view[0] < game.view_format:
            return entry._upgraded(game)
        return entry

    def board(self, game: Game[Any]) -> Any:
        return formats.decode(self.view, game.view_type, game.view_format)

    def _upgraded(self, game: Game[Any]) -> "Entry":
        found, number = self.view[0], game.view_format
        steps = {step: game.event_upgrades.get(step, lambda same: same) for step in range(found, number)}
        events: tuple[Event, ...] = tuple(
            formats.upgrade(msgspec.to_builtins(event), found, Event, number, steps) for event in self.events
        )
        if events == self.events:
            return self  # views are large and few are looked at, so `board` upgrades them
        return replace(self, events=events, view=formats.encode(self.board(game), number))

    def _game(self) -> Game[Any] | None:
        for game in (registry.bundled(key).game for key in registry.KEYS):
            with contextlib.suppress(formats.Unreadable):
                self.board(game)
                return game
        return None
