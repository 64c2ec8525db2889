"""Which keywords a card has or deals with, what they mean, and the names of keywords and bonuses."""

from collections.abc import Iterable, Iterator

import msgspec

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.kinds import AnyCard, Keyworded
from bot.games.evn.cards.traits import keywords_in, traits_from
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
_MEANINGS = {
    "defiance": "{name}: its attackers take {numbers} damage.",
    "dual-wielding": "{name}: two attacks a turn.",
    "frozen": "{name}: it cannot attack, and no Soul can be recruited in front of it.",
    "precision": "{name}: its attacks ignore DEF.",
    "range": "{name}: it also attacks from one line behind the Front Line.",
    "taunt": "{name}: in the Front Line, it keeps attacks off your rank {numbers} Souls (except Souls with Taunt).",
    "unyielding": "{name}: immune to opposing effects of {rank} or less.",
}
_STATS = {"atk": "ATK", "def": "DEF", "hp": "HP"}
_RESTRICTIONS = {"half-damage": "half damage", "cannot-attack": "cannot attack"}


def keywords_of(card: AnyCard) -> tuple[str, ...]:
    """The ids of those that it has, gives or looks for."""
    found = {trait.id for trait in traits_named(card)}
    found.update(field for field in ("berserk", "moral", "reinforcement") if getattr(card, field, None))
    return tuple(keyword for keyword in KEYWORDS if keyword in found)


def traits_named(part: object) -> Iterator[Trait]:
    """The keywords that a bonus can give, with their numbers, wherever a card or a part of one names them."""
    if isinstance(part, v.Freeze | v.FreezeSlot) or (isinstance(part, v.Group) and part.having == "frozen"):
        yield Trait("frozen")
    elif isinstance(part, v.Bonus | Keyworded):
        yield from keywords_in(traits_from(part.printed() if isinstance(part, Keyworded) else part))
    if isinstance(part, tuple | msgspec.Struct):
        for item in part if isinstance(part, tuple) else msgspec.structs.astuple(part):
            yield from traits_named(item)


def meaning(trait: Trait, rank: int | None = None) -> str:
    """Such as "Defiance 10: its attackers take 10 damage." `rank` is that of the Soul that has it, if it is known."""
    return _MEANINGS[trait.id].format(
        name=trait_name(trait), numbers=_numbers(trait), rank="its rank" if rank is None else f"rank {rank}"
    )


def _numbers(trait: Trait) -> str:
    return "-".join(map(str, dict.fromkeys(trait.numbers)))


def trait_name(trait: Trait) -> str:
    """Such as "+10 ATK", "Range", "Taunt 0-1" or "half damage"."""
    if trait.id in _STATS:
        return f"{trait.numbers[0]:+} {_STATS[trait.id]}"
    name = KEYWORDS.get(trait.id) or _RESTRICTIONS[trait.id]
    return f"{name} {_numbers(trait)}" if trait.numbers else name


def trait_names(traits: Iterable[Trait]) -> list[str]:
    return [trait_name(trait) for trait in traits]
