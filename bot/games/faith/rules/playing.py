"""Whether a card can be played or an ability used now."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.vocabulary import FaithCard
from bot.games.faith.rules.costs import discardable, sin_payments, toll
from bot.games.faith.rules.field import heroes, stats
from bot.games.faith.rules.moments import use_key
from bot.games.faith.rules.pool import Way
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import holds
from bot.games.faith.rules.table import Link, Side, Table
from bot.games.faith.rules.targets import can_aim, first_targets
from bot.games.faith.view import WhyNot


def open_cues(table: Table, seat: int) -> Sequence[str]:
    """What this seat's cards could answer now."""
    cues = [cue.kind for cue in table.cues if cue.seat == seat] if table.cues else []
    if table.attacks:
        if seat != table.turn_player:
            if table.phase == "attack":
                cues += ("attacked", "attacked-or-blocked")
        elif table.phase == "blocked":
            blocks = table.attacks.values()
            cues += ["attacked-or-blocked"] * any(blocks) + ["unblocked"] * (not all(blocks))
    for link in table.queue.links:
        if link.seat != seat and link.kind == "card" and table.pool.cards[link.card].type == "miracle":
            cues.append("opposing-miracle")
    return cues


def link_for(table: Table, seat: int, way: Way, targets: tuple[str, ...] = ()) -> Link:
    """As it would join the queue, knowing what it answers."""
    link = Link(seat, "card", way.card.id, way.ability, None, targets, way.other)
    if not table.cues:
        return link
    cues = [cue for cue in table.cues if (cue.kind, cue.seat) == (way.cue, seat)]
    meant = [cue for cue in cues if targets and targets[0] in cue.tags] or cues
    it = tuple([tag for cue in cues for tag in cue.tags])
    return replace(link, it=it, those=tuple([(seat, cue.card) for cue in meant if cue.card]))


def obstacle(table: Table, side: Side, way: Way, cost: int, main: bool, spare: Sequence[str] | None) -> WhyNot:
    """Why a card cannot be played now at this cost, or "" if it can.

    `spare` is the rest of the hand. With None, only the size of the hand is used, as that is public.
    """
    card = way.card
    if way.cue:
        if way.cue not in open_cues(table, side.seat):
            return "cue"
    elif not main and not way.quick:
        return "phase"
    if way.sin:
        if not sin_payments(table, side, card, cost):
            return "faith"
    elif cost > side.ready:
        return "wisdom"
    elif not (table.powers or powers_of(table)).calm and toll(table, side, card) >= side.faith:
        return "faith"
    if card.basic and not bases(table, side, card):
        return "basic"
    if not way.needy:
        return ""
    link = link_for(table, side.seat, way)
    if way.condition and not holds(table, link, way.condition, stats):
        return "condition"
    return _lack(table, side, link, way.routine, spare, len(side.hand) - 1)


def _lack(table: Table, side: Side, link: Link, routine: Routine, spare: Sequence[str] | None, held: int) -> WhyNot:
    further = routine.also
    if further.bury == "hero" and not heroes(side.battle):
        return "bury"
    if routine.targets and not can_aim(table, link, routine.targets):
        return "target"
    if not further.discard:
        return ""
    if spare is None:
        return "" if held > 0 else "discard"
    if further.discard == "same-type":
        return "" if payable_targets(table, link, routine, spare) else "discard"
    return "" if discardable(table, link, further, spare) else "discard"


def payable_targets(table: Table, link: Link, routine: Routine, spare: Sequence[str]) -> tuple[str, ...]:
    """Those for which the hand has a card of the same type to discard."""
    found = first_targets(table, link, routine.targets)
    return tuple([it for it in found if discardable(table, replace(link, targets=(it,)), routine.also, spare)])


def rest_of_hand(side: Side, card: str) -> list[str]:
    rest = side.hand.copy()
    rest.remove(card)
    return rest


def bases(table: Table, side: Side, legend: FaithCard) -> tuple[str, ...]:
    """The Heroes that it can be laid on."""
    pieces = [*side.battle.values(), *side.preparation.values()]
    if "reclaim" in legend.keywords:
        pieces += [piece for piece in table.sides[1 - side.seat].battle.values() if piece.owner == side.seat]
    return tuple([piece.tag for piece in pieces if piece.card == legend.basic and piece.hero and not piece.basic])


def activations(table: Table, side: Side, public: bool = False) -> list[str]:
    """With `public`, the hand is taken to hold whatever a discard needs."""
    options: list[str] = []
    for owner, tag, card, place, ability in (table.powers or powers_of(table)).listeners.get("activated", ()):
        if ability.used_by == "confined":
            confined = table.sides[owner].battle[tag].confined
            owner = confined[0] if confined else -1
        if owner != side.seat or ability.pay > side.ready or (ability.whose and owner != table.turn_player):
            continue
        option = use_key(tag, place, card)
        if option in table.used_this_turn or option in table.used_this_round or option in options:
            continue
        link, routine = Link(owner, "activated", card, place, tag), table.pool.routines[card][place]
        if ability.condition and not holds(table, link, ability.condition, stats):
            continue
        if not _lack(table, side, link, routine, None if public else side.hand, len(side.hand)):
            options.append(option)
    return options
