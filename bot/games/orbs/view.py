"""What a player or a spectator knows of an Orbs duel. Anything not listed here cannot be shown.

A square is named by file and rank, "a1" to "f7". Seat 0's home is rank 1, and seat 1's the last rank. Seat 0 looks up
the ranks with file a on its left; seat 1 looks down them with file a on its right.
"""

from typing import ClassVar, Literal

import msgspec

from bot.engine.formats import Upgrades
from bot.engine.moves import Move
from bot.engine.state import Result
from bot.games.orbs.upgrades import view_from_1
from bot.games.traits import Trait

NEAR_THE_END = 10
"""From this many turns left, the board and the status say how soon Soul hits will decide the duel."""

Phase = Literal["set-up", "draw", "act"]
WhyNot = Literal["", "entered", "orbs", "host", "room"]
"""What stands in the way of a card in the hand. Empty for nothing."""
Ray = tuple[int, int, int]
"""One direction of a pattern as the card's owner sees it: (right, forward, reach).

It covers `reach` strides of (right, forward), up to the first card. Left and back are negative. A leap such as
(1, 2, 1) is a single long stride. No printed ray ends more than 3 squares away along either axis.
"""


class _Part(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Printed(_Part, frozen=True, kw_only=True):
    """What a card face needs beyond `CardInfo`, whose `cost` is in Orbs."""

    kind: Literal["soul", "character", "spell"]
    attack: int = 0
    """For a spell, what it adds."""
    health: int = 0
    """For a spell, what it adds. For the Soul, the hits that end it."""
    pattern: tuple[Ray, ...] = ()
    """Empty for the Soul and for spells. A wide card has it from each of its squares."""
    wide: bool = False
    """It also covers the square on its left."""
    keywords: tuple[Trait, ...] = ()


class PieceView(_Part, frozen=True, kw_only=True):
    """A Soul or a character on the board."""

    card: str
    seat: int
    squares: tuple[str, ...]
    """Its own square, then for a wide card the one on its left."""
    soul: bool = False
    attack: int = 0
    """As it is now, with spells and neighbours."""
    health: int
    """What is left. For a Soul, the hits that would end it; 0 for the fallen Soul, which stays on the board."""
    max_health: int
    spells: tuple[str, ...] = ()
    """At most two."""
    keywords: tuple[Trait, ...] = ()
    """Those that it has now."""
    pattern: tuple[Ray, ...] = ()
    """As it is now."""
    covers: tuple[str, ...] = ()
    """The empty and enemy squares that its pattern reaches on this board. Empty while its attack is 0."""
    resting: bool = False
    """It entered in this turn, and can neither move nor attack."""
    attacked: bool = False
    """It has attacked in this turn, and cannot move."""
    attacks_left: int = 0
    """How often it could still attack in this turn. 0 outside its owner's turn."""


class SideView(_Part, frozen=True, kw_only=True):
    hand: int
    deck: int
    orbs: int
    """Held."""
    orb_pile: int
    discard: tuple[str, ...] = ()
    """Oldest first."""
    soul_hits: int = 0


class Mark(_Part, frozen=True, kw_only=True):
    """Something done on the board, to mark in the picture."""

    seat: int
    kind: Literal["place", "enter", "spell", "move", "attack"]
    card: str
    """The card placed, entered, cast or moved, or the attacker."""
    source: str | None = None
    """Where a move began, or the square that an attack came from."""
    target: str
    """Where the card now is, or the square that was hit."""
    damage: int = 0
    fell: str | None = None
    """The card that an attack eliminated."""


class Hit(_Part, frozen=True, kw_only=True):
    """What an attack would do."""

    card: str
    """The card that takes it, which is the target's Guard if it has one."""
    square: str
    damage: int
    left: int
    """Its health afterwards."""
    soul: bool = False
    guarded: bool = False


class Preview(_Part, frozen=True, kw_only=True):
    """What a legal move would lead to."""

    move: Move
    squares: tuple[str, ...] = ()
    """Where the card would stand."""
    steps: int = 0
    hits: tuple[Hit, ...] = ()
    """An attack's own hit, or those on offer from a destination."""
    stats: tuple[int, int] | None = None
    """The attack and health that the card would have there."""
    ready: bool = True
    """It could attack in this turn. Otherwise `hits` are those of its next turn, if nothing changes."""


class HandCard(_Part, frozen=True, kw_only=True):
    card: str
    cost: int
    """As it is now."""
    why_not: WhyNot = ""


class Secrets(_Part, frozen=True, kw_only=True):
    """What one seat knows beyond the spectators."""

    seat: int
    hand: tuple[HandCard, ...] = ()
    previews: tuple[Preview, ...] = ()
    """One for each move on the board that the seat can make now."""


class View(_Part, frozen=True, kw_only=True):
    files: int
    ranks: int
    max_orbs: int
    sides: tuple[SideView, SideView]
    pieces: tuple[PieceView, ...] = ()
    """Seat 0's, then seat 1's. During set-up there may be none."""
    phase: Phase
    turn: int
    """0 during set-up, then counting both players' turns."""
    turn_player: int
    """During set-up, whoever places their Soul next."""
    first_player: int
    deciders: tuple[int, ...] = ()
    steps_left: int = 0
    """Of the turn player."""
    may_enter: bool = False
    """The turn player has not brought in this turn's card."""
    turns_left: int
    """Until Soul hits decide the duel if no damage is dealt: both players' turns, with this one."""
    marks: tuple[Mark, ...] = ()
    """What was done in the latest turn that changed the board, oldest first. The last is the last move."""
    result: Result | None = None
    """The game's own endings are "soul", "standstill" (long without damage) and "turn-limit"."""
    secrets: Secrets | None = None
    """None for spectators."""

    upgrades: ClassVar[Upgrades] = {1: view_from_1}
