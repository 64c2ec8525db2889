"""Each kind of decision: its picks, and what the finished move does."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.games.faith.rules import actions, blocking, combat, effects, options, piles, turns
from bot.games.faith.rules import table as steps
from bot.games.faith.rules.choosing import hand_options, picked_cards
from bot.games.faith.rules.table import Side, Table
from bot.games.faith.rules.targets import aim_choice, targets_of


class Decision(NamedTuple):
    kind: str
    pick: Callable[[Table, Side, Any, Move], Choice | None]
    play: Callable[[Table, Side, Any, Move], None]
    """The question has left the stack, except the Main Phase's, which stays for the whole turn."""


def _main_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return options.later_pick(table, side, picks) if picks else options.main_choice(table, side)


def _answer_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return options.later_pick(table, side, picks) if picks else options.answer_choice(table, side)


def _block_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else blocking.block_choice(table)


def _strike_pick(table: Table, side: Side, step: steps.AskStrike, picks: Move) -> Choice | None:
    return None if picks else Choice("strike", tuple(it.tag for it in combat.blockers_of(table, step.attacker)))


def _mulligan_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else Choice("mulligan", hand_options(side), (0, len(side.hand)))


def _mulligan(table: Table, side: Side, step: steps.AskMulligan, move: Move) -> None:
    cards = picked_cards(move[0])
    side.mulligans = side.mulligans - 1 if cards else 0
    table.log.append(Event("mulligan", side.seat, (len(cards),) if cards else ()))
    if cards:
        for card in cards:
            side.hand.remove(card)
        side.deck += cards
        piles.shuffle(table, side)
        piles.draw(table, side, len(cards))
    table.deciders = tuple(each.seat for each in table.sides if each.mulligans)
    if table.deciders:
        table.stack.append(step)


def _discard_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    count = len(side.hand) - table.pool.rules.hand_limit
    return None if picks else Choice("discard", hand_options(side), (count, count))


def _discard(table: Table, side: Side, _: object, move: Move) -> None:
    turns.discard_down(table, side, picked_cards(move[0]))


def unordered(table: Table) -> tuple[str, ...]:
    """The places in `table.triggers` of those that the turn player has not put in order yet."""
    return tuple(str(place) for place in turns.starting_triggers(table) if str(place) not in table.sealed)


def _order_pick(table: Table, side: Side, _: object, picks: Move) -> Choice | None:
    return None if picks else Choice("order", unordered(table))


def _order(table: Table, side: Side, step: steps.AskOrder, move: Move) -> None:
    table.sealed += move
    rest = unordered(table)
    if len(rest) > 1:
        table.stack.append(step)
        return
    # What is to resolve first joins the queue last.
    order = [int(place) for place in reversed(table.sealed + rest)]
    others = [place for place in range(len(table.triggers)) if place not in order]
    table.triggers = tuple(table.triggers[place] for place in order + others)
    table.sealed = ()


def _aim_pick(table: Table, side: Side, step: steps.AskAim, picks: Move) -> Choice | None:
    link = table.triggers[step.trigger]
    return aim_choice(table, link, targets_of(table, link), picks)


def _aim(table: Table, side: Side, step: steps.AskAim, move: Move) -> None:
    triggers = list(table.triggers)
    triggers[step.trigger] = replace(triggers[step.trigger], targets=move)
    table.triggers = tuple(triggers)


DECISIONS: dict[type, Decision] = {
    steps.AskMain: Decision("turn", _main_pick, actions.act),
    steps.AskAnswer: Decision("answer", _answer_pick, actions.act),
    steps.AskBlock: Decision("block", _block_pick, combat.block),
    steps.AskStrike: Decision("strike", _strike_pick, combat.aim_strike),
    steps.AskMulligan: Decision("mulligan", _mulligan_pick, _mulligan),
    steps.AskDiscard: Decision("discard", _discard_pick, _discard),
    steps.AskOrder: Decision("order", _order_pick, _order),
    steps.AskAim: Decision("aim", _aim_pick, _aim),
    steps.AskPay: Decision("pay", effects.pay_pick, effects.pay),
    steps.AskEffect: Decision("effect", effects.effect_pick, effects.answer_effect),
}
