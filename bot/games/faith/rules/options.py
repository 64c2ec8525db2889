"""What a player may do in their Main Phase or in a window, and who is asked at all."""

from collections.abc import Sequence

from bot.engine.moves import Choice, Move
from bot.games.faith.cards.vocabulary import Discount, FaithCard
from bot.games.faith.rules.field import carrier, discounts, heroes, price
from bot.games.faith.rules.table import Side, Table
from bot.games.faith.rules.targets import aim_choice, candidates
from bot.games.faith.view import WhyNot

END, PASS, ATTACK, RETREAT, ALL, OFF = "end", "pass", "attack", "retreat", "all", "off"
_ONLY_PASS = Choice("answer", (PASS,))


def obstacle(table: Table, side: Side, card: FaithCard, cost: int, main: bool, wide: bool = False) -> WhyNot:
    """Why a card cannot be played now at this cost, or "" if it can."""
    if card.type == "sin":
        if not table.attacks or (
            side.seat == table.turn_player and (card.when == "attacked" or not any(table.attacks.values()))
        ):
            return "unattacked" if card.when == "attacked" else "no-combat"
        if not sin_payments(table, side, cost):
            return "faith"
    elif not main and card.type != "miracle":
        return "phase"
    elif cost > side.ready:
        return "wisdom"
    if card.basic and not bases(side, card.basic):
        return "basic"
    if card.bury and not heroes(side.battle):
        return "bury"
    if card.targets and not candidates(table, side.seat, card.id, card.targets[0], (), wide):
        return "target"
    return ""


def sin_payments(table: Table, side: Side, cost: int) -> range:
    """How much of the cost may be paid in Wisdom, most first. Faith pays the rest, but never its last point."""
    spare_faith = side.faith - 1 - table.pool.rules.sin_faith
    return range(min(cost, side.ready), max(0, cost - spare_faith) - 1, -1) if spare_faith >= 0 else range(0)


def bases(side: Side, basic: str) -> tuple[str, ...]:
    pieces = (*side.battle.values(), *side.preparation.values())
    return tuple([piece.tag for piece in pieces if piece.card == basic and piece.hero])


def activations(table: Table, side: Side) -> list[str]:
    pool = table.pool
    active = pool.listeners["activated"]
    options = []
    for piece in side.battle.values():
        if piece.card in active or piece.basic or piece.gear:
            for card in dict.fromkeys(piece.layers()):
                for index, ability in enumerate(pool.abilities[card]):
                    if ability.when != "activated" or ability.pay > side.ready:
                        continue
                    option = f"use:{piece.tag}:{index}:{card}"
                    if option in table.used_this_turn or option in table.used_this_round:
                        continue
                    if not ability.targets or candidates(table, side.seat, card, ability.targets[0]):
                        options.append(option)
    return options


def may_answer(table: Table, side: Side) -> bool:
    """From public facts alone: what the hand could hold, never what it does."""
    pool = table.pool
    if side.hand:
        if side.ready >= pool.always_answers:
            return True
        offers = discounts(table, side)
        if offers or table.attacks or side.ready >= pool.cheapest_miracle:
            for card in pool.fleeting.values():
                cost = price(card, offers) if offers else card.cost
                if (cost <= side.ready or card.when) and not obstacle(table, side, card, cost, False):
                    return True
    return bool(side.battle and activations(table, side))


def _plays(table: Table, side: Side, offers: Sequence[Discount], main: bool) -> list[str]:
    cards = table.pool.cards if main else table.pool.fleeting
    ready = side.ready
    options = []
    for held in dict.fromkeys(side.hand):
        if card := cards.get(held):
            cost = price(card, offers) if offers else card.cost
            if (cost <= ready or card.when) and not obstacle(table, side, card, cost, main):
                options.append("play:" + held)
            if card.wide_cost and not obstacle(table, side, card, price(card, offers, True), main, True):
                options.append("wide:" + held)
    return options


def answer_choice(table: Table, side: Side) -> Choice:
    options = _plays(table, side, discounts(table, side), False) + activations(table, side)
    return Choice("answer", (*options, PASS)) if options else _ONLY_PASS


def main_choice(table: Table, side: Side) -> Choice:
    cards, offers = table.pool.cards, discounts(table, side)
    options = _plays(table, side, offers, True)
    for legend in side.extra:
        if not obstacle(table, side, cards[legend], price(cards[legend], offers), True):
            options.append("fuse:" + legend)
    if side.preparation:
        advances = ["advance:" + tag for tag in movable(table, side, False)]
        options += [f"advance:{ALL}", *advances] if len(advances) > 1 else advances
        options += _equippings(table, side)
    if side.battle:
        options += activations(table, side)
        if not table.attacked and heroes(side.battle):
            options.append(ATTACK)
        if movable(table, side, True):
            options.append(RETREAT)
    return Choice("turn", (*options, END))


def movable(table: Table, side: Side, from_battle: bool) -> list[str]:
    zone = side.battle if from_battle else side.preparation
    return [tag for tag, piece in zone.items() if piece.hero and tag not in table.rooted]


def _equippings(table: Table, side: Side) -> list[str]:
    tags: list[str] = []
    any_hero = False
    for piece in side.preparation.values():
        if not piece.hero:
            tags.append(piece.tag)
        else:
            any_hero = True
            if piece.gear:
                tags += [gear.tag for gear in piece.gear]
    most = table.pool.rules.equipment_moves
    return ["equip:" + tag for tag in tags if table.handled.count(tag) < most] if any_hero else []


def later_pick(table: Table, side: Side, picks: Move) -> Choice | None:
    """What an action needs after its first pick."""
    verb, _, what = picks[0].partition(":")
    if verb in ("play", "wide"):
        return _card_pick(table, side, table.pool.cards[what], picks[1:], verb == "wide")
    if verb == "use":
        _, index, card = what.split(":")
        return aim_choice(table, side.seat, card, table.pool.abilities[card][int(index)].targets, picks[1:])
    if len(picks) > 1:
        return None
    if verb in (ATTACK, RETREAT):
        tags = tuple(heroes(side.battle) if verb == ATTACK else movable(table, side, True))
        return Choice(verb, tags, (1, len(tags)))
    if verb == "fuse":
        found = bases(side, table.pool.cards[what].basic or "")
        return Choice("base", found) if len(found) > 1 else None
    if verb == "equip":
        bearer = carrier(side.preparation, what)
        others = [tag for tag in heroes(side.preparation) if bearer is None or tag != bearer.tag]
        return Choice("bearer", (*others, OFF) if bearer else tuple(others))
    return None


def _card_pick(table: Table, side: Side, card: FaithCard, picks: Move, wide: bool) -> Choice | None:
    """Targets, then the Hero to bury, then the payment for a Sin."""
    paid = len(picks) - len(card.targets)
    if paid < 0:
        return aim_choice(table, side.seat, card.id, card.targets, picks, wide)
    if card.bury and paid == 0:
        return Choice("offering", tuple(heroes(side.battle)))
    if card.type == "sin" and paid == card.bury:
        cost = price(card, discounts(table, side), wide)
        return Choice("payment", tuple([str(wisdom) for wisdom in sin_payments(table, side, cost)]))
    return None
