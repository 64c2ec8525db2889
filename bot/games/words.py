"""Wording about cards and decks that the games share. The names from `bot.text` were released here."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.engine.cards import CardInfo
from bot.games.presenting import BUTTON_WIDTH
from bot.text import capitalised as capitalised
from bot.text import clip as clip
from bot.text import counted as counted
from bot.text import listing as listing

Catalogue = Mapping[str, CardInfo]


def listed(catalogue: Catalogue, cards: Iterable[str | int]) -> str:
    """Cards by name, with copies counted. Commas part them unless a name has one."""
    copies = Counter(map(str, cards))
    names = [catalogue[card].name + (f" ×{count}" if count > 1 else "") for card, count in copies.items()]
    return (" · " if any("," in name for name in names) else ", ").join(names)


def fitting(*texts: str) -> str:
    """The first that a button has room for, or else the last."""
    return next((text for text in texts if len(text) <= BUTTON_WIDTH), texts[-1])


def size_faults(size: int, limits: tuple[int, int], counting: str = "cards") -> list[str]:
    least, most = limits
    if least <= size <= most:
        return []
    change = f"add {least - size}" if size < least else f"remove {size - most}"
    return [f"A deck holds {least} to {most} {counting}, and this one has {size}: {change}."]


def copies_faults(name: str, copies: int, allowed: int) -> list[str]:
    if copies <= allowed:
        return []
    return [f"The deck has {copies} copies of {name}, and may have {allowed}: remove {copies - allowed}."]
