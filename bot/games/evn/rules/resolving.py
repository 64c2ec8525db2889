"""The chain: adding links, asking for answers, resolving, and the triggers that follow."""

from functools import partial

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.steps import Steps
from bot.games.evn.cards.traits import FAST
from bot.games.evn.rules.battle import fight
from bot.games.evn.rules.changes import check_captures, spend
from bot.games.evn.rules.effects import Question, perform
from bot.games.evn.rules.field import cards_on, holds, locate, reach, ref_to
from bot.games.evn.rules.futility import futile
from bot.games.evn.rules.options import may_answer, target_options
from bot.games.evn.rules.table import NOWHERE, AskAnswer, AskTarget, Gather, Link, Ref, Resolve, Side, Table

STEPS: Steps[Table] = Steps()
GATHER = Gather()
_RESOLVE = Resolve()
_ANSWER = AskAnswer()


def add_link(table: Table, link: Link) -> None:
    seat = link.source.seat
    table.chain.add(link, seat)
    names = table.pool.tree.names
    facts: tuple[str | int, ...] = (names[link.source.slot], link.card)
    if target := link.target:
        facts += (target.seat, names[target.slot], table.sides[target.seat].fighters[target.slot].card)
    table.log.append(Event(link.kind, seat, facts))


def ask_for_answers(table: Table) -> None:
    first, second = table.sides
    anyone = first.trapped or second.trapped or first.marked[FAST] or second.marked[FAST]
    seat = table.chain.next_to_ask(partial(may_answer, table)) if anyone else None
    if seat is None:
        _resolve(table, _RESOLVE)
    else:
        table.ask(seat, _ANSWER)


def picked_target(table: Table, side: Side, pick: str) -> Ref:
    opposing, slot = table.pool.targets[pick]
    seat = side.seat ^ opposing
    return Ref(seat, slot, table.sides[seat].fighters[slot].serial)


@STEPS.on(Resolve)
def _resolve(table: Table, step: Resolve) -> None:
    part = step.part
    while table.chain.links:
        if paused := resolve_newest(table, part):
            part, (seat, question) = paused
            table.stack.append(Resolve(part))
            table.ask(seat, question)
            return
        part = 0
    if table.waiting:
        table.stack.append(GATHER)


def resolve_newest(table: Table, start: int) -> tuple[int, Question] | None:
    """Resolve the newest link from one of its effects on. If a player must choose, say where to go on afterwards."""
    links = table.chain.links
    link = links[-1]
    if link.kind == "attack":
        fight(table, links.pop())
        return None
    if start or _takes_effect(table, link):
        effects = table.pool.cards[link.card].abilities[link.ability].effects
        for part in range(start, len(effects)):
            if question := perform(table, links[-1], effects[part], part):
                return part + 1, question
    spend(table, links.pop())
    check_captures(table)
    return None


def _takes_effect(table: Table, link: Link) -> bool:
    """Also drops a target that is no longer legal, so that only the other parts happen."""
    if link.negated:
        return False
    side = table.sides[link.source.seat]
    source = locate(side, link.source, side.souls | side.realms)
    if link.kind == "event" and source == NOWHERE:
        table.log.append(Event("no-caster", side.seat, (link.card,)))
        return False
    facts = table.pool.cards[link.card]
    group = facts.abilities[link.ability].target
    if link.target and group:
        legal = reach(table, group, side, source, facts.rank)[link.target.seat != side.seat]
        if locate(table.sides[link.target.seat], link.target, legal) == NOWHERE:
            table.chain.links[-1] = replace(link, target=None)
            table.log.append(Event("no-target", side.seat, (link.card,)))
    return True


def trigger_targets(table: Table, link: Link) -> tuple[str, ...] | None:
    """None if it does not target."""
    facts = table.pool.cards[link.card]
    group = facts.abilities[link.ability].target
    side = table.sides[link.source.seat]
    return target_options(table, side, link.source.slot, group, facts.rank) if group else None


def _in_order(triggers: tuple[Link, ...], turn_player: int) -> tuple[Link, ...]:
    return tuple(sorted(triggers, key=lambda link: (link.source.seat != turn_player, link.source.slot)))


@STEPS.on(Gather)
def _gather(table: Table, step: Gather) -> None:
    if len(table.waiting) > 1:
        table.waiting = _in_order(table.waiting, table.turn_player)
    while table.waiting:
        link, table.waiting = table.waiting[0], table.waiting[1:]
        side = table.sides[link.source.seat]
        slot = locate(side, link.source, side.souls | side.realms)
        if slot == NOWHERE or link.card not in cards_on(side.fighters[slot]):
            continue  # only active cards have effects
        if slot != link.source.slot:
            link = replace(link, source=ref_to(side, slot))
        optional = link.kind == "reinforcement"
        condition = table.pool.cards[link.card].abilities[link.ability].condition
        targets = trigger_targets(table, link)
        if targets == ():
            continue
        if optional and ((condition and not holds(table, condition, side, slot)) or futile(table, link)):
            continue
        if optional or (targets and len(targets) > 1):
            table.stack.append(GATHER)
            table.ask(side.seat, AskTarget(link))
            return
        add_link(table, replace(link, target=picked_target(table, side, targets[0])) if targets else link)
    if table.chain.links:
        ask_for_answers(table)
