"""What each verb does. One that needs a player's choice returns who is asked and the question."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.traits import FROZEN, Traits
from bot.games.evn.rules import changes
from bot.games.evn.rules.field import count, exposed, frozen, holds, locate, open_slots, reach, ref_to, traits_of
from bot.games.evn.rules.table import (
    NOWHERE,
    AskDiscard,
    AskFetch,
    AskMove,
    Link,
    OfferRecruit,
    OfferRedraw,
    Side,
    Step,
    Table,
)
from bot.games.evn.rules.tree import ALTAR, SLOTS_IN

Question = tuple[int, Step]
F = TypeVar("F", bound=Callable[..., Question | None])

_FROZEN = Traits(marks=FROZEN)
_SCALING = (v.Damage, v.Heal)
_VERBS: dict[type, Callable[..., Question | None]] = {}


def perform(table: Table, link: Link, effect: v.Effect, part: int) -> Question | None:
    """Carry out as much as possible of one effect of the newest link."""
    user = table.sides[link.source.seat]
    source = locate(user, link.source, user.souls | user.realms)
    if effect.condition and not holds(table, effect.condition, user, source):
        return None
    verb = _VERBS[type(effect)]
    if isinstance(effect, v.OnField):
        done: Any = effect
        if isinstance(effect, _SCALING) and effect.per:
            done = replace(effect, amount=effect.amount * count(table, effect.per, user, source))
        for side, slot in objects(table, link, effect.to, user, source):
            if question := verb(table, side, slot, done):
                return user.seat, question[1]
        return None
    if isinstance(effect, v.OnPlayer) and effect.who == "opponent":
        return verb(table, table.sides[1 - user.seat], part, effect)
    return verb(table, user, part, effect)


def objects(table: Table, link: Link, to: v.Role | v.Group, user: Side, source: int) -> list[tuple[Side, int]]:
    facts = table.pool.cards[link.card]
    if isinstance(to, v.Group):
        return _group(table, to, user, source, facts.rank)
    if to == "leader":
        return [(user, ALTAR)]
    if to == "self":
        return [] if source == NOWHERE else [(user, source)]
    ref = link.target if to == "target" else link.defender if to == "defender" else link.cause
    if ref is None:
        return []
    side = table.sides[ref.seat]
    group = facts.abilities[link.ability].target if to == "target" else None
    slot = locate(side, ref, side.down if group and group.what == "captured-soul" else side.souls | side.realms)
    if slot == NOWHERE or (side is not user and not exposed(table, side, 1 << slot, facts.rank)):
        return []
    return [(side, slot)]


def _group(table: Table, group: v.Group, user: Side, source: int, rank: int) -> list[tuple[Side, int]]:
    mine, theirs = reach(table, group, user, source, rank)
    foe = table.sides[1 - user.seat]
    return [(user, slot) for slot in SLOTS_IN[mine]] + [(foe, slot) for slot in SLOTS_IN[theirs]]


def _verb(kind: type) -> Callable[[F], F]:
    def register(function: F) -> F:
        _VERBS[kind] = function
        return function

    return register


@_verb(v.Damage)
def _damage(table: Table, side: Side, slot: int, effect: v.Damage) -> None:
    changes.hurt(table, side, slot, effect.amount, traits_of(table, side, slot))


@_verb(v.Heal)
def _heal(table: Table, side: Side, slot: int, effect: v.Heal) -> None:
    damage = side.fighters[slot].damage
    if healed := min(effect.amount, damage):
        changes.set_damage(table, side, slot, damage - healed)
        table.report("heal", side, slot, healed)


@_verb(v.Give)
def _give(table: Table, side: Side, slot: int, effect: v.Give) -> None:
    changes.give(table, side, slot, table.pool.bonuses[effect.bonus], changes.last_turn(table, side.seat, effect))


@_verb(v.Freeze)
def _freeze(table: Table, side: Side, slot: int, effect: v.Freeze) -> None:
    if side.souls >> slot & 1:
        changes.give(table, side, slot, _FROZEN, changes.last_turn(table, side.seat, effect))


@_verb(v.FreezeSlot)
def _freeze_slot(table: Table, side: Side, slot: int, effect: v.FreezeSlot) -> None:
    if slot < table.pool.tree.size:
        last = changes.last_turn(table, side.seat, effect)
        changes.set_frost(side, (*side.frost, (slot, last)))
        table.report("frost", side, slot, changes.until(table, last))


@_verb(v.Cleanse)
def _cleanse(table: Table, side: Side, slot: int, effect: v.Cleanse) -> None:
    if side.fighters[slot].lasting or side.frozen_slots >> slot & 1:
        changes.alter(table, side, slot, replace(side.fighters[slot], lasting=()))
        changes.set_frost(side, tuple(frost for frost in side.frost if frost[0] != slot))
        table.report("cleanse", side, slot)


@_verb(v.Capture)
def _capture(table: Table, side: Side, slot: int, effect: v.Capture) -> None:
    if slot != ALTAR and side.souls >> slot & 1:
        changes.turn_face_down(table, side, slot)


@_verb(v.Remove)
def _remove(table: Table, side: Side, slot: int, effect: v.Remove) -> None:
    if slot == ALTAR:
        return
    table.report("remove", side, slot, effect.into)
    fighter = changes.lift(table, side, slot)
    if fighter.armament:
        side.elysium += (fighter.armament,)
    if effect.into == "hand":
        changes.take_openly(side, fighter.card)
    elif effect.into == "exile":
        side.exile += (fighter.card,)
    else:
        side.elysium += (fighter.card,)


@_verb(v.Revive)
def _revive(table: Table, side: Side, slot: int, effect: v.Revive) -> None:
    if table.pool.tree.above[slot] & frozen(side):
        return  # a Frozen Soul cannot get Underlings, and "can't" beats "can"
    changes.enter(table, side, slot, changes.lift(table, side, slot).card)
    hp = traits_of(table, side, slot).hp
    left = min(hp, effect.hp or hp)
    changes.set_damage(table, side, slot, hp - left)
    table.report("revive", side, slot, left)


def destinations(table: Table, side: Side, slot: int) -> int:
    slots = open_slots(table, side, 1 << slot) & table.pool.cards[side.fighters[slot].card].fits & ~(1 << slot)
    if side.marked[FROZEN] >> slot & 1:
        # Moving in above a Soul would give it a new Underling.
        for other in SLOTS_IN[side.souls & ~(1 << slot | table.pool.tree.below[slot])]:
            slots &= ~table.pool.tree.above[other]
    return slots


def move_soul(table: Table, side: Side, slot: int, destination: int) -> None:
    table.report("move", side, slot, table.pool.tree.names[destination])
    changes.shift(table, side, slot, destination)


@_verb(v.Relocate)
def _relocate(table: Table, side: Side, slot: int, effect: v.Relocate) -> Question | None:
    slots = SLOTS_IN[destinations(table, side, slot)] if slot != ALTAR and side.souls >> slot & 1 else ()
    if len(slots) == 1:
        move_soul(table, side, slot, slots[0])
    return (side.seat, AskMove(ref_to(side, slot))) if len(slots) > 1 else None


@_verb(v.Disarm)
def _disarm(table: Table, side: Side, slot: int, effect: v.Disarm) -> None:
    fighter = side.fighters[slot]
    if fighter.armament:
        table.report("disarm", side, slot, fighter.armament)
        side.elysium += (fighter.armament,)
        changes.alter(table, side, slot, replace(fighter, armament=None))


@_verb(v.Sweep)
def _sweep(table: Table, side: Side, slot: int, effect: v.Sweep) -> None:
    if slot in side.ambushes:
        table.report("sweep", side, slot)
        _lose(table, side, [changes.take_ambush(side, slot)])


def _lose(table: Table, side: Side, cards: list[str]) -> None:
    # An event of its own, so that a preview can say what is lost without naming a hidden card.
    side.elysium += tuple(cards)
    table.log.append(Event("unveil", side.seat, tuple(cards)))


@_verb(v.Negate)
def _negate(table: Table, side: Side, part: int, effect: v.Negate) -> None:
    links = table.chain.links
    place = links[-1].answers
    link = links[place]
    if not link.negated:
        links[place] = replace(link, negated=True)
        table.log.append(Event("negate", link.source.seat, (link.kind, link.card)))


@_verb(v.Draw)
def _draw(table: Table, side: Side, part: int, effect: v.Draw) -> None:
    changes.draw(table, side, effect.count)


def discard(table: Table, side: Side, card: str) -> None:
    changes.play_from_hand(side, card)
    side.elysium += (card,)
    table.log.append(Event("discard", side.seat, (card,)))


@_verb(v.Discard)
def _discard(table: Table, side: Side, part: int, effect: v.Discard) -> Question | None:
    # Only the size of the hand, which is public, decides whether there is a question.
    if len(side.hand) > effect.count:
        return side.seat, AskDiscard(effect.count)
    for card in sorted(side.hand):
        discard(table, side, card)
    return None


@_verb(v.Mill)
def _mill(table: Table, side: Side, part: int, effect: v.Mill) -> None:
    cards = [side.deck.pop() for _ in range(min(effect.count, len(side.deck)))]
    for card in cards:
        changes.unveil(side, card)
    if cards:
        table.log.append(Event("mill", side.seat, (len(cards),)))
        _lose(table, side, cards)


def may_muster(table: Table, side: Side) -> bool:
    return table.phase in ("preparation", "recruits") and side.seat == table.turn_player


@_verb(v.Muster)
def _muster(table: Table, side: Side, part: int, effect: v.Muster) -> None:
    if not may_muster(table, side):
        return
    if table.turn:
        table.recruits_left += effect.count
    else:
        # They come once the chain is done, and before the set-up recruits that were due.
        due = sum(isinstance(step, OfferRecruit | OfferRedraw) for step in table.stack)
        table.stack[due:due] = [OfferRecruit(side.seat)] * effect.count
    table.log.append(Event("muster", side.seat, (effect.count,)))


def fetchable(table: Table, side: Side, effect: v.Fetch) -> tuple[str, ...]:
    """Sorted, because the order of a deck is hidden from its owner too."""
    cards = table.pool.cards
    return tuple(
        card
        for card in sorted(set(side.deck if isinstance(effect, v.Search) else side.elysium))
        if effect.type in (None, cards[card].kind)
        and cards[card].rank <= effect.max_rank
        and effect.attribute in (None, cards[card].card.attribute)
    )


def fetch(table: Table, side: Side, effect: v.Fetch, card: str | None) -> None:
    searching = isinstance(effect, v.Search)
    if card:
        if searching:
            side.deck.remove(card)
            changes.unveil(side, card)
        else:
            side.elysium = without(side.elysium, card)
        changes.take_openly(side, card)
    if searching:
        table.chance.shuffle(side.deck)
    table.log.append(Event("search" if searching else "recover", side.seat, (card,) if card else ()))


@_verb(v.Search)
def _search(table: Table, side: Side, part: int, effect: v.Search) -> Question | None:
    return (side.seat, AskFetch(part)) if side.deck else None


@_verb(v.Recover)
def _recover(table: Table, side: Side, part: int, effect: v.Recover) -> Question | None:
    cards = fetchable(table, side, effect)
    if len(cards) == 1:
        fetch(table, side, effect, cards[0])
    return (side.seat, AskFetch(part)) if len(cards) > 1 else None


def souls_in_elysium(table: Table, side: Side) -> tuple[str, ...]:
    return tuple(card for card in side.elysium if table.pool.cards[card].kind == "soul")


@_verb(v.Recycle)
def _recycle(table: Table, side: Side, part: int, effect: v.Recycle) -> None:
    if souls := souls_in_elysium(table, side):
        side.elysium = tuple(card for card in side.elysium if card not in souls)
        side.deck += souls
        side.glimpsed += souls
        table.chance.shuffle(side.deck)
        table.log.append(Event("recycle", side.seat, (len(souls),)))
