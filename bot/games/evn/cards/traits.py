"""Stats and keywords in a form that adds up quickly."""

from typing import get_args

import msgspec

from bot.games.evn.cards.vocabulary import TOP_RANK, Bonus, Moment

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


def keyword_names(traits: Traits) -> list[str]:
    """Such as "Range" and "Taunt 0-1"."""
    names = [keyword.replace("-", " ").title() for keyword, mark in KEYWORD_MARKS.items() if traits.marks & mark]
    shielded = [rank for rank in range(TOP_RANK + 1) if traits.taunt >> rank & 1]
    lows = [rank for rank in shielded if rank - 1 not in shielded]
    highs = [rank for rank in shielded if rank + 1 not in shielded]
    names += [f"Taunt {low}-{high}" if low < high else f"Taunt {low}" for low, high in zip(lows, highs, strict=True)]
    return [*names, f"Defiance {traits.defiance}"] if traits.defiance else names


def bonus_names(traits: Traits) -> list[str]:
    """Such as "+10 ATK" and "Range", without the restrictions."""
    stats = ((traits.atk, "ATK"), (traits.defense, "DEF"), (traits.hp, "HP"))
    return [f"{value:+} {name}" for value, name in stats if value] + keyword_names(traits)


def in_brief(traits: Traits) -> str:
    """A bonus in a few words: "+10 ATK, half damage"."""
    rest = ((HALF_DAMAGE, "half damage"), (BARRED, "cannot attack"))
    return ", ".join(bonus_names(traits) + [words for mark, words in rest if traits.marks & mark])
