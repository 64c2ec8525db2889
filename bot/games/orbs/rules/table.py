"""A duel as plain data. No move of Orbs interrupts another, so the phase alone says what is pending."""

import msgspec
from msgspec.structs import replace

from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.orbs.rules.pool import Pool, Stack
from bot.games.orbs.view import Phase

NOWHERE = -1


class Piece(msgspec.Struct, frozen=True, array_like=True, gc=False):
    cards: Stack
    damage: int = 0


class Side(msgspec.Struct, array_like=True, gc=False):
    seat: int
    soul: str
    hand: tuple[str, ...]
    deck: tuple[str, ...]
    """The top card is the last."""
    pieces: dict[int, Piece] = {}
    """By their own square. The Soul is among them once it is placed."""
    occupied: int = 0
    """The mask of every square under `pieces`."""
    orbs: int = 0
    discard: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """Cards that everybody saw shuffled back, and that must still be in the hand or the deck."""
    reshuffled: tuple[str, ...] = ()
    """The discard pile that last became the deck."""


class Snapshot(msgspec.Struct, array_like=True, gc=False):
    sides: tuple[Side, Side]
    chance: Chance
    open_format: bool
    first_player: int
    turn_player: int
    phase: Phase = "set-up"
    turn: int = 0
    last_damage: int = 0
    """The turn in which damage was last dealt."""
    steps: int = 0
    """Left in this turn."""
    may_enter: bool = False
    resting: int = NOWHERE
    """The character that entered in this turn."""
    stepped: tuple[int, int] = (NOWHERE, NOWHERE)
    """The card that last moved in this turn: where it is, and where it came from."""
    struck: dict[int, tuple[int, ...]] = {}
    """The cards that each attacker has aimed at in this turn. Replaced, never changed, so copies share it."""
    marks: tuple[Event, ...] = ()
    """What changed the board in the turn `marked`."""
    marked: int = 0
    result: Result | None = None


class Table(Snapshot, kw_only=True, gc=False):
    pool: Pool
    log: list[Event]
    """The events of the move under way."""

    def copy(self) -> "Table":
        one, other = self.sides
        sides = (replace(one, pieces=one.pieces.copy()), replace(other, pieces=other.pieces.copy()))
        return replace(self, sides=sides, chance=self.chance.copy(), log=[])

    def mark(self, event: Event) -> None:
        """Log an event that the board picture shows too."""
        self.log.append(event)
        self.marks = (*self.marks, event) if self.marked == self.turn else (event,)
        self.marked = self.turn

    def soul_hits(self, seat: int) -> int:
        side = self.sides[seat]
        return sum(piece.damage for piece in side.pieces.values() if piece.cards[0] == side.soul)

    def last_turn(self) -> int:
        """The turn after which Soul hits decide the duel, unless damage is dealt before."""
        rules = self.pool.rules
        return min(self.last_damage + 2 * rules.quiet_turns, 2 * rules.most_turns)
