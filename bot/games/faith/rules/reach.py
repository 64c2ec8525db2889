"""Whom an effect is done to, and how much of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.faith.cards import verbs
from bot.games.faith.cards.selectors import Group
from bot.games.faith.rules.field import stats, status
from bot.games.faith.rules.selecting import count, holds, role_tags, select
from bot.games.faith.rules.table import PLAYERS, Link, Piece, Table


def _is_sin(table: Table, link: Link) -> bool:
    return table.pool.cards[link.card].type == "sin"


def players(table: Table, link: Link, to: str) -> tuple[int, ...]:
    """The turn player first."""
    seats: tuple[int, ...]
    if to == "you":
        seats = (link.seat,)
    elif to == "opponent":
        seats = (1 - link.seat,)
    elif to == "each":
        seats = (table.turn_player, 1 - table.turn_player)
    elif to == "target":
        seats = (PLAYERS.index(link.targets[0]),) if link.targets and link.targets[0] in PLAYERS else ()
    else:
        seats = link.subject[:1] if link.subject else ()
    return tuple([seat for seat in seats if "sinless" not in status(table, seat)]) if _is_sin(table, link) else seats


def tags(table: Table, link: Link, to: str | Group) -> Sequence[str]:
    """Some may have left the field."""
    if isinstance(to, str):
        found = [tag for tag in role_tags(link, to) if tag[0].isupper()]
    else:
        found = select(table, link, to, stats)
    if _is_sin(table, link):
        return [tag for tag in found if "sinless" not in status(table, table.side_of(tag).seat)]
    return found


def heroes(table: Table, link: Link, to: str | Group) -> list[Piece]:
    return [piece for tag in tags(table, link, to) if (piece := table.piece(tag)) and piece.hero]


def amount(table: Table, link: Link, effect: verbs.Counted, its: int | None = None) -> int:
    more = effect.more
    number = more.amount if more and holds(table, link, more.condition, stats, its) else effect.amount
    return number if effect.per is None else number * count(table, link, effect.per, stats, its)


def dealer(table: Table, link: Link) -> Piece | None:
    """The Hero in battle whose own ability this is."""
    if link.source is None or table.pool.cards[link.card].type != "hero":
        return None
    return table.side_of(link.source).battle.get(link.source)


def noting(link: Link, seat: int, cards: Sequence[str]) -> Link:
    """It remembers them as "those"."""
    return replace(link, those=(*link.those, *[(seat, card) for card in cards]))
