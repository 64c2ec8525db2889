"""Everything about a duel, as plain data: the cards, the queue and the stack of pending steps."""

import msgspec

from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.state import Result
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import LastMove, Phase


class _Fixed(msgspec.Struct, frozen=True, array_like=True, gc=False):
    pass


class Gear(_Fixed, frozen=True):
    tag: str
    card: str


class Piece(_Fixed, frozen=True):
    """A Hero, or an Artifact that no Hero carries."""

    tag: str
    card: str
    """What it is now."""
    origin: str
    """The card that entered, which goes to its owner's Sea."""
    owner: int
    hero: bool
    basic: str | None = None
    """The Hero under `card` after a fusion."""
    salt: bool = False
    gear: tuple[Gear, ...] = ()

    def named(self, card: str) -> bool:
        """A Legendary Hero is still its basic version."""
        return not self.salt and card in (self.card, self.basic)

    def layers(self) -> tuple[str, ...]:
        """The cards whose abilities it has."""
        if self.salt:
            return ()
        own = (self.basic, self.card) if self.basic else (self.card,)
        return (*own, *[gear.card for gear in self.gear]) if self.gear else own


class Link(_Fixed, frozen=True):
    seat: int
    kind: str
    """As in `LinkView`."""
    card: str
    ability: int = 0
    source: str | None = None
    targets: tuple[str, ...] = ()
    """The picks that aimed it."""
    wide: bool = False
    number: int = 0
    """Triggers that arose together have the same one, and share a window."""


class _Step(_Fixed, frozen=True, tag=True):
    pass


class BeginTurn(_Step, frozen=True):
    pass


class BeginMain(_Step, frozen=True):
    pass


class Open(_Step, frozen=True):
    """Queue the waiting triggers and open a window."""

    actor: int


class Resolved(_Step, frozen=True):
    number: int


class Run(_Step, frozen=True):
    """The effects of a link, from `start` on."""

    link: Link
    start: int


class Block(_Step, frozen=True):
    pass


class Fight(_Step, frozen=True):
    pass


class CheckHand(_Step, frozen=True):
    pass


class AskMulligan(_Step, frozen=True):
    pass


class AskMain(_Step, frozen=True):
    pass


class AskAnswer(_Step, frozen=True):
    pass


class AskBlock(_Step, frozen=True):
    """For the next attacker that has no entry in `Table.sealed`."""


class AskOrder(_Step, frozen=True):
    pass


class AskDiscard(_Step, frozen=True):
    pass


class AskAim(_Step, frozen=True):
    trigger: int
    """Its place in `Table.triggers`."""


class AskPay(_Step, frozen=True):
    link: Link


class AskSearch(_Step, frozen=True):
    link: Link
    effect: int


class AskArrange(_Step, frozen=True):
    link: Link
    count: int


Step = (
    BeginTurn | BeginMain | Open | Resolved | Run | Block | Fight | CheckHand
    | AskMulligan | AskMain | AskAnswer | AskBlock | AskOrder | AskDiscard | AskAim | AskPay | AskSearch | AskArrange
)  # fmt: skip


class Side(msgspec.Struct, array_like=True):
    seat: int
    faith: int
    mulligans: int
    deck: list[str]
    """The top card is last."""
    hand: list[str]
    preparation: dict[str, Piece]
    battle: dict[str, Piece]
    extra: tuple[str, ...]
    sea: tuple[str, ...] = ()
    wisdom: int = 0
    ready: int = 0
    tags: int = 0
    """How many tags this side has given out."""
    shown: tuple[str, ...] = ()
    """Cards that everybody knows to be in the hand."""
    extra_shown: tuple[str, ...] = ()
    """Legendary Heroes that everybody has seen."""
    known: int = 0
    """How many cards on top of the deck their owner knows."""
    top_shown: bool = False
    sheltered_by: int = 0
    """A bit for each seat whose next turn ends a shelter."""
    guarded: bool = False
    """No Hero can damage the player this turn."""
    passage: bool = False
    """The player's Heroes cannot be blocked this turn."""

    def copy(self) -> "Side":
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.preparation = self.preparation.copy()
        twin.battle = self.battle.copy()
        return twin  # type: ignore[no-any-return]


class Snapshot(msgspec.Struct, array_like=True):
    sides: tuple[Side, Side]
    chance: Chance
    queue: Chain[Link]
    stack: list[Step]
    first_player: int
    round_limit: int | None
    attacks: dict[str, str]
    """Each attacker's blocker, or "". A blocker stays here after it has left."""
    damage: dict[str, int]
    boosts: dict[str, tuple[int, int]]
    phase: Phase = "mulligan"
    turn: int = 0
    turn_player: int = 0
    deciders: tuple[int, ...] = (0, 1)
    triggers: tuple[Link, ...] = ()
    """Those that have arisen and are not queued yet."""
    sealed: tuple[str, ...] = ()
    """The blocks or the order chosen so far, which only the decider knows."""
    numbered: int = 0
    answered: bool = False
    """Somebody played into the open window, so it opens again once the queue is empty."""
    attacked: bool = False
    truce: bool = False
    evading: tuple[str, ...] = ()
    rooted: tuple[str, ...] = ()
    """Heroes that entered, moved or attacked this turn."""
    handled: tuple[str, ...] = ()
    """An entry for each time that a piece of equipment changed place this turn."""
    used_this_turn: tuple[str, ...] = ()
    used_this_round: tuple[str, ...] = ()
    last: LastMove | None = None
    result: Result | None = None


class Table(Snapshot, kw_only=True):
    pool: Pool
    log: list[Event]

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    def side_of(self, tag: str) -> Side:
        return self.sides[tag[0] != "A"]

    def copy(self) -> "Table":
        twin: Table = self.__copy__()  # type: ignore[attr-defined]
        twin.sides = (self.sides[0].copy(), self.sides[1].copy())
        twin.chance = self.chance.copy()
        twin.queue = self.queue.copy()
        twin.stack = self.stack.copy()
        twin.attacks = self.attacks.copy()
        twin.damage = self.damage.copy()
        twin.boosts = self.boosts.copy()
        twin.log = []
        return twin
