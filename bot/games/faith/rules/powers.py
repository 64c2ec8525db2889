"""An index of all that works from the Battle Zones or has been left by effects. It is kept until they change."""

from collections.abc import Mapping
from typing import Any

import msgspec

from bot.games.faith.cards.vocabulary import Ability, Bonus, Discount, Has, Toll
from bot.games.faith.rules.pool import Way
from bot.games.faith.rules.table import PLAYERS, Lasting, Link, Table, public_cards

_IMPLIED = {"shelter": ("shelter", "sinless", "steadfast")}


class Powers(msgspec.Struct, gc=False):
    statuses: tuple[set[str], set[str]]
    """By seat."""
    rules: dict[type, list[tuple[Any, Link]]]
    """Statics by type, each with a link that says whose it is."""
    listeners: dict[str, list[tuple[int, str, str, int, Ability]]]
    """By moment, or under "activated": seat, tag, card, place and ability."""
    lasting: dict[str, list[Lasting]]
    """By word, and for "later" by moment."""
    given: set[str]
    """The keywords that some static gives."""
    keywords: set[str]
    """Those that some card in battle may have, in whatever way."""
    frail: list[str]
    """The Heroes whose counters lower their Resistance."""
    calm: bool = True
    """No player has a status, and no card takes a toll."""
    prices: bool = False
    """Some discount may apply."""


def powers_of(table: Table) -> Powers:
    powers: Powers | None = table.powers
    if powers is None:
        powers = table.powers = _index(table)
    return powers


def _index(table: Table) -> Powers:
    powers = Powers((set(), set()), {}, {}, {}, set(), set(), [])
    standing, cards = table.pool.standing, table.pool.cards
    for side in table.sides:
        for piece in side.battle.values():
            if piece.counters[1] < 0:
                powers.frail.append(piece.tag)
            for card in piece.layers() if piece.basic or piece.gear or piece.salt else (piece.card,):
                if card in standing:
                    _add(powers, side.seat, piece.tag, card, *standing[card])
                if keywords := cards[card].keywords:
                    powers.keywords.update(keywords)
        for piece in side.preparation.values():
            if piece.counters[1] < 0:
                powers.frail.append(piece.tag)
    for lasting in table.lasting:
        powers.lasting.setdefault(lasting.detail if lasting.word == "later" else lasting.word, []).append(lasting)
        if lasting.on not in PLAYERS:
            powers.keywords.add(lasting.word)
        elif not lasting.link:
            powers.statuses[PLAYERS.index(lasting.on)].update(_IMPLIED.get(lasting.word, (lasting.word,)))
    if powers.rules or powers.statuses[0] or powers.statuses[1]:
        powers.calm = not (powers.statuses[0] or powers.statuses[1] or Toll in powers.rules)
        powers.prices = Discount in powers.rules or "cheaper" in powers.lasting
    return powers


def _add(
    powers: Powers, seat: int, tag: str, card: str, abilities: list[tuple[int, Ability]], statics: tuple[Any, ...]
) -> None:
    for place, ability in abilities:
        powers.listeners.setdefault(ability.when, []).append((seat, tag, card, place, ability))
    for static in statics:
        kind = type(static)
        if kind is Has:
            powers.statuses[seat].update(_IMPLIED.get(static.status, (static.status,)))
        else:
            powers.rules.setdefault(kind, []).append((static, Link(seat, "static", card, 0, tag)))
            if kind is Bonus:
                powers.given.update(static.keywords)
                powers.keywords.update(static.keywords)


def repertoires(table: Table) -> list[Mapping[str, tuple[Way, ...]]]:
    """`Table.repertoires`. The first call must come between two effects, when every card is in its place."""
    if table.repertoires is None:
        pool = table.pool
        unlisted = pool.base if table.base_only else frozenset(pool.playable)
        table.repertoires = [
            pool.repertoire(frozenset([*it.hand, *it.deck, *public_cards(table, it.seat)]) if it.listed else unlisted)
            for it in table.sides
        ]
    return table.repertoires
