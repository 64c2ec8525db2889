"""What a benchmark reports, and the clock that it reads."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def passes(self):
        too_low = self.at_least is not None and self.value < self.at_least
        too_high = self.at_most is not None and self.value > self.at_most
        return not (too_low or too_high)

    @property
    def shown(self):
        return f"{self.value:,.0f}" if self.value >= 100 or isinstance(self.value, int) else f"{self.value:.2f}"

    @property
    def target(self):
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        return ", ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)


class Stopwatch:
    """Adds up this process's CPU time over `with` blocks, so that other programs on the machine count for little."""

    def __init__(self):
        self.seconds = 0.0

    def __enter__(self):
        self._started = time.process_time()

    def __exit__(self, *_):
        self.seconds += time.process_time() - self._started
