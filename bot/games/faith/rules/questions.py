"""Each kind of decision: its picks, and what the finished move does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.moves import Choice, Move, members
from bot.games.faith.rules import actions, changes, combat, effects, options
from bot.games.faith.rules import table as steps
from bot.games.faith.rules.table import Side, Table
from bot.games.faith.rules.targets import aim_choice

NOTHING, PAY, DECLINE = "nothing", "pay", "decline"


class Decision(NamedTuple):
    kind: str
    pick: Callable[[Table, Side, Any, Move], Choice | None]
    play: Callable[[Table, Side, Any, Move], None]
    """The question has left the stack, except the Main Phase's, which stays for the whole turn."""


def _main_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return options.later_pick(table, side, picks) if picks else options.main_choice(table, side)


def _answer_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    if not picks:
        return options.answer_choice(table, side)
    return None if picks[0] == options.PASS else options.later_pick(table, side, picks)


def _block_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else combat.block_choice(table)


def _hand_options(side: Side) -> tuple[str, ...]:
    return tuple([f"{place}:{card}" for place, card in enumerate(side.hand)])


def _hand_cards(pick: str) -> list[str]:
    return [option.partition(":")[2] for option in members(pick)]


def _mulligan_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else Choice("mulligan", _hand_options(side), (0, len(side.hand)))


def _mulligan(table: Table, side: Side, step: steps.AskMulligan, move: Move) -> None:
    cards = _hand_cards(move[0])
    side.mulligans = side.mulligans - 1 if cards else 0
    table.log.append(Event("mulligan", side.seat, (len(cards),) if cards else ()))
    if cards:
        for card in cards:
            side.hand.remove(card)
        side.deck += cards
        changes.shuffle(table, side)
        changes.draw(table, side, len(cards))
    table.deciders = tuple(each.seat for each in table.sides if each.mulligans)
    if table.deciders:
        table.stack.append(step)


def _discard_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    count = len(side.hand) - table.pool.rules.hand_limit
    return None if picks else Choice("discard", _hand_options(side), (count, count))


def _discard(table: Table, side: Side, _: object, move: Move) -> None:
    changes.discard(table, side, _hand_cards(move[0]))


def unordered(table: Table) -> tuple[str, ...]:
    """The places in `table.triggers` of those that the player has not put in order yet."""
    return tuple(str(place) for place in range(len(table.triggers)) if str(place) not in table.sealed)


def _order_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else Choice("order", unordered(table))


def _order(table: Table, side: Side, step: steps.AskOrder, move: Move) -> None:
    table.sealed += move
    rest = unordered(table)
    if len(rest) > 1:
        table.stack.append(step)
    else:
        # What is to resolve first joins the queue last.
        table.triggers = tuple(table.triggers[int(place)] for place in reversed(table.sealed + rest))
        table.sealed = ()


def _aim_pick(table: Table, side: Side, step: steps.AskAim, picks: Move) -> Choice | None:
    link = table.triggers[step.trigger]
    return aim_choice(table, side.seat, link.card, table.pool.abilities[link.card][link.ability].targets, picks)


def _aim(table: Table, side: Side, step: steps.AskAim, move: Move) -> None:
    triggers = list(table.triggers)
    triggers[step.trigger] = replace(triggers[step.trigger], targets=move)
    table.triggers = tuple(triggers)


def _pay_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else Choice("pay", (PAY, DECLINE))


def _pay(table: Table, side: Side, step: steps.AskPay, move: Move) -> None:
    link = step.link
    if move[0] == PAY:
        side.ready -= table.pool.abilities[link.card][link.ability].pay
        effects.run(table, link)
    else:
        table.log.append(Event("declined", side.seat, (link.card,)))


def _search_pick(table: Table, side: Side, step: steps.AskSearch, picks: Move) -> Choice | None:
    if picks:
        return None
    cards = table.pool.cards
    effect = table.pool.abilities[step.link.card][step.link.ability].effects[step.effect]
    piles = {"deck": side.deck, "sea": side.sea if effect.do == "search-hand" else ()}
    found = [
        f"{name}:{card}"
        for name, pile in piles.items()
        for card in sorted(set(pile))
        if cards[card].type == effect.type
    ]
    # The player is asked even if nothing is there, or the opponent would learn that.
    return Choice(effect.do, (*found, NOTHING))


def _search(table: Table, side: Side, step: steps.AskSearch, move: Move) -> None:
    link = step.link
    pile, _, card = move[0].partition(":")
    if pile == "deck":
        side.deck.remove(card)
    elif pile == "sea":
        side.sea = without(side.sea, card)
    changes.shuffle(table, side)
    if not card:
        table.log.append(Event("found-nothing", side.seat))
    elif table.pool.abilities[link.card][link.ability].effects[step.effect].do == "search-hand":
        side.hand.append(card)
        side.shown += (card,)
        table.log.append(Event("found", side.seat, (link.card, card, pile)))
    else:
        side.deck.append(card)
        side.known, side.top_shown = 1, True
        table.log.append(Event("found-top", side.seat, (link.card, card)))


def _unplaced(side: Side, count: int, picks: Move) -> list[str]:
    cards = side.deck[: -count - 1 : -1]
    for card in picks:
        cards.remove(card)
    return cards


def _arrange_pick(table: Table, side: Side, step: steps.AskArrange, picks: Move) -> Choice | None:
    cards = _unplaced(side, step.count, picks)
    return Choice("arrange", tuple(dict.fromkeys(cards))) if len(cards) > 1 else None


def _arrange(table: Table, side: Side, step: steps.AskArrange, move: Move) -> None:
    order = (*move, *_unplaced(side, step.count, move))
    side.deck[-step.count :] = reversed(order)
    side.top_shown = False
    table.log.append(Event("arranged", side.seat, (step.count,), order))


DECISIONS: dict[type, Decision] = {
    steps.AskMain: Decision("turn", _main_pick, actions.act),
    steps.AskAnswer: Decision("answer", _answer_pick, actions.act),
    steps.AskBlock: Decision("block", _block_pick, combat.block),
    steps.AskMulligan: Decision("mulligan", _mulligan_pick, _mulligan),
    steps.AskDiscard: Decision("discard", _discard_pick, _discard),
    steps.AskOrder: Decision("order", _order_pick, _order),
    steps.AskAim: Decision("aim", _aim_pick, _aim),
    steps.AskPay: Decision("pay", _pay_pick, _pay),
    steps.AskSearch: Decision("search", _search_pick, _search),
    steps.AskArrange: Decision("arrange", _arrange_pick, _arrange),
}
