"""What a player may do. Option ids: a card id, a slot name, or one of the forms below."""

from collections.abc import Sequence

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.traits import ACTIVATED, ARMED, FAST
from bot.games.evn.rules.battle import attackers
from bot.games.evn.rules.field import has_hp, has_target, holds, open_slots, reach
from bot.games.evn.rules.pool import Facts
from bot.games.evn.rules.table import NOWHERE, Side, Table
from bot.games.evn.rules.tree import SLOTS_IN
from bot.games.evn.view import WhyNot

# Card ids are lower case, so these cannot be mistaken for one. Besides them there are "attack:1B", "spring:1B",
# "use:1B" for a Soul's or Realm's activated effect, "wield:1B" for its Armament's, and the targets "my:1B", "their:1B".
END = "End"
PASS = "Pass"
USE = "Use"


def room_for(table: Table, side: Side) -> dict[str, int]:
    """For each kind of card, the slots where it could be played now, whatever its rank."""
    able = side.souls & side.proactive
    if table.phase != "preparation":
        return {"soul": 0, "event": 0, "armament": 0, "realm": 0, "ambush": able & ~side.trapped}
    tree = table.pool.tree
    return {
        "soul": open_slots(table, side) if table.recruits_left else 0,
        "event": able & tree.lines[side.souls].front,
        "armament": able & ~side.marked[ARMED],
        "realm": tree.realm_slots & ~(side.realms | side.down),
        "ambush": able & ~side.trapped,
    }


def turn_options(table: Table, side: Side) -> tuple[str, ...]:
    pool = table.pool
    options = []
    preparing = table.phase == "preparation"
    if preparing or not pool.ambushes.isdisjoint(side.hand):
        cards, room = pool.cards, room_for(table, side)
        for card in side.hand:
            facts = cards[card]
            if not room[facts.kind] & facts.fits or card in options:
                continue
            if facts.kind != "event" or (
                caster_choice(table, side, facts) if facts.uses_caster else not obstacle(table, side, NOWHERE, facts)
            ):
                options.append(card)
    if table.phase != "emplacement":
        options += pool.attack_picks[attackers(table, side)]
    if preparing and side.marked[ACTIVATED] & side.proactive:
        options += activations(table, side, ACTIVATED)
    if side.trapped:
        options += springs(table, side)
    options.append(END)
    return tuple(options)


def caster_choice(table: Table, side: Side, event: Facts) -> Sequence[int]:
    """The casters worth choosing between: just one, unless the card uses it or an answer could hit it."""
    able = SLOTS_IN[table.pool.tree.lines[side.souls].front & side.proactive & event.fits]
    if event.uses_caster:
        casters = []
        for slot in able:
            if not obstacle(table, side, slot, event):
                casters.append(slot)
        return casters
    if len(able) == 1 or _holds_answers(table, table.sides[1 - side.seat]):
        return able
    return able[:1]


def _holds_answers(table: Table, side: Side) -> int:
    return side.trapped & table.pool.tree.lines[side.souls].front or side.marked[FAST] & side.proactive


def obstacle(table: Table, side: Side, slot: int, facts: Facts) -> WhyNot:
    """Why the Soul or Realm on a slot cannot carry out a card's action now, or ""."""
    action = facts.action
    assert action is not None
    if action.when != "any-time" and answered_link(table, side, slot, action.when) == NOWHERE:
        return "cue"
    if action.condition and not holds(table, action.condition, side, slot):
        return "condition"
    if action.pay_hp and not has_hp(table, side, slot, action.pay_hp + v.STEP):
        return "hp"
    if action.target and not has_target(table, facts, action.target, side, slot):
        return "target"
    return ""


def answered_link(table: Table, side: Side, slot: int, cue: v.Cue) -> int:
    """The place on the chain of the newest link that gives this cue to a slot."""
    links = table.chain.links
    for place in range(len(links) - 1, -1, -1):
        link = links[place]
        opposing = link.source.seat != side.seat
        if link.kind != "attack":
            met = opposing and (cue == "opposing-effect" or (cue == "opponent-casts" and link.kind == "event"))
        elif cue == "attacked" or cue == "attacking":
            fighter = link.target if cue == "attacked" else link.source
            met = fighter is not None and fighter.serial == side.fighters[slot].serial
        else:
            met = opposing and cue == "opponent-attacks"
        if met:
            return place
    return NOWHERE


def activations(table: Table, side: Side, mark: int) -> list[str]:
    """The usable activated effects; with the mark FAST, only the Fast ones."""
    pool = table.pool
    options = []
    for slot in SLOTS_IN[side.marked[mark] & side.proactive]:
        fighter = side.fighters[slot]
        for card in (fighter.card, fighter.armament) if fighter.armament else (fighter.card,):
            facts = pool.cards[card]
            unused = facts.traits.marks & mark and (fighter.serial, card) not in table.used
            if unused and not obstacle(table, side, slot, facts):
                options.append(("use:" if card == fighter.card else "wield:") + pool.tree.names[slot])
    return options


def springs(table: Table, side: Side) -> list[str]:
    pool = table.pool
    options = []
    for slot in SLOTS_IN[side.trapped & pool.tree.lines[side.souls].front]:
        card = side.ambushes[slot]
        if (table.chain.links or card not in pool.cued) and not obstacle(table, side, slot, pool.cards[card]):
            options.append("spring:" + pool.tree.names[slot])
    return options


def answer_options(table: Table, side: Side) -> list[str]:
    options = springs(table, side)
    if side.marked[FAST]:
        options += activations(table, side, FAST)
    return options


def may_answer(table: Table, seat: int) -> bool:
    """From public facts alone: it must not matter what a face-down Ambush is."""
    side = table.sides[seat]
    if side.trapped and side.trapped & table.pool.tree.lines[side.souls].front:
        return True
    return bool(side.marked[FAST] and activations(table, side, FAST))


def card_behind(side: Side, verb: str, slot: int) -> str:
    """The card that a "spring", "use" or "wield" option stands for."""
    card = side.ambushes[slot] if verb == "spring" else side.fighters[slot].card
    return side.fighters[slot].armament or card if verb == "wield" else card


def target_options(table: Table, side: Side, slot: int, group: v.Group, rank: int) -> tuple[str, ...]:
    mine, theirs = reach(table, group, side, slot, rank)
    return table.pool.their_picks[theirs] + table.pool.my_picks[mine]
