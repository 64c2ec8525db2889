"""Every decision that a player can face: its picks, and what the finished move does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.moves import Choice, Move, members
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.rules import effects
from bot.games.evn.rules import table as t
from bot.games.evn.rules.actions import act, later_pick, recruit
from bot.games.evn.rules.changes import check_captures
from bot.games.evn.rules.field import open_slots
from bot.games.evn.rules.options import END, PASS, USE, answer_options, turn_options
from bot.games.evn.rules.resolving import GATHER, add_link, ask_for_answers, picked_target, trigger_targets
from bot.games.evn.rules.table import Side, Table
from bot.games.evn.rules.turns import end_turn, seal

_ONLY_PASS = Choice("answer", (PASS,), final=(PASS,))


@dataclass(frozen=True, slots=True)
class Decision:
    offer: Callable[[Table, Side, Any], Choice]
    """The first pick."""
    play: Callable[[Table, Side, Any, Move], None]
    go_on: Callable[[Table, Side, Move], Choice | None] | None = None
    """The later picks, if there can be any."""


def _offer_leaders(table: Table, side: Side, step: t.AskLeaders) -> Choice:
    return Choice("leader", tuple(filter(set(side.deck).__contains__, table.pool.leaders)))


def _play_leader(table: Table, side: Side, step: t.AskLeaders, move: Move) -> None:
    seal(table, side, move)


def _offer_redraw(table: Table, side: Side, step: t.AskRedraw) -> Choice:
    if not side.hand:
        return Choice("redraw", (PASS,))
    return Choice("redraw", tuple(map(str, range(len(side.hand)))), (0, len(side.hand)))


def _play_redraw(table: Table, side: Side, step: t.AskRedraw, move: Move) -> None:
    places = sorted(map(int, members(move[0]))) if side.hand else []
    seal(table, side, tuple(side.hand[place] for place in places))


def _offer_recruit(table: Table, side: Side, step: t.AskRecruit) -> Choice:
    slots, cards = open_slots(table, side), table.pool.cards
    souls = [card for card in dict.fromkeys(side.hand) if cards[card].kind == "soul" and cards[card].fits & slots]
    return Choice("set-up", (*souls, PASS), final=(PASS,))


def _recruit_slot(table: Table, side: Side, picks: Move) -> Choice | None:
    slots = table.pool.slot_picks[open_slots(table, side) & table.pool.cards[picks[0]].fits]
    return Choice("recruit", slots, final=slots)


def _play_recruit(table: Table, side: Side, step: t.AskRecruit, move: Move) -> None:
    table.stack.pop()
    table.turn_player = side.seat
    if move[0] == PASS:
        table.log.append(Event("no-recruit", side.seat))
        return
    recruit(table, side, table.pool.tree.index[move[1]], move[0])
    check_captures(table)
    if table.waiting:
        table.stack.append(GATHER)


def _offer_action(table: Table, side: Side, step: t.AskAction) -> Choice:
    return Choice("turn", turn_options(table, side), final=(END,))


def _play_action(table: Table, side: Side, step: t.AskAction, move: Move) -> None:
    if move[0] == END:
        end_turn(table, side)
        return
    act(table, side, move)
    if table.chain.links:
        ask_for_answers(table)
    elif table.waiting:
        table.stack.append(GATHER)


def _offer_answer(table: Table, side: Side, step: t.AskAnswer) -> Choice:
    options = answer_options(table, side)
    return Choice("answer", (*options, PASS), final=(PASS,)) if options else _ONLY_PASS


def _play_answer(table: Table, side: Side, step: t.AskAnswer, move: Move) -> None:
    table.stack.pop()
    if move[0] == PASS:
        table.chain.decline()
    else:
        act(table, side, move)
    if table.result is None:
        ask_for_answers(table)


def _offer_target(table: Table, side: Side, step: t.AskTarget) -> Choice:
    targets = trigger_targets(table, step.link) or (USE,)
    kind, options = ("reinforcement", (*targets, PASS)) if step.link.kind == "reinforcement" else ("aim", targets)
    return Choice(kind, options, final=options)


def _play_target(table: Table, side: Side, step: t.AskTarget, move: Move) -> None:
    table.stack.pop()
    if move[0] != PASS:
        add_link(table, step.link if move[0] == USE else replace(step.link, target=picked_target(table, side, move[0])))


def _offer_discard(table: Table, side: Side, step: t.AskDiscard) -> Choice:
    return Choice("discard", tuple(dict.fromkeys(side.hand)))


def _play_discard(table: Table, side: Side, step: t.AskDiscard, move: Move) -> None:
    table.stack.pop()
    effects.discard(table, side, move[0])
    if step.count > 1:
        table.ask(side.seat, t.AskDiscard(step.count - 1))


def fetch_of(table: Table, step: t.AskFetch) -> v.Fetch:
    link = table.chain.links[-1]
    effect = table.pool.cards[link.card].abilities[link.ability].effects[step.part]
    assert isinstance(effect, v.Fetch)
    return effect


def _offer_fetch(table: Table, side: Side, step: t.AskFetch) -> Choice:
    effect = fetch_of(table, step)
    return Choice(
        "search" if isinstance(effect, v.Search) else "recover", effects.fetchable(table, side, effect) or (PASS,)
    )


def _play_fetch(table: Table, side: Side, step: t.AskFetch, move: Move) -> None:
    table.stack.pop()
    effects.fetch(table, side, fetch_of(table, step), None if move[0] == PASS else move[0])


def _offer_move(table: Table, side: Side, step: t.AskMove) -> Choice:
    return Choice(
        "move", table.pool.slot_picks[effects.destinations(table, table.sides[step.soul.seat], step.soul.slot)]
    )


def _play_move(table: Table, side: Side, step: t.AskMove, move: Move) -> None:
    table.stack.pop()
    effects.move_soul(table, table.sides[step.soul.seat], step.soul.slot, table.pool.tree.index[move[0]])


DECISIONS: dict[type, Decision] = {
    t.AskLeaders: Decision(_offer_leaders, _play_leader),
    t.AskRedraw: Decision(_offer_redraw, _play_redraw),
    t.AskRecruit: Decision(_offer_recruit, _play_recruit, _recruit_slot),
    t.AskAction: Decision(_offer_action, _play_action, later_pick),
    t.AskAnswer: Decision(_offer_answer, _play_answer, later_pick),
    t.AskTarget: Decision(_offer_target, _play_target),
    t.AskDiscard: Decision(_offer_discard, _play_discard),
    t.AskFetch: Decision(_offer_fetch, _play_fetch),
    t.AskMove: Decision(_offer_move, _play_move),
}


def next_pick(table: Table, seat: int, picks: Move) -> Choice | None:
    step = table.stack[-1]
    decision = DECISIONS[type(step)]
    if not picks:
        return decision.offer(table, table.sides[seat], step)
    if decision.go_on is None:
        return None
    return decision.go_on(table, table.sides[seat], picks)
