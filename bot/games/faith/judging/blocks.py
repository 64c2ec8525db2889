"""What a fight between two cards comes to, and the block that a defender would choose."""

import math
from typing import NamedTuple

from bot.engine.moves import Move, members
from bot.games.faith.judging.appraisal import appraisals
from bot.games.faith.judging.forces import Force, fighter
from bot.games.faith.judging.points import artifact_points, faith_points, hero_points
from bot.games.faith.rules.blocking import UNBLOCKED, block_choice, blockable
from bot.games.faith.rules.field import (
    blow,
    can_fight,
    has,
    is_protected,
    is_unharmed,
    may_block,
    unblockable,
    unblocked_blow,
)
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.table import Piece, Side, Table


class _Combatant(NamedTuple):
    blow: int
    lasts: float
    """The damage that kills it."""
    hero: bool
    deadly: bool
    first: bool
    loss: float
    """The points that its death costs."""

    def kills(self, other: "_Combatant") -> bool:
        return self.blow > 0 and (self.blow >= other.lasts or (self.deadly and other.hero and other.lasts < math.inf))


def _combatant(table: Table, side: Side, piece: Piece) -> _Combatant:
    known, hero = appraisals(table.pool), fighter(table, piece)
    delayed = powers_of(table).lasting.get("turn-end", ())
    if any(it.link and piece.tag in (it.link.source, *it.link.it) for it in delayed):
        loss = 0.0  # it leaves with the turn anyway
    else:
        loss = hero_points(table.pool, hero) if piece.hero else artifact_points(table.pool, piece, False)
    return _Combatant(
        blow(table, piece) if has(table, piece, "stalwart") else hero.strength,
        math.inf if is_unharmed(table, side, piece) else hero.resistance - table.damage.get(piece.tag, 0),
        piece.hero,
        any(known[layer].deadly for layer in piece.layers()),
        has(table, piece, "first-strike"),
        loss,
    )


def _trade(attacker: _Combatant, blocker: _Combatant) -> float:
    """The points that the defender gains by the deaths of this fight."""
    wins, dies = blocker.kills(attacker), attacker.kills(blocker)
    if wins and dies:
        wins, dies = blocker.first or not attacker.first, attacker.first or not blocker.first
    return attacker.loss * wins - blocker.loss * dies


def best_block(table: Table, side: Side) -> Move:
    """The best trade against the next attacker, supposing that the later ones all get through."""
    choice = block_choice(table)
    if choice.some:
        return ("",)
    foe, order = table.sides[1 - side.seat].battle, blockable(table)
    attacker = foe[order[len(table.sealed)]]
    saved = 0.0
    if not is_protected(table, side.seat, attacker.card) and (damage := unblocked_blow(table, attacker)):
        stopped = [tag for tag, pick in zip(order, table.sealed, strict=False) if members(pick)]
        left = side.faith - sum([unblocked_blow(table, foe[tag]) for tag in table.attacks if tag not in stopped])
        saved = faith_points(left + damage) - faith_points(left) if left > 0 else 20.0 * damage
        later = order[len(table.sealed) + 1 :] if left <= 0 else []
        harder = [tag for tag in later if unblocked_blow(table, foe[tag]) > damage]
        if harder and len(harder) >= sum([tag in side.battle for tag in choice.options]):
            saved = -20.0  # every blocker is needed for a harder blow
        saved += sum([appraisals(table.pool)[layer].hit for layer in attacker.layers()])
    gains = {UNBLOCKED: 0.0} if UNBLOCKED in choice.options else {}
    striker = _combatant(table, table.sides[1 - side.seat], attacker)
    for tag in choice.options:
        if tag in side.battle:
            gains[tag] = saved + _trade(striker, _combatant(table, side, side.battle[tag]))
    return (max(gains, key=gains.__getitem__),)


def forced_losses(table: Table, side: Side, force: Force) -> float:
    """The points that Heroes who must attack will lose to the best blockers."""
    points = 0.0
    for hero in force.heroes:
        piece = hero.piece
        if hero.in_battle and has(table, piece, "must-attack") and not unblockable(table, side, piece):
            foe, striker = table.sides[1 - side.seat], _combatant(table, side, piece)
            able = [it for it in foe.battle.values() if can_fight(table, it) and may_block(table, it, piece.tag)]
            points += max([0.0, *[_trade(striker, _combatant(table, foe, it)) for it in able]])
    return points
