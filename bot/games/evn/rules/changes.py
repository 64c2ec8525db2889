"""The elementary changes to a table. They keep the masks true; everything else is built from them."""

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event, Facts
from bot.engine.state import Result
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.traits import HALF_DAMAGE, TIMED, WATCHES, Traits, one_by_one
from bot.games.evn.rules.field import cards_on, holds, hp_of, own_marks, ref_to
from bot.games.evn.rules.table import FOREVER, Fighter, Lasting, Link, Ref, Side, Table
from bot.games.evn.rules.tree import ALTAR, SLOTS_IN, Memo
from bot.games.evn.view import Until
from bot.games.traits import to_facts

_FACTS: Memo[Traits, Facts] = Memo(lambda gives: to_facts(one_by_one(gives)))
_TIMED = Traits(marks=TIMED)


def enter(table: Table, side: Side, slot: int, card: str) -> None:
    """Put a card on the field as a new card."""
    table.serial += 1
    _stand(table, side, slot, Fighter(card, table.serial))
    side.fresh |= 1 << slot


def shift(table: Table, side: Side, slot: int, destination: int) -> None:
    """Move a Soul. It stays the same card, so whether it is new and how often it has attacked go with it."""

    def carried(mask: int) -> int:
        return mask & ~(1 << slot | 1 << destination) | (mask >> slot & 1) << destination

    _stand(table, side, destination, lift(table, side, slot))
    side.fresh, side.attacked, side.attacked_twice = map(carried, (side.fresh, side.attacked, side.attacked_twice))


def _stand(table: Table, side: Side, slot: int, fighter: Fighter) -> None:
    bit = 1 << slot
    if slot < table.pool.tree.size:
        side.souls |= bit
    else:
        side.realms |= bit
    side.fighters[slot] = fighter
    _remark(side, slot, own_marks(table.pool, fighter))
    if fighter.damage:
        set_damage(table, side, slot, fighter.damage)


def lift(table: Table, side: Side, slot: int) -> Fighter:
    """Take a fighter off its slot, face up or not."""
    fighter = side.fighters.pop(slot)
    if not side.down >> slot & 1:
        _remark(side, slot, own_marks(table.pool, fighter))
    others = ~(1 << slot)
    side.souls &= others
    side.realms &= others
    side.down &= others
    side.at_risk &= others
    return fighter


def alter(table: Table, side: Side, slot: int, fighter: Fighter) -> None:
    """Give an active fighter another Armament or other lasting effects."""
    _remark(side, slot, own_marks(table.pool, side.fighters[slot]) ^ own_marks(table.pool, fighter))
    side.fighters[slot] = fighter


def _remark(side: Side, slot: int, flipped: int) -> None:
    while flipped:
        mark = flipped & -flipped
        side.marked[mark] ^= 1 << slot
        flipped ^= mark


def set_damage(table: Table, side: Side, slot: int, damage: int) -> None:
    fighter = side.fighters[slot]
    side.fighters[slot] = Fighter(fighter.card, fighter.serial, damage, fighter.armament, fighter.lasting)
    if damage >= table.pool.cards[fighter.card].traits.hp:
        side.at_risk |= 1 << slot
    else:
        side.at_risk &= ~(1 << slot)


def hurt(table: Table, side: Side, slot: int, amount: int, traits: Traits, how: str = "damage") -> None:
    """Deal damage to a fighter that has these traits."""
    if traits.marks & HALF_DAMAGE:
        amount //= 2
    amount = amount - amount % v.STEP if amount > 0 else 0
    fighter = side.fighters[slot]
    damage = fighter.damage + amount
    if amount:
        set_damage(table, side, slot, damage)
    left = traits.hp - damage if traits.hp > damage else 0
    table.log.append(Event(how, side.seat, (table.pool.tree.names[slot], fighter.card, amount, left)))


def last_turn(table: Table, seat: int, duration: v.Lasting | v.Berserk) -> int:
    """When an effect on that seat's card ends."""
    if duration.turns is None and duration.until != "its-next-turn-ends":
        return table.turn if duration.until == "turn-ends" else FOREVER
    next_is_theirs = seat != table.turn_player if table.turn else seat == table.first_player
    return table.turn + 2 * (duration.turns or 1) - next_is_theirs


def until(table: Table, last: int) -> Until:
    return "it-leaves" if last == FOREVER else "turn-ends" if last == table.turn else last


def give(table: Table, side: Side, slot: int, gives: Traits, last: int, how: str = "bonus") -> None:
    fighter = side.fighters[slot]
    lasting = Lasting(gives if last == FOREVER else gives.plus(_TIMED), last)
    alter(table, side, slot, replace(fighter, lasting=(*fighter.lasting, lasting)))
    table.report(how, side, slot, until(table, last), *_FACTS[gives])


def set_frost(side: Side, frost: tuple[tuple[int, int], ...]) -> None:
    side.frost = frost
    side.frozen_slots = sum({1 << slot for slot, _ in frost})


def turn_face_down(table: Table, side: Side, slot: int) -> None:
    """Capture a Soul or shatter a Realm."""
    is_soul = side.souls >> slot & 1
    table.report("captured" if is_soul else "shattered", side, slot)
    fighter = lift(table, side, slot)
    side.fighters[slot] = Fighter(fighter.card, fighter.serial)
    side.down |= 1 << slot
    if fighter.armament:
        side.elysium += (fighter.armament,)
    if is_soul:
        notice(table, side, "your-soul-captured")
        notice(table, table.sides[1 - side.seat], "opposing-soul-captured")


def check_captures(table: Table) -> None:
    """Everything at 0 HP falls at the same time. That may end a bonus, so look again."""
    first, second = table.sides
    while first.at_risk or second.at_risk:
        fallen = []
        for side in table.sides:
            for slot in SLOTS_IN[side.at_risk]:
                if hp_of(table, side, slot) <= 0:
                    fallen.append((side, slot))
        if not fallen:
            return
        for side, slot in fallen:
            turn_face_down(table, side, slot)
        if (first.down | second.down) >> ALTAR & 1:
            standing = [side.seat for side in table.sides if side.souls >> ALTAR & 1]
            finish(table, Result(standing[0] if standing else None, "capture"))
            return


def notice(
    table: Table, side: Side, moment: v.Moment, among: int = -1, cause: Ref | None = None, defender: Ref | None = None
) -> None:
    """Let a side's triggers for this moment wait for the next chain."""
    watchers = side.marked[WATCHES[moment]] & among
    if not watchers:
        return
    for slot in SLOTS_IN[watchers]:
        for card in cards_on(side.fighters[slot]):
            for index, ability in enumerate(table.pool.cards[card].abilities):
                if not isinstance(ability, v.Trigger) or ability.when != moment:
                    continue
                if ability.condition is None or holds(table, ability.condition, side, slot):
                    table.waiting += (Link("triggered", card, ref_to(side, slot), None, index, cause, defender),)


def finish(table: Table, result: Result) -> None:
    while table.chain.links:
        spend(table, table.chain.links.pop())
    table.result = result
    table.stack.clear()
    table.waiting = table.deciders = ()


def spend(table: Table, link: Link) -> None:
    if link.kind == "event" or link.kind == "ambush":
        table.sides[link.source.seat].elysium += (link.card,)


def draw(table: Table, side: Side, number: int) -> None:
    drawn = side.deck[: -number - 1 : -1]
    if drawn:
        del side.deck[-number:]
        side.hand += drawn
        table.log.append(Event("draw", side.seat, (len(drawn),), tuple(drawn)))


def play_from_hand(side: Side, card: str) -> None:
    """Take a card out of the hand for all to see."""
    side.hand.remove(card)
    if card in side.shown:
        side.shown = without(side.shown, card)
    elif side.glimpsed:
        unveil(side, card)


def unveil(side: Side, card: str) -> None:
    """A hidden card has become public, and may be the one that the opponent knew of."""
    if card in side.glimpsed:
        side.glimpsed = without(side.glimpsed, card)


def take_openly(side: Side, card: str) -> None:
    side.hand.append(card)
    side.shown += (card,)


def take_ambush(side: Side, slot: int) -> str:
    side.trapped ^= 1 << slot
    card = side.ambushes.pop(slot)
    unveil(side, card)
    return card
