"""The one attack of a turn: attackers, blockers, damage."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.moves import Choice, Move
from bot.games.faith.rules import changes
from bot.games.faith.rules.field import heroes, stats, unblockable
from bot.games.faith.rules.queue import STEPS, open_window
from bot.games.faith.rules.table import AskBlock, Block, Fight, Side, Table
from bot.games.faith.view import LastMove

UNBLOCKED, NO_MORE = "unblocked", "no-more"


def attack(table: Table, side: Side, chosen: Sequence[str]) -> None:
    tags = tuple([tag for tag in side.battle if tag in chosen])
    table.attacks = dict.fromkeys(tags, "")
    table.attacked = True
    table.rooted += tags
    table.phase = "attack"
    table.last = LastMove(seat=side.seat, kind="attack", tags=tags)
    facts: list[str] = []
    for tag in tags:
        facts += (tag, side.battle[tag].card)
        changes.trigger(table, side, side.battle[tag], "attack")
    table.log.append(Event("attacked", side.seat, tuple(facts)))
    table.stack.append(Block())
    open_window(table, side.seat)


def blockable(table: Table) -> list[str]:
    side = table.sides[table.turn_player]
    return [tag for tag in table.attacks if not unblockable(table, side, side.battle[tag])]


def _free_blockers(table: Table) -> list[str]:
    return [tag for tag in heroes(table.sides[1 - table.turn_player].battle) if tag not in table.sealed]


@STEPS.on(Block)
def _block(table: Table, _: Block) -> None:
    if not table.attacks:
        table.phase = "main"
    elif _free_blockers(table) and blockable(table):
        table.phase = "block"
        table.stack.append(AskBlock())
        table.deciders = (1 - table.turn_player,)
    else:
        _publish_blocks(table)


def block_choice(table: Table) -> Choice:
    more_to_come = len(blockable(table)) - len(table.sealed) > 1
    return Choice("block", (*_free_blockers(table), UNBLOCKED, *([NO_MORE] if more_to_come else [])))


def block(table: Table, side: Side, step: AskBlock, move: Move) -> None:
    table.sealed += ("" if move[0] in (UNBLOCKED, NO_MORE) else move[0],)
    if move[0] != NO_MORE and len(table.sealed) < len(blockable(table)) and _free_blockers(table):
        table.stack.append(step)
    else:
        _publish_blocks(table)


def _publish_blocks(table: Table) -> None:
    own, other = table.sides[table.turn_player], table.sides[1 - table.turn_player]
    if table.sealed:
        facts: list[str] = []
        for attacker, blocker in zip(blockable(table), table.sealed, strict=False):
            if blocker:
                table.attacks[attacker] = blocker
                facts += (blocker, other.battle[blocker].card, attacker, own.battle[attacker].card)
                changes.trigger(table, own, own.battle[attacker], "blocked")
        table.log.append(Event("blocked", other.seat, tuple(facts)))
        if facts:
            table.last = LastMove(seat=other.seat, kind="block", tags=tuple(filter(None, table.sealed)))
        table.sealed = ()
    table.phase = "blocked"
    table.stack.append(Fight())
    open_window(table, other.seat)


@STEPS.on(Fight)
def _fight(table: Table, _: Fight) -> None:
    own, other = table.sides[table.turn_player], table.sides[1 - table.turn_player]
    for tag, blocked_by in table.attacks.items():
        attacker = own.battle[tag]
        strength = stats(table, own, attacker)[0]
        if not blocked_by:
            if changes.hurt(table, other, strength, attacker.card):
                changes.trigger(table, own, attacker, "hit")
        elif (blocker := other.battle.get(blocked_by)) and blocker.hero and not table.truce:
            back = stats(table, other, blocker)[0]
            table.damage[blocked_by] = table.damage.get(blocked_by, 0) + strength
            table.damage[tag] = table.damage.get(tag, 0) + back
            table.log.append(Event("fought", own.seat, (tag, attacker.card, blocked_by, blocker.card, strength, back)))
        else:
            table.log.append(Event("stopped", own.seat, (tag, attacker.card)))
    table.attacks = {}
    table.phase = "main"
    changes.settle(table)
    if table.triggers and not table.result:
        open_window(table, own.seat)
