"""A card and rules.toml, as the files hold them: abilities, standing rules, and the ways to play a card."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from bot.engine.cards import Card
from bot.games.faith.cards import verbs
from bot.games.faith.cards.selectors import (
    ANY_CARD,
    CardType,
    Condition,
    Count,
    Group,
    Number,
    Part,
    Positive,
    Sort,
    Targets,
)
from bot.games.faith.cards.verbs import (
    NO_FURTHER,
    Effect,
    Effects,
    Escape,
    Further,
    Keyword,
    OwnMoment,
    PlayerMoment,
    Status,
    Whose,
)

Cue = Literal[
    "attacked", "attacked-or-blocked", "unblocked", "opposing-miracle",
    "hero-destroyed", "hero-slain", "opposing-draws", "opposing-sin", "opposing-arrival",
]  # fmt: skip
"""What a card in hand answers. Those of the first line hold for a while, and the others for one window."""


class Rules(Part, frozen=True, kw_only=True):
    faith: Positive
    opening_hand: Positive
    mulligans: Positive
    hand_limit: Positive
    wisdom_deck: Positive
    deck_size: tuple[Positive, Positive]
    extra_size: Number
    copies: Positive
    legendary_copies: Positive
    sin_faith: Number
    equipment_moves: Positive
    base_set: str = ""
    empty_rounds: Positive = 3


class Ability(Part, frozen=True, kw_only=True):
    """A trigger, or with "activated" an ability that its player uses."""

    when: OwnMoment | PlayerMoment | Literal["activated"]
    effects: Effects
    targets: Targets = ()
    condition: Condition | None = msgspec.field(default=None, name="if")
    pay: Number = 0
    """Wisdom: the price of an activated ability, or what a trigger asks for as it resolves."""
    also: Further = NO_FURTHER
    once_a: Literal["turn", "round"] | None = None
    """Without it a trigger has no limit, and an activated ability works once a turn."""

    whose: Whose | None = None
    """For a player's moment, where it is "your" if not given. An activated ability with "your" needs your turn."""
    card: Sort = ANY_CARD
    """What must be played or revealed."""
    first: bool = False
    """Only the player's first such card of the turn."""
    at_least: Positive = 1
    """The least that the moment's number may be."""
    used_by: Literal["you", "confined"] = "you"
    """The latter is the owner of the Hero that this card has Exiled."""


class Static(Part, frozen=True, kw_only=True, tag_field="rule"):
    """It holds while its card is in a Battle Zone."""


class Conditional(Static, frozen=True, kw_only=True):
    condition: Condition | None = msgspec.field(default=None, name="if")


class Bonus(Conditional, frozen=True, kw_only=True, tag="bonus"):
    """Its group goes by printed stats and counters, so that bonuses cannot feed each other."""

    to: Literal["self"] | Group = "self"
    stats: tuple[Number, Number] = (0, 0)
    keywords: tuple[Keyword, ...] = ()


class Has(Static, frozen=True, kw_only=True, tag="status"):
    status: Status


class Discount(Conditional, frozen=True, kw_only=True, tag="discount"):
    amount: Positive
    floor: Number
    type: CardType | None = None
    first: bool = False
    """Only for the first such card in each of your turns, and for no fusion."""


class Toll(Static, frozen=True, kw_only=True, tag="toll"):
    """The opponent pays Faith as a further cost."""

    amount: Positive
    type: CardType


class Elude(Static, frozen=True, kw_only=True, tag="elude"):
    """Heroes of this Strength or more cannot block it."""

    min_strength: Positive


class Strike(Static, frozen=True, kw_only=True, tag="strike"):
    """What it deals unblocked, in place of its Strength."""

    per: Count


class Adjust(Static, frozen=True, kw_only=True, tag="adjust"):
    """Your gains or your first draw of a turn by an effect grow, or each unblocked Hero's damage to you shrinks."""

    what: Literal["gain", "first-draw", "unblocked"]
    amount: Positive = 1


class Instead(Conditional, frozen=True, kw_only=True, tag="instead"):
    """When that would happen to the Hero, it goes elsewhere. With "bury-this" it stays, and its equipment goes."""

    what: Literal["damage", "destruction", "sea"]
    into: Escape | Literal["bury-this"]
    effects: tuple[Effect, ...] = ()


class Preview(Static, frozen=True, kw_only=True, tag="preview"):
    """Before its own ability draws, you look at the cards, and may pay for the effects."""

    pay: Number
    effects: Effects


class Perish(Static, frozen=True, kw_only=True, tag="perish"):
    """It is buried whenever the condition holds."""

    condition: Condition = msgspec.field(name="if")


AnyStatic = Bonus | Has | Discount | Toll | Elude | Strike | Adjust | Instead | Preview | Perish


class Alternative(Part, frozen=True, kw_only=True):
    """Another way to play a card. What it leaves out is as printed."""

    cost: Number | None = None
    also: Further = NO_FURTHER
    condition: Condition | None = msgspec.field(default=None, name="if")
    when: Cue | None = None
    """For a Hero, which can then be played in that window."""
    into: Literal["battle", "attack"] | None = None
    """Where a Hero enters: the Battle Zone, or there as an unblocked attacker."""
    targets: Targets = ()
    effects: tuple[Effect, ...] = ()
    """A Hero's happen once it has entered."""


class FaithCard(Card, frozen=True, kw_only=True, rename="kebab"):
    number: Annotated[int, msgspec.Meta(ge=1)] | None = None
    """Only a token has none."""
    set: Annotated[str, msgspec.Meta(pattern="^[A-Z]{0,5}$")] = ""
    base: bool = False
    """It counts as part of the base set, though it was printed in another."""
    type: CardType
    cost: Number
    legendary: bool = False
    token: bool = False

    stats: tuple[Number, Positive] | None = None
    """An Artifact that has them can block."""
    basic: str | None = None
    """The Hero that a Legendary Hero is laid on."""
    equipment: bool = False
    bonus: tuple[Number, Number] = (0, 0)
    wins_with: tuple[str, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    """On equipment, they are its Hero's."""
    abilities: tuple[Ability, ...] = ()
    statics: tuple[AnyStatic, ...] = ()

    when: Cue | None = None
    targets: Targets = ()
    effects: tuple[Effect, ...] = ()
    also: Further = NO_FURTHER
    exiled: bool = False
    """It is Exiled once it has resolved."""
    alternative: Alternative | None = None

    @property
    def fleeting(self) -> bool:
        """A Miracle or a Sin."""
        return self.type in ("miracle", "sin")


def every_effect(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """With those inside others."""
    for effect in effects:
        yield effect
        if isinstance(effect, verbs.Nesting):
            yield from every_effect(effect.effects)
        if isinstance(effect, verbs.Offer):
            yield from every_effect(effect.others)
