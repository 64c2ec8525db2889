"""What is true of the cards on the field now. Nothing here changes the table."""

from collections.abc import Sequence

from bot.games.faith.cards.vocabulary import Discount, FaithCard
from bot.games.faith.rules.table import Piece, Side, Table


def heroes(zone: dict[str, Piece]) -> list[str]:
    return [tag for tag, piece in zone.items() if piece.hero]


def zone_of(side: Side, tag: str) -> dict[str, Piece]:
    return side.battle if tag in side.battle else side.preparation


def carrier(zone: dict[str, Piece], tag: str) -> Piece | None:
    return next((piece for piece in zone.values() for gear in piece.gear if gear.tag == tag), None)


def card_at(table: Table, tag: str) -> str | None:
    """What has this tag, be it a Hero or an Artifact, loose or carried."""
    side = table.side_of(tag)
    if piece := side.battle.get(tag) or side.preparation.get(tag):
        return piece.card
    pieces = (*side.battle.values(), *side.preparation.values())
    return next((gear.card for piece in pieces for gear in piece.gear if gear.tag == tag), None)


def controls(side: Side, card: str) -> bool:
    return any(piece.named(card) for piece in (*side.battle.values(), *side.preparation.values()))


def stats(table: Table, side: Side, hero: Piece) -> tuple[int, int]:
    pool = table.pool
    strength, resistance = pool.cards[hero.card].stats or (0, 0)
    bonuses = [table.boosts[hero.tag]] if hero.tag in table.boosts else []
    in_battle = hero.tag in side.battle
    for layer in hero.layers():
        card = pool.cards[layer]
        if card.equipment:
            bonuses.append(card.bonus)
        elif card.companion and in_battle and controls(side, card.companion.hero):
            bonuses.append(card.companion.bonus)
    if in_battle:
        bonuses += [pool.auras[piece.card] for piece in side.battle.values() if piece.card in pool.auras]
    for more_strength, more_resistance in bonuses:
        strength += more_strength
        resistance += more_resistance
    return max(0, strength), max(0, resistance)


def has(table: Table, piece: Piece, keyword: str) -> bool:
    """Whether a card in a Battle Zone has a keyword in print, or from its equipment."""
    cards = table.pool.cards
    if not piece.gear and not piece.basic:
        return keyword in cards[piece.card].keywords and piece.hero
    return any(keyword in cards[layer].keywords for layer in piece.layers())


def indestructible(table: Table, side: Side, piece: Piece) -> bool:
    return bool(side.sheltered_by) or has(table, piece, "indestructible")


def unblockable(table: Table, side: Side, hero: Piece) -> bool:
    return side.passage or hero.tag in table.evading or has(table, hero, "unblockable")


def discounts(table: Table, side: Side) -> Sequence[Discount]:
    """Those with the highest floor apply first."""
    pool = table.pool
    discounters = pool.discounters
    found = []
    for piece in side.battle.values():
        if piece.gear or piece.card in discounters:
            for layer in piece.layers():
                discount = pool.cards[layer].discount
                if discount and (discount.on is None or piece.named(discount.on)):
                    found.append(discount)
    return sorted(found, key=lambda discount: -discount.floor) if found else ()


def price(card: FaithCard, offers: Sequence[Discount], wide: bool = False) -> int:
    cost = card.wide_cost if wide and card.wide_cost else card.cost
    for offer in offers:
        if cost > offer.floor and offer.type in (None, card.type):
            cost = max(offer.floor, cost - offer.amount)
    return cost
