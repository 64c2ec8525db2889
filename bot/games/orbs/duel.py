"""One Orbs duel, behind the engine's contract."""

from collections import Counter
from typing import Self

import msgspec

from bot.engine import formats
from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.engine.state import Result, State
from bot.games.orbs.rules.options import END, PASS, next_pick
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.rules.redeal import public_cards, redeal
from bot.games.orbs.rules.table import Snapshot, Table
from bot.games.orbs.rules.turns import play
from bot.games.orbs.view import View
from bot.games.orbs.viewing import view_of

FORMAT = 1


class Duel(State[View]):
    __slots__ = ("table",)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    @classmethod
    def load(cls, pool: Pool, snapshot: bytes) -> Self:
        saved: Snapshot = formats.decode(snapshot, Snapshot, FORMAT)
        duel = cls(Table(**msgspec.structs.asdict(saved), pool=pool, log=[]))
        if unknown := (duel.census(0) + duel.census(1)).keys() - pool.cards.keys():
            raise formats.Unreadable(f"the duel has cards that this pack lacks: {', '.join(sorted(unknown))}")
        return duel

    @property
    def result(self) -> Result | None:
        return self.table.result

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def turn_player(self) -> int:
        return self.table.turn_player

    @property
    def first_player(self) -> int:
        return self.table.first_player

    def deciders(self) -> tuple[int, ...]:
        table = self.table
        return (table.turn_player,) if table.result is None else ()

    def window(self, seat: int) -> None:
        """Nobody acts in the other's turn."""

    def default_move(self, seat: int) -> Move:
        choice = self.choices(seat)
        assert choice is not None
        if choice.kind == "place":
            return (choice.options[len(choice.options) // 2],)
        return (PASS if choice.kind == "draw" else END,)

    def view(self, seat: int | None) -> View:
        return view_of(self.table, seat)

    def census(self, seat: int) -> Counter[str]:
        side = self.table.sides[seat]
        return public_cards(side) + Counter(side.hand + side.deck)

    def copy(self) -> Self:
        return type(self)(self.table.copy())

    def dump(self) -> bytes:
        return formats.encode(msgspec.structs.astuple(self.table)[: len(Snapshot.__struct_fields__)], FORMAT)

    def redeal(self, seat: int, seed: bytes) -> Self:
        return type(self)(redeal(self.table, seat, seed))

    def _next_pick(self, seat: int, picks: Move) -> Choice | None:
        return next_pick(self.table, picks)

    def _play(self, seat: int, move: Move) -> list[Event]:
        table = self.table
        play(table, move)
        events, table.log = table.log, []
        return events

    def _finish(self, result: Result) -> None:
        self.table.result = result
