"""Everything about a duel, as plain data: the cards, the queue and the stack of pending steps."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

import msgspec

from bot.engine.chain import Chain
from bot.engine.chance import Chance
from bot.engine.events import Event
from bot.engine.formats import Upgrades
from bot.engine.state import Result
from bot.games.faith.rules.pool import Pool, Way
from bot.games.faith.upgrades import snapshot_from_1
from bot.games.faith.view import CueView, LastMove, Phase

PLAYERS = ("p0", "p1")
COMBAT = 0
"""In place of a last turn: until the combat is over."""


class _Fixed(msgspec.Struct, frozen=True, array_like=True, gc=False):
    pass


def seat_of(tag: str) -> int:
    """Under whom the card entered. That is the owner of a piece of equipment."""
    return int(tag[0] != "A")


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
    foreign_legend: bool = False
    """Its Legendary belongs to the other seat than its tag says."""
    counters: tuple[int, int] = (0, 0)
    tally: int = 0
    """Its plain counters."""
    marked: bool = False
    """It has the Indestructible marker."""
    confined: tuple[int, str] | None = None
    """The owner and the card of the Hero that it has Exiled."""

    @property
    def fuser(self) -> int:
        return seat_of(self.tag) ^ self.foreign_legend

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
    """An item of the queue, and all that its effects can refer to."""

    seat: int
    kind: str
    """As in `LinkView`."""
    card: str
    ability: int = 0
    """Its place among the card's routines."""
    source: str | None = None
    targets: tuple[str, ...] = ()
    """The picks that aimed it."""
    other: bool = False
    """The card was played by its alternative."""
    number: int = 0
    """Triggers that arose together have the same one, and share a window."""
    it: tuple[str, ...] = ()
    those: tuple[tuple[int, str], ...] = ()
    """Each with its player. A card that nobody else has seen is ""."""
    count: int = 0
    """The moment's number; 1 for a Hero that enters by being played; the counters of a card that was buried to pay."""
    subject: tuple[int, str] | None = None
    """The first target's controller and card, as the link began to resolve."""
    place: int = 0
    """Among the triggers with its number, as they were queued."""


class Lasting(_Fixed, frozen=True):
    """What an effect has left behind."""

    word: str
    """A keyword or a status; or "boost", "shield", "cheaper", "later" or "save"."""
    on: str
    """A tag, one of `PLAYERS`, or "" for both."""
    until: int
    """The last turn in which it holds, or `COMBAT`."""
    amounts: tuple[int, ...] = ()
    link: Link | None = None
    """What "later" and "save" set off."""
    detail: str = ""
    """The moment of the one, and the destination of the other."""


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


class Propose(_Step, frozen=True):
    """Ask for the price of a link's effects, if it can be paid."""

    link: Link


class DrawNow(_Step, frozen=True):
    seat: int
    count: int


class Block(_Step, frozen=True):
    pass


class Fight(_Step, frozen=True):
    aimed: int = 0
    """How many of the attackers with several blockers have chosen which one they strike."""


class SecondStrike(_Step, frozen=True):
    struck: tuple[str, ...]
    """Those who have dealt their damage."""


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


class AskStrike(_Step, frozen=True):
    attacker: str


class AskOrder(_Step, frozen=True):
    pass


class AskDiscard(_Step, frozen=True):
    pass


class AskAim(_Step, frozen=True):
    trigger: int
    """Its place in `Table.triggers`."""


class AskPay(_Step, frozen=True):
    link: Link


class AskEffect(_Step, frozen=True):
    link: Link
    effect: int
    seats: tuple[int, ...]
    """The player who is asked, then any to whom the effect is still to be done."""


Step = (
    BeginTurn | BeginMain | Open | Resolved | Run | Propose | DrawNow | Block | Fight | SecondStrike | CheckHand
    | AskMulligan | AskMain | AskAnswer | AskBlock | AskStrike | AskOrder | AskDiscard | AskAim | AskPay | AskEffect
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
    top_shown: int = 0
    """How many of those everybody knows."""
    exile: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    """In this turn, without fusions."""
    has_played: bool = False
    """In this duel."""
    has_drawn: bool = False
    """By an effect, in this turn."""
    listed: bool = False
    """Its deck list is public, and so is what hand and deck hold together."""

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
    """Each attacker's blockers as a `some_of` pick, the one that it strikes first. They stay after they have left."""
    damage: dict[str, int]
    boosts: dict[str, tuple[int, int]]
    """Their sum in this turn."""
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
    lasting: tuple[Lasting, ...] = ()
    rooted: tuple[str, ...] = ()
    """Heroes that entered, moved or attacked this turn."""
    handled: tuple[str, ...] = ()
    """An entry for each time that a piece of equipment changed place this turn."""
    used_this_turn: tuple[str, ...] = ()
    used_this_round: tuple[str, ...] = ()
    last: LastMove | None = None
    result: Result | None = None
    cues: tuple[CueView, ...] = ()
    owed: tuple[Link, ...] = ()
    """The effects of replacements, which happen before the next window and outside the queue."""
    crossed: tuple[str, ...] = ()
    """The cards that stand on the other side than their tag says."""
    hitters: tuple[str, ...] = ()
    """The attackers that have damaged the defender in this combat."""
    raised: int = 0
    """The triggers of this turn."""
    empty_rounds: int = 0
    """Those that began with both decks empty."""
    base_only: bool = False

    upgrades: ClassVar[Upgrades] = {1: snapshot_from_1}


class Table(Snapshot, kw_only=True):
    pool: Pool
    log: list[Event]
    powers: Any = None
    """What `powers.powers_of` has worked out. Whoever changes a Battle Zone or `lasting` sets it to None."""
    repertoires: list[Mapping[str, tuple[Way, ...]]] | None = None
    """For each seat, `Pool.repertoire` of all that its deck may hold. It stays true for the whole duel."""

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2

    def side_of(self, tag: str) -> Side:
        return self.sides[(tag[0] != "A") != (tag in self.crossed)]

    def piece(self, tag: str) -> Piece | None:
        """In either zone."""
        side = self.sides[(tag[0] != "A") != (tag in self.crossed)]
        return side.battle.get(tag) or side.preparation.get(tag)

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


def public_cards(table: Table, seat: int) -> Counter[str]:
    """The cards that `seat` owns on the field, in the queue, in their Sea and in Exile."""
    own = table.sides[seat]
    cards = [*own.sea, *own.exile]
    for side in table.sides:
        for piece in (*side.preparation.values(), *side.battle.values()):
            if piece.owner == seat and not table.pool.cards[piece.origin].token:
                cards.append(piece.origin)
            if piece.basic and piece.fuser == seat:
                cards.append(piece.card)
            cards += [gear.card for gear in piece.gear if seat_of(gear.tag) == seat]
    cards += [link.card for link in table.queue.links if link.seat == seat and link.kind in ("card", "fusion")]
    return Counter(cards)
