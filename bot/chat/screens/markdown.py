"""Discord's markup: timestamps, and keeping what users typed from acting as markup."""

import re
import unicodedata

from bot.text.lookalikes import BLANKS

_MARKUP = re.compile(r"[\\*_~`|<>#\-\[\]():]|(?<=\d)\.")
_JOINERS = "\u200c\u200d"  # part of the spelling in several scripts, and of emoji
_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = ("R", "AL", "AN")


def plain(name: str) -> str:
    """One line, without the control characters that could reorder or hide the text around it."""
    kept = (c for c in " ".join(name.split()) if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip(f" {BLANKS}")


def isolate(name: str) -> str:
    """So that a name which reads from the right turns no numbers or words beside it round. Others need nothing."""
    if name.isascii() or not any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in name):
        return name
    return f"{_ISOLATE}{name}{_END_OF_ISOLATE}"


def escape(name: str) -> str:
    """Shows as typed: no formatting, link, emoji code or mention."""
    return isolate(_MARKUP.sub(r"\\\g<0>", plain(name)).replace("@", "@\u200b"))


def countdown(unix_time: float) -> str:
    return f"<t:{int(unix_time)}:R>"


def channel_link(text: str, guild_id: int, channel_id: int) -> str:
    """For where a mention, which spells the channel's name out, would be too long."""
    return f"[{text}](https://discord.com/channels/{guild_id}/{channel_id})"
