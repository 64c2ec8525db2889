"""How a card picks out players and other cards, counts them, and asks about them."""

from typing import Annotated, Literal

import msgspec

Number = Annotated[int, msgspec.Meta(ge=0, le=99)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=99)]
Change = Annotated[int, msgspec.Meta(ge=-99, le=99)]
CardType = Literal["hero", "artifact", "miracle", "sin"]

Player = Literal["you", "opponent", "each", "target", "its-controller"]
"""The last is whoever controlled the first target as the ability began to resolve."""
Role = Literal["self", "target", "second-target", "it"]
"""Cards by their part in an ability.

On equipment "self" is its Hero. "it" is what the moment or the cue was about, or the Hero that a Search has put down.
"""
Side = Literal["your", "opposing", "either", "target", "its"]
"""The last is the side of the player whom the effect is done to, or else of the player who is the target."""


class Part(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    pass


class Group(Part, frozen=True, kw_only=True):
    """Cards in the Battle Zones."""

    side: Side = "either"
    type: Literal["hero", "card", "equipment"] = "hero"
    """A card is a Hero or an Artifact, carried or not. Equipment is what the Heroes that fit the rest carry."""
    among: Role | None = None
    named: tuple[str, ...] = ()
    spare: tuple[str, ...] = ()
    other: bool = False
    """Not "self", or as a second target not the first."""
    doing: Literal["attacking", "fighting", "idle"] | None = None
    equipped: bool = False
    legendary: bool = True
    """False leaves fused Heroes out."""
    min_strength: Positive | None = None
    max_strength: Number | None = None
    max_resistance: Positive | None = None
    frailer: bool = False
    """With less Resistance than "self"."""
    cost: Number | None = None


class Sort(Part, frozen=True, kw_only=True):
    """Cards that are not on the field, by their print."""

    types: tuple[CardType, ...] = ()
    named: tuple[str, ...] = ()
    equipment: bool = True
    """False leaves equipment out."""
    max_strength: Number | None = None
    min_cost: Positive | None = None
    max_cost: Number | Literal["counters"] | None = None
    cost: Number | Literal["same", "one-more"] | None = None
    """The words compare it with the first target."""
    other_name: bool = False
    """Than the first target's."""


ANY_CARD = Sort()


class OnField(Group, frozen=True, kw_only=True, tag_field="count", tag="field"):
    preparation: bool = False
    """The Preparation Zones count too."""


class InPile(Part, frozen=True, kw_only=True, tag_field="count"):
    side: Side = "your"


class InHand(InPile, frozen=True, kw_only=True, tag="hand"):
    """It has no `Sort`, as who is asked must not depend on hidden cards."""


class InSea(InPile, frozen=True, kw_only=True, tag="sea"):
    card: Sort = ANY_CARD


class OnTop(InPile, frozen=True, kw_only=True, tag="top"):
    """1 if the top card of the deck is public and fits."""

    card: Sort = ANY_CARD


class Played(InPile, frozen=True, kw_only=True, tag="played"):
    """In this turn."""

    card: Sort = ANY_CARD


class Those(Part, frozen=True, kw_only=True, tag_field="count", tag="those"):
    """The cards that the ability has so far shown, discarded, found or sent away, its cost and its cue included."""

    side: Side = "either"
    card: Sort = ANY_CARD
    measure: Literal["cards", "cost", "players"] = "cards"
    """How many they are, the highest cost among them, or how many players they came from."""
    every: Positive = 1
    """Counts each full so many as one."""
    plus: Number = 0


Count = Literal["that-much", "counters", "ready-wisdom"] | OnField | InHand | InSea | OnTop | Played | Those
"""The first is the number that belongs to the moment, such as the damage dealt."""


class Test(Part, frozen=True, kw_only=True):
    of: Count
    at_least: Positive | None = None
    """1 if neither bound is given."""
    at_most: Number | None = None


Condition = Literal["was-played", "first-card"] | Test
"""Public facts only. The words ask whether the Hero entered by being played, and whether you are yet to play a card."""


class APlayer(Part, frozen=True, kw_only=True, tag_field="pick", tag="player"):
    pass


class ACard(Group, frozen=True, kw_only=True, tag_field="pick", tag="card"):
    least: Annotated[int, msgspec.Meta(ge=0, le=1)] = 1
    most: Positive | Literal["any"] = 1


class AFallen(Part, frozen=True, kw_only=True, tag_field="pick", tag="fallen"):
    """A Hero in either Sea. Choosing one is a Search."""


class AZone(Part, frozen=True, kw_only=True, tag_field="pick", tag="zone"):
    """One of your two zones."""


class AQueued(Part, frozen=True, kw_only=True, tag_field="pick", tag="queued"):
    side: Literal["opposing", "either"] = "either"
    types: tuple[CardType, ...] = ()
    that: Literal["seeks-a-hero", "targets-a-hero"] | None = None
    """Only "seeks-a-hero" takes abilities as well as cards."""


Target = APlayer | ACard | AFallen | AZone | AQueued
Targets = Annotated[tuple[Target, ...], msgspec.Meta(max_length=2)]
