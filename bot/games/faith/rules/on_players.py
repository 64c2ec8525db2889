"""The verbs that are done to a player and ask nothing. Each may return the link with more to remember."""

from collections.abc import Callable
from typing import Any

from bot.engine.events import Event
from bot.games.faith.cards import verbs
from bot.games.faith.rules import changes, moments, piles
from bot.games.faith.rules.reach import amount, dealer, noting
from bot.games.faith.rules.selecting import is_sort
from bot.games.faith.rules.table import PLAYERS, Lasting, Link, Side, Table


def _damage(table: Table, link: Link, effect: verbs.Damage, side: Side) -> None:
    changes.hurt(table, side, amount(table, link, effect, side.seat), link.card, dealer(table, link))


def _gain(table: Table, link: Link, effect: verbs.Gain, side: Side) -> None:
    changes.gain(table, side, amount(table, link, effect, side.seat), link.card)


def _lose(table: Table, link: Link, effect: verbs.Lose, side: Side) -> None:
    if lost := amount(table, link, effect, side.seat):
        side.faith = max(0, side.faith - lost)
        table.log.append(Event("lost", side.seat, (link.card, lost, side.faith)))


def cards_drawn(table: Table, link: Link, effect: verbs.Draw, side: Side) -> int:
    return max(0, amount(table, link, effect, side.seat) - len(side.hand) * effect.fill)


def _draw(table: Table, link: Link, effect: verbs.Draw, side: Side) -> None:
    piles.draw_by_effect(table, side, cards_drawn(table, link, effect, side))


def _discard(table: Table, link: Link, effect: verbs.Discard, side: Side) -> Link:
    hand = side.hand.copy()
    count = min(amount(table, link, effect, side.seat), len(hand))
    if cards := [hand.pop(table.chance.below(len(hand))) for _ in range(count)]:
        piles.discard(table, side, cards)
    return noting(link, side.seat, cards)


def _ready(table: Table, link: Link, effect: verbs.Ready, side: Side) -> None:
    count = min(amount(table, link, effect, side.seat), side.wisdom - side.ready)
    side.ready += count
    table.log.append(Event("readied", side.seat, (count,)))


def _spend(table: Table, link: Link, effect: verbs.Spend, side: Side) -> None:
    if count := side.ready if effect.amount == "all" else min(effect.amount, side.ready):
        side.ready -= count
        table.log.append(Event("spent", side.seat, (count,)))


def _add_wisdom(table: Table, link: Link, effect: verbs.AddWisdom, side: Side) -> None:
    count = changes.add_wisdom(table, side, amount(table, link, effect, side.seat))
    if not effect.spent:
        side.ready += count
    table.log.append(Event("wiser", side.seat, (count,)))


def _reveal(table: Table, link: Link, effect: verbs.Reveal, side: Side) -> Link | None:
    if not side.hand:
        return None
    if effect.cards == "hand":
        piles.show_hand(table, side, link.card)
        cards = side.shown
    else:
        cards = (side.hand[table.chance.below(len(side.hand))],)
        if cards[0] not in side.shown:
            side.shown += cards
        table.log.append(Event("showed-hand", side.seat, (link.card, *cards)))
    if hero := dealer(table, link):
        moments.to_card(table, link.seat, hero, "reveals", those=tuple((side.seat, card) for card in cards))
    return noting(link, side.seat, cards)


def _turn_up(table: Table, link: Link, effect: verbs.TurnUp, side: Side) -> Link | None:
    cards = piles.top_cards(side, amount(table, link, effect, side.seat))
    if not cards:
        return None
    if effect.into == "top":
        side.known, side.top_shown = max(side.known, len(cards)), max(side.top_shown, len(cards))
    else:
        piles.take_top(side, len(cards))
    if effect.into == "sea":
        side.sea += cards
    elif effect.into == "bottom":
        cards = tuple(sorted(cards))
        piles.to_bottom(table, side, cards)
    if effect.into == "top" and len(cards) == 1:
        table.log.append(Event("showed-top", side.seat, (link.card, *cards)))
    else:
        table.log.append(Event("turned-up", side.seat, (link.card, effect.into, *cards)))
    return noting(link, side.seat, cards)


def _gather(table: Table, link: Link, effect: verbs.Gather, side: Side) -> Link:
    cards = tuple(card for card in side.sea if is_sort(table, link, effect.card, card))
    if cards:
        side.sea = tuple(card for card in side.sea if card not in cards)
        if effect.into == "hand":
            piles.to_hand(side, cards)
        else:
            side.exile += cards
        table.log.append(Event("gathered", side.seat, (link.card, effect.into, *cards)))
    return noting(link, side.seat, cards)


def _shuffle_hand(table: Table, link: Link, effect: verbs.ShuffleHand, side: Side) -> Link:
    count = len(side.hand)
    side.deck += side.hand
    side.hand, side.shown = [], ()
    piles.shuffle(table, side)
    table.log.append(Event("shuffled-hand", side.seat, (count,)))
    return noting(link, side.seat, [""] * count)


def _grant(table: Table, link: Link, effect: verbs.Grant, side: Side) -> None:
    until = changes.last_turn(table, link.seat, effect.until)
    changes.leave_behind(table, Lasting(effect.status, PLAYERS[side.seat], until))
    table.log.append(Event("granted", side.seat, (effect.status, changes.span(table, until))))


def _cheapen(table: Table, link: Link, effect: verbs.Cheapen, side: Side) -> None:
    if less := amount(table, link, effect, side.seat):
        changes.leave_behind(table, Lasting("cheaper", PLAYERS[side.seat], table.turn, (less,)))
        table.log.append(Event("cheapened", side.seat, (less,)))


def _token(table: Table, link: Link, effect: verbs.Token, side: Side) -> None:
    if table.pool.cards[effect.card].token:  # an operator's card may have taken its id
        changes.enter(table, side, effect.card, side.seat, True)


ON_PLAYER: dict[type, Callable[[Table, Link, Any, Side], Link | None]] = {
    verbs.Damage: _damage,
    verbs.Gain: _gain,
    verbs.Lose: _lose,
    verbs.Draw: _draw,
    verbs.Discard: _discard,
    verbs.Ready: _ready,
    verbs.Spend: _spend,
    verbs.AddWisdom: _add_wisdom,
    verbs.Reveal: _reveal,
    verbs.TurnUp: _turn_up,
    verbs.Gather: _gather,
    verbs.ShuffleHand: _shuffle_hand,
    verbs.Grant: _grant,
    verbs.Cheapen: _cheapen,
    verbs.Token: _token,
}
