"""Chance from a secret seed and a counter: small to store, cheap to copy, and not predictable from its output."""

import hashlib
import itertools
import struct
from operator import mod
from typing import Any

import msgspec

SEED_BYTES = 16


def seed_from(*parts: object) -> bytes:
    """A repeatable seed for simulations and tests. Real duels take theirs from `secrets`."""
    return hashlib.shake_128(repr(parts).encode()).digest(SEED_BYTES)


class Chance(msgspec.Struct, array_like=True, gc=False):
    seed: bytes
    count: int = 0

    def __repr__(self) -> str:
        return f"Chance(count={self.count})"  # the seed must never reach a log

    def copy(self) -> "Chance":
        return Chance(self.seed, self.count)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        return self._words(1)[0] % limit

    def shuffle(self, items: list[Any]) -> None:
        for last, other in enumerate(map(mod, self._words(len(items)), itertools.count(1))):
            items[last], items[other] = items[other], items[last]

    def _words(self, count: int) -> tuple[int, ...]:
        # 64-bit words make the bias of `%` far too small to observe.
        self.count += 1
        stream = hashlib.shake_128(self.seed + self.count.to_bytes(8, "little"))
        return struct.unpack(f"<{count}Q", stream.digest(8 * count))
