"""The parts that card makers compose abilities from."""

from typing import Annotated, Literal

import msgspec

STEP = 5
"""Damage, healing and paid HP are multiples of this."""
TOP_RANK = 3

Rank = Annotated[int, msgspec.Meta(ge=0, le=TOP_RANK)]
Amount = Annotated[int, msgspec.Meta(ge=0, le=995, multiple_of=STEP)]
Positive = Annotated[int, msgspec.Meta(ge=STEP, le=995, multiple_of=STEP)]
Change = Annotated[int, msgspec.Meta(ge=-995, le=995)]
Few = Annotated[int, msgspec.Meta(ge=1, le=20)]

Attribute = Literal["light", "dark"]
Keyword = Literal["dual-wielding", "precision", "range", "unyielding", "frozen"]
Until = Literal["turn-ends", "its-next-turn-ends", "it-leaves"]
Player = Literal["you", "opponent"]
Role = Literal["self", "target", "leader", "attacker", "defender", "caster", "recruit"]
"""One card, by its part in what is happening. An Event's or Ambush's "self" is the Soul that casts or springs it."""
Cue = Literal["any-time", "attacked", "opponent-attacks", "attacking", "opponent-casts", "opposing-effect"]
"""What must be on the chain for an Ambush or a Fast effect."""
Moment = Literal[
    "turn-starts",
    "turn-ends",
    "after-attacking",
    "after-attacked",
    "captures",
    "your-soul-captured",
    "opposing-soul-captured",
    "you-recruit",
    "you-invoke",
    "you-equip",
    "you-spring",
]


class Part(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Group(Part, frozen=True, kw_only=True):
    """Cards on the field. As a `target` it means one of them; anywhere else, all."""

    what: Literal["soul", "realm", "captured-soul"] = "soul"
    side: Literal["your", "opposing", "either"] = "opposing"
    line: Literal["front", "second", "any"] = "front"
    """For active Souls only."""
    max_rank: Rank = TOP_RANK
    attribute: Attribute | None = None
    having: Literal["damage", "armament", "ambush", "frozen"] | None = None
    underlings: bool = False
    """Only Underlings of "self"."""
    other: bool = False
    """Not "self"."""
    leader: bool = True
    """False leaves the Leaders out."""


UNDERLINGS = Group(side="your", line="any", underlings=True)


class Count(Part, frozen=True, kw_only=True):
    of: Group
    at_least: Few = 1


Condition = Literal["behind"] | Count
"""Public facts only. A player is "behind" while they have fewer active Souls than their opponent."""


class Bonus(Part, frozen=True, kw_only=True):
    atk: Change = 0
    defense: Change = msgspec.field(default=0, name="def")
    hp: Amount = 0
    keywords: tuple[Keyword, ...] = ()
    taunt: tuple[Rank, Rank] | None = None
    defiance: Amount = 0
    half_damage: bool = False
    cannot_attack: bool = False


class Berserk(Bonus, frozen=True, kw_only=True):
    until: Until = "it-leaves"
    turns: Few | None = None


class Verb(Part, frozen=True, kw_only=True, tag_field="do"):
    condition: Condition | None = msgspec.field(default=None, name="if")


class OnField(Verb, frozen=True, kw_only=True):
    to: Role | Group = "target"


class Lasting(OnField, frozen=True, kw_only=True):
    until: Until = "its-next-turn-ends"
    turns: Few | None = None
    """The affected player's next so many turns, instead of `until`."""


class Damage(OnField, frozen=True, kw_only=True, tag="damage"):
    amount: Positive
    per: Group | None = None


class Heal(OnField, frozen=True, kw_only=True, tag="heal"):
    amount: Positive
    per: Group | None = None


class Give(Lasting, frozen=True, kw_only=True, tag="give"):
    bonus: Bonus


class Freeze(Lasting, frozen=True, kw_only=True, tag="freeze"):
    pass


class FreezeSlot(Lasting, frozen=True, kw_only=True, tag="freeze-slot"):
    pass


class Cleanse(OnField, frozen=True, kw_only=True, tag="cleanse"):
    """End the lasting effects on a Soul, and Frozen on its slot."""


class Capture(OnField, frozen=True, kw_only=True, tag="capture"):
    pass


class Remove(OnField, frozen=True, kw_only=True, tag="remove"):
    """Take a card off the field, which frees its slot."""

    into: Literal["hand", "elysium", "exile"]


class Revive(OnField, frozen=True, kw_only=True, tag="revive"):
    hp: Positive | None = None
    """At most this much HP; without it, all."""


class Relocate(OnField, frozen=True, kw_only=True, tag="move"):
    """Move a Soul to a slot that it could be recruited onto."""


class Disarm(OnField, frozen=True, kw_only=True, tag="disarm"):
    pass


class Sweep(OnField, frozen=True, kw_only=True, tag="sweep"):
    """Send the Ambush under a Soul to the Elysium."""


class Negate(Verb, frozen=True, kw_only=True, tag="negate"):
    """Stop the attack or effect that this answers."""


class OnPlayer(Verb, frozen=True, kw_only=True):
    count: Few = 1
    who: Player = "you"


class Draw(OnPlayer, frozen=True, kw_only=True, tag="draw"):
    pass


class Discard(OnPlayer, frozen=True, kw_only=True, tag="discard"):
    pass


class Mill(OnPlayer, frozen=True, kw_only=True, tag="mill"):
    """Send cards from the top of a deck to the Elysium."""


class Muster(Verb, frozen=True, kw_only=True, tag="muster"):
    """Allow more recruits in this turn."""

    count: Few = 1


class Fetch(Verb, frozen=True, kw_only=True):
    type: Literal["soul", "event", "armament", "ambush", "realm"] | None = None
    max_rank: Rank = TOP_RANK
    attribute: Attribute | None = None


class Search(Fetch, frozen=True, kw_only=True, tag="search"):
    """From the deck to the hand."""


class Recover(Fetch, frozen=True, kw_only=True, tag="recover"):
    """From the Elysium to the hand."""


class Recycle(Verb, frozen=True, kw_only=True, tag="recycle"):
    """Shuffle the Souls in the Elysium into the deck."""


Effect = (
    Damage
    | Heal
    | Give
    | Freeze
    | FreezeSlot
    | Cleanse
    | Capture
    | Remove
    | Revive
    | Relocate
    | Disarm
    | Sweep
    | Negate
    | Draw
    | Discard
    | Mill
    | Muster
    | Search
    | Recover
    | Recycle
)
Effects = Annotated[tuple[Effect, ...], msgspec.Meta(min_length=1, max_length=6)]


class Ability(Part, frozen=True, kw_only=True):
    effects: Effects
    target: Group | None = None
    condition: Condition | None = msgspec.field(default=None, name="if")


class Activated(Ability, frozen=True, kw_only=True):
    pay_hp: Amount = 0
    fast: bool = False
    when: Cue = "any-time"


class Trigger(Ability, frozen=True, kw_only=True):
    when: Moment


class Static(Part, frozen=True, kw_only=True):
    to: Literal["self"] | Group
    bonus: Bonus
    condition: Condition | None = msgspec.field(default=None, name="if")
    stacks: bool = True
    """False if a player's copies of the card count as one."""
