"""The actions of a turn, and answers: their later picks, and carrying them out."""

from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.games.evn.rules import changes
from bot.games.evn.rules.battle import attackable
from bot.games.evn.rules.field import ref_to
from bot.games.evn.rules.options import answered_link, card_behind, caster_choice, room_for, target_options
from bot.games.evn.rules.pool import Facts
from bot.games.evn.rules.resolving import add_link, picked_target
from bot.games.evn.rules.table import NOWHERE, Action, Fighter, Link, Side, Table
from bot.games.evn.view import ActionKind, LinkKind

_PLACING = {"soul": "recruit", "realm": "invoke", "armament": "equip", "ambush": "set"}


def later_pick(table: Table, side: Side, picks: Move) -> Choice | None:
    """What is still to be picked for the card, attacker or effect that a move starts with."""
    pool = table.pool
    if picks[0] in pool.attackers:
        targets = pool.their_picks[attackable(table, table.sides[1 - side.seat])]
        return Choice("attack", targets, final=targets)
    if facts := pool.cards.get(picks[0]):
        if facts.kind == "event":
            return _cast_pick(table, side, facts, picks)
        slots = pool.slot_picks[room_for(table, side)[facts.kind] & facts.fits]
        return Choice(_PLACING[facts.kind], slots, final=slots)
    verb, _, name = picks[0].partition(":")
    slot = pool.tree.index[name]
    return _target_pick(table, side, slot, pool.cards[card_behind(side, verb, slot)])


def _cast_pick(table: Table, side: Side, event: Facts, picks: Move) -> Choice | None:
    tree = table.pool.tree
    if len(picks) > 1:
        return _target_pick(table, side, tree.index[picks[-1]], event)
    casters = caster_choice(table, side, event)
    if len(casters) > 1:
        return Choice("caster", tuple(map(tree.names.__getitem__, casters)))
    return _target_pick(table, side, casters[0], event)


def _target_pick(table: Table, side: Side, slot: int, facts: Facts) -> Choice | None:
    group = facts.abilities[0].target
    if group is None:
        return None
    targets = target_options(table, side, slot, group, facts.rank)
    return Choice("target", targets, final=targets)


def act(table: Table, side: Side, move: Move) -> None:
    """Carry out a legal action up to the point where it can be answered."""
    pool = table.pool
    card = move[0]
    if card in pool.attackers:
        _attack(table, side, pool.attackers[card], move[1])
        return
    index = pool.tree.index
    facts = pool.cards.get(card)
    if facts is None:
        verb, _, name = card.partition(":")
        _use(table, side, verb, index[name], move)
    elif facts.kind == "event":
        slot = index[move[1]] if len(move) > 1 and move[1] in index else caster_choice(table, side, facts)[0]
        changes.play_from_hand(side, card)
        _announce(table, side, slot, card, "event", "cast", move)
    elif facts.kind == "ambush":
        _set_ambush(table, side, index[move[1]], card)
    elif facts.kind == "soul":
        table.recruits_left -= 1
        recruit(table, side, index[move[1]], card)
    elif facts.kind == "realm":
        _invoke(table, side, index[move[1]], card)
    else:
        _equip(table, side, index[move[1]], card)
    # A new card or paid HP can change which Static Effects apply.
    changes.check_captures(table)


def recruit(table: Table, side: Side, slot: int, card: str) -> None:
    changes.play_from_hand(side, card)
    changes.enter(table, side, slot, card)
    table.last = Action(side.seat, "recruit", card, slot)
    table.report("recruit", side, slot)
    soul = ref_to(side, slot)
    reinforcement = table.pool.cards[card].reinforcement
    if reinforcement is not None:
        table.waiting += (Link("reinforcement", card, soul, None, reinforcement),)
    changes.notice(table, side, "you-recruit", ~(1 << slot), soul)


def _invoke(table: Table, side: Side, slot: int, card: str) -> None:
    changes.play_from_hand(side, card)
    changes.enter(table, side, slot, card)
    table.last = Action(side.seat, "invoke", card, slot)
    table.report("invoke", side, slot)
    changes.notice(table, side, "you-invoke")


def _equip(table: Table, side: Side, slot: int, card: str) -> None:
    changes.play_from_hand(side, card)
    soul = side.fighters[slot]
    changes.alter(table, side, slot, Fighter(soul.card, soul.serial, soul.damage, card, soul.lasting))
    table.last = Action(side.seat, "equip", card, slot)
    table.report("equip", side, slot, card)
    changes.notice(table, side, "you-equip")


def _set_ambush(table: Table, side: Side, slot: int, card: str) -> None:
    table.phase = "emplacement"
    side.hand.remove(card)
    side.ambushes[slot] = card
    side.trapped |= 1 << slot
    if side.shown:
        # For all the opponent knows, any Ambush that they saw in the hand may be this one.
        ambushes = tuple(seen for seen in side.shown if table.pool.cards[seen].kind == "ambush")
        side.glimpsed += ambushes
        side.shown = tuple(seen for seen in side.shown if seen not in ambushes)
    table.last = Action(side.seat, "set", None, slot)
    table.log.append(Event("set", side.seat, (table.pool.tree.names[slot],), (card,)))


def _attack(table: Table, side: Side, slot: int, pick: str) -> None:
    table.phase = "combat"
    side.attacked_twice |= side.attacked & 1 << slot
    side.attacked |= 1 << slot
    card = side.fighters[slot].card
    target = picked_target(table, side, pick)
    table.last = Action(side.seat, "attack", card, slot, target)
    add_link(table, Link("attack", card, ref_to(side, slot), target))


def _use(table: Table, side: Side, verb: str, slot: int, move: Move) -> None:
    if verb == "spring":
        _announce(table, side, slot, changes.take_ambush(side, slot), "ambush", "spring", move)
        changes.notice(table, side, "you-spring")
    else:
        card = card_behind(side, verb, slot)
        table.used += ((side.fighters[slot].serial, card),)
        _announce(table, side, slot, card, "activated", "activate", move)


def _announce(table: Table, side: Side, slot: int, card: str, kind: LinkKind, deed: ActionKind, move: Move) -> None:
    action = table.pool.cards[card].action
    assert action is not None
    target = picked_target(table, side, move[-1]) if action.target else None
    place, cause, defender = NOWHERE, None, None
    if action.when != "any-time":
        place = answered_link(table, side, slot, action.when)
        cause, defender = table.chain.links[place].source, table.chain.links[place].target
    table.last = Action(side.seat, deed, card, slot, target)
    add_link(table, Link(kind, card, ref_to(side, slot), target, 0, cause, defender, place))
    if action.pay_hp:
        changes.set_damage(table, side, slot, side.fighters[slot].damage + action.pay_hp)
        table.report("pay", side, slot, action.pay_hp)
