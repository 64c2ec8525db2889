"""Stats and keywords in a form that adds up quickly."""

from typing import get_args

import msgspec

from bot.games.evn.cards.vocabulary import TOP_RANK, Bonus, Moment
from bot.games.traits import Trait

# Marks are plain bits rather than an enum.Flag, whose operators cost more than a whole rule check.
DUAL_WIELDING = 1 << 0
PRECISION = 1 << 1
RANGE = 1 << 2
UNYIELDING = 1 << 3
FROZEN = 1 << 4
TAUNT = 1 << 5
BARRED = 1 << 6
HALF_DAMAGE = 1 << 7
# The rest say where the rules have to look, so that a field without such cards costs nothing.
BERSERK = 1 << 8
STATIC = 1 << 9
HOSTILE_STATIC = 1 << 10
ACTIVATED = 1 << 11
FAST = 1 << 12
ARMED = 1 << 13
TIMED = 1 << 14
WATCHES: dict[str, int] = {moment: 1 << bit for bit, moment in enumerate(get_args(Moment), 15)}
GRANTS = 15 + len(WATCHES)
"""`RANGE << GRANTS` marks a card whose Static Effect can give Range, and so on for the first eight marks."""
ALL_MARKS = tuple(1 << bit for bit in range(GRANTS + 8))

KEYWORD_MARKS = {
    "dual-wielding": DUAL_WIELDING,
    "precision": PRECISION,
    "range": RANGE,
    "unyielding": UNYIELDING,
    "frozen": FROZEN,
}


class Traits(msgspec.Struct, frozen=True, array_like=True, gc=False):
    atk: int = 0
    defense: int = 0
    hp: int = 0
    defiance: int = 0
    taunt: int = 0
    """One bit for each rank that it shields."""
    marks: int = 0

    def plus(self, other: "Traits") -> "Traits":
        return Traits(
            self.atk + other.atk,
            self.defense + other.defense,
            self.hp + other.hp,
            self.defiance + other.defiance,
            self.taunt | other.taunt,
            self.marks | other.marks,
        )


def traits_from(bonus: Bonus, marks: int = 0) -> Traits:
    taunt = sum(1 << rank for rank in range(bonus.taunt[0], bonus.taunt[1] + 1)) if bonus.taunt else 0
    for keyword in bonus.keywords:
        marks |= KEYWORD_MARKS[keyword]
    marks |= TAUNT * bool(taunt) | HALF_DAMAGE * bonus.half_damage | BARRED * bonus.cannot_attack
    return Traits(bonus.atk, bonus.defense, bonus.hp, bonus.defiance, taunt, marks)


def keywords_in(traits: Traits) -> list[Trait]:
    """Taunt comes once for each unbroken span of ranks, with the lowest and the highest."""
    found = [Trait(keyword) for keyword, mark in KEYWORD_MARKS.items() if traits.marks & mark]
    if traits.taunt:
        shielded = [rank for rank in range(TOP_RANK + 1) if traits.taunt >> rank & 1]
        lows = [rank for rank in shielded if rank - 1 not in shielded]
        highs = [rank for rank in shielded if rank + 1 not in shielded]
        found += [Trait("taunt", span) for span in zip(lows, highs, strict=True)]
    return [*found, Trait("defiance", (traits.defiance,))] if traits.defiance else found


def benefits_in(traits: Traits) -> list[Trait]:
    """Stats and keywords."""
    stats = (("atk", traits.atk), ("def", traits.defense), ("hp", traits.hp))
    return [Trait(stat, (value,)) for stat, value in stats if value] + keywords_in(traits)


def one_by_one(traits: Traits) -> tuple[Trait, ...]:
    """All of a bonus, as views and events hold it."""
    rest = (("half-damage", HALF_DAMAGE), ("cannot-attack", BARRED))
    return (*benefits_in(traits), *(Trait(name) for name, mark in rest if traits.marks & mark))
