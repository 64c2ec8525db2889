"""The keener judgement of the levels above easy, in log-odds of a win.

What sets it apart from `evaluation.lead` is that a card in hand is worth most of what it will do, so the computer waits
for a good use, and that it sees both sides' next attack and the race to the bottom of the decks.
"""

import functools
import math

from bot.engine.moves import Move, some_of
from bot.games.faith.cards.vocabulary import FaithCard
from bot.games.faith.judging import armor, reserves
from bot.games.faith.judging.appraisal import Appraisal, appraisals
from bot.games.faith.judging.blocks import forced_losses
from bot.games.faith.judging.forces import Fighter, Force, due, forces, next_attack, threat
from bot.games.faith.judging.points import artifact_points
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import AskMulligan, Side, Table

_POINT = 1 / 7
"""One of the points in which cards are appraised."""
_HERO_IN_HAND, _ANY_CARD, _FRESH_CARD = 0.56, 0.04, 0.4
_DEAREST_KEPT, _AMPLE_FAITH, _SHORT_DECK = 4, 25, 6
_ARMOR, _EMPTY_DECK, _DECK_RACE, _NEEDLESS_DEFEAT = 10, 2.5, 4, 1.5
_WARDED = 0.5
"""What is left of a threat to a player who can pay for a card that stops it."""


def odds(table: Table, seat: int) -> float:
    own, foe = table.sides[seat], table.sides[1 - seat]
    both = forces(table)
    mine, theirs = both[seat], both[1 - seat]
    wards, answers = reserves.ready_answers(table, own)
    damage = threat(table, foe, theirs, mine)
    danger = _danger(own, damage)
    # After the opponent's attack, the next one comes when the Wisdom has been readied.
    if next_attack(table, foe.seat) <= table.turn + 1:
        danger = danger * (_WARDED if wards else 1) - 0.03 * answers
        if damage >= own.faith and not wards and reserves.holds_a_ward(table, own):
            danger += _NEEDLESS_DEFEAT
    total = _side(table, own, mine, foe) - _side(table, foe, theirs, own)
    total += _danger(foe, threat(table, own, mine, theirs)) - danger
    return total + _hands(table, own, foe, mine, theirs) + _decks(table, own, foe)


def _faith(faith: int) -> float:
    """The last points are the dearest."""
    if faith > _AMPLE_FAITH:
        return _faith(_AMPLE_FAITH) + 0.05 * (faith - _AMPLE_FAITH)
    return 1.5 * math.sqrt(faith) - 0.095 * faith if faith > 0 else -50.0


def _danger(side: Side, damage: int) -> float:
    return 0.4 * min(1, damage / max(1, side.faith)) + 0.3 * (damage >= side.faith)


def _hands(table: Table, own: Side, foe: Side, mine: Force, theirs: Force) -> float:
    """One's own counts as far as two turns can pay for it."""
    pool = table.pool
    worth = _worth_in_hand(pool)
    unpaid = max(0, sum([pool.cards[name].cost for name in own.hand]) - 2 * own.wisdom)
    total = reserves.hand_worth(table, own, worth, mine.returning) - 0.02 * min(unpaid, 2 * len(own.hand))
    total += 0.012 * reserves.spendable(table, own) + 0.002 * (own.ready - foe.ready)
    total += 0.0002 * sum([pool.cards[name].cost for name in foe.sea])
    return total - reserves.their_hand_worth(table, foe, worth, theirs.returning, 0.8 * _FRESH_CARD)


def _decks(table: Table, own: Side, foe: Side) -> float:
    """A side that digs for a winning set means to win before its deck runs out."""
    mine, theirs = reserves.turns_left(table, own), reserves.turns_left(table, foe)
    hopes = armor.hope(table, own), armor.hope(table, foe)
    race = 0 if any(hope > 0.1 for hope in hopes) else _DECK_RACE * reserves.deck_race(mine, theirs)
    if min(mine, theirs) > _SHORT_DECK and reserves.has_an_army(table, own) and reserves.has_an_army(table, foe):
        race *= 0.15  # such a duel is decided before the decks matter
    return race + _EMPTY_DECK * (reserves.hunger(theirs) - reserves.hunger(mine)) + _ARMOR * (hopes[0] - hopes[1])


@functools.lru_cache(maxsize=8)
def _worth_in_hand(pool: Pool) -> dict[str, float]:
    return {name: _worth(pool.cards[name], known) for name, known in appraisals(pool).items()}


def _worth(card: FaithCard, known: Appraisal) -> float:
    if card.type == "hero" and known.stays:
        return _HERO_IN_HAND + _POINT * (known.cast * (1 if known.answers else 0.8) + 0.3 * known.standing)
    if card.equipment:
        return 0.12
    return max(_ANY_CARD, _POINT * (known.cast + 0.5 * known.standing))


def mulligan(table: Table, seat: int) -> Move | None:
    """Keep the cards that are worth more than a fresh one and can be paid for soon. Faith can pay for a Sin."""
    if type(table.stack[-1]) is not AskMulligan:
        return None
    side, worth = table.sides[seat], _worth_in_hand(table.pool)
    pieces = armor.worth_keeping(table, side)
    unwanted = []
    for place, name in enumerate(side.hand):
        card = table.pool.cards[name]
        weak = worth[name] - 0.04 * card.cost * (card.type != "sin") < _FRESH_CARD
        if (card.cost > _DEAREST_KEPT or weak) and name not in pieces:
            unwanted.append(f"{place}:{name}")
    return (some_of(unwanted),)


def _side(table: Table, side: Side, force: Force, foe: Side) -> float:
    pool = table.pool
    total = _faith(side.faith) + 0.06 * side.wisdom + 0.12 * min(side.wisdom, 6)
    total += _POINT * (due(table, side.seat) - forced_losses(table, side, force)) + 0.05 * sum(force.passing)
    for piece in side.battle.values():
        if not piece.hero:
            total += _POINT * artifact_points(pool, piece, False)
    total += 0.25 * sum([not piece.hero for piece in side.preparation.values()])
    if force.heroes:
        strength = sum([hero.strength for hero in force.heroes])
        total += 0.17 + sum(map(_hero, force.heroes)) + 0.3 * min(1, strength / max(1, foe.faith))
    return total


def _hero(hero: Fighter) -> float:
    worth = 0.65 + 0.12 * hero.strength + 0.1 * hero.resistance + _POINT * hero.talents + 0.07 * hero.in_battle
    return worth + 0.26 * len(hero.piece.gear) + 0.06 * bool(hero.piece.basic)
