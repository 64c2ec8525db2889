"""All that a card file and rules.toml may hold."""

from typing import Annotated, Literal

import msgspec

from bot.engine.cards import Card

Count = Annotated[int, msgspec.Meta(ge=0, le=99)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=99)]
Keyword = Literal["indestructible", "unblockable", "miracle-ward", "sin-ward", "vanguard"]
When = Literal[
    "enter", "attack", "blocked", "hit", "hero-enters", "miracle-played", "turn-start", "turn-end", "activated", "cast"
]
Target = Literal[
    "player", "hero", "card", "queued", "fallen", "zone", "plain-hero", "model",
    "attacker", "attackers", "armed-foe", "bystander",
]  # fmt: skip
Selector = Literal["you", "opponent", "target", "self", "other-attackers", "opposing-heroes", "everything"]
PlayerVerb = Literal[
    "damage", "gain", "draw", "ready", "add-wisdom", "discard", "show-hand", "show-top", "shelter", "guard", "passage"
]
PieceVerb = Literal["destroy", "boost", "evade", "withdraw", "strip", "salt"]
OtherVerb = Literal["search-hand", "search-top", "arrange", "counter", "resurrect", "copy", "truce"]
CardType = Literal["hero", "artifact", "miracle", "sin"]


class _Data(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    pass


class Rules(_Data, frozen=True, kw_only=True):
    faith: Positive
    opening_hand: Positive
    mulligans: Positive
    hand_limit: Positive
    wisdom_deck: Positive
    deck_size: tuple[Positive, Positive]
    extra_size: Count
    copies: Positive
    legendary_copies: Positive
    sin_faith: Count
    equipment_moves: Positive


class More(_Data, frozen=True, kw_only=True):
    """Another amount, while a certain Hero is in your Battle Zone."""

    hero: str
    amount: Positive


class Effect(_Data, frozen=True, kw_only=True):
    do: PlayerVerb | PieceVerb | OtherVerb
    to: Selector = "you"
    amount: Positive = 1
    stats: tuple[int, int] = (0, 0)
    type: CardType | None = None
    """What a Search looks for, or the shown card that earns a draw."""
    per_hero_of: Literal["target", "opponent"] | None = None
    """Multiplies by the Heroes in that player's Battle Zone."""
    only: tuple[str, ...] = ()
    spare: tuple[str, ...] = ()
    if_you_control: str | None = None
    more: More | None = None


class Ability(_Data, frozen=True, kw_only=True):
    when: When
    effects: tuple[Effect, ...]
    targets: tuple[Target, ...] = ()
    pay: Count = 0
    """Wisdom: the price of an activated ability, or what a trigger asks for as it resolves."""
    once_a: Literal["turn", "round"] = "turn"


class Companion(_Data, frozen=True, kw_only=True):
    hero: str
    bonus: tuple[Count, Count]


class Discount(_Data, frozen=True, kw_only=True):
    amount: Positive
    floor: Count
    type: CardType | None = None
    on: str | None = None
    """The Hero who must carry the equipment."""


class FaithCard(Card, frozen=True, kw_only=True, rename="kebab"):
    number: Annotated[int, msgspec.Meta(ge=1)]
    type: CardType
    cost: Count
    legendary: bool = False

    stats: tuple[Count, Positive] | None = None
    basic: str | None = None
    """The Hero that a Legendary Hero is laid on."""
    companion: Companion | None = None

    equipment: bool = False
    bonus: tuple[Count, Count] = (0, 0)
    aura: tuple[Count, Count] | None = None
    """For the Heroes in its controller's Battle Zone."""
    discount: Discount | None = None
    wins_with: tuple[str, ...] = ()

    keywords: tuple[Keyword, ...] = ()
    """On equipment, they are its Hero's."""
    abilities: tuple[Ability, ...] = ()

    when: Literal["attacked", "attacked-or-blocked"] | None = None
    targets: tuple[Target, ...] = ()
    effects: tuple[Effect, ...] = ()
    bury: bool = False
    """Burying a Hero from your Battle Zone is part of the cost."""
    wide_cost: Positive | None = None
    """The cost at which "plain-hero" and "model" reach into both Battle Zones."""

    @property
    def fleeting(self) -> bool:
        """A Miracle or a Sin."""
        return self.type in ("miracle", "sin")

    def all_abilities(self) -> tuple[Ability, ...]:
        if self.fleeting:
            return (Ability(when="cast", targets=self.targets, effects=self.effects),)
        return self.abilities
