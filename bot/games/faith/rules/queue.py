"""Windows, and the queue that resolves last in, first out."""

from msgspec.structs import replace

from bot.engine.events import Event
from bot.engine.steps import Steps
from bot.games.faith.rules import changes, effects
from bot.games.faith.rules.field import zone_of
from bot.games.faith.rules.options import bases, may_answer
from bot.games.faith.rules.table import AskAim, AskAnswer, AskPay, Link, Open, Resolved, Run, Table
from bot.games.faith.rules.targets import candidates, still_aimed
from bot.games.faith.view import LastMove

STEPS: Steps[Table] = Steps()
_ASK_ANSWER = AskAnswer()


def join(table: Table, link: Link) -> None:
    """A card or an activated ability joins the queue."""
    table.numbered += 1
    table.queue.links.append(replace(link, number=table.numbered))
    table.answered = table.phase != "main"
    open_window(table, link.seat)


def open_window(table: Table, actor: int) -> None:
    if table.triggers:
        if _ask_for_aim(table, actor):
            return
        actor = _queue_triggers(table, actor)
    table.queue.open_after(actor)
    ask(table)


def _ask_for_aim(table: Table, actor: int) -> bool:
    for seat in (table.turn_player, 1 - table.turn_player):
        for place, link in enumerate(table.triggers):
            kinds = table.pool.abilities[link.card][link.ability].targets
            if kinds and link.seat == seat and not link.targets and candidates(table, seat, link.card, kinds[0]):
                table.stack += (Open(actor), AskAim(place))
                table.deciders = (seat,)
                return True
    return False


def _drop_aimless(table: Table) -> None:
    """A trigger without a target never joins the queue, so it opens no window."""
    kept = []
    for link in table.triggers:
        kinds = table.pool.abilities[link.card][link.ability].targets
        if kinds and not candidates(table, link.seat, link.card, kinds[0]):
            table.log.append(Event("aimless", link.seat, (link.card,)))
        else:
            kept.append(link)
    table.triggers = tuple(kept)


def _queue_triggers(table: Table, actor: int) -> int:
    """Returns the seat whose link is now the newest."""
    table.numbered += 1
    for link in sorted(table.triggers, key=lambda link: link.seat != table.turn_player):
        if link.targets or not table.pool.abilities[link.card][link.ability].targets:
            table.queue.links.append(replace(link, number=table.numbered))
            table.log.append(Event("triggered", link.seat, (link.card, *aim_facts(table, link))))
            actor = link.seat
    table.triggers = ()
    return actor


def ask(table: Table) -> None:
    """Ask the next player who could answer. After two passes the newest link resolves, or the window closes."""
    queue = table.queue
    # With an empty queue in the Main Phase, the turn player is about to be asked for an action anyway.
    skipped = table.turn_player if table.phase == "main" and not queue.links else None
    seat = queue.next_to_ask(lambda seat: seat != skipped and may_answer(table, table.sides[seat]))
    if seat is not None:
        table.stack.append(_ASK_ANSWER)
        table.deciders = (seat,)
    elif queue.links:
        _resolve(table)


def aim_facts(table: Table, link: Link) -> list[str]:
    """For the log: each target, followed by its card or by ""."""
    facts: list[str] = []
    for pick in link.targets:
        for target in pick.split("+"):
            facts += (target.partition(":")[0], aimed_card(table, target))
    return facts


def aimed_card(table: Table, target: str) -> str:
    if target[0].isupper():
        side = table.side_of(target)
        if piece := side.battle.get(target) or side.preparation.get(target):
            return "" if piece.salt else piece.card
        return next((gear.card for hero in side.battle.values() for gear in hero.gear if gear.tag == target), "")
    if target[0] == "q":
        return next((link.card for link in table.queue.links if f"q{link.number}" == target), "")
    return target.partition(":")[2]


def _resolve(table: Table) -> None:
    link = table.queue.links.pop()
    table.stack.append(Resolved(link.number))
    side, card = table.sides[link.seat], table.pool.cards[link.card]
    if link.kind == "fusion":
        _fuse(table, link)
        return
    if link.kind == "card" and not card.fleeting:
        battle = "vanguard" in card.keywords if card.stats else not card.equipment
        tag = changes.enter(table, side, card.id, link.seat, battle)
        table.last = LastMove(seat=link.seat, kind="play", card=card.id, tags=(tag,))
        return
    targets = still_aimed(table, link) if link.targets else ()
    if link.kind == "card":
        side.sea += (card.id,)
    if targets is None:
        table.log.append(Event("fizzled", link.seat, (card.id,)))
        return
    link = link if targets == link.targets else replace(link, targets=targets)
    pay = table.pool.abilities[card.id][link.ability].pay
    if link.kind != "triggered" or not pay:
        effects.run(table, link)
    elif side.ready >= pay:
        table.stack.append(AskPay(link))
        table.deciders = (link.seat,)


def _fuse(table: Table, link: Link) -> None:
    side, tag = table.sides[link.seat], link.targets[0]
    basic = table.pool.cards[link.card].basic or ""
    if tag not in bases(side, basic):
        changes.return_to_extra(side, link.card)
        table.log.append(Event("fizzled", link.seat, (link.card,)))
        return
    zone = zone_of(side, tag)
    zone[tag] = replace(zone[tag], card=link.card, basic=basic)
    table.log.append(Event("fused", link.seat, (tag, basic, link.card)))
    changes.trigger(table, side, replace(zone[tag], gear=()), "enter")


@STEPS.on(Open)
def _open(table: Table, step: Open) -> None:
    open_window(table, step.actor)


@STEPS.on(Run)
def _run(table: Table, step: Run) -> None:
    effects.run(table, step.link, step.start)


@STEPS.on(Resolved)
def _resolved(table: Table, step: Resolved) -> None:
    changes.settle(table)
    if table.result:
        return
    if table.triggers:
        _drop_aimless(table)
    links = table.queue.links
    if links and links[-1].number == step.number and not table.triggers:
        _resolve(table)
    elif links or table.triggers:
        open_window(table, links[-1].seat if links else table.turn_player)
    elif table.answered:
        table.answered = False
        open_window(table, 1 - table.turn_player if table.phase == "blocked" else table.turn_player)
