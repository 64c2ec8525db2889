"""Something has happened: the triggers that it sets off, and the cues that it gives to cards in hand."""

from msgspec.structs import replace

from bot.games.faith.cards.selectors import ANY_CARD
from bot.games.faith.cards.vocabulary import Ability
from bot.games.faith.rules.field import stats
from bot.games.faith.rules.powers import powers_of, repertoires
from bot.games.faith.rules.selecting import holds, is_sort
from bot.games.faith.rules.table import PLAYERS, Lasting, Link, Piece, Side, Table
from bot.games.faith.view import CueView

MOST_TRIGGERS = 200
"""In one turn. Bundled cards stay far below it; it ends the loops that a pack's cards could make."""

Those = tuple[tuple[int, str], ...]


def use_key(tag: str | None, place: int, card: str) -> str:
    """The pick that uses an ability, under which any ability's use in a turn or a round is noted."""
    return f"use:{tag}:{place}:{card}"


def to_card(
    table: Table, seat: int, piece: Piece, moment: str, count: int = 1, it: tuple[str, ...] = (), those: Those = ()
) -> None:
    """A moment of a card in a Battle Zone, or Enter."""
    by_card = table.pool.own_triggers[moment]
    if piece.card in by_card or piece.basic or piece.gear:
        for card in piece.layers():
            for place, ability in by_card.get(card, ()):
                link = Link(seat, "triggered", card, place, piece.tag, it=it, those=those, count=count)
                _arise(table, link, ability)
    if table.lasting:
        for later in powers_of(table).lasting.get(moment, ()):
            if later.on == piece.tag:
                _arise_later(table, later, count)


def to_player(
    table: Table, seat: int, moment: str, count: int = 1, it: tuple[str, ...] = (), those: Those = ()
) -> None:
    powers = table.powers or powers_of(table)
    if moment in powers.listeners:
        for owner, tag, card, place, ability in powers.listeners[moment]:
            if ability.whose == "either" or (owner == seat) != (ability.whose == "opposing"):
                _arise(table, Link(owner, "triggered", card, place, tag, it=it, those=those, count=count), ability)
    if moment in powers.lasting:
        for later in powers.lasting[moment]:
            if later.on in ("", PLAYERS[seat]):
                _arise_later(table, later, count)


def heroes_destroyed(table: Table, seats: list[int]) -> None:
    """With the seat of each. It is one moment, even where both players lose some."""
    powers = powers_of(table)
    for owner, tag, card, place, ability in powers.listeners.get("heroes-destroyed", ()):
        count = len(seats) if ability.whose == "either" else seats.count(owner ^ (ability.whose == "opposing"))
        if count:
            _arise(table, Link(owner, "triggered", card, place, tag, count=count), ability)
    for later in powers.lasting.get("heroes-destroyed", ()):
        if count := seats.count(PLAYERS.index(later.on)) if later.on else len(seats):
            _arise_later(table, later, count)


def _arise(table: Table, link: Link, ability: Ability) -> None:
    if ability.at_least > max(1, link.count):
        return
    if ability.card is not ANY_CARD and not any(is_sort(table, link, ability.card, card) for _, card in link.those):
        return
    if ability.first and _is_repeat(table, link, ability):
        return
    if ability.condition and not holds(table, link, ability.condition, stats):
        return
    if ability.once_a:
        key = use_key(link.source, link.ability, link.card)
        if key in table.used_this_turn or key in table.used_this_round:
            return
        note_use(table, key, ability)
    add_trigger(table, link)


def _is_repeat(table: Table, link: Link, ability: Ability) -> bool:
    played = table.sides[link.those[0][0]].played
    return sum(is_sort(table, link, ability.card, card) for card in played) > 1


def _arise_later(table: Table, later: Lasting, count: int) -> None:
    assert later.link
    add_trigger(table, replace(later.link, count=count))


def add_trigger(table: Table, link: Link) -> None:
    if table.raised < MOST_TRIGGERS:
        table.raised += 1
        table.triggers += (link,)


def note_use(table: Table, key: str, ability: Ability) -> None:
    if ability.once_a == "round":
        table.used_this_round += (key,)
    else:
        table.used_this_turn += (key,)


def cue(table: Table, side: Side, kind: str, tags: tuple[str, ...] = (), card: str = "") -> None:
    """For the next window. `answering.sift_cues` drops it if the player cannot have a card for it."""
    if kind in (table.repertoires or repertoires(table))[side.seat]:
        table.cues += (CueView(kind=kind, seat=side.seat, tags=tags, card=card),)
