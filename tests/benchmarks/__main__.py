"""`python -m tests.benchmarks [NAME ...]`: prints each figure beside its target, and exits with 1 on a miss."""

import argparse
import importlib
import sys

from rich import box
from rich.console import Console
from rich.table import Column, Table

from bot.games import registry

BENCHMARKS = (
    *("engine", "board", "taps", "height", "clicks", "storage", "release", "art", "ladder", "deck_check"),
    *("load", "memory", "crashes", "tournament"),
    *("strength", "balance", "evn_shape", "field", "challenger"),
)
"""Each names a module here whose `measure(key)` yields the `Figure`s of one game.

One that is the same for every game sets `PER_GAME = False`, and its `measure()` takes no key.
"""
BY_NAME_ONLY = ("outage",)
"""These mostly wait."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    known = (*BENCHMARKS, *BY_NAME_ONLY)
    about = f"of: {', '.join(known)}; default: all but {', '.join(BY_NAME_ONLY)}"
    parser.add_argument("names", nargs="*", metavar="NAME", help=about)
    names = parser.parse_args().names or BENCHMARKS
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark named '{unknown[0]}'; choose from {', '.join(known)}")
    table = Table("Benchmark", "Game", "Figure", Column("Value", justify="right"), "Target", "", box=box.SIMPLE_HEAD)
    missed = False
    for name in names:
        benchmark = importlib.import_module(f"tests.benchmarks.{name}")
        for key in registry.KEYS if getattr(benchmark, "PER_GAME", True) else ("",):
            for figure in benchmark.measure(key) if key else benchmark.measure():
                verdict = "[green]pass" if figure.passes else "[red]FAIL"
                table.add_row(name, key, figure.name, figure.shown, figure.target, verdict if figure.target else "")
                missed |= not figure.passes
    Console(width=None if sys.stdout.isatty() else 120).print(table)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
