"""Changes to hands, decks and Seas. Each writes its own event."""

from collections.abc import Sequence

from bot.engine.cards import without
from bot.engine.events import Event
from bot.games.faith.rules import moments
from bot.games.faith.rules.field import adjustment
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.table import Side, Table


def top_cards(side: Side, count: int) -> tuple[str, ...]:
    """Topmost first. A short deck gives what it has."""
    return tuple(side.deck[: -count - 1 : -1])


def take_top(side: Side, count: int) -> tuple[str, ...]:
    cards = tuple(side.deck[: -count - 1 : -1])
    if cards:
        del side.deck[-count:]
        if side.known:
            side.known, side.top_shown = max(0, side.known - count), max(0, side.top_shown - count)
    return cards


def draw(table: Table, side: Side, count: int) -> None:
    public = side.top_shown
    drawn = take_top(side, count)
    if not drawn:
        return
    side.hand += drawn
    if public:
        side.shown += drawn[:public]
    table.log.append(Event("drew", side.seat, (len(drawn),), drawn))
    if table.turn:
        moments.to_player(table, side.seat, "draw", len(drawn))
        for _ in drawn:
            moments.to_player(table, side.seat, "draw-card")
        if len(drawn) > 1:
            moments.cue(table, table.sides[1 - side.seat], "opposing-draws")


def draw_by_effect(table: Table, side: Side, count: int) -> None:
    if count > 0:
        more = 0 if side.has_drawn else adjustment(table, side.seat, "first-draw")
        side.has_drawn = True
        draw(table, side, count + more)


def shuffle(table: Table, side: Side) -> None:
    table.chance.shuffle(side.deck)
    side.known = side.top_shown = 0


def to_bottom(table: Table, side: Side, cards: Sequence[str]) -> None:
    """In random order."""
    order = list(cards)
    table.chance.shuffle(order)
    side.deck[:0] = order


def to_hand(side: Side, cards: Sequence[str]) -> None:
    """In everybody's sight."""
    side.hand += cards
    side.shown += tuple(cards)


def take_from_hand(side: Side, card: str) -> None:
    side.hand.remove(card)
    if side.shown:
        side.shown = without(side.shown, card)


def discard(table: Table, side: Side, cards: Sequence[str]) -> None:
    for card in cards:
        take_from_hand(side, card)
    side.sea += tuple(cards)
    table.log.append(Event("discarded", side.seat, tuple(cards)))
    moments.to_player(table, side.seat, "discard", len(cards), those=tuple([(side.seat, card) for card in cards]))


def show_hand(table: Table, side: Side, by: str) -> None:
    side.shown = tuple(sorted(side.hand))
    table.log.append(Event("opened-hand", side.seat, (by, *side.shown)))


def look(table: Table, side: Side, count: int) -> tuple[str, ...]:
    cards = top_cards(side, count)
    side.known = max(side.known, len(cards))
    table.log.append(Event("looked", side.seat, (len(cards),), cards))
    return cards


def expose_tops(table: Table) -> None:
    """Where a status lets the top card be seen, and a new one has come up."""
    powers = table.powers or powers_of(table)
    if powers.calm:
        return
    for side, statuses in zip(table.sides, powers.statuses, strict=True):
        if statuses and side.deck:
            if "open-top" in statuses and not side.top_shown:
                side.known, side.top_shown = max(1, side.known), 1
                table.log.append(Event("new-top", side.seat, (side.deck[-1],)))
            elif "foresight" in statuses and not side.known:
                look(table, side, 1)


def return_to_extra(side: Side, card: str) -> None:
    side.extra = tuple(sorted((*side.extra, card)))


def take_from_extra(side: Side, card: str) -> None:
    side.extra = without(side.extra, card)
    if card not in side.extra_shown:
        side.extra_shown += (card,)
