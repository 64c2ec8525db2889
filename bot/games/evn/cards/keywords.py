"""Which keywords a card has or deals with, and the names of keywords and bonuses."""

from collections.abc import Iterable, Iterator

import msgspec

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.kinds import AnyCard
from bot.games.traits import Trait

KEYWORDS = {
    "berserk": "Berserk",
    "defiance": "Defiance",
    "dual-wielding": "Dual Wielding",
    "frozen": "Frozen",
    "moral": "Moral",
    "precision": "Precision",
    "range": "Range",
    "reinforcement": "Reinforcement",
    "taunt": "Taunt",
    "unyielding": "Unyielding",
}
_STATS = {"atk": "ATK", "def": "DEF", "hp": "HP"}
_RESTRICTIONS = {"half-damage": "half damage", "cannot-attack": "cannot attack"}


def keywords_of(card: AnyCard) -> tuple[str, ...]:
    """The ids of those that it has, gives or looks for."""
    found = set(_keywords_in(card))
    return tuple(keyword for keyword in KEYWORDS if keyword in found)


def _keywords_in(part: object) -> Iterator[str]:
    if isinstance(part, v.Freeze | v.FreezeSlot) or (isinstance(part, v.Group) and part.having == "frozen"):
        yield "frozen"
    if isinstance(part, tuple):
        for item in part:
            yield from _keywords_in(item)
    elif isinstance(part, msgspec.Struct):
        yield from getattr(part, "keywords", ())
        for field, value in msgspec.structs.asdict(part).items():
            if value and field in KEYWORDS:  # a keyword with a value is a field of that name
                yield field
            yield from _keywords_in(value)


def trait_name(trait: Trait) -> str:
    """Such as "+10 ATK", "Range", "Taunt 0-1" or "half damage"."""
    if trait.id in _STATS:
        return f"{trait.numbers[0]:+} {_STATS[trait.id]}"
    name = KEYWORDS.get(trait.id) or _RESTRICTIONS[trait.id]
    return f"{name} {'-'.join(map(str, dict.fromkeys(trait.numbers)))}" if trait.numbers else name


def trait_names(traits: Iterable[Trait]) -> list[str]:
    return [trait_name(trait) for trait in traits]
