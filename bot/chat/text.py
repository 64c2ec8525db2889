"""Fitting text into Discord's limits, and keeping what users typed from acting as markup."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.text import clip

_MARKUP = re.compile(r"[\\*_~`|<>#\-\[\]():]|(?<=\d)\.")
_JOINERS = "\u200c\u200d"  # part of the spelling in several scripts, and of emoji


def plain(name: str) -> str:
    """One line, without the control characters that could reorder or hide the text around it."""
    kept = (c for c in " ".join(name.split()) if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip()


def escape(name: str) -> str:
    """Shows as typed: no formatting, link, emoji code or mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(name)).replace("@", "@\u200b")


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


def pages(blocks: Iterable[str], limit: int) -> list[str]:
    """The blocks, a line each, on as few pages as hold them. There is always a page."""
    found = [""]
    for block in blocks:
        if found[-1] and len(found[-1]) + len(block) + 1 > limit:
            found.append("")
        found[-1] += ("\n" if found[-1] else "") + clip(block, limit)
    return found


def countdown(unix_time: float) -> str:
    return f"<t:{int(unix_time)}:R>"
