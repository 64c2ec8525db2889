"""Discord's markup: timestamps, and keeping what users typed from acting as markup."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~`|<>#\-\[\]():]|(?<=\d)\.")
_JOINERS = "\u200c\u200d"  # part of the spelling in several scripts, and of emoji


def plain(name: str) -> str:
    """One line, without the control characters that could reorder or hide the text around it."""
    kept = (c for c in " ".join(name.split()) if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip()


def escape(name: str) -> str:
    """Shows as typed: no formatting, link, emoji code or mention."""
    return _MARKUP.sub(r"\\\g<0>", plain(name)).replace("@", "@\u200b")


def countdown(unix_time: float) -> str:
    return f"<t:{int(unix_time)}:R>"
