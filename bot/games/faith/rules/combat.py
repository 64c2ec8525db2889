"""The one attack of a turn: attackers, the blocks once they are chosen, and damage."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.moves import Move, members, some_of
from bot.games.faith.rules import blocking, changes, leaving, moments
from bot.games.faith.rules.effects import STEPS
from bot.games.faith.rules.field import blow, can_fight, has, status, unblocked_blow
from bot.games.faith.rules.queue import open_window, run_owed
from bot.games.faith.rules.table import COMBAT, AskBlock, AskStrike, Block, Fight, Piece, SecondStrike, Side, Table
from bot.games.faith.view import LastMove


def declare(table: Table, side: Side, chosen: Sequence[str]) -> None:
    tags = tuple([tag for tag in side.battle if tag in chosen])
    table.attacks = dict.fromkeys(tags, "")
    table.attacked = True
    table.rooted += tags
    table.phase = "attack"
    table.last = LastMove(seat=side.seat, kind="attack", tags=tags)
    facts: list[str] = []
    for tag in tags:
        facts += (tag, side.battle[tag].card)
        moments.to_card(table, side.seat, side.battle[tag], "attack")
    moments.to_player(table, 1 - side.seat, "attacked")
    table.log.append(Event("attacked", side.seat, tuple(facts)))


def attack(table: Table, side: Side, chosen: Sequence[str]) -> None:
    declare(table, side, chosen)
    table.stack.append(Block())
    open_window(table, side.seat)


@STEPS.on(Block)
def _block(table: Table, _: Block) -> None:
    if not table.attacks:
        _end(table)
    elif table.sides[1 - table.turn_player].battle and blocking.seal_forced(table):
        table.phase = "block"
        table.stack.append(AskBlock())
        table.deciders = (1 - table.turn_player,)
    else:
        _publish_blocks(table, asked=False)


def block(table: Table, side: Side, step: AskBlock, move: Move) -> None:
    blocking.seal(table, move[0])
    if blocking.seal_forced(table):
        table.stack.append(step)
    else:
        _publish_blocks(table, asked=True)


def _publish_blocks(table: Table, asked: bool) -> None:
    own, other = table.sides[table.turn_player], table.sides[1 - table.turn_player]
    blocks = [it for it in zip(blocking.blockable(table), table.sealed, strict=True) if it[1]] if table.sealed else []
    table.sealed = ()
    table.attacks.update(blocks)
    facts: list[str] = []
    for attacker, pick in blocks:
        moments.to_card(table, own.seat, own.battle[attacker], "blocked", it=tuple(members(pick)))
        for blocker in members(pick):
            facts += (blocker, other.battle[blocker].card, attacker, own.battle[attacker].card)
            moments.to_card(table, other.seat, other.battle[blocker], "block", it=(attacker,))
    if facts or asked:
        table.log.append(Event("blocked", other.seat, tuple(facts)))
    if facts:
        table.last = LastMove(seat=other.seat, kind="block", tags=tuple(facts[::4]))
    table.phase = "blocked"
    table.stack.append(Fight())
    open_window(table, other.seat)


def blockers_of(table: Table, attacker: str) -> list[Piece]:
    """Those that are still there."""
    defenders = table.sides[1 - table.turn_player].battle
    present = [defenders[tag] for tag in members(table.attacks[attacker]) if tag in defenders]
    return [piece for piece in present if can_fight(table, piece)]


@STEPS.on(Fight)
def _fight(table: Table, step: Fight) -> None:
    crowded = [tag for tag, pick in table.attacks.items() if "+" in pick and len(blockers_of(table, tag)) > 1]
    if step.aimed < len(crowded):
        table.stack += (Fight(step.aimed + 1), AskStrike(crowded[step.aimed]))
        table.deciders = (table.turn_player,)
        return
    if table.lasting:
        # What repeats on deaths during the combat stops short of the combat's own damage.
        changes.end_lasting(table, lambda it: it.until == COMBAT and it.detail == "heroes-destroyed")
    if first := first_strikers(table):
        table.stack.append(SecondStrike(first))
        leaving.settle(table, deal(table, first, True))
    else:
        _end(table, deal(table, (), False))


def aim_strike(table: Table, side: Side, step: AskStrike, move: Move) -> None:
    others = [tag for tag in members(table.attacks[step.attacker]) if tag != move[0]]
    table.attacks[step.attacker] = some_of([move[0], *others])


@STEPS.on(SecondStrike)
def _second_strike(table: Table, step: SecondStrike) -> None:
    if not run_owed(table, step):
        _end(table, deal(table, step.struck, False))


def first_strikers(table: Table) -> tuple[str, ...]:
    attackers = table.sides[table.turn_player].battle
    fighters = [it for tag, pick in table.attacks.items() if pick for it in (attackers[tag], *blockers_of(table, tag))]
    return tuple([piece.tag for piece in fighters if has(table, piece, "first-strike")])


def deal(table: Table, first: Sequence[str], early: bool) -> leaving.Foes:
    """The damage of the `first` strikers if `early`, and else of all others. It is worked out before any is dealt."""
    own, other = table.sides[table.turn_player], table.sides[1 - table.turn_player]

    def strength(piece: Piece) -> int | None:
        return blow(table, piece) if (piece.tag in first) == early else None

    fights = []
    for tag, pick in table.attacks.items():
        attacker = own.battle[tag]
        if pick:
            fights.append((attacker, strength(attacker), [(it, strength(it)) for it in blockers_of(table, tag)]))
        elif not early:
            fights.append((attacker, unblocked_blow(table, attacker), []))
    unblocked = [tag for tag, pick in table.attacks.items() if not pick]
    foes: dict[str, list[str]] = {}
    for attacker, amount, blockers in fights:
        if attacker.tag in unblocked:
            if changes.hurt(table, other, amount or 0, attacker.card, attacker):
                moments.to_card(table, own.seat, attacker, "hit", amount or 0)
        elif blockers and not all("truce" in status(table, side.seat) for side in table.sides):
            foes[attacker.tag] = [blocker.tag for blocker, _ in blockers]
            for place, (blocker, back) in enumerate(blockers):
                foes[blocker.tag] = [attacker.tag]
                _exchange(table, attacker, None if place else amount, blocker, back)
        elif blockers and not blockers[0][0].hero:
            _exchange(table, attacker, amount, *blockers[0])
        elif not early and attacker.tag not in first:
            table.log.append(Event("stopped", own.seat, (attacker.tag, attacker.card)))
    return foes


def _exchange(table: Table, attacker: Piece, amount: int | None, blocker: Piece, back: int | None) -> None:
    """None for one that does not strike now."""
    pair = (attacker.tag, attacker.card, blocker.tag, blocker.card)
    if amount is not None and back is not None:
        table.log.append(Event("fought", table.turn_player, (*pair, amount, back)))
    elif amount is not None:
        table.log.append(Event("struck", table.turn_player, (*pair, amount)))
    elif back is not None:
        table.log.append(Event("struck", 1 - table.turn_player, (*pair[2:], *pair[:2], back)))
    leaving.wound(table, blocker.tag, amount or 0, attacker)
    leaving.wound(table, attacker.tag, back or 0, blocker)


def _end(table: Table, foes: leaving.Foes | None = None) -> None:
    table.attacks = {}
    table.phase = "main"
    leaving.settle(table, foes or {})
    if table.lasting:
        changes.end_lasting(table, lambda it: it.until == COMBAT)
        leaving.settle(table)
    if table.hitters:
        moments.to_player(table, table.turn_player, "combat-end", len(table.hitters))
        table.hitters = ()
    if table.triggers or table.cues or table.owed:
        open_window(table, table.turn_player, only_for_news=True)
