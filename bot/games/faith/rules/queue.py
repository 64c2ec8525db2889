"""Windows, and the queue that resolves last in, first out."""

from msgspec.structs import replace

from bot.engine.events import Event
from bot.games.faith.rules import changes, effects, leaving, moments, piles
from bot.games.faith.rules.answering import may_answer, sift_cues
from bot.games.faith.rules.effects import STEPS
from bot.games.faith.rules.field import stats
from bot.games.faith.rules.playing import bases
from bot.games.faith.rules.selecting import holds
from bot.games.faith.rules.table import AskAim, AskAnswer, Link, Open, Propose, Resolved, Run, Step, Table
from bot.games.faith.rules.targets import (
    aim_facts,
    first_targets,
    is_optional,
    still_aimed,
    subject,
    targets_of,
)
from bot.games.faith.view import LastMove

_ASK_ANSWER = AskAnswer()


def run_owed(table: Table, then: Step) -> bool:
    """True if a replacement has left effects, which are now on the stack above `then`."""
    if not table.owed:
        return False
    table.stack += (then, Run(table.owed[0], 0))
    table.owed = table.owed[1:]
    return True


def open_window(table: Table, actor: int, only_for_news: bool = False) -> None:
    """With `only_for_news`, none opens unless there is a trigger or a cue."""
    if table.result or (table.owed and run_owed(table, Resolved(0) if only_for_news else Open(actor))):
        return
    piles.expose_tops(table)
    if table.triggers:
        _drop_aimless(table)
    if table.triggers and _ask_for_aim(table, actor):
        return
    if table.cues:
        sift_cues(table)
    if table.triggers:
        actor = _queue_triggers(table)
    elif only_for_news and not table.cues:
        return
    table.queue.open_after(actor)
    ask(table)


def _ask_for_aim(table: Table, actor: int) -> bool:
    for seat in (table.turn_player, 1 - table.turn_player):
        for place, link in enumerate(table.triggers):
            if link.seat == seat and not link.targets and targets_of(table, link):
                table.stack += (Open(actor), AskAim(place))
                table.deciders = (seat,)
                return True
    return False


def _drop_aimless(table: Table) -> None:
    """A trigger without a target that it needs never joins the queue, so it opens no window."""
    kept = []
    for link in table.triggers:
        targets = targets_of(table, link)
        if link.targets or not targets or first_targets(table, link, targets):
            kept.append(link)
        elif is_optional(targets[0]):
            kept.append(replace(link, targets=("",)))
        else:
            table.log.append(Event("aimless", link.seat, (link.card,)))
    table.triggers = tuple(kept)


def _queue_triggers(table: Table) -> int:
    """Returns the seat whose link is now the newest."""
    table.numbered += 1
    for place, link in enumerate(sorted(table.triggers, key=lambda link: link.seat != table.turn_player)):
        table.queue.links.append(replace(link, number=table.numbered, place=place))
        aims = aim_facts(table, link) if link.targets and targets_of(table, link) else ()
        table.log.append(Event("triggered", link.seat, (link.card, *aims)))
    table.triggers = ()
    return table.queue.links[-1].seat


def ask(table: Table) -> None:
    """Ask the next player who could answer. After two passes the newest link resolves, or the window closes."""
    queue = table.queue
    # With an empty queue in the Main Phase, the turn player is about to be asked for an action anyway.
    skipped = table.turn_player if table.phase == "main" and not queue.links else None
    if table.cues and any(cue.seat == skipped for cue in table.cues):
        skipped = None
    while queue.passes < 2:
        seat = queue.asked
        if seat != skipped and may_answer(table, table.sides[seat]):
            table.stack.append(_ASK_ANSWER)
            table.deciders = (seat,)
            return
        queue.decline()
    table.cues = ()
    if queue.links:
        _resolve(table)
    else:
        table.answered = False


def _resolve(table: Table) -> None:
    link = table.queue.links.pop()
    table.stack.append(Resolved(link.number))
    side, card = table.sides[link.seat], table.pool.cards[link.card]
    if link.kind == "fusion":
        _fuse(table, link)
        return
    if link.kind == "card" and not card.fleeting:
        _enter(table, link)
        return
    aimed = ready_to_run(table, link)
    if link.kind == "card":
        leaving.put_away(table, side, card.id, "exile" if card.exiled and aimed else "sea")
    if aimed is None:
        table.log.append(Event("fizzled", link.seat, (card.id,)))
        return
    if link.kind == "card" and card.type == "sin":
        moments.cue(table, table.sides[1 - link.seat], "opposing-sin")
    routine = table.pool.routines[card.id][link.ability]
    if routine.ability:
        if routine.ability.condition and not holds(table, aimed, routine.ability.condition, stats):
            table.log.append(Event("lapsed", link.seat, (card.id,)))
            return
        if link.kind == "triggered" and (routine.pay or routine.also.discard):
            table.stack.append(Propose(aimed))
            return
    effects.run(table, aimed)


def ready_to_run(table: Table, link: Link) -> Link | None:
    """With the targets that are still legal, or None if it has lost them."""
    targets = targets_of(table, link) if link.targets else ()
    if not targets:
        return link
    kept = still_aimed(table, link, targets)
    if kept is None:
        return None
    return replace(link, targets=kept, subject=subject(table, kept[0].partition("+")[0]) if kept[0] else None)


def entry_zone(table: Table, link: Link) -> str:
    """Where a Hero or an Artifact in the queue will enter: "preparation", "battle" or "attack"."""
    card = table.pool.cards[link.card]
    if link.other and card.alternative and card.alternative.into:
        return card.alternative.into
    in_battle = "vanguard" in card.keywords if card.type == "hero" else not card.equipment
    return "battle" if in_battle else "preparation"


def _enter(table: Table, link: Link) -> None:
    zone = entry_zone(table, link)
    tag = changes.enter(table, table.sides[link.seat], link.card, link.seat, zone != "preparation", played=True)
    table.last = LastMove(seat=link.seat, kind="play", card=link.card, tags=(tag,))
    if zone == "attack" and table.phase == "blocked" and link.seat == table.turn_player:
        table.attacks[tag] = ""
        table.log.append(Event("joined", link.seat, (tag, link.card)))
    if link.other:
        effects.run(table, replace(link, source=tag))


def _fuse(table: Table, link: Link) -> None:
    side, piece = table.sides[link.seat], table.piece(link.targets[0])
    if piece and piece.tag in bases(table, side, table.pool.cards[link.card]):
        changes.fuse(table, piece, link.card, link.seat)
    else:
        piles.return_to_extra(side, link.card)
        table.log.append(Event("fizzled", link.seat, (link.card,)))


@STEPS.on(Open)
def _open(table: Table, step: Open) -> None:
    leaving.settle(table)
    open_window(table, step.actor)


@STEPS.on(Resolved)
def _resolved(table: Table, step: Resolved) -> None:
    leaving.settle(table)
    if table.result or (table.owed and run_owed(table, step)):
        return
    if table.triggers:
        _drop_aimless(table)
    if table.cues:
        sift_cues(table)
    links, news = table.queue.links, table.triggers or table.cues
    if links and links[-1].number == step.number and not news:
        _resolve(table)
    elif links or news:
        open_window(table, links[-1].seat if links else table.turn_player)
    elif table.answered:
        table.answered = False
        open_window(table, 1 - table.turn_player if table.phase == "blocked" else table.turn_player)
