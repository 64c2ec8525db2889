"""Caches of finished drawings, bounded in bytes and shared by all games and threads."""

import functools
import itertools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

_MEGABYTE = 1_000_000
_ENTRY_BYTES = 1_000
"""A generous guess at what an entry costs besides its pixels, so that tiny ones cannot pile up."""


class PictureCache:
    """Decorates functions that draw from hashable arguments alone. Never draw on what such a function returns."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._size = 0
        self._pictures: dict[Hashable, tuple[int, Image]] = {}
        # Keys are slow to hash, so the order of use is kept by a number for each.
        self._by_age: OrderedDict[int, Hashable] = OrderedDict()
        self._numbers = itertools.count()
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return self._size

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        find, renew, lock = self._pictures.get, self._by_age.move_to_end, self._lock

        # A board takes some fifty look-ups, so these are kept quicker than those of cachetools.
        @functools.wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            with lock:
                if (found := find(key)) is not None:
                    renew(found[0])
                    return found[1]
            # Drawing happens outside the lock: it may need other cached parts, and other threads need not wait.
            return self._keep(key, draw(*args, **kwargs))

        return cached

    def clear(self) -> None:
        with self._lock:
            self._pictures.clear()
            self._by_age.clear()
            self._size = 0

    def _keep(self, key: Hashable, picture: Image) -> Image:
        weight = _weight(picture)
        with self._lock:
            if weight <= self.limit and key not in self._pictures:
                number = next(self._numbers)
                self._pictures[key], self._by_age[number] = (number, picture), key
                self._size += weight
                while self._size > self.limit:
                    _, oldest = self._by_age.popitem(last=False)
                    self._size -= _weight(self._pictures.pop(oldest)[1])
        return picture


def _weight(picture: Image) -> int:
    # Pillow pads RGB to four bytes a pixel.
    return picture.width * picture.height * (1 if picture.mode == "L" else 4) + _ENTRY_BYTES


# Separate budgets, so that a stream of cheap pictures never pushes out the dear ones that they are made from. Each but
# `tiles` and `faces` holds what some hundreds of duels use at once: duels take turns, so a cache that is a little too
# small forgets everything just before it is needed again.
backdrops = PictureCache(10 * _MEGABYTE)
"""Whole-board backgrounds: room for four."""
parts = PictureCache(48 * _MEGABYTE)
"""Pieces of boards that take text drawing, blurring or resampling."""
tiles = PictureCache(44 * _MEGABYTE)
"""Pieces of boards that are only pasted together or coloured, or that a single duel uses: room for some 60 duels."""
faces = PictureCache(28 * _MEGABYTE)
"""Cards in hands, which are drawn only when a player asks."""
masks = PictureCache(11 * _MEGABYTE)
"""Lines of text, icons and outlines, not yet coloured."""
names = PictureCache(8 * _MEGABYTE)
"""Players' names, not yet coloured: room for some 900 players."""
artwork = PictureCache(32 * _MEGABYTE)
"""An operator's pictures, shrunk: room for some 14."""
