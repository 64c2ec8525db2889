"""Stored bytes begin with a format number, so that a release knows what it can read."""

from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

_encoder = msgspec.msgpack.Encoder()


class Unreadable(ValueError):
    """Stored bytes are damaged, or of a format that this release does not know."""


def encode(value: object, number: int) -> bytes:
    return bytes([number]) + _encoder.encode(value)


def decode(stored: bytes, kind: type[T] | Any, number: int) -> T:
    if stored[:1] != bytes([number]):
        raise Unreadable(f"format {stored[0] if stored else 'missing'}, but this release reads format {number}")
    try:
        value: T = msgspec.msgpack.decode(stored[1:], type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable(f"damaged data: {error}") from None
    return value
