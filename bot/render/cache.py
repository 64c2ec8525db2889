"""Caches of finished drawings, bounded in bytes and shared by all games and threads."""

import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

P = ParamSpec("P")

_MEGABYTE = 1_000_000
_ENTRY_BYTES = 1_000
"""A generous guess at what an entry costs besides its pixels, so that tiny ones cannot pile up."""


class PictureCache:
    """Decorates functions that draw from hashable arguments alone. Never draw on what such a function returns."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._pictures: LRUCache[Hashable, Image] = LRUCache(limit, _weight)
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return int(self._pictures.currsize)

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        # Drawing happens outside the lock: it may need other cached parts, and other threads need not wait.
        return cast(Callable[P, Image], cached(self._pictures, partial(hashkey, draw), self._lock)(draw))

    def clear(self) -> None:
        with self._lock:
            self._pictures.clear()


def _weight(picture: Image) -> int:
    # Pillow pads RGB to four bytes a pixel.
    return picture.width * picture.height * (1 if picture.mode == "L" else 4) + _ENTRY_BYTES


# Separate budgets, so that a stream of cheap pictures never pushes out the dear ones that they are made from. Each but
# `tiles` holds what some hundreds of duels between all the starters use at once: duels take turns, so a cache that is a
# little too small forgets everything just before it is needed again.
backdrops = PictureCache(17 * _MEGABYTE)
"""Whole-board backgrounds: room for four."""
parts = PictureCache(48 * _MEGABYTE)
"""Pieces of boards that take text drawing, blurring or resampling."""
tiles = PictureCache(12 * _MEGABYTE)
"""Pieces of boards that are only pasted together or coloured, or that a single duel uses."""
faces = PictureCache(50 * _MEGABYTE)
"""Cards in hands."""
masks = PictureCache(11 * _MEGABYTE)
"""Lines of text, icons and outlines, not yet coloured."""
names = PictureCache(12 * _MEGABYTE)
"""Players' names, not yet coloured: room for some 700 players."""
