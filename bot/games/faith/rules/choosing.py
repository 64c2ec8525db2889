"""The verbs that ask a player something as they resolve.

Whether they ask depends on public facts alone, so a Search of a deck asks even if there is nothing to find.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.moves import Choice, Move, members, some_of
from bot.games.faith.cards import verbs
from bot.games.faith.cards.selectors import ACard
from bot.games.faith.cards.verbs import NO_FURTHER
from bot.games.faith.rules import changes, costs, piles
from bot.games.faith.rules.field import card_at, heroes
from bot.games.faith.rules.joining import announce, join
from bot.games.faith.rules.reach import amount, noting
from bot.games.faith.rules.selecting import is_sort
from bot.games.faith.rules.table import Link, Side, Table
from bot.games.faith.rules.targets import aimed_tags, candidates, queued, targets_of

NOTHING = "nothing"
PLACES = ("top", "bottom", "sea")


class Asking(NamedTuple):
    begin: Callable[[Table, Link, Any, Side], Move | bool]
    """True to ask, False if there is nothing to do, or the only answer."""
    pick: Callable[[Table, Link, Any, Side, Move], Choice | None]
    finish: Callable[[Table, Link, Any, Side, Move], Link | None]


def hand_options(side: Side) -> tuple[str, ...]:
    return tuple([f"{place}:{card}" for place, card in enumerate(side.hand)])


def picked_cards(pick: str) -> list[str]:
    """Of options that name a card after their first colon."""
    return [option.split(":")[1] for option in members(pick) if option != NOTHING]


def _sheddable(table: Table, effect: verbs.Shed, side: Side) -> tuple[str, ...]:
    cards = table.pool.cards
    return tuple(it for it in hand_options(side) if effect.type in (None, cards[it.partition(":")[2]].type))


def _shed_begin(table: Table, link: Link, effect: verbs.Shed, side: Side) -> Move | bool:
    if effect.type and side.hand:
        piles.show_hand(table, side, link.card)
    options = _sheddable(table, effect, side)
    return bool(options) and (effect.amount == "any" or len(options) > effect.amount or (some_of(options),))


def _shed_pick(table: Table, link: Link, effect: verbs.Shed, side: Side, picks: Move) -> Choice | None:
    options = _sheddable(table, effect, side)
    some = (0, len(options)) if effect.amount == "any" else (effect.amount, effect.amount)
    return None if picks else Choice("shed", options, some)


def _shed(table: Table, link: Link, effect: verbs.Shed, side: Side, move: Move) -> Link:
    if cards := picked_cards(move[0]):
        piles.discard(table, side, cards)
    else:
        table.log.append(Event("kept", side.seat))
    return noting(link, side.seat, cards)


def _findable(table: Table, link: Link, effect: verbs.Search, side: Side) -> list[str]:
    """For a Search of several, a further copy has its number after a second colon."""
    found = []
    most = len(side.deck) + len(side.sea) if effect.amount == "any" else effect.amount
    for name, pile in (("deck", side.deck), ("sea", side.sea)):
        if name in effect.pile:
            for card, copies in sorted(Counter(pile).items()):
                if is_sort(table, link, effect.card, card):
                    found += [f"{name}:{card}", *(f"{name}:{card}:{n}" for n in range(2, min(most, copies) + 1))]
    return found


def _search_begin(table: Table, link: Link, effect: verbs.Search, side: Side) -> Move | bool:
    if effect.pile != "sea":
        return True
    found = _findable(table, link, effect, side)
    return len(found) > 1 or (found[0] if found else NOTHING,)


def _search_pick(table: Table, link: Link, effect: verbs.Search, side: Side, picks: Move) -> Choice | None:
    if picks:
        return None
    found = _findable(table, link, effect, side)
    if effect.amount == 1 or not found:
        return Choice("search", tuple(found) if effect.pile == "sea" else (*found, NOTHING))
    return Choice("search", tuple(found), (0, len(found) if effect.amount == "any" else min(effect.amount, len(found))))


def _search(table: Table, link: Link, effect: verbs.Search, side: Side, move: Move) -> Link:
    found = [option.split(":")[:2] for option in members(move[0]) if option != NOTHING]
    for pile, card in found:
        if pile == "deck":
            side.deck.remove(card)
        else:
            side.sea = without(side.sea, card)
    if effect.pile != "sea" and (not found or any(pile == "deck" for pile, _ in found)):
        piles.shuffle(table, side)
    if not found:
        table.log.append(Event("found-nothing", side.seat))
    for pile, card in found:
        if effect.into == "hand":
            piles.to_hand(side, (card,))
            table.log.append(Event("found", side.seat, (link.card, card, pile)))
        elif effect.into == "top":
            side.deck.append(card)
            side.known, side.top_shown = side.known + 1, side.top_shown + 1
            table.log.append(Event("found-top", side.seat, (link.card, card)))
        else:
            table.log.append(Event("found-hero", side.seat, (link.card, card, pile)))
            link = replace(link, it=(*link.it, changes.enter(table, side, card, side.seat, effect.into == "battle")))
    return noting(link, side.seat, [card for _, card in found])


def _raid_begin(table: Table, link: Link, effect: verbs.Raid, side: Side) -> bool:
    deck = table.sides[1 - side.seat].deck
    if deck:
        table.log.append(Event("saw-deck", side.seat, (link.card,), tuple(sorted(deck))))
    return bool(deck)


def _raid_pick(table: Table, link: Link, effect: verbs.Raid, side: Side, picks: Move) -> Choice | None:
    deck = sorted(set(table.sides[1 - side.seat].deck))
    found = tuple(f"deck:{card}" for card in deck if is_sort(table, link, effect.card, card))
    return None if picks else Choice("raid", found or (NOTHING,))


def _raid(table: Table, link: Link, effect: verbs.Raid, side: Side, move: Move) -> Link:
    foe, cards = table.sides[1 - side.seat], picked_cards(move[0])
    for card in cards:
        foe.deck.remove(card)
        foe.sea += (card,)
    table.log.append(Event("raided", foe.seat, (link.card, *cards)) if cards else Event("found-nothing", side.seat))
    piles.shuffle(table, foe)
    return noting(link, foe.seat, cards)


def looked_at(table: Table, link: Link, effect: verbs.Look, side: Side) -> tuple[str, ...]:
    return piles.top_cards(side, amount(table, link, effect))


def _look_begin(table: Table, link: Link, effect: verbs.Look, side: Side) -> Move | bool:
    cards = piles.look(table, side, amount(table, link, effect))
    if len(cards) == 1 and effect.then != "place":
        return effect.then == "take" and cards
    return bool(cards)


def _unplaced(cards: Sequence[str], picks: Move) -> list[str]:
    left = list(cards)
    for card in picks:
        left.remove(card)
    return left


def _look_pick(table: Table, link: Link, effect: verbs.Look, side: Side, picks: Move) -> Choice | None:
    cards = looked_at(table, link, effect, side)
    if effect.then == "arrange":
        left = _unplaced(cards, picks)
        return Choice("arrange", tuple(dict.fromkeys(left))) if len(left) > 1 else None
    return None if picks else Choice(effect.then, PLACES if effect.then == "place" else tuple(dict.fromkeys(cards)))


def _look(table: Table, link: Link, effect: verbs.Look, side: Side, move: Move) -> None:
    cards = looked_at(table, link, effect, side)
    if effect.then == "arrange":
        order = (*move, *_unplaced(cards, move))
        side.deck[-len(cards) :] = reversed(order)
        side.top_shown = 0
        table.log.append(Event("arranged", side.seat, (len(cards),), order))
    elif effect.then == "take":
        piles.take_top(side, len(cards))
        side.hand.append(move[0])
        piles.to_bottom(table, side, _unplaced(cards, move))
        table.log.append(Event("took", side.seat, (len(cards) - 1,), move))
    elif move[0] == "sea":
        side.sea += piles.take_top(side, len(cards))
        table.log.append(Event("turned-up", side.seat, (link.card, "sea", *cards)))
    else:
        if move[0] == "bottom":
            piles.to_bottom(table, side, piles.take_top(side, len(cards)))
        table.log.append(Event("placed", side.seat, (len(cards), move[0])))


def _summon_pick(table: Table, link: Link, effect: verbs.Summon, side: Side, picks: Move) -> Choice | None:
    found = []
    for card in map(table.pool.cards.__getitem__, dict.fromkeys(side.hand)):
        affordable = effect.how == "put" or (card.also == NO_FURTHER and costs.toll(table, side, card) < side.faith)
        if card.type == "hero" and affordable and is_sort(table, link, effect.card, card.id):
            found.append(f"hand:{card.id}")
    return None if picks else Choice("summon", (*found, NOTHING))


def _summon(table: Table, link: Link, effect: verbs.Summon, side: Side, move: Move) -> None:
    if move[0] == NOTHING:
        table.log.append(Event("passed-up", side.seat, (link.card,)))
    for card in picked_cards(move[0]):
        piles.take_from_hand(side, card)
        if effect.how == "put":
            changes.enter(table, side, card, side.seat, True)
        else:
            faith, played = costs.toll(table, side, table.pool.cards[card]), Link(side.seat, "card", card)
            side.faith -= faith
            announce(table, played, faith)
            join(table, played)


def _retreat_begin(table: Table, link: Link, effect: verbs.Retreat, side: Side) -> Move | bool:
    found = heroes(side.battle)
    return tuple(found) if len(found) == 1 else bool(found)


def _retreat(table: Table, link: Link, effect: verbs.Retreat, side: Side, move: Move) -> None:
    table.log.append(Event("retreated", side.seat, (move[0], changes.change_zone(table, side, move[0], False).card)))


def _redirections(table: Table, link: Link) -> tuple[str, ...]:
    """Each is a target of the queued card and, after a colon, one that its player could have chosen."""
    miracle = queued(table, link.targets[0])
    if miracle is None:
        return ()
    taken = aimed_tags(miracle)
    return tuple(
        f"{old}:{new}"
        for target, pick in zip(targets_of(table, miracle), miracle.targets, strict=False)
        if isinstance(target, ACard)
        for old in members(pick)
        if (piece := table.piece(old)) and piece.hero
        for new in candidates(table, miracle, target)
        if new not in taken
    )


def _redirect(table: Table, link: Link, effect: verbs.Redirect, side: Side, move: Move) -> None:
    old, _, new = move[0].partition(":")
    miracle, links = queued(table, link.targets[0]), table.queue.links
    assert miracle
    picks = tuple(some_of(new if it == old else it for it in members(pick)) for pick in miracle.targets)
    links[links.index(miracle)] = replace(miracle, targets=picks)
    table.log.append(Event("redirected", side.seat, (miracle.card, new, card_at(table, new) or "")))


ASKING: dict[type, Asking] = {
    verbs.Shed: Asking(_shed_begin, _shed_pick, _shed),
    verbs.Search: Asking(_search_begin, _search_pick, _search),
    verbs.Raid: Asking(_raid_begin, _raid_pick, _raid),
    verbs.Look: Asking(_look_begin, _look_pick, _look),
    verbs.Summon: Asking(lambda table, link, effect, side: bool(side.hand), _summon_pick, _summon),
    verbs.Retreat: Asking(
        _retreat_begin,
        lambda table, link, effect, side, picks: None if picks else Choice("refuge", tuple(heroes(side.battle))),
        _retreat,
    ),
    verbs.Redirect: Asking(
        lambda table, link, effect, side: bool(_redirections(table, link)),
        lambda table, link, effect, side, picks: None if picks else Choice("redirect", _redirections(table, link)),
        _redirect,
    ),
}
