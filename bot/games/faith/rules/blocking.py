"""Who may, and who must, block which attacker. The defender goes through the attackers one by one."""

from collections.abc import Sequence

from bot.engine.moves import Choice, members, some_of
from bot.games.faith.rules.field import can_fight, has, may_block, unblockable
from bot.games.faith.rules.table import Table

UNBLOCKED, NO_MORE = "unblocked", "no-more"


def blockable(table: Table) -> list[str]:
    """In the order of `Table.sealed`. Those that lure come first."""
    side = table.sides[table.turn_player]
    tags = [tag for tag in table.attacks if not unblockable(table, side, side.battle[tag])]
    return sorted(tags, key=lambda tag: not _lures(table, tag)) if len(tags) > 1 else tags


def _lures(table: Table, attacker: str) -> bool:
    return has(table, table.sides[table.turn_player].battle[attacker], "lure")


def _able(table: Table, attacker: str) -> list[str]:
    """The defenders that are still free, and may block it."""
    taken = [tag for pick in table.sealed for tag in members(pick)]
    defenders = table.sides[1 - table.turn_player].battle.items()
    return [
        tag for tag, it in defenders if tag not in taken and can_fight(table, it) and may_block(table, it, attacker)
    ]


def _lured(table: Table, attacker: str, later: Sequence[str]) -> tuple[list[str], list[str]]:
    """The Heroes that must block it, and those that may block a later lure instead."""
    defenders = table.sides[1 - table.turn_player].battle
    able = [tag for tag in _able(table, attacker) if defenders[tag].hero] if _lures(table, attacker) else []
    free = [tag for tag in able if any(_lures(table, it) and may_block(table, defenders[tag], it) for it in later)]
    return [tag for tag in able if tag not in free], free


def seal_forced(table: Table) -> bool:
    """Seal the blocks that leave no choice. True if the defender is then to be asked."""
    order = blockable(table)
    while len(table.sealed) < len(order):
        attacker, *later = order[len(table.sealed) :]
        bound, free = _lured(table, attacker, later)
        if free or (not bound and _able(table, attacker)):
            return True
        table.sealed += (some_of(bound),)
    return False


def block_choice(table: Table) -> Choice:
    attacker, *later = blockable(table)[len(table.sealed) :]
    if free := _lured(table, attacker, later)[1]:
        return Choice("lure", tuple(free), (0, len(free)))
    able, defenders = _able(table, attacker), table.sides[1 - table.turn_player].battle
    bound = {tag for it in (attacker, *later) for tag in _able(table, it) if has(table, defenders[tag], "must-block")}
    options = [*able, UNBLOCKED, *([NO_MORE] if later else [])]
    if bound:
        # As many of those who must block as possible have to end up blocking.
        owed = _most_blocks(table, bound, (attacker, *later))
        options = [
            it for it in options[: len(able) + 1] if (it in bound) + _most_blocks(table, bound - {it}, later) == owed
        ]
    return Choice("block", tuple(options))


def _most_blocks(table: Table, blockers: set[str], attackers: Sequence[str]) -> int:
    """Whoever may block an attacker that eludes the strong may block any, so the choosiest attackers go first."""
    left = set(blockers)
    for able in sorted((blockers.intersection(_able(table, attacker)) for attacker in attackers), key=len):
        if choices := able & left:
            left.remove(min(choices))
    return len(blockers) - len(left)


def seal(table: Table, pick: str) -> None:
    order = blockable(table)
    attacker, *later = order[len(table.sealed) :]
    if pick == NO_MORE:
        table.sealed += ("",) * (1 + len(later))
    else:
        table.sealed += (some_of([*_lured(table, attacker, later)[0], *members(pick)]) if pick != UNBLOCKED else "",)
