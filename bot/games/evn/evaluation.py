"""How the computer judges an EvN table. The weights are in points, and 1 HP of a Soul is 0.6."""

from bot.engine.moves import Move, some_of
from bot.games.evn.cards.traits import BARRED, BERSERK, DUAL_WIELDING, PRECISION, RANGE, TAUNT, UNYIELDING
from bot.games.evn.rules.battle import attackers
from bot.games.evn.rules.field import frozen, traits_of
from bot.games.evn.rules.pool import Pool
from bot.games.evn.rules.table import FOREVER, AskAction, AskLeaders, AskRecruit, AskRedraw, OfferRecruit, Side, Table
from bot.games.evn.rules.tree import ALTAR, SLOTS_IN

CLEAR_LEAD = 100
_KEYWORDS = BERSERK | PRECISION | RANGE | TAUNT | UNYIELDING
_SOULS_WANTED = 3


def lead(table: Table, seat: int) -> float:
    return (_points(table, table.sides[seat]) - _points(table, table.sides[1 - seat])) / CLEAR_LEAD


def _points(table: Table, side: Side) -> float:
    tree, cards = table.pool.tree, table.pool.cards
    lines = tree.lines[side.souls]
    blocked = side.down
    for slot in SLOTS_IN[side.down]:
        blocked |= tree.below[slot]
    room = (tree.soul_slots & ~(blocked | side.souls)).bit_count()
    souls_held = [cards[card].kind for card in side.hand].count("soul")
    points = _souls(table, side) + 5 * len(side.hand) + 5 * min(souls_held, room, _SOULS_WANTED)
    points += min(_recruits_due(table, side), souls_held, room)  # or an extra recruit would seem to gain nothing
    points += 4 * min(room, 4) - 4 * (blocked & tree.soul_slots).bit_count()
    points += 6 * side.trapped.bit_count() + 2 * (side.trapped & lines.front).bit_count()
    for slot in SLOTS_IN[side.realms]:
        realm = side.fighters[slot]
        facts = cards[realm.card]
        points += 16 + 5 * facts.rank + 0.4 * (facts.traits.hp - realm.damage) - tree.ranks[slot]
    return points - 8 * max(0, 4 - len(side.deck))


def _recruits_due(table: Table, side: Side) -> int:
    if table.turn:
        return table.recruits_left if side.seat == table.turn_player else 0
    asked = side.seat in table.deciders and type(table.stack[-1]) is AskRecruit
    return asked + table.stack.count(OfferRecruit(side.seat))


def _souls(table: Table, side: Side) -> float:
    cards = table.pool.cards
    lines = table.pool.tree.lines[side.souls]
    front, second, stuck = lines.front, lines.second, frozen(side)
    # Those that have attacked still count, or attacking would look like a loss.
    striking = attackers(table, side) | side.attacked if side.seat == table.turn_player else 0
    points = 0.0
    for slot in SLOTS_IN[side.souls]:
        fighter, traits, bit = side.fighters[slot], traits_of(table, side, slot), 1 << slot
        atk, defense, marks = traits.atk, traits.defense, traits.marks
        blows = 1.7 if marks & DUAL_WIELDING else 1.0
        if striking & bit and atk > 0:
            points += 0.45 * atk * blows
        lasting_atk, lasting_defense = float(atk), float(defense)
        for effect in fighter.lasting:
            if effect.last_turn < FOREVER:
                passing = 1.0 if effect.last_turn == table.turn else 0.5
                lasting_atk -= passing * effect.gives.atk
                lasting_defense -= passing * effect.gives.defense
        fights = front & bit or (marks & RANGE and second & bit)
        use = 0.2 if stuck & bit or marks & BARRED else 0.8 if fights else 0.5
        points += 22 + use * blows * max(lasting_atk, 0) + (1.6 if front & bit else 1.2) * max(lasting_defense, 0)
        points += (0.9 if slot == ALTAR else 0.6) * (traits.hp - fighter.damage)
        points += 0.6 * traits.defiance + 3 * (marks & _KEYWORDS).bit_count()
        if fighter.armament:
            points += 6 + 3 * len(cards[fighter.armament].abilities)
    return points


def at_rest(table: Table) -> bool:
    return type(table.stack[-1]) in (AskAction, AskRecruit, AskRedraw)


def stage(pool: Pool, pick: str) -> int:
    """The phases never go back, and a card may need the recruit or draw something better to recruit."""
    if facts := pool.cards.get(pick):
        return {"soul": 1, "ambush": 4, "armament": 2}.get(facts.kind, 0)
    return 3 if pick.startswith("attack:") else 2


def reflex(table: Table, seat: int) -> Move | None:
    """The sturdiest Leader, and a redraw that looks for Souls."""
    side, cards = table.sides[seat], table.pool.cards
    if type(table.stack[-1]) is AskLeaders:
        leaders = {card: cards[card].traits for card in table.pool.leaders if card in side.deck}
        return (max(leaders, key=lambda card: (side.deck.count(card), leaders[card].hp + leaders[card].atk)),)
    if type(table.stack[-1]) is AskRedraw and side.hand:
        # The slots near the altar are taken by now.
        keep = {place for place, card in enumerate(side.hand) if cards[card].kind == "soul" and cards[card].rank < 2}
        enough = len(keep) >= _SOULS_WANTED
        keep |= {place for place, card in enumerate(side.hand) if enough and cards[card].kind != "soul"}
        return (some_of(str(place) for place in range(len(side.hand)) if place not in keep),)
    return None
