"""The numbers in rules.toml, and the slot tree that they describe. A set of slots is a bit mask."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, TypeVar

import msgspec

from bot.games.evn.cards.vocabulary import TOP_RANK, Few, Rank

ALTAR = 0

K = TypeVar("K")
T = TypeVar("T")
_SlotName = Annotated[str, msgspec.Meta(pattern=r"^[0-9]?[A-Z][0-9]?$")]
_Size = Annotated[int, msgspec.Meta(ge=1, le=200)]


class Memo(dict[K, T]):
    """A pure function as a table that fills itself: a look-up is several times quicker than a cached call."""

    def __init__(self, work_out: Callable[[K], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> T:
        value = self[key] = self._work_out(key)
        return value


SLOTS_IN: Memo[int, tuple[int, ...]] = Memo(lambda mask: tuple(n for n in range(mask.bit_length()) if mask >> n & 1))
"""The slots of a mask, in board order."""


class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rank: Rank
    slots: Annotated[tuple[_SlotName, ...], msgspec.Meta(min_length=1)]


class Rules(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    deck_size: tuple[_Size, _Size]
    copies: Few
    opening_hands: tuple[Few, Few]
    opening_recruits: tuple[Few, Few]
    spiral: tuple[Rank, ...]
    decked_out_turns: Few
    tree: Annotated[tuple[Row, ...], msgspec.Meta(min_length=2)]
    realms: tuple[Row, ...]

    def __post_init__(self) -> None:
        widths = [len(row.slots) for row in self.tree]
        if widths != [2**depth for depth in range(len(widths))]:
            raise ValueError("the tree must start with one slot, and each row must be twice as wide as the last")
        names = [name for row in self.tree + self.realms for name in row.slots]
        if len(set(names)) != len(names):
            raise ValueError("two slots have the same name; rename one")


@dataclass(frozen=True, slots=True)
class Lines:
    """What follows from which slots hold active Souls."""

    front: int
    second: int
    reachable: int
    """Slots without an active Soul that have one on every slot above them."""
    numbers: tuple[int, ...]
    """The line by slot, or 0."""


class Tree:
    """Soul slots are numbered row by row from the altar; the realm slots follow."""

    def __init__(self, rules: Rules) -> None:
        rows = rules.tree + rules.realms
        self.names = tuple(name for row in rows for name in row.slots)
        self.ranks = tuple(row.rank for row in rows for _ in row.slots)
        self.index = {name: slot for slot, name in enumerate(self.names)}
        self.size = sum(len(row.slots) for row in rules.tree)
        everything = (1 << len(self.names)) - 1
        self.soul_slots = (1 << self.size) - 1
        self.realm_slots = everything & ~self.soul_slots

        self.parents = tuple((slot - 1) // 2 if 0 < slot < self.size else None for slot in range(len(self.names)))
        above = [0] * len(self.names)
        for slot, parent in enumerate(self.parents):
            if parent is not None:
                above[slot] = above[parent] | 1 << parent
        self.above = tuple(above)
        self.below = tuple(self._mask(mask >> slot & 1 for mask in above) for slot in range(len(above)))

        self.at_least = tuple(self._mask(have >= rank for have in self.ranks) for rank in range(TOP_RANK + 1))
        spiral = (self._mask(rank <= highest for rank in self.ranks) for highest in rules.spiral)
        self._proactive = (0, *spiral, everything)
        self.lines: Memo[int, Lines] = Memo(self._lines)

    def proactive(self, turns: int) -> int:
        """The proactive slots of a player who has begun so many turns."""
        return self._proactive[turns if turns < len(self._proactive) else -1]

    def picks(self, prefix: str) -> Memo[int, tuple[str, ...]]:
        """Option ids by mask."""
        return Memo(lambda mask: tuple(prefix + self.names[slot] for slot in SLOTS_IN[mask]))

    def _lines(self, active: int) -> Lines:
        numbers = [0] * len(self.names)
        deepest = [0] * (2 * self.size + 1)  # the highest line on or beyond a slot
        front = second = reachable = 0
        for slot in reversed(range(self.size)):
            line = max(deepest[2 * slot + 1], deepest[2 * slot + 2])
            if active >> slot & 1:
                line = numbers[slot] = line + 1
                front |= (line == 1) << slot
                second |= (line == 2) << slot
            elif not self.above[slot] & ~active:
                reachable |= 1 << slot
            deepest[slot] = line
        return Lines(front, second, reachable, tuple(numbers))

    @staticmethod
    def _mask(flags: Iterable[int]) -> int:
        return sum(flag << slot for slot, flag in enumerate(flags))
