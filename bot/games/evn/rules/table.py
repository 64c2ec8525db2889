"""A duel as plain data. Small parts are immutable, so a copy only has to renew the lists."""

import msgspec

from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.evn.cards.traits import Traits
from bot.games.evn.rules.pool import Pool
from bot.games.evn.view import ActionKind, LinkKind, Phase

NOWHERE = -1
FOREVER = 1 << 20
"""The last turn of an effect that has no duration."""


class _Value(msgspec.Struct, frozen=True, array_like=True, gc=False):
    pass


class Lasting(_Value, frozen=True):
    gives: Traits
    last_turn: int


class Fighter(_Value, frozen=True):
    """A Soul or a Realm on the field."""

    card: str
    serial: int
    """New each time a card enters the field, so that nothing aimed at its earlier self finds it."""
    damage: int = 0
    armament: str | None = None
    lasting: tuple[Lasting, ...] = ()


class Ref(_Value, frozen=True):
    """A fighter, and where it stood when it was named."""

    seat: int
    slot: int
    serial: int


class Link(_Value, frozen=True):
    kind: LinkKind
    card: str
    source: Ref
    """Its seat controls the link."""
    target: Ref | None = None
    ability: int = 0
    cause: Ref | None = None
    """The attacker, caster or recruit that it reacts to."""
    defender: Ref | None = None
    answers: int = NOWHERE
    """The place on the chain of the link that it reacts to."""
    negated: bool = False


class Action(_Value, frozen=True):
    seat: int
    kind: ActionKind
    card: str | None
    slot: int
    target: Ref | None = None


class _Step(_Value, frozen=True, tag=True):
    pass


class BeginTurn(_Step, frozen=True):
    pass


class CloseTurn(_Step, frozen=True):
    pass


class Gather(_Step, frozen=True):
    """Put the waiting triggers on the chain."""


class Resolve(_Step, frozen=True):
    part: int = 0
    """The effect of the newest link to go on with."""


class OfferRecruit(_Step, frozen=True):
    seat: int


class OfferRedraw(_Step, frozen=True):
    pass


class AskLeaders(_Step, frozen=True):
    pass


class AskRedraw(_Step, frozen=True):
    pass


class AskRecruit(_Step, frozen=True):
    pass


class AskAction(_Step, frozen=True):
    pass


class AskAnswer(_Step, frozen=True):
    pass


class AskTarget(_Step, frozen=True):
    """For a trigger. For Reinforcement, also whether to use it."""

    link: Link


class AskDiscard(_Step, frozen=True):
    count: int


class AskFetch(_Step, frozen=True):
    part: int
    """The search or recovery among the newest link's effects."""


class AskMove(_Step, frozen=True):
    soul: Ref


Step = (
    BeginTurn
    | CloseTurn
    | Gather
    | Resolve
    | OfferRecruit
    | OfferRedraw
    | AskLeaders
    | AskRedraw
    | AskRecruit
    | AskAction
    | AskAnswer
    | AskTarget
    | AskDiscard
    | AskFetch
    | AskMove
)


class Side(msgspec.Struct, array_like=True, gc=False):
    seat: int
    deck: list[str]
    """The top is the end."""
    hand: list[str]
    fighters: dict[int, Fighter]
    """By slot, face up or not."""
    ambushes: dict[int, str]
    marked: dict[int, int]
    """For each mark, the active slots that have it without the help of a Static Effect."""
    elysium: tuple[str, ...] = ()
    exile: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """Cards that the opponent knows to be in the hand."""
    glimpsed: tuple[str, ...] = ()
    """Further cards that the opponent knows to be in the hand, in the deck or face down."""
    sealed: tuple[str, ...] | None = None
    """The chosen Leader or the cards to redraw, until both players have chosen."""
    frost: tuple[tuple[int, int], ...] = ()
    """Frozen slots, each with its last turn."""
    turns: int = 0
    turns_left: int | None = None
    # The rest are masks of slots.
    souls: int = 0
    realms: int = 0
    down: int = 0
    trapped: int = 0
    frozen_slots: int = 0
    proactive: int = 0
    at_risk: int = 0
    """Damage has reached the printed HP. No bonus lowers HP, so nothing else can fall."""
    fresh: int = 0
    attacked: int = 0
    attacked_twice: int = 0

    def copy(self) -> "Side":
        twin = msgspec.structs.replace(self)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.fighters = self.fighters.copy()
        twin.ambushes = self.ambushes.copy()
        twin.marked = self.marked.copy()
        return twin


class Snapshot(msgspec.Struct, array_like=True):
    sides: tuple[Side, Side]
    chance: Chance
    chain: Chain[Link]
    stack: list[Step]
    waiting: tuple[Link, ...]
    """Triggers for the next chain."""
    used: tuple[tuple[int, str], ...]
    """The activated effects of this turn, by fighter and card."""
    phase: Phase
    turn: int
    turn_player: int
    first_player: int
    deciders: tuple[int, ...]
    recruits_left: int
    serial: int
    last: Action | None
    result: Result | None


class Table(Snapshot, gc=False):
    pool: Pool
    log: list[Event]
    """The events of the move that is being made."""

    def copy(self) -> "Table":
        twin = msgspec.structs.replace(self)
        twin.sides = (self.sides[0].copy(), self.sides[1].copy())
        twin.chance = self.chance.copy()
        twin.chain = self.chain.copy()
        twin.stack = self.stack.copy()
        twin.log = []
        return twin

    def ask(self, seat: int, question: Step) -> None:
        self.deciders = (seat,)
        self.stack.append(question)

    def report(self, kind: str, side: Side, slot: int, *facts: str | int) -> None:
        """Log something that happens to a fighter. Its slot and card are the first two facts."""
        self.log.append(Event(kind, side.seat, (self.pool.tree.names[slot], side.fighters[slot].card, *facts)))
