"""What effects are typically worth to the player who uses them, before there is a table to try them on.

The unit is the point: a fresh card is 1.4, and a point of Faith 0.5.
"""

from collections.abc import Sequence

from bot.games.faith.cards import verbs
from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.selectors import ACard, Count, Group, Target, Those
from bot.games.faith.cards.verbs import Effect, Further, Status

CARD, FAITH, WISDOM, HERO = 1.4, 0.5, 0.2, 4.5

_FOR_A_PLAYER: dict[type, float] = {
    verbs.Gain: FAITH, verbs.Damage: -FAITH, verbs.Lose: -FAITH,
    verbs.Draw: CARD, verbs.Discard: -CARD, verbs.Shed: -0.8 * CARD, verbs.Gather: 0.3, verbs.Token: 0.3,
    verbs.Ready: 0.1, verbs.Spend: -0.1, verbs.Cheapen: 0.05, verbs.AddWisdom: 0.9, verbs.Retreat: -0.3,
}  # fmt: skip
"""For each of its amount, to the player whom it is done to."""
_STATUSES: dict[Status, float] = {
    "shelter": 3.1, "guard": 2.0, "peace": 2.0, "passage": 0.9, "truce": 1.0, "steadfast": 1.0, "veiled": 1.0,
    "sinless": 0.5, "foresight": 0.6, "open-top": 0.0, "mortal": -0.4, "resting": -1.0, "no-draw": -CARD,
}  # fmt: skip
_FOUND = {"hand": 1.6, "top": 0.6, "battle": 0.8 * HERO, "preparation": 0.7 * HERO}
_LOOKED = {"arrange": 0.3, "place": 0.3, "take": CARD}
_AGAINST_A_CARD: dict[type, float] = {
    verbs.Destroy: HERO, verbs.Bury: HERO, verbs.Salt: 0.6 * HERO, verbs.Confine: 0.8 * HERO, verbs.Send: 0.4 * HERO,
    verbs.Wound: 1.2, verbs.Withdraw: 2.1, verbs.Station: 0.5,
}  # fmt: skip
_OTHERS: dict[type, float] = {
    verbs.Resurrect: 4.7, verbs.Counter: 2.2, verbs.Redirect: 1.5, verbs.Copy: 1.0, verbs.Summon: 1.5,
    verbs.Fuse: 1.5, verbs.Give: 0.8, verbs.Shield: 0.4, verbs.Raid: 0.3, verbs.Unequip: 0.2,
}  # fmt: skip
_SHARED = 0.1
"""Of what both players get: the user chooses the moment."""
_MOST_TO_FILL = 3


def routine_worth(routine: Routine) -> float:
    """Less what it costs beside the card's own Wisdom."""
    return effects_worth(routine.effects, routine.targets) - WISDOM * routine.pay - further_cost(routine.also)


def further_cost(further: Further) -> float:
    return 0.7 * CARD * bool(further.discard) + 0.4 * HERO * (further.bury == "hero")


def effects_worth(effects: Sequence[Effect], targets: Sequence[Target] = ()) -> float:
    own_target = bool(targets) and isinstance(targets[0], ACard) and targets[0].side == "your"
    return sum([_worth(effect, own_target) * (0.4 if effect.condition else 1) for effect in effects])


def status_worth(status: Status) -> float:
    """For one turn, to the player who has it."""
    return _STATUSES[status]


def typical(count: Count | None) -> float:
    if count is None:
        return 1
    return (3 if count.measure == "cost" else 1.5) + count.plus if isinstance(count, Those) else 2


def _worth(effect: Effect, own_target: bool) -> float:
    if isinstance(effect, verbs.Nesting):
        return _nested(effect, own_target)
    if isinstance(effect, verbs.OnCards):
        return _on_cards(effect, own_target)
    if isinstance(effect, verbs.Look):
        return _LOOKED[effect.then]
    if type(effect) in _OTHERS:
        return _OTHERS[type(effect)]
    good, to = _for_a_player(effect), getattr(effect, "to", "you")
    if to == "target":
        return abs(good)
    return good if to == "you" else _SHARED * abs(good) if to == "each" else -good


def _for_a_player(effect: Effect) -> float:
    if isinstance(effect, verbs.Grant):
        return _STATUSES[effect.status]
    if isinstance(effect, verbs.Search):
        return _FOUND[effect.into] * (1 if effect.amount == 1 else 1.5) * (0.7 if effect.pile == "sea" else 1)
    amount = getattr(effect, "amount", 1)
    if isinstance(amount, str):
        amount = 1
    elif isinstance(effect, verbs.Draw) and effect.fill:
        amount = min(amount, _MOST_TO_FILL)
    return _FOR_A_PLAYER.get(type(effect), 0) * float(amount) * typical(getattr(effect, "per", None))


def _nested(effect: verbs.Nesting, own_target: bool) -> float:
    inner = sum([_worth(it, own_target) for it in effect.effects])
    if isinstance(effect, verbs.May):
        return max(0, inner - WISDOM * effect.pay) * {"opponent": -1, "each": 0.6}.get(effect.to, 1)
    if isinstance(effect, verbs.Offer):
        return 0.2 * max(inner, effects_worth(effect.others))
    if isinstance(effect, verbs.Save):
        return 0.4 * HERO + 0.5 * inner
    return inner


def _on_cards(effect: verbs.OnCards, own_target: bool) -> float:
    to = effect.to
    own = to.side == "your" if isinstance(to, Group) else to == "self" or (to == "target" and own_target)
    crowd = 1.4 if isinstance(to, Group) and not (to.named or to.among) else 1
    if isinstance(to, Group) and (to.named or to.type == "equipment"):
        crowd = 0.2 if to.named else 0.4
    if isinstance(effect, verbs.Boost):
        return 0.25 * abs(sum(effect.stats)) * typical(effect.per) * crowd
    if isinstance(effect, verbs.Mark):
        if isinstance(effect.counter, str):
            return 0.3 if effect.counter == "plain" else 1.5
        size = 0.75 * sum(effect.counter)
        return size if own else 2 * abs(size)
    if type(effect) in _AGAINST_A_CARD:
        # What a card buries by "it" is what it has just brought.
        own = own or (isinstance(effect, verbs.Bury) and to == "it")
        harm = _AGAINST_A_CARD[type(effect)] * crowd
        return -0.45 * harm if own else 0.7 * harm if isinstance(to, Group) and to.side == "either" else harm
    return _OTHERS.get(type(effect), 0) * crowd
