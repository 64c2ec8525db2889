"""Mistakes in a list of effects: a verb that could not do what its text would say."""

from dataclasses import replace
from typing import cast, get_args

from bot.games.faith.cards import verbs
from bot.games.faith.cards.parts import parts
from bot.games.faith.cards.reach import (
    NUMBERED,
    Faults,
    Reach,
    condition_faults,
    controller_faults,
    count_faults,
    group_faults,
    player_faults,
    role_faults,
    sort_faults,
)
from bot.games.faith.cards.selectors import ACard, AFallen, AQueued, AZone, Group, Role
from bot.games.faith.cards.verbs import PRINTED_ONLY, Effect, OwnMoment

_RECORDING = (
    verbs.Discard, verbs.Shed, verbs.Reveal, verbs.TurnUp, verbs.Search, verbs.Raid, verbs.Gather, verbs.Send,
    verbs.Confine,
)  # fmt: skip
_ON_ANY_CARD = (verbs.Destroy, verbs.Bury, verbs.Send, verbs.Station)


def effect_faults(effects: tuple[Effect, ...], reach: Reach, path: str) -> Faults:
    """What they record stays among them."""
    reach = replace(reach)
    for index, effect in enumerate(effects):
        where = f"{path}[{index}]"
        yield from condition_faults(effect.condition, reach, f"{where}.if")
        if isinstance(effect, verbs.Nesting):
            yield from _nesting(effect, reach, where)
        elif isinstance(effect, verbs.OnCards):
            yield from _on_cards(effect, reach, where)
        elif isinstance(effect, verbs.OnPlayer | verbs.CountedOnPlayer):
            yield from player_faults(effect.to, reach, f"{where}.to")
            yield from _details(effect, replace(reach, player=True), where)
        else:
            yield from _details(effect, reach, where)
        if isinstance(effect, verbs.ShuffleHand):
            reach.those = "hidden"
        elif isinstance(effect, _RECORDING):
            reach.record()
        if isinstance(effect, verbs.Search) and effect.into in ("battle", "preparation"):
            reach.it = True


def receiver_faults(to: Role | Group, reach: Reach, path: str, heroes: bool) -> Faults:
    if isinstance(to, Group):
        yield from group_faults(to, reach, path)
        if heroes and to.type != "hero":
            yield f"{path}.type", "this works on Heroes only; remove it"
        return
    yield from role_faults(to, reach, path)
    if heroes and _kind(to, reach) != "hero":
        yield path, f"this works on Heroes only, and '{to}' may be another card; aim it at a Hero"


def _kind(to: Role | Group, reach: Reach) -> str:
    """The `type` of a group that would hold these cards."""
    if isinstance(to, Group):
        return to.type
    if to == "self":
        return "card" if reach.card.type == "artifact" and not reach.card.equipment else "hero"
    pick = None if to == "it" else reach.use(int(to == "second-target"))
    return pick.type if isinstance(pick, ACard) else "hero"


def _is_several(to: Role, reach: Reach) -> bool:
    return to == "target" and isinstance(pick := reach.use(0), ACard) and pick.most != 1


def _on_cards(effect: verbs.OnCards, reach: Reach, where: str) -> Faults:
    fallen = isinstance(effect, verbs.Send) and effect.to == "target" and isinstance(reach.use(0), AFallen)
    plain = isinstance(effect, verbs.Mark) and effect.counter == "plain"
    if not fallen:
        yield from receiver_faults(effect.to, reach, f"{where}.to", not (plain or isinstance(effect, _ON_ANY_CARD)))
    carried = _kind(effect.to, reach) == "equipment"
    if carried and (plain or isinstance(effect, verbs.Station)):
        yield f"{where}.to", "this does not work on equipment that a Hero carries; aim it at the Hero"
    match effect:
        case verbs.Send(with_equipment=True) if fallen or carried:
            yield f"{where}.with-equipment", "these cards carry no equipment; remove it"
        case verbs.Confine() if reach.card.fleeting or reach.card.equipment or reach.itself != "here":
            yield (
                f"{where}.do",
                "only a Hero or an Artifact that stays in play and is not equipment confines; use 'send'",
            )
        case verbs.Confine() if effect.to == "self" or isinstance(effect.to, Group) or _is_several(effect.to, reach):
            yield f"{where}.to", "a card confines one other Hero; aim it at a single target, or use 'send'"
        case verbs.Station(side="its-controller"):
            yield from controller_faults(reach, f"{where}.side")
        case verbs.Boost():
            yield from count_faults(effect.per, reach, f"{where}.per")
            if not any(effect.stats):
                yield f"{where}.stats", "it changes nothing; give a number that is not 0"
        case verbs.Mark(counter=(0, 0)):
            yield f"{where}.counter", "it changes nothing; give a number that is not 0, or use 'plain'"
        case verbs.Give() if effect.keyword in PRINTED_ONLY:
            yield f"{where}.keyword", f"'{effect.keyword}' works only in a card's own 'keywords'; choose another"


def _details(effect: Effect, reach: Reach, where: str) -> Faults:
    if isinstance(effect, verbs.Counted):
        yield from count_faults(effect.per, reach, f"{where}.per")
        if not reach.player and any(
            getattr(part, "side", "") == "its" for _, part in (*parts(effect.per), *parts(effect.more))
        ):
            yield where, "this effect is always yours, so it cannot count the side 'its'; use 'your' or 'opposing'"
        if effect.more:
            yield from condition_faults(effect.more.condition, reach, f"{where}.more.if")
    if isinstance(effect, verbs.Search | verbs.Raid | verbs.Gather | verbs.Summon):
        yield from sort_faults(effect.card, reach, f"{where}.card")
    match effect:
        case verbs.Search(into="battle" | "preparation") if (
            set(effect.card.types) != {"hero"} and not effect.card.named
        ):
            yield f"{where}.card", "only Heroes can be put onto the field; set its 'types' to ['hero']"
        case verbs.Search(into="top") if effect.amount != 1:
            yield f"{where}.amount", "only one card can become the top card; remove it"
        case verbs.Summon() if set(effect.card.types) - {"hero"} or not effect.card.equipment:
            yield f"{where}.card", "only Heroes are summoned; remove 'types' and 'equipment'"
        case verbs.Counter() if not isinstance(reach.use(0), AQueued):
            yield f"{where}.do", "it has nothing to cancel; add a target with pick 'queued'"
        case verbs.Redirect() if not (isinstance(aim := reach.use(0), AQueued) and aim.that == "targets-a-hero"):
            yield f"{where}.do", "it has nothing to redirect; add a target with pick 'queued' and that 'targets-a-hero'"
        case verbs.Resurrect() if (type(reach.use(0)), type(reach.use(1))) != (AFallen, AZone):
            yield f"{where}.do", "it needs two targets; give one with pick 'fallen', then one with pick 'zone'"
        case verbs.Copy():
            picks = (reach.use(0), reach.use(1))
            if not all(isinstance(pick, ACard) and pick.type == "hero" for pick in picks):
                yield f"{where}.do", "it needs two targets; give two Heroes, each with pick 'card'"


def _nesting(effect: verbs.Nesting, reach: Reach, where: str) -> Faults:
    match effect:
        case verbs.May():
            yield from player_faults(effect.to, reach, f"{where}.to")
        case verbs.Offer():
            yield from effect_faults(effect.others, reach, f"{where}.others")
        case verbs.Save():
            yield from receiver_faults(effect.to, reach, f"{where}.to", heroes=True)
            reach = replace(reach, number=False, entering=False)
        case verbs.Later():
            yield from _later(effect, reach, where)
            reach = replace(reach, number=effect.when in NUMBERED, entering=False)
    yield from effect_faults(effect.effects, reach, f"{where}.effects")


def _later(effect: verbs.Later, reach: Reach, where: str) -> Faults:
    own, role = effect.when in get_args(OwnMoment), effect.of in get_args(Role)
    if effect.when in ("enter", "leave", "falls"):
        yield f"{where}.when", f"'{effect.when}' cannot be waited for; choose another moment"
    elif own and not role:
        yield f"{where}.of", f"'{effect.when}' happens to a Hero; use one of {', '.join(get_args(Role))}"
    elif role and not own:
        yield f"{where}.of", f"'{effect.when}' happens to a player; use one of your, opposing, either"
    if role:
        yield from receiver_faults(cast(Role, effect.of), reach, f"{where}.of", heroes=True)
