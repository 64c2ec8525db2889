"""Stored bytes begin with a format number, and a chain of upgrades brings an older format to today's."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

Upgrades = Mapping[int, Callable[[Any], Any]]
"""By format number, the function that turns that format into the next.

It gets and returns plain lists and dicts. It uses no type, constant or wording of today's code, as those will change.
"""

_encoder = msgspec.msgpack.Encoder()


class Unreadable(ValueError):
    """Stored bytes are damaged, or of a format that this release does not know."""


def encode(value: object, number: int) -> bytes:
    return bytes([number]) + _encoder.encode(value)


def decode(stored: bytes, kind: type[T] | Any, number: int) -> T:
    """`number` is today's format. An older one goes through the `upgrades` that `kind` has as a class variable."""
    if not stored:
        raise Unreadable(f"format missing, but this release reads format {number}")
    try:
        if stored[0] == number:
            value: T = msgspec.msgpack.decode(stored[1:], type=kind)
            return value
        plain = msgspec.msgpack.decode(stored[1:])
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable(f"damaged data: {error}") from None
    return upgrade(plain, stored[0], kind, number, getattr(kind, "upgrades", {}))


def upgrade(plain: Any, found: int, kind: type[T] | Any, number: int, upgrades: Upgrades) -> T:
    """Plain data of the format `found`, as a `kind` of format `number`."""
    if found > number or not upgrades.keys() >= set(range(found, number)):
        raise Unreadable(f"format {found}, but this release reads format {number}")
    try:
        for step in range(found, number):
            plain = upgrades[step](plain)
        value: T = msgspec.convert(plain, kind)
    except (msgspec.ValidationError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise Unreadable(f"damaged data of format {found}: {error}") from None
    return value
