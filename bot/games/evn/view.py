"""What a player or a spectator knows of an EvN duel. Anything not listed here cannot be shown."""

from typing import ClassVar, Literal

import msgspec

from bot.engine.events import Seen
from bot.engine.formats import Upgrades
from bot.engine.moves import Move
from bot.engine.state import Result
from bot.games.evn.upgrades import view_from_1
from bot.games.traits import Trait

Phase = Literal["leaders", "recruits", "redraw", "preparation", "combat", "emplacement"]
LinkKind = Literal["attack", "event", "ambush", "activated", "triggered", "reinforcement"]
ActionKind = Literal["recruit", "attack", "cast", "invoke", "equip", "set", "spring", "activate"]
Stats = tuple[int, int, int]
"""ATK, DEF and HP."""
Until = Literal["turn-ends", "it-leaves"] | int
"""A number is the later turn through which an effect lasts."""
WhyNot = Literal[
    "", "cue", "condition", "hp", "target", "answering", "set-up", "phase", "recruited",
    "soul-slot", "realm-slot", "caster", "taken", "carrier", "unmanned",
]  # fmt: skip
"""What stands in the way of a hidden card. Empty for nothing."""


class _Part(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Spot(_Part, frozen=True, kw_only=True):
    """A soul slot or a realm slot on either side."""

    seat: int
    slot: str


class LastingView(_Part, frozen=True, kw_only=True):
    gives: tuple[Trait, ...]
    until: Until


class FighterView(_Part, frozen=True, kw_only=True):
    """A Soul or a Realm on its slot."""

    card: str
    stats: Stats
    """As they are now; HP is what is left."""
    max_hp: int
    printed: Stats
    down: bool = False
    """Captured or shattered."""
    line: int = 0
    """1 in the Front Line. 0 for a Realm or a captured Soul."""
    armament: str | None = None
    keywords: tuple[Trait, ...] = ()
    """Those that it has now."""
    frozen: bool = False
    """The Soul itself, or through its slot."""
    barred: bool = False
    """An effect forbids it to attack."""
    attacks_left: int = 0
    """How often it could still attack in this turn. 0 outside its controller's turn."""
    lasting: tuple[LastingView, ...] = ()
    frost: tuple[Until, ...] = ()
    """The end of each effect that makes its slot Frozen."""


class SlotView(_Part, frozen=True, kw_only=True):
    name: str
    """L, 2A-2B, 1A-1D, 0A-0H; the realm slots are R1-R3."""
    rank: int
    parent: str | None = None
    """The slot directly above it. None for the altar and for realm slots."""
    fighter: FighterView | None = None
    proactive: bool = False
    blocked: bool = False
    """Empty, and behind a captured Soul."""
    frozen: bool = False
    """Frozen lies on the slot."""
    ambush: bool = False
    """A face-down Ambush lies here."""


class SideView(_Part, frozen=True, kw_only=True):
    slots: tuple[SlotView, ...]
    """The altar first, then rank by rank towards the rift."""
    realms: tuple[SlotView, ...]
    hand: int
    deck: int
    elysium: tuple[str, ...] = ()
    exile: tuple[str, ...] = ()
    event: str | None = None
    """The card in the event slot."""
    turns: int = 0
    """How many turns this player has begun."""
    turns_left: int | None = None
    """For a Decked Out player, how many of their turns may still end, the last one in defeat."""
    shown: tuple[str, ...] = ()
    """Cards that everybody has seen go into the hand, and that must still be there."""


class LinkView(_Part, frozen=True, kw_only=True):
    seat: int
    kind: LinkKind
    card: str
    """The attacker, or the card whose effect it is."""
    source: str | None = None
    """The slot that it comes from."""
    targets: tuple[Spot, ...] = ()
    negated: bool = False


class LastMove(_Part, frozen=True, kw_only=True):
    """The last action taken, to mark on the board."""

    seat: int
    kind: ActionKind
    card: str | None = None
    """None for an Ambush that was set."""
    source: Spot | None = None
    targets: tuple[Spot, ...] = ()


class HiddenCard(_Part, frozen=True, kw_only=True):
    card: str
    slot: str | None = None
    """Where a face-down Ambush lies. None in the hand."""
    why_not: WhyNot = ""


class Preview(_Part, frozen=True, kw_only=True):
    """What a move would do if nobody answered it, found by playing it out on a copy."""

    move: Move
    outcome: tuple[Seen, ...] = ()
    then: tuple[Seen, ...] = ()
    """What the links already on the chain would do afterwards."""
    answers: tuple[str, ...] = ()
    """The cards with which the player could answer this move of their own."""


class Question(_Part, frozen=True, kw_only=True):
    kind: str
    """The kind of the decision's first choice."""
    card: str | None = None
    """The card whose effect asks."""
    spot: Spot | None = None
    """The slot that the effect comes from, or of the Soul that is to move."""
    count: int = 0
    """Cards still to discard, or set-up recruits left with this one."""
    slots: tuple[str, ...] = ()
    """Where some Soul of the hand could be recruited."""
    idle: bool = False
    """The player has done nothing yet in this turn of theirs."""


class Secrets(_Part, frozen=True, kw_only=True):
    """What one seat knows beyond the spectators."""

    seat: int
    hand: tuple[HiddenCard, ...] = ()
    ambushes: tuple[HiddenCard, ...] = ()
    question: Question | None = None
    """The seat's open decision."""
    offered: tuple[str, ...] = ()
    """The cards to choose from when picking a Leader, searching the deck or recovering from the Elysium."""
    previews: tuple[Preview, ...] = ()


class View(_Part, frozen=True, kw_only=True):
    sides: tuple[SideView, SideView]
    phase: Phase
    turn: int
    turn_player: int
    first_player: int | None = None
    """None until the Leaders are shown."""
    deciders: tuple[int, ...] = ()
    chain: tuple[LinkView, ...] = ()
    """Oldest first."""
    last: LastMove | None = None
    result: Result | None = None
    secrets: Secrets | None = None
    """None for spectators."""

    upgrades: ClassVar[Upgrades] = {1: view_from_1}
