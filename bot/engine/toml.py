"""Reading a pack's TOML, within limits that keep everything after it from overflowing."""

import bisect
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from bot.engine.packs import PackError
from bot.text import clip

DEEPEST = 32
LONGEST_NUMBER = 18
"""Digits. TOML promises 64 bits."""
_MANY_DOTS = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{DEEPEST}}}""")
"""tomllib's time and memory for a dotted name grow with the square of its length."""
_TOO_DEEP = f"brackets or dotted names are nested more than {DEEPEST} deep; take the extra ones out"
_TOO_LONG = f"a number has more than {LONGEST_NUMBER} digits; write a smaller one"


def read_toml(text: str, where: str, limited: bool = True) -> dict[str, Any]:
    """Raises `PackError` with one fault, which begins with `where`. A stored pack is not `limited`."""
    if limited and (dots := _MANY_DOTS.search(text)):
        line = text.count("\n", 0, dots.start()) + 1
        raise PackError([f"{where}: line {line}: {_TOO_DEEP}"])
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PackError([f"{where}: not valid TOML: {error}"]) from None
    except (RecursionError, ValueError) as error:
        problem = _TOO_DEEP if isinstance(error, RecursionError) else _TOO_LONG
        raise PackError([f"{where}: line {_overflowing_line(text)}: {problem}"]) from None
    if limited and (excess := next(_excesses(table, ()), None)):
        raise PackError([f"{where}: {excess}"])
    return table


def _overflowing_line(text: str) -> int:
    """tomllib names no line for these, so it is given ever fewer."""
    lines = text.split("\n")

    def overflows(count: int) -> bool:
        try:
            tomllib.loads("\n".join(lines[:count]))
        except (RecursionError, ValueError) as error:
            return not isinstance(error, tomllib.TOMLDecodeError)
        return False

    return bisect.bisect_left(range(len(lines)), True, key=overflows)


def _excesses(value: object, path: tuple[str | int, ...]) -> Iterator[str]:
    if len(path) > DEEPEST or (isinstance(value, int) and abs(value) >= 10**LONGEST_NUMBER):
        field = ".".join(step for step in path[:2] if isinstance(step, str))
        yield f"field '{clip(field, 80)}': {_TOO_DEEP if len(path) > DEEPEST else _TOO_LONG}"
    elif isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _excesses(inner, (*path, step))
