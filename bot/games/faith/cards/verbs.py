"""What an effect can do. Each verb is a type that has only the fields which it reads."""

from __future__ import annotations

from typing import Annotated, Literal

import msgspec

from bot.games.faith.cards.selectors import (
    ANY_CARD,
    CardType,
    Change,
    Condition,
    Count,
    Group,
    Number,
    Part,
    Player,
    Positive,
    Role,
    Sort,
)

Keyword = Literal[
    "indestructible", "unblockable", "miracle-ward", "sin-ward", "first-strike", "stalwart", "lure",
    "must-attack", "must-block", "cannot-attack", "cannot-retreat",
    "vanguard", "sudden", "homing", "reclaim",
]  # fmt: skip
PRINTED_ONLY: tuple[Keyword, ...] = ("vanguard", "sudden", "homing", "reclaim")
"""They work as a card is played or fused, so nothing can give them."""
Status = Literal[
    "shelter", "guard", "passage", "truce", "sinless", "steadfast", "mortal", "veiled", "resting", "peace",
    "no-draw", "open-top", "foresight",
]  # fmt: skip
"""What can hold for a player."""
Until = Literal["combat-ends", "turn-ends", "your-next-turn", "your-next-turn-ends"]
OwnMoment = Literal[
    "enter", "attack", "blocked", "block", "hit", "hurts-player", "hurts-hero", "hurts", "reveals", "leave", "falls"
]
"""Something happens to the card, or to the Hero that carries it."""
PlayerMoment = Literal[
    "turn-start", "turn-end", "attacked", "combat-end", "hero-enters", "heroes-destroyed",
    "play", "gain", "draw", "draw-card", "discard",
]  # fmt: skip
Whose = Literal["your", "opposing", "either"]
Escape = Literal["hand", "bottom", "exile"]


class Further(Part, frozen=True, kw_only=True):
    """A cost beside Wisdom."""

    discard: Literal["card", "same-type", "same-cost"] | None = None
    """One card: any, one of the target's type, or a Hero that costs as much as the one that this card has Exiled."""
    bury: Literal["hero", "this"] | None = None
    """A Hero from your Battle Zone, or the card whose ability it is."""


NO_FURTHER = Further()


class More(Part, frozen=True, kw_only=True):
    """Another amount, under a condition."""

    amount: Positive
    condition: Condition = msgspec.field(name="if")


class Verb(Part, frozen=True, kw_only=True, tag_field="do"):
    condition: Condition | None = msgspec.field(default=None, name="if")


class OnPlayer(Verb, frozen=True, kw_only=True):
    to: Player = "you"


class Counted(Verb, frozen=True, kw_only=True):
    amount: Positive = 1
    per: Count | None = None
    more: More | None = None


class CountedOnPlayer(Counted, frozen=True, kw_only=True):
    to: Player = "you"


class Damage(CountedOnPlayer, frozen=True, kw_only=True, tag="damage"):
    pass


class Gain(CountedOnPlayer, frozen=True, kw_only=True, tag="gain"):
    pass


class Lose(CountedOnPlayer, frozen=True, kw_only=True, tag="lose"):
    """Neither damage nor a payment."""


class Draw(CountedOnPlayer, frozen=True, kw_only=True, tag="draw"):
    fill: bool = False
    """The amount is the size of the hand afterwards."""


class Discard(CountedOnPlayer, frozen=True, kw_only=True, tag="discard"):
    """At random."""


class Shed(OnPlayer, frozen=True, kw_only=True, tag="shed"):
    """The player discards cards of their own choice."""

    amount: Positive | Literal["any"] = 1
    type: CardType | None = None
    """They show their hand first, and choose among these."""


class Ready(CountedOnPlayer, frozen=True, kw_only=True, tag="ready"):
    pass


class Spend(OnPlayer, frozen=True, kw_only=True, tag="spend"):
    amount: Positive | Literal["all"] = 1


class AddWisdom(CountedOnPlayer, frozen=True, kw_only=True, tag="add-wisdom"):
    spent: bool = False


class Reveal(OnPlayer, frozen=True, kw_only=True, tag="reveal"):
    cards: Literal["random", "hand"] = "random"


class TurnUp(CountedOnPlayer, frozen=True, kw_only=True, tag="turn-up"):
    """Show the top cards of a deck."""

    into: Literal["top", "bottom", "sea"] = "top"


class Look(Counted, frozen=True, kw_only=True, tag="look"):
    """At the top cards of your deck."""

    then: Literal["arrange", "take", "place"]
    """Put them in order; take one and send the rest to the bottom; or send them to the top, the bottom or the Sea."""


class Search(OnPlayer, frozen=True, kw_only=True, tag="search"):
    card: Sort = ANY_CARD
    pile: Literal["deck", "sea", "deck-or-sea"] = "deck"
    into: Literal["hand", "top", "battle", "preparation"] = "hand"
    amount: Positive | Literal["any"] = 1
    """At most."""


class Raid(Verb, frozen=True, kw_only=True, tag="raid"):
    """The opponent shows you their deck, and you send a card from it to their Sea."""

    card: Sort = ANY_CARD


class Gather(OnPlayer, frozen=True, kw_only=True, tag="gather"):
    """Every card of a sort leaves the player's Sea."""

    card: Sort = ANY_CARD
    into: Literal["hand", "exile"]


class ShuffleHand(OnPlayer, frozen=True, kw_only=True, tag="shuffle-hand"):
    """Into the deck."""


class Summon(Verb, frozen=True, kw_only=True, tag="summon"):
    """You may bring a Hero from your hand."""

    card: Sort = ANY_CARD
    how: Literal["put", "play"]
    """Put it into your Battle Zone, or play it for free."""


class Grant(OnPlayer, frozen=True, kw_only=True, tag="grant"):
    status: Status
    until: Until = "turn-ends"


class Cheapen(Counted, frozen=True, kw_only=True, tag="cheapen"):
    """Your next card in this turn."""


class Token(OnPlayer, frozen=True, kw_only=True, tag="token"):
    card: str


class Retreat(OnPlayer, frozen=True, kw_only=True, tag="retreat"):
    """The player moves a Hero of their choice from battle to Preparation."""


class OnCards(Verb, frozen=True, kw_only=True):
    to: Role | Group = "target"


class Wound(OnCards, frozen=True, kw_only=True, tag="wound"):
    """Damage to Heroes."""

    amount: Positive = 1


class Destroy(OnCards, frozen=True, kw_only=True, tag="destroy"):
    pass


class Bury(OnCards, frozen=True, kw_only=True, tag="bury"):
    pass


class Send(OnCards, frozen=True, kw_only=True, tag="send"):
    """Off the field, or out of a Sea."""

    into: Literal["hand", "deck", "exile"]
    with_equipment: bool = False


class Confine(OnCards, frozen=True, kw_only=True, tag="confine"):
    """Exile a Hero until this card leaves the field. It then goes to its owner's hand."""


class Station(OnCards, frozen=True, kw_only=True, tag="station"):
    """A card goes to a player's Battle Zone, without entering."""

    side: Literal["you", "its-controller", "owner"] = "you"


class Unequip(OnCards, frozen=True, kw_only=True, tag="unequip"):
    """Its equipment goes to Preparation."""


class Boost(OnCards, frozen=True, kw_only=True, tag="boost"):
    stats: tuple[Change, Change]
    per: Count | None = None
    until: Literal["turn-ends", "your-next-turn", "your-next-turn-ends"] = "turn-ends"


class Give(OnCards, frozen=True, kw_only=True, tag="give"):
    keyword: Keyword
    until: Until = "turn-ends"


class Shield(OnCards, frozen=True, kw_only=True, tag="shield"):
    """Prevent the next damage to a Hero in this turn."""

    amount: Positive = 1


class Mark(OnCards, frozen=True, kw_only=True, tag="mark"):
    """A counter or a marker, which lasts until the card leaves the field."""

    counter: Literal["plain", "indestructible"] | tuple[Change, Change] = "plain"


class Withdraw(OnCards, frozen=True, kw_only=True, tag="withdraw"):
    pass


class Salt(OnCards, frozen=True, kw_only=True, tag="salt"):
    pass


class Fuse(OnCards, frozen=True, kw_only=True, tag="fuse"):
    """For free, if its Legendary is in your Extra deck."""


class Copy(Verb, frozen=True, kw_only=True, tag="copy"):
    """The first target becomes a copy of the second."""


class Resurrect(Verb, frozen=True, kw_only=True, tag="resurrect"):
    """The first target leaves its Sea for the zone that is the second."""


class Counter(Verb, frozen=True, kw_only=True, tag="counter"):
    pass


class Redirect(Verb, frozen=True, kw_only=True, tag="redirect"):
    """Move one of the Heroes that the queued target aims at to another legal target."""


class Nesting(Verb, frozen=True, kw_only=True):
    effects: Effects


class All(Nesting, frozen=True, kw_only=True, tag="all"):
    """Several effects under one condition."""


class May(Nesting, frozen=True, kw_only=True, tag="may"):
    """The player chooses whether to pay and have the effects, in which they are "you"."""

    to: Player = "you"
    pay: Number = 0


class Offer(Nesting, frozen=True, kw_only=True, tag="offer"):
    """The opponent takes `effects` or `others`, and you get the rest. In each its taker is "you"."""

    others: Effects


class Later(Nesting, frozen=True, kw_only=True, tag="later"):
    """A trigger that lasts for a while, with or without its card."""

    when: OwnMoment | PlayerMoment
    of: Role | Whose = "either"
    """The Hero or the player that the moment must be about."""
    until: Until = "turn-ends"


class Save(Nesting, frozen=True, kw_only=True, tag="save"):
    """If the Hero would be destroyed in this turn, it goes elsewhere, and the effects happen."""

    to: Role | Group = "target"
    into: Escape


Effect = (
    Damage | Gain | Lose | Draw | Discard | Shed | Ready | Spend | AddWisdom | Reveal | TurnUp | Look | Search | Raid
    | Gather | ShuffleHand | Summon | Grant | Cheapen | Token | Retreat
    | Wound | Destroy | Bury | Send | Confine | Station | Unequip | Boost | Give | Shield | Mark | Withdraw | Salt
    | Fuse | Copy | Resurrect | Counter | Redirect
    | All | May | Offer | Later | Save
)  # fmt: skip
Effects = Annotated[tuple[Effect, ...], msgspec.Meta(min_length=1)]
