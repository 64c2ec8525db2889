"""Who may attack whom, and the Fight, Capture and Aftermath steps."""

from bot.engine.events import Event
from bot.games.evn.cards.traits import BARRED, BERSERK, DUAL_WIELDING, FROZEN, PRECISION, RANGE, TAUNT, WATCHES
from bot.games.evn.rules.changes import check_captures, give, hurt, last_turn, notice
from bot.games.evn.rules.field import cards_on, frozen, having, locate, traits_of
from bot.games.evn.rules.table import NOWHERE, Link, Side, Table
from bot.games.evn.rules.tree import SLOTS_IN

_READINESS = RANGE | DUAL_WIELDING | BARRED
_AFTER_ATTACKING, _AFTER_ATTACKED = WATCHES["after-attacking"], WATCHES["after-attacked"]


def attackers(table: Table, side: Side) -> int:
    """The turn player's Souls that could attack now, given a target."""
    ready = side.souls & side.proactive & ~(side.fresh | side.attacked_twice)
    if not ready:
        return 0
    lines = table.pool.tree.lines[side.souls]
    able = ready & (lines.front | lines.second) & ~(side.marked[FROZEN] | side.frozen_slots)
    if table.pool.granted & _READINESS:
        ranged = having(table, side, RANGE, able)
        dual, barred = having(table, side, DUAL_WIELDING, able), having(table, side, BARRED, able)
    else:
        ranged, dual, barred = side.marked[RANGE], side.marked[DUAL_WIELDING], side.marked[BARRED]
    return able & (lines.front | ranged) & (dual | ~side.attacked) & ~barred


def attackable(table: Table, side: Side) -> int:
    """Never empty: some Soul is in the Front Line, and Taunt does not shield Taunt."""
    front = table.pool.tree.lines[side.souls].front
    taunting = having(table, side, TAUNT, front)
    if taunting and taunting != front:
        shielded = 0
        for slot in SLOTS_IN[taunting]:
            shielded |= traits_of(table, side, slot).taunt
        for slot in SLOTS_IN[front ^ taunting]:
            if shielded >> table.pool.cards[side.fighters[slot].card].rank & 1:
                front ^= 1 << slot
    return front | side.realms


def fight(table: Table, attack: Link) -> None:
    assert attack.target is not None
    side, foe = table.sides[attack.source.seat], table.sides[attack.target.seat]
    slot = locate(side, attack.source, side.souls)
    target = locate(foe, attack.target, foe.souls | foe.realms)
    mine = None if attack.negated or slot == NOWHERE or target == NOWHERE else traits_of(table, side, slot)
    if mine is None or mine.marks & BARRED or frozen(side) >> slot & 1:
        table.log.append(Event("no-battle", side.seat, (attack.card,)))
        return

    theirs = traits_of(table, foe, target)
    on_realm = foe.realms >> target & 1
    defense = 0 if mine.marks & PRECISION or theirs.defense < 0 else theirs.defense
    hurt(table, foe, target, mine.atk - defense, theirs)
    if on_realm:
        hurt(table, side, slot, theirs.atk - max(mine.defense, 0), mine, "strike")
    elif theirs.defiance:
        hurt(table, side, slot, theirs.defiance, mine, "defiance")

    if side.at_risk or foe.at_risk:
        check_captures(table)
        if table.result:
            return
    if not on_realm and foe.down >> target & 1 and side.souls >> slot & 1:
        if mine.marks & BERSERK:
            _go_berserk(table, side, slot)
        notice(table, side, "captures", 1 << slot, attack.source, attack.target)
    if side.marked[_AFTER_ATTACKING]:
        notice(table, side, "after-attacking", 1 << slot, attack.source, attack.target)
    if foe.marked[_AFTER_ATTACKED]:
        notice(table, foe, "after-attacked", 1 << target, attack.source, attack.target)


def _go_berserk(table: Table, side: Side, slot: int) -> None:
    for card in cards_on(side.fighters[slot]):
        if berserk := table.pool.cards[card].berserk:
            give(table, side, slot, table.pool.bonuses[berserk], last_turn(table, side.seat, berserk), "berserk")
