"""The usual way to meet the `State` contract: all of a duel in one struct, the table."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import msgspec

from bot.engine import formats
from bot.engine.state import Result, State, V


class Pool(Protocol):
    @property
    def cards(self) -> Mapping[str, object]: ...


class Table(Protocol):
    """An array-like struct that adds two fields to the game's snapshot: `pool`, its cards, and `log`, new events."""

    result: Result | None
    turn: int
    turn_player: int
    first_player: int

    def copy(self) -> Self: ...


T = TypeVar("T", bound=Table)


class TableState(State[V], Generic[V, T]):
    __slots__ = ("table",)

    table_type: ClassVar[Callable[..., Any]]
    snapshot_type: ClassVar[type[msgspec.Struct]]
    snapshot_format: ClassVar[int]
    """Older snapshots go through `snapshot_type.upgrades`."""

    def __init__(self, table: T) -> None:
        super().__init__()
        self.table = table

    @classmethod
    def load(cls, pool: Pool, snapshot: bytes) -> Self:
        saved: msgspec.Struct = formats.decode(snapshot, cls.snapshot_type, cls.snapshot_format)
        duel = cls(cls.table_type(**msgspec.structs.asdict(saved), pool=pool, log=[]))
        if unknown := (duel.census(0) + duel.census(1)).keys() - pool.cards.keys():
            raise formats.Unreadable(f"the duel has cards that this pack lacks: {', '.join(sorted(unknown))}")
        return duel

    def dump(self) -> bytes:
        saved = [getattr(self.table, field) for field in self.snapshot_type.__struct_fields__]
        return formats.encode(saved, self.snapshot_format)

    def copy(self) -> Self:
        return type(self)(self.table.copy())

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
