"""Long lists and long texts, a page at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.text import clip

T = TypeVar("T")


@dataclass(frozen=True)
class Page:
    number: int
    """From 0."""
    count: int
    """There is always a page, even of nothing."""
    size: int

    @staticmethod
    def nearest(wanted: int, total: int, size: int) -> "Page":
        """Of `total` items. The list may have shrunk since a button was made for `wanted`."""
        count = max(1, -(-total // size))
        return Page(max(0, min(wanted, count - 1)), count, size)

    @staticmethod
    def wrapped(wanted: int, total: int, size: int) -> "Page":
        """After the last page comes the first."""
        count = Page.nearest(0, total, size).count
        return Page(wanted % count, count, size)

    @property
    def start(self) -> int:
        return self.number * self.size

    def of(self, items: Sequence[T]) -> Sequence[T]:
        return items[self.start : self.start + self.size]


def fill_pages(blocks: Iterable[str], limit: int) -> list[str]:
    """The blocks, a line each, on as few pages of `limit` characters as hold them."""
    found = [""]
    for block in blocks:
        if found[-1] and len(found[-1]) + len(block) + 1 > limit:
            found.append("")
        found[-1] += ("\n" if found[-1] else "") + clip(block, limit)
    return found


def last_lines(lines: Sequence[str], limit: int) -> str:
    """As many of the last lines as fit, after an ellipsis if that is not all."""
    kept: list[str] = []
    room = limit - 2
    for line in reversed(lines):
        room -= len(line) + 1
        if room < 0:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join(reversed(kept))
