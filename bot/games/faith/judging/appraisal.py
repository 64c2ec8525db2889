"""What each card of a pack is typically worth in the hand and on the field, in the points of `effects`."""

import functools
from typing import NamedTuple

from bot.games.faith.cards import verbs, vocabulary
from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.selectors import AQueued
from bot.games.faith.cards.vocabulary import AnyStatic, FaithCard, every_effect
from bot.games.faith.judging.effects import CARD, FAITH, effects_worth, routine_worth, status_worth
from bot.games.faith.rules.pool import Pool

_TIMES = {
    "turn-start": 1.5, "turn-end": 1.5, "attack": 1.0, "activated": 1.0, "attacked": 1.0, "hero-enters": 1.3,
    "play": 1.2, "draw": 1.3, "draw-card": 1.5, "gain": 1.0, "hurts-hero": 0.6,
}  # fmt: skip
"""How many uses of an ability to count on, by its moment. They are few, as the card may not last."""
_RARELY, _TURNS = 0.5, 1.5
_STURDIER = 2
"""An Artifact outlasts a Hero."""
_KEYWORDS = {"indestructible": 1.0, "must-block": -0.1, "must-attack": -0.2, "miracle-ward": 0.1, "sin-ward": 0.1}
_KEYWORDS_BY_STRENGTH = {
    "unblockable": 0.25, "first-strike": 0.2, "indestructible": 0.2, "sin-ward": 0.1, "lure": 0.05,
    "cannot-attack": -0.4,
}  # fmt: skip
_WARDING = ("shelter", "guard", "peace")
_UNHURRIED = (
    verbs.Draw, verbs.Gain, verbs.Damage, verbs.Lose, verbs.Ready, verbs.AddWisdom, verbs.Search, verbs.Look,
    verbs.TurnUp, verbs.Shed, verbs.Discard, verbs.ShuffleHand, verbs.Cheapen, verbs.Resurrect, verbs.Offer,
)  # fmt: skip


class Appraisal(NamedTuple):
    cost: int
    cast: float
    """What playing it does at once."""
    standing: float
    """Its abilities, statics and keywords on the field."""
    by_strength: float
    """And so much more for each point of its Hero's Strength."""
    hit: float
    """What follows when its Hero damages the opponent."""
    stays: bool
    """It is neither a Miracle or Sin, nor a card that sends itself away."""
    wards: bool
    """From the hand, it can stop a whole attack."""
    answers: bool
    """It is held for something that the opponent does, where other cards are played when there is Wisdom for them."""
    deadly: bool
    """It destroys what it damages."""


@functools.lru_cache(maxsize=8)
def appraisals(pool: Pool) -> dict[str, Appraisal]:
    return {name: _appraise(pool, card) for name, card in pool.cards.items()}


def _appraise(pool: Pool, card: FaithCard) -> Appraisal:
    routines = pool.routines[card.id]
    played = [it for it in routines if it.kind == "cast" or (it.ability and it.ability.when == "enter")]
    effects = [effect for routine in played for effect in every_effect(routine.effects)]
    quick = card.fleeting or "sudden" in card.keywords
    standing = sum(map(_ability, routines)) + sum(map(_static, card.statics))
    if card.type == "artifact" and not (card.equipment or card.stats):
        standing *= _STURDIER
    return Appraisal(
        cost=card.cost,
        cast=sum(map(routine_worth, played)),
        standing=standing + sum([_KEYWORDS.get(keyword, 0) for keyword in card.keywords]),
        by_strength=sum([_KEYWORDS_BY_STRENGTH.get(keyword, 0) for keyword in card.keywords]),
        hit=sum([routine_worth(it) for it in routines if it.ability and it.ability.when in ("hit", "hurts-player")]),
        stays=not card.fleeting and not any(isinstance(it, verbs.Bury) and it.to == "self" for it in effects),
        wards=quick and any(map(_wards, effects)),
        answers=bool(card.when or (card.alternative and card.alternative.when))
        or any(isinstance(target, AQueued) for routine in played for target in routine.targets)
        or (quick and not all(isinstance(effect, _UNHURRIED) for effect in effects)),
        deadly=any(
            isinstance(effect, verbs.Destroy) and effect.to == "it"
            for ability in card.abilities
            if ability.when == "hurts-hero"
            for effect in ability.effects
        ),
    )


def _wards(effect: verbs.Effect) -> bool:
    return isinstance(effect, verbs.Withdraw) or (isinstance(effect, verbs.Grant) and effect.status in _WARDING)


def _ability(routine: Routine) -> float:
    ability = routine.ability
    if ability is None or ability.when == "enter" or ability.used_by != "you":
        return 0
    worth = routine_worth(routine)
    if ability.when == "activated" or ability.pay or ability.also.discard:
        worth = max(worth, 0.3)  # nobody has to use it, and there will be a good moment
    if ability.also.bury == "this":
        return 0.25 * worth  # less than using it gives, or it would be kept for ever
    narrow = ability.condition or ability.at_least > 1 or ability.card.named
    return worth * _TIMES.get(ability.when, _RARELY) * (0.1 if ability.card.named else 0.5 if narrow else 1)


def _static(static: AnyStatic) -> float:
    match static:
        case vocabulary.Bonus():
            # What it gives now shows in the stats. This is for the Heroes to come.
            worth = 0.2 if static.to == "self" else 0.5 * sum(static.stats) + 1.2 * len(static.keywords)
        case vocabulary.Has():
            worth = _TURNS * status_worth(static.status)
        case vocabulary.Discount():
            worth = static.amount * (0.8 if static.first or static.type else 1.3)
        case vocabulary.Toll():
            worth = 0.6 * FAITH * static.amount
        case vocabulary.Adjust():
            worth = static.amount * {"gain": 1.5 * FAITH, "first-draw": CARD, "unblocked": 4 * FAITH}[static.what]
        case vocabulary.Instead():
            worth = 0 if static.into == "exile" else 0.2 + 0.3 * effects_worth(static.effects)
        case vocabulary.Preview():
            worth = 0.5 * effects_worth(static.effects)
        case vocabulary.Elude() | vocabulary.Strike():
            worth = 0.7
        case vocabulary.Perish():
            return 0
    return worth * (0.4 if isinstance(static, vocabulary.Conditional) and static.condition else 1)
