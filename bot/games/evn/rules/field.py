"""Questions about the field. Nothing here changes it, and nothing here looks at a hidden card."""

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.traits import ARMED, FROZEN, GRANTS, HOSTILE_STATIC, STATIC, UNYIELDING, Traits
from bot.games.evn.rules.pool import Aura, Facts, Pool
from bot.games.evn.rules.table import NOWHERE, Fighter, Ref, Side, Table
from bot.games.evn.rules.tree import ALTAR, SLOTS_IN


def ref_to(side: Side, slot: int) -> Ref:
    return Ref(side.seat, slot, side.fighters[slot].serial)


def locate(side: Side, ref: Ref, among: int) -> int:
    """Where that fighter stands now, if it is on one of the slots `among`."""
    slot = ref.slot
    if among >> slot & 1 and side.fighters[slot].serial == ref.serial:
        return slot
    for slot in SLOTS_IN[among]:
        if side.fighters[slot].serial == ref.serial:
            return slot
    return NOWHERE


def cards_on(fighter: Fighter) -> tuple[str, ...]:
    return (fighter.card, fighter.armament) if fighter.armament else (fighter.card,)


def own_traits(pool: Pool, fighter: Fighter) -> Traits:
    """With its Armament and lasting effects, but without Static Effects."""
    traits = pool.cards[fighter.card].traits
    if fighter.armament:
        traits = traits.plus(pool.cards[fighter.armament].traits)
    for lasting in fighter.lasting:
        traits = traits.plus(lasting.gives)
    return traits


def own_marks(pool: Pool, fighter: Fighter) -> int:
    """Those of `own_traits`, without the cost of adding up the stats."""
    marks = pool.cards[fighter.card].traits.marks
    if fighter.armament:
        marks |= pool.cards[fighter.armament].traits.marks
    for lasting in fighter.lasting:
        marks |= lasting.gives.marks
    return marks


def traits_of(table: Table, side: Side, slot: int) -> Traits:
    """An active fighter as it is now. ATK and DEF may be below 0 here; they count as 0."""
    fighter = side.fighters[slot]
    if fighter.armament or fighter.lasting:
        traits = own_traits(table.pool, fighter)
    else:
        traits = table.pool.cards[fighter.card].traits
    if sources := side.marked[STATIC]:
        for aura in _auras_on(table, side, slot, side, sources):
            traits = traits.plus(aura.gives)
    foe = table.sides[1 - side.seat]
    if sources := foe.marked[HOSTILE_STATIC]:
        immune_up_to = table.pool.cards[fighter.card].rank if traits.marks & UNYIELDING else -1
        for aura in _auras_on(table, side, slot, foe, sources):
            if aura.rank > immune_up_to:
                traits = traits.plus(aura.gives)
    return traits


def hp_of(table: Table, side: Side, slot: int) -> int:
    """Few Static Effects give HP, so they are worked out only while such a card might be on the field."""
    pool, fighter = table.pool, side.fighters[slot]
    given = table.sides[1 - side.seat].marked[HOSTILE_STATIC]
    for source in SLOTS_IN[side.marked[STATIC]]:
        giver = side.fighters[source]
        given = given or giver.card in pool.hp_givers or giver.armament in pool.hp_givers
    if given:
        return traits_of(table, side, slot).hp - fighter.damage
    hp = pool.cards[fighter.card].traits.hp - fighter.damage
    if fighter.armament:
        hp += pool.cards[fighter.armament].traits.hp
    for lasting in fighter.lasting:
        hp += lasting.gives.hp
    return hp


def has_hp(table: Table, side: Side, slot: int, least: int) -> bool:
    """No bonus lowers HP, so the printed value often settles it."""
    fighter = side.fighters[slot]
    return table.pool.cards[fighter.card].traits.hp - fighter.damage >= least or hp_of(table, side, slot) >= least


def _auras_on(table: Table, side: Side, slot: int, giver: Side, sources: int) -> list[Aura]:
    """The Static Effects that reach a slot from some of the giver's slots."""
    cards = table.pool.cards
    found: list[Aura] = []
    for source in SLOTS_IN[sources]:
        fighter = giver.fighters[source]
        auras = cards[fighter.card].auras
        for aura in auras + cards[fighter.armament].auras if fighter.armament else auras:
            if (
                (aura.group is not None or source == slot)
                and (aura.on_own_side if giver is side else aura.on_other_side)
                and (aura.condition is None or holds(table, aura.condition, giver, source))
                and (aura.group is None or members(table, side, aura.group, giver, source, 1 << slot))
                and (aura.stacks or aura not in found)
            ):
                found.append(aura)
    return found


def having(table: Table, side: Side, mark: int, among: int) -> int:
    """Those of the active slots `among` that have a keyword or restriction, from whatever source."""
    found = side.marked[mark] & among
    if mark & table.pool.granted and (table.sides[0].marked[mark << GRANTS] or table.sides[1].marked[mark << GRANTS]):
        for slot in SLOTS_IN[among & ~found]:
            if traits_of(table, side, slot).marks & mark:
                found |= 1 << slot
    return found


def frozen(side: Side) -> int:
    return side.marked[FROZEN] | side.frozen_slots & side.souls


def members(table: Table, side: Side, group: v.Group, user: Side, source: int, among: int = -1) -> int:
    """The slots of one side that fit a group, which `user`'s card on the slot `source` speaks of."""
    if group.what != "soul":
        among &= side.realms if group.what == "realm" else side.down & table.pool.tree.soul_slots
    elif group.line == "front":
        among &= table.pool.tree.lines[side.souls].front
    else:
        among &= side.souls if group.line == "any" else table.pool.tree.lines[side.souls].second
    if not among:
        return 0
    if group.underlings:
        among &= table.pool.tree.below[source] if side is user and source != NOWHERE else 0
    if group.other and side is user and source != NOWHERE:
        among &= ~(1 << source)
    if not group.leader:
        among &= ~(1 << ALTAR)
    if group.having:
        among &= _with(side, group.having)
    if group.max_rank < v.TOP_RANK or group.attribute:
        for slot in SLOTS_IN[among]:
            card = table.pool.cards[side.fighters[slot].card].card
            if card.rank > group.max_rank or group.attribute not in (None, card.attribute):
                among ^= 1 << slot
    return among


def _with(side: Side, what: str) -> int:
    if what == "damage":
        return sum(1 << slot for slot, fighter in side.fighters.items() if fighter.damage)
    return side.marked[ARMED] if what == "armament" else side.trapped if what == "ambush" else frozen(side)


def count(table: Table, group: v.Group, user: Side, source: int) -> int:
    mine = members(table, user, group, user, source) if group.side != "opposing" else 0
    theirs = members(table, table.sides[1 - user.seat], group, user, source) if group.side != "your" else 0
    return mine.bit_count() + theirs.bit_count()


def holds(table: Table, condition: v.Condition, user: Side, source: int) -> bool:
    if type(condition) is not v.Count:
        return user.souls.bit_count() < table.sides[1 - user.seat].souls.bit_count()
    return count(table, condition.of, user, source) >= condition.at_least


def reach(table: Table, group: v.Group, user: Side, source: int, rank: int) -> tuple[int, int]:
    """The user's and the opponent's slots in a group that an effect from a card of this rank can touch."""
    mine = members(table, user, group, user, source) if group.side != "opposing" else 0
    if group.side == "your":
        return mine, 0
    foe = table.sides[1 - user.seat]
    theirs = members(table, foe, group, user, source)
    return mine, theirs and exposed(table, foe, theirs, rank)


def has_target(table: Table, facts: Facts, group: v.Group, user: Side, source: int) -> bool:
    """For a card's action. Each side has a Front Line for as long as the duel lasts, which usually settles it."""
    resisted = table.sides[1 - user.seat].marked[UNYIELDING] or table.pool.granted & UNYIELDING
    if facts.broad_target and not resisted and not table.result:
        return True
    return reach(table, group, user, source, facts.rank) != (0, 0)


def exposed(table: Table, side: Side, among: int, rank: int) -> int:
    """Those of `among` that an opposing effect from a card of this rank can touch."""
    if side.marked[UNYIELDING] or table.pool.granted & UNYIELDING:
        for slot in SLOTS_IN[having(table, side, UNYIELDING, among & side.souls)]:
            if rank <= table.pool.cards[side.fighters[slot].card].rank:
                among ^= 1 << slot
    return among


def open_slots(table: Table, side: Side, without: int = 0) -> int:
    """Where a Soul could be recruited, rank aside, if the Souls on the slots `without` were gone."""
    tree = table.pool.tree
    slots = tree.lines[side.souls & ~without].reachable & ~side.down
    if side.frozen_slots or side.marked[FROZEN]:
        for slot in SLOTS_IN[frozen(side)]:
            slots &= ~tree.below[slot]
    return slots
