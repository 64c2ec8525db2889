"""What is true of the cards on the field now. Nothing here changes the table."""

from collections.abc import Iterator
from typing import TypeVar

from bot.games.faith.cards.vocabulary import Adjust, Bonus, Conditional, Elude, Static, Strike
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import count, fits, holds, plain_stats, sides_of
from bot.games.faith.rules.table import Link, Piece, Side, Table

S = TypeVar("S", bound=Static)


def heroes(zone: dict[str, Piece]) -> list[str]:
    return [tag for tag, piece in zone.items() if piece.hero]


def zone_of(side: Side, tag: str) -> dict[str, Piece]:
    return side.battle if tag in side.battle else side.preparation


def carrier(zone: dict[str, Piece], tag: str) -> Piece | None:
    return next((piece for piece in zone.values() for gear in piece.gear if gear.tag == tag), None)


def card_at(table: Table, tag: str) -> str | None:
    """What has this tag, be it a Hero or an Artifact, loose or carried. A Pillar of Salt is ""."""
    if piece := table.piece(tag):
        return "" if piece.salt else piece.card
    side = table.side_of(tag)
    pieces = (*side.battle.values(), *side.preparation.values())
    return next((gear.card for piece in pieces for gear in piece.gear if gear.tag == tag), None)


def can_fight(table: Table, piece: Piece) -> bool:
    """A Hero, or an Artifact with stats."""
    return piece.hero or (not piece.salt and table.pool.cards[piece.card].stats is not None)


def rules_of(table: Table, kind: type[S], tag: str) -> Iterator[tuple[S, Link]]:
    """The statics of a card in battle and of its equipment whose conditions hold."""
    for rule, link in powers_of(table).rules.get(kind, ()):
        if link.source == tag:
            condition = rule.condition if isinstance(rule, Conditional) else None
            if condition is None or holds(table, link, condition, plain_stats):
                yield rule, link


def adjustment(table: Table, seat: int, what: str) -> int:
    rules = powers_of(table).rules.get(Adjust)
    return sum([rule.amount for rule, link in rules if link.seat == seat and rule.what == what]) if rules else 0


def _applies(table: Table, bonus: Bonus, link: Link, piece: Piece) -> bool:
    group = bonus.to
    if isinstance(group, str):
        if link.source != piece.tag:
            return False
    else:
        side = table.side_of(piece.tag)
        if piece.tag not in side.battle or not any(side is it for it in sides_of(table, link, group.side)):
            return False
        if not fits(table, link, group, piece, plain_stats):
            return False
    return bonus.condition is None or holds(table, link, bonus.condition, plain_stats)


def stats(table: Table, piece: Piece) -> tuple[int, int]:
    cards = table.pool.cards
    strength, resistance = cards[piece.card].stats or (0, 0)
    bonuses = [piece.counters]
    if piece.tag in table.boosts:
        bonuses.append(table.boosts[piece.tag])
    for gear in piece.gear:
        bonuses.append(cards[gear.card].bonus)
    for bonus, link in (table.powers or powers_of(table)).rules.get(Bonus, ()):
        if _applies(table, bonus, link, piece):
            bonuses.append(bonus.stats)
    for more_strength, more_resistance in bonuses:
        strength += more_strength
        resistance += more_resistance
    return max(0, strength), max(0, resistance)


def has(table: Table, piece: Piece, keyword: str) -> bool:
    """Whether a card in a Battle Zone has a keyword in print, from its equipment, or from another card."""
    powers = table.powers or powers_of(table)
    if keyword not in powers.keywords:
        return False
    holders = table.pool.holders[keyword]
    if (piece.card in holders and not piece.salt) or (
        (piece.gear or piece.basic) and not holders.isdisjoint(piece.layers())
    ):
        return True
    if keyword in powers.lasting and any(it.on == piece.tag for it in powers.lasting[keyword]):
        return True
    return keyword in powers.given and any(
        keyword in bonus.keywords and _applies(table, bonus, link, piece) for bonus, link in powers.rules[Bonus]
    )


def status(table: Table, seat: int) -> set[str]:
    return (table.powers or powers_of(table)).statuses[seat]


def indestructible(table: Table, side: Side, piece: Piece) -> bool:
    statuses = status(table, side.seat)
    if piece.hero and "mortal" in statuses:
        return False
    return piece.marked or "steadfast" in statuses or has(table, piece, "indestructible")


def unblockable(table: Table, side: Side, hero: Piece) -> bool:
    return "passage" in status(table, side.seat) or has(table, hero, "unblockable")


def may_block(table: Table, blocker: Piece, attacker: str) -> bool:
    """An attacker that is not Unblockable."""
    if not blocker.hero or Elude not in powers_of(table).rules:
        return True
    return all(stats(table, blocker)[0] < rule.min_strength for rule, _ in rules_of(table, Elude, attacker))


def blow(table: Table, piece: Piece) -> int:
    """What it deals in a fight."""
    strength, resistance = stats(table, piece)
    return resistance if resistance > strength and has(table, piece, "stalwart") else strength


def unblocked_blow(table: Table, hero: Piece) -> int:
    """What an attacker deals to the defender, unless they are protected."""
    amount = blow(table, hero)
    if powers_of(table).rules:
        for rule, link in rules_of(table, Strike, hero.tag):
            amount = count(table, link, rule.per, plain_stats)
        amount -= adjustment(table, 1 - table.side_of(hero.tag).seat, "unblocked")
    return max(0, amount)


def is_protected(table: Table, seat: int, card: str) -> bool:
    """From the damage of this card."""
    statuses = status(table, seat)
    return "shelter" in statuses or ("guard" in statuses and table.pool.cards[card].type == "hero")


def is_unharmed(table: Table, side: Side, piece: Piece) -> bool:
    """All damage to it is prevented."""
    return (piece.hero and "truce" in status(table, side.seat)) or indestructible(table, side, piece)
