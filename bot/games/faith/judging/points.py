"""The points for Faith, for a card in hand and for a card on the field. Easy adds them up, and the reflexes compare."""

import functools
import math

from bot.games.faith.cards.vocabulary import FaithCard
from bot.games.faith.judging.appraisal import Appraisal, appraisals
from bot.games.faith.judging.forces import Fighter
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.table import Piece

IN_BATTLE = 0.8
UNSEEN_CARD = 1.5


def faith_points(faith: int) -> float:
    """The last points are the dearest."""
    return 0.35 * faith + 3 * math.sqrt(faith) if faith > 0 else -100.0


def hero_points(pool: Pool, hero: Fighter) -> float:
    piece = hero.piece
    points = 1.2 + 0.9 * hero.strength + 0.65 * hero.resistance + hero.talents + IN_BATTLE * hero.in_battle
    for gear in piece.gear:
        points += 1.3 + 0.4 * pool.cards[gear.card].cost
    return points + 0.4 * bool(piece.basic)


def artifact_points(pool: Pool, piece: Piece, bearer: bool) -> float:
    """`bearer` says that a Hero could put it on."""
    if piece.salt:
        return 0
    card = pool.cards[piece.card]
    if card.equipment:
        return 1.1 + 0.4 * card.cost + (0.4 * sum(card.bonus) if bearer else 0)
    return _standing_artifact(card, appraisals(pool)[card.id]) + 0.2 * piece.tally


def _standing_artifact(card: FaithCard, known: Appraisal) -> float:
    # A card that spends itself is worth no more for having been dear.
    spent = any(ability.also.bury == "this" or ability.when == "enter" for ability in card.abilities)
    return known.standing + (0 if spent else 0.4 * card.cost) + 0.5 * sum(card.stats or ())


@functools.lru_cache(maxsize=64)
def hand_points(pool: Pool, wisdom: int) -> dict[str, float]:
    """By card, for a player with so much Wisdom. It is well below what a card does, so that cards get played."""
    return {name: _in_hand(pool.cards[name], known, wisdom) for name, known in appraisals(pool).items()}


def _in_hand(card: FaithCard, known: Appraisal, wisdom: int) -> float:
    plain = 0.9 + 0.25 * min(card.cost, wisdom + 1) - 0.08 * max(0, card.cost - wisdom - 2)
    if card.equipment:
        return plain
    if card.type == "hero" and known.stays:
        # An answer is worth waiting for its moment, and the rest only settles which Hero to fetch or keep.
        return plain + 0.05 * (known.cast + known.standing) + (0.8 * known.cast if known.answers else 0)
    does = known.cast + (_standing_artifact(card, known) if card.type == "artifact" else 0)
    return max(0.15, min(plain, 0.8 * does))
