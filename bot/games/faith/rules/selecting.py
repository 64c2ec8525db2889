"""What a card's selectors, counts and conditions come to on a table. Nothing here changes it.

Each function takes a `Size`: `plain_stats` for a static, so that statics cannot depend on each other, and
`field.stats` for anything else. `its` is the seat that an effect is being done to.
"""

from collections.abc import Callable, Sequence

from bot.engine.moves import members
from bot.games.faith.cards import selectors
from bot.games.faith.cards.selectors import ANY_CARD, Condition, Count, Group, Sort
from bot.games.faith.rules.table import PLAYERS, Link, Piece, Side, Table

Size = Callable[[Table, Piece], tuple[int, int]]


def plain_stats(table: Table, piece: Piece) -> tuple[int, int]:
    """Print and counters."""
    strength, resistance = table.pool.cards[piece.card].stats or (0, 0)
    return strength + piece.counters[0], resistance + piece.counters[1]


def role_tags(link: Link, role: str) -> Sequence[str]:
    if role == "self":
        return (link.source,) if link.source else ()
    if role == "it":
        return link.it
    place = role == "second-target"
    return members(link.targets[place]) if len(link.targets) > place else ()


def sides_of(table: Table, link: Link, side: str, its: int | None = None) -> Sequence[Side]:
    if side == "either":
        return table.sides
    if side in ("your", "opposing"):
        return (table.sides[link.seat if side == "your" else 1 - link.seat],)
    if (its is None or side == "target") and link.targets and link.targets[0] in PLAYERS:
        its = PLAYERS.index(link.targets[0])
    return () if its is None else (table.sides[its],)


def _is_doing(table: Table, tag: str, doing: str) -> bool:
    if doing == "attacking":
        return tag in table.attacks
    is_fighting = tag in table.attacks or any(tag in members(blockers) for blockers in table.attacks.values())
    return is_fighting == (doing == "fighting")


def fits(table: Table, link: Link, group: Group, piece: Piece, size: Size) -> bool:
    """Whatever its side and zone."""
    if not piece.hero and group.type != "card":
        return False
    tag = piece.tag
    if group.among and tag not in role_tags(link, group.among):
        return False
    if group.named and not any(map(piece.named, group.named)):
        return False
    if group.spare and any(map(piece.named, group.spare)):
        return False
    if (group.other and tag == link.source) or (group.equipped and not piece.gear):
        return False
    if piece.basic and not group.legendary:
        return False
    if group.doing and not _is_doing(table, tag, group.doing):
        return False
    if group.cost is not None and (piece.salt or table.pool.cards[piece.card].cost != group.cost):
        return False
    if group.min_strength or group.max_resistance or group.frailer or group.max_strength is not None:
        return piece.hero and _has_the_size(table, link, group, size(table, piece), size)
    return True


def _has_the_size(table: Table, link: Link, group: Group, stats: tuple[int, int], size: Size) -> bool:
    strength, resistance = stats
    if group.frailer:
        source = table.piece(link.source) if link.source else None
        # An ability resolves even if its card has left, which then counts as printed.
        own = size(table, source) if source else table.pool.cards[link.card].stats
        if own is None or resistance >= own[1]:
            return False
    return (
        (group.min_strength is None or strength >= group.min_strength)
        and (group.max_strength is None or strength <= group.max_strength)
        and (group.max_resistance is None or resistance <= group.max_resistance)
    )


def on_side(table: Table, link: Link, group: Group, side: Side, size: Size, preparation: bool = False) -> list[str]:
    """The tags of its members there: Heroes and loose Artifacts, then carried equipment."""
    pieces = [*side.battle.values(), *side.preparation.values()] if preparation else side.battle.values()
    if group.type == "equipment":
        return [gear.tag for it in pieces if it.gear and fits(table, link, group, it, size) for gear in it.gear]
    tags = [piece.tag for piece in pieces if fits(table, link, group, piece, size)]
    if group.type == "card":
        carried = [Piece(gear.tag, gear.card, gear.card, side.seat, False) for it in pieces for gear in it.gear]
        tags += [piece.tag for piece in carried if fits(table, link, group, piece, size)]
    return tags


def select(table: Table, link: Link, group: Group, size: Size, its: int | None = None) -> list[str]:
    anywhere = group.among in ("self", "it") or (type(group) is selectors.OnField and group.preparation)
    tags = []
    for side in sides_of(table, link, group.side, its):
        tags += on_side(table, link, group, side, size, anywhere)
    return tags


def is_sort(table: Table, link: Link, sort: Sort, card_id: str) -> bool:
    if sort is ANY_CARD:
        return True
    card = table.pool.cards.get(card_id)
    if card is None or (sort.types and card.type not in sort.types) or (sort.named and card_id not in sort.named):
        return False
    if (card.equipment and not sort.equipment) or (sort.min_cost and card.cost < sort.min_cost):
        return False
    if sort.max_strength is not None and (not card.stats or card.stats[0] > sort.max_strength):
        return False
    most = _counters(table, link) if sort.max_cost == "counters" else sort.max_cost
    if most is not None and card.cost > most:
        return False
    if not sort.other_name and not isinstance(sort.cost, str):
        return sort.cost in (None, card.cost)
    model = table.pool.cards.get(link.subject[1]) if link.subject else None
    if model is None or (sort.other_name and card_id in (model.id, model.basic)):
        return False
    wanted = model.cost + (sort.cost == "one-more") if isinstance(sort.cost, str) else sort.cost
    return wanted in (None, card.cost)


def _counters(table: Table, link: Link) -> int:
    source = table.piece(link.source) if link.source else None
    return source.tally if source else link.count * (link.kind == "activated")


def count(table: Table, link: Link, what: Count, size: Size, its: int | None = None) -> int:
    if isinstance(what, str):
        if what == "ready-wisdom":
            return table.sides[link.seat].ready
        return link.count if what == "that-much" else _counters(table, link)
    if isinstance(what, selectors.OnField):
        return len(select(table, link, what, size, its))
    sides = sides_of(table, link, what.side, its)
    if isinstance(what, selectors.InHand):
        return sum([len(side.hand) for side in sides])
    if isinstance(what, selectors.Those):
        return _those(table, link, what, [side.seat for side in sides]) // what.every + what.plus
    total = 0
    for side in sides:
        if isinstance(what, selectors.OnTop):
            pile: Sequence[str] = side.deck[-1:] if side.top_shown else ()
        else:
            pile = side.sea if isinstance(what, selectors.InSea) else side.played
        total += sum([is_sort(table, link, what.card, card) for card in pile])
    return total


def _those(table: Table, link: Link, what: selectors.Those, seats: list[int]) -> int:
    found = [(seat, card) for seat, card in link.those if seat in seats and is_sort(table, link, what.card, card)]
    if what.measure == "cost":
        return max([table.pool.cards[card].cost for _, card in found if card], default=0)
    return len(found) if what.measure == "cards" else len({seat for seat, _ in found})


def holds(table: Table, link: Link, condition: Condition, size: Size, its: int | None = None) -> bool:
    if isinstance(condition, str):
        return bool(link.count) if condition == "was-played" else not table.sides[link.seat].has_played
    number = count(table, link, condition.of, size, its)
    if condition.at_most is None:
        return number >= (condition.at_least or 1)
    return (condition.at_least or 0) <= number <= condition.at_most
