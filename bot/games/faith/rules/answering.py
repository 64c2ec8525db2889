"""Who is asked in a window. It goes by public facts alone: what a hand could hold, never what it does."""

from collections.abc import Iterable

from bot.games.faith.rules.costs import discounts, price
from bot.games.faith.rules.playing import activations, obstacle, open_cues
from bot.games.faith.rules.pool import ANY_WINDOW, Way
from bot.games.faith.rules.powers import powers_of, repertoires
from bot.games.faith.rules.table import Side, Table


def may_answer(table: Table, side: Side) -> bool:
    ways = (table.repertoires or repertoires(table))[side.seat]
    if could_play(table, side, ways[ANY_WINDOW]):
        return True
    if len(ways) > 1 and (table.attacks or table.cues or table.queue.links):
        for cue in open_cues(table, side.seat):
            if cue in ways and could_play(table, side, ways[cue]):
                return True
    return "activated" in (table.powers or powers_of(table)).listeners and bool(activations(table, side, public=True))


def could_play(table: Table, side: Side, ways: Iterable[Way]) -> bool:
    """In one of these ways, in this window."""
    powers = table.powers or powers_of(table)
    from_top = "foresight" in powers.statuses[side.seat]
    if not (side.hand or from_top):
        return False
    offers, ready, links = discounts(table, side) if powers.prices else (), side.ready, table.queue.links
    for way in ways:
        cost = price(way.card, way.cost, offers) if offers else way.cost
        if (cost > ready and not way.sin) or (way.counters and not links) or (way.parries and not table.attacks):
            continue
        if not _may_hold(table, side, way, from_top):
            continue
        if (way.plain and powers.calm) or not obstacle(table, side, way, cost, False, None):
            return True
    return False


def _may_hold(table: Table, side: Side, way: Way, from_top: bool) -> bool:
    card = way.card.id
    if side.shown or not side.hand:
        is_all_shown = len(side.shown) == len(side.hand)
        if is_all_shown and not (from_top and way.card.type == "hero"):
            return card in side.shown
    if side.listed:
        return card in side.deck or card in side.hand
    if table.base_only and card not in table.pool.base:
        return False
    seen = side.sea.count(card) + side.exile.count(card)
    if way.card.fleeting:
        seen += sum([(it.card, it.seat, it.kind) == (card, side.seat, "card") for it in table.queue.links])
    else:
        pieces = (piece for each in table.sides for zone in (each.battle, each.preparation) for piece in zone.values())
        seen += sum([piece.origin == card and piece.owner == side.seat for piece in pieces])
    return seen < table.pool.copies(card)


def could_answer_cue(table: Table, seat: int, cue: str) -> bool:
    ways = (table.repertoires or repertoires(table))[seat]
    return cue in ways and could_play(table, table.sides[seat], ways[cue])


def sift_cues(table: Table) -> None:
    """Keep those that their player could answer, so that the others open no window."""
    table.cues = tuple([cue for cue in table.cues if could_answer_cue(table, cue.seat, cue.kind)])
