"""What a card or an ability costs, and paying it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.moves import Choice, Move
from bot.games.faith.cards.verbs import Further
from bot.games.faith.cards.vocabulary import Discount, FaithCard, Toll
from bot.games.faith.rules import leaving, piles
from bot.games.faith.rules.field import heroes
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import holds, plain_stats
from bot.games.faith.rules.table import PLAYERS, Link, Side, Table
from bot.games.faith.rules.targets import queued


def discounts(table: Table, side: Side) -> Sequence[Discount]:
    """Those with the highest floor apply first."""
    powers = table.powers or powers_of(table)
    if not powers.prices:
        return ()
    found = [
        rule
        for rule, link in powers.rules.get(Discount, ())
        if link.seat == side.seat
        and (rule.condition is None or holds(table, link, rule.condition, plain_stats))
        and (not rule.first or _is_first(table, side, rule))
    ]
    for cheaper in powers.lasting.get("cheaper", ()):
        if cheaper.on == PLAYERS[side.seat]:
            found.append(Discount(amount=cheaper.amounts[0], floor=0))
    return sorted(found, key=lambda discount: -discount.floor) if len(found) > 1 else found


def _is_first(table: Table, side: Side, rule: Discount) -> bool:
    cards = table.pool.cards
    return side.seat == table.turn_player and not any(rule.type in (None, cards[card].type) for card in side.played)


def price(card: FaithCard, cost: int, offers: Sequence[Discount]) -> int:
    for offer in offers:
        if cost > offer.floor and offer.type in (None, card.type) and not (offer.first and card.basic):
            cost = max(offer.floor, cost - offer.amount)
    return cost


def toll(table: Table, side: Side, card: FaithCard) -> int:
    """The Faith that the opponent's cards ask for it."""
    rules = (table.powers or powers_of(table)).rules.get(Toll)
    if not rules:
        return 0
    return sum([rule.amount for rule, link in rules if link.seat != side.seat and rule.type == card.type])


def sin_payments(table: Table, side: Side, card: FaithCard, cost: int) -> range:
    """How much of the cost may be paid in Wisdom, most first. Faith pays the rest, but never its last point."""
    spare_faith = side.faith - 1 - table.pool.rules.sin_faith - toll(table, side, card)
    return range(min(cost, side.ready), max(0, cost - spare_faith) - 1, -1) if spare_faith >= 0 else range(0)


def discardable(table: Table, link: Link, further: Further, hand: Sequence[str]) -> tuple[str, ...]:
    """The cards of `hand` that pay a discard. `link` has its targets."""
    cards = table.pool.cards
    if further.discard == "same-type":
        target = queued(table, link.targets[0])
        hand = [card for card in hand if target and cards[card].type == cards[target.card].type]
    elif further.discard == "same-cost":
        source = table.piece(link.source or "")
        cost = cards[source.confined[1]].cost if source and source.confined else None
        hand = [card for card in hand if cards[card].type == "hero" and cards[card].cost == cost]
    return tuple(dict.fromkeys(hand))


def further_choice(table: Table, link: Link, further: Further, hand: Sequence[str], picks: Move) -> Choice | None:
    """The Hero to bury, then the card to discard. `picks` are those made so far."""
    buries = further.bury == "hero"
    if buries and not picks:
        return Choice("offering", tuple(heroes(table.sides[link.seat].battle)))
    if further.discard and len(picks) == buries:
        return Choice("forfeit", discardable(table, link, further, hand))
    return None


def further_picks(further: Further) -> int:
    return (further.bury == "hero") + bool(further.discard)


def pay_further(table: Table, link: Link, further: Further, picks: Move) -> Link:
    """The link remembers what was paid."""
    side, those = table.sides[link.seat], link.those
    if further.bury == "hero":
        hero = side.battle[picks[0]]
        those += ((side.seat, hero.basic or hero.card),)
        leaving.leave(table, hero.tag)
    elif further.bury and (source := table.piece(link.source or "")):
        link = replace(link, count=source.tally)
        leaving.leave(table, next((gear.tag for gear in source.gear if gear.card == link.card), source.tag))
    if further.discard:
        card = picks[further.bury == "hero"]
        those += ((side.seat, card),)
        piles.discard(table, side, (card,))
    return replace(link, those=those)
