"""What a player or a spectator knows of a Faith Battle duel. Anything not listed here cannot be shown.

Every card on the field has a tag: A for seat 0 or B for seat 1, and a number that the duel never gives out again.
The board, the menus and the log all name cards by it, and it keeps its tag when it changes sides.
"""

from typing import ClassVar, Literal

import msgspec

from bot.engine.formats import Upgrades
from bot.engine.state import Result
from bot.games.faith.cards.verbs import Status
from bot.games.faith.upgrades import view_from_1

Phase = Literal["mulligan", "start", "main", "attack", "block", "blocked", "end"]
"""Combat is "attack" once attackers are declared, "block" while blockers are chosen, and "blocked" once they are."""
Stats = tuple[int, int]
"""Strength and Resistance."""
NO_COUNTERS: Stats = (0, 0)
"""A stored view leaves a field out only if it is this very default."""
Note = Status | Literal["cheaper"]
"""What holds for a player. The last is a discount on their next card."""
WhyNot = Literal["", "cue", "faith", "phase", "wisdom", "basic", "bury", "discard", "condition", "target"]
"""What stands in the way of a hidden card. Empty for nothing."""
SEAT_LETTERS = "AB"


class _Part(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Printed(_Part, frozen=True, kw_only=True):
    """What a card face needs beyond `CardInfo`, whose type is "hero", "artifact", "miracle" or "sin"."""

    stats: Stats | None = None
    """Of a Hero, or of an Artifact that can block."""
    legendary: bool = False
    equipment: bool = False
    bonus: Stats = (0, 0)
    """What a piece of equipment gives its Hero."""
    armor: bool = False
    """One of the pieces of the Armor of God."""


class GearView(_Part, frozen=True, kw_only=True):
    """A piece of equipment on a Hero."""

    tag: str
    card: str


class PieceView(_Part, frozen=True, kw_only=True):
    """A Hero, or an Artifact that no Hero carries."""

    tag: str
    card: str
    """What it is now: the Legendary after a fusion, the copied Hero after a transformation."""
    stats: Stats | None = None
    """As they are now, before damage. None for an Artifact that cannot block."""
    printed: Stats | None = None
    damage: int = 0
    basic: str | None = None
    """The basic version under a Legendary Hero."""
    salt: bool = False
    """It is a Pillar of Salt, an Artifact with no abilities. `card` is the Hero that it was."""
    gear: tuple[GearView, ...] = ()
    keywords: tuple[str, ...] = ()
    """Those that work now, of `verbs.Keyword`. None of `PRINTED_ONLY` is among them."""
    may_move: bool = False
    """It may still change zone in this turn."""
    blocker: bool = False
    """It has stats, but is an Artifact."""
    counters: Stats = NO_COUNTERS
    """The sum of its stat counters, which `stats` includes."""
    tally: int = 0
    """Its plain counters."""
    shield: int = 0
    """How much of its next damage in this turn is prevented."""
    borrowed: bool = False
    """The other player owns it."""
    token: bool = False
    confined: str | None = None
    """The Hero that it has Exiled, and that returns when it leaves."""
    leaving: bool = False
    """An effect is waiting to take it away as the turn ends."""

    @property
    def hero(self) -> bool:
        return self.stats is not None and not self.blocker


class SideView(_Part, frozen=True, kw_only=True):
    faith: int
    wisdom: int
    """Wisdom cards in all, ready and spent. Ten at most."""
    ready: int
    hand: int
    deck: int
    extra: int = 0
    """How many Legendary Heroes wait in the Extra deck."""
    preparation: tuple[PieceView, ...] = ()
    battle: tuple[PieceView, ...] = ()
    sea: tuple[str, ...] = ()
    """The Sea of Oblivion, oldest first."""
    shown: tuple[str, ...] = ()
    """Cards that everybody has seen in the hand, and that must still be there."""
    top: str | None = None
    """The top card of the deck, if everybody has seen it."""
    notes: tuple[Note, ...] = ()
    exile: tuple[str, ...] = ()


class AttackView(_Part, frozen=True, kw_only=True):
    """One of the turn player's Heroes in the attack that is under way."""

    attacker: str
    blocker: str | None = None
    blocked: bool = False
    """Stays true when the blocker has left."""
    others: tuple[str, ...] = ()
    """Further blockers, where it has lured several."""
    damage: int | None = None
    """What it would deal to the defender, unless they are protected. None if it is blocked, and in older views."""


class LinkView(_Part, frozen=True, kw_only=True):
    """One item of the queue."""

    seat: int
    kind: Literal["card", "fusion", "activated", "triggered"]
    card: str
    source: str | None = None
    """The tag of the card whose ability it is."""
    targets: tuple[str, ...] = ()
    """The tags of the cards on the field that it aims at."""
    player: int | None = None
    """The seat that it aims at."""
    aimed_card: str | None = None
    """The card in a Sea or in the queue that it aims at."""
    id: str = ""
    """What a counter picks it by."""
    ability: int | None = None
    """Which of its card's routines it is. None if it only brings a card in, and in views upgraded from format 1."""


class CueView(_Part, frozen=True, kw_only=True):
    kind: str
    seat: int
    """Who may answer it."""
    tags: tuple[str, ...] = ()
    """The Heroes that arrived, or that fought the slain one."""
    card: str = ""
    """The Hero that was destroyed."""


class LastMove(_Part, frozen=True, kw_only=True):
    """The last action taken, to mark on the board."""

    seat: int
    kind: Literal["play", "fuse", "advance", "retreat", "equip", "unequip", "activate", "attack", "block"]
    card: str | None = None
    tags: tuple[str, ...] = ()
    """The cards on the field that entered, moved, fought or were aimed at. Some may have left since."""


class HiddenCard(_Part, frozen=True, kw_only=True):
    card: str
    why_not: WhyNot = ""
    cost: int = 0
    """In Wisdom, after discounts."""


class Question(_Part, frozen=True, kw_only=True):
    kind: str
    """The kind of the decision's first choice, or "aim" or "effect"."""
    card: str | None = None
    """The card whose effect asks."""
    count: int = 0
    """Mulligans left, cards to discard, or Wisdom to pay."""
    tag: str | None = None
    """The attacker that a block or a blow is chosen for, or the card on the field whose ability asks."""
    ability: int | None = None
    """Which of that card's routines asks."""
    effect: int | None = None
    """Which of its effects asks, if one does."""
    blocks: tuple[AttackView, ...] = ()
    """The blocks chosen so far, which the attacker has not seen."""
    waiting: tuple[LinkView, ...] = ()
    """The triggers still to be put in order."""
    cards: tuple[str, ...] = ()
    """The hidden cards that the seat is looking at."""


class Secrets(_Part, frozen=True, kw_only=True):
    """What one seat knows beyond the spectators."""

    seat: int
    hand: tuple[HiddenCard, ...] = ()
    extra: tuple[HiddenCard, ...] = ()
    top: tuple[str, ...] = ()
    """The cards known to lie on top of the deck, topmost first."""
    question: Question | None = None
    """The seat's open decision."""
    unseen: tuple[str, ...] | None = None
    """Where the opponent's list is known, the cards of it that are in their hand, deck or Extra deck, sorted."""
    sight: bytes = b""
    """With a decision: a snapshot whose unseen cards are made up, on which moves are tried out to word them."""


class View(_Part, frozen=True, kw_only=True):
    sides: tuple[SideView, SideView]
    phase: Phase
    turn: int
    """0 during the mulligans; both players' turns count."""
    round: int
    turn_player: int
    first_player: int | None = None
    """None until the mulligans are over."""
    round_limit: int | None = None
    deciders: tuple[int, ...] = ()
    answering: bool = False
    """The decider is in a window, free to answer or pass."""
    attacks: tuple[AttackView, ...] = ()
    attacked: bool = False
    """The turn's one attack has been declared."""
    queue: tuple[LinkView, ...] = ()
    """Oldest first; the last resolves first."""
    last: LastMove | None = None
    cues: tuple[CueView, ...] = ()
    """What has just happened that a card in hand may answer, in this window only."""
    result: Result | None = None
    """The game's own endings are "faith", "deck", "armor", "rounds" and "standstill"."""
    secrets: Secrets | None = None
    """None for spectators."""

    upgrades: ClassVar[Upgrades] = {1: view_from_1}
