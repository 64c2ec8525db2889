"""Small pieces of wording that the games, the chat and the terminal share."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from bot.engine.cards import CardInfo

Catalogue = Mapping[str, CardInfo]


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def counted(number: int | str, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def listing(items: Sequence[str], joiner: str = "and") -> str:
    """ "A", "A and B", "A, B and C"."""
    return f" {joiner} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def listed(catalogue: Catalogue, cards: Iterable[str | int]) -> str:
    """Cards by name, with copies counted. Commas part them unless a name has one."""
    copies = Counter(map(str, cards))
    names = [catalogue[card].name + (f" ×{count}" if count > 1 else "") for card, count in copies.items()]
    return (" · " if any("," in name for name in names) else ", ").join(names)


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
