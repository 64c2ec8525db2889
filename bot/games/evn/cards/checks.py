"""Mistakes in a card that its types cannot rule out. Each is a field and what to do about it."""

from collections.abc import Iterator

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.kinds import AnyCard, Keyworded, Realm, Standing, abilities_of
from bot.render.icons import has_icon

Faults = Iterator[tuple[str, str]]

_BATTLE = ("attacked", "opponent-attacks", "attacking", "after-attacking", "after-attacked", "captures")
_ROLE_NEEDS = {
    "attacker": _BATTLE,
    "defender": _BATTLE,
    "caster": ("opponent-casts",),
    "recruit": ("you-recruit",),
}
_FOR_REALMS = (v.Damage, v.Heal, v.Give, v.Remove, v.Cleanse)
_FOR_CAPTURED = (v.Revive, v.Remove, v.FreezeSlot, v.Sweep)


def check_card(card: AnyCard) -> Faults:
    if not has_icon(card.icon):
        yield "icon", f"there is no icon '{card.icon}'; use an RPG Awesome name without 'ra-'"
    for field, ability in abilities_of(card).items():
        for part, problem in _check_ability(card, ability):
            yield f"{field}.{part}".lstrip("."), problem
    if isinstance(card, Standing):
        for index, static in enumerate(card.statics):
            yield from _check_static(f"statics[{index}]", static)
    if isinstance(card, Keyworded):
        yield from _check_span("taunt", card.taunt)
        if card.berserk:
            yield from _check_bonus("berserk", card.berserk)
        if card.moral:
            yield from _check_static("moral", v.Static(to="self", bonus=card.moral))


def _check_ability(card: AnyCard, ability: v.Ability) -> Faults:
    when = ability.when if isinstance(ability, v.Activated | v.Trigger) else "any-time"
    answers = isinstance(ability, v.Activated) and when != "any-time"
    if isinstance(ability, v.Activated) and answers and not ability.fast:
        yield "when", "only a Fast effect can answer; add fast = true"
    if ability.target and not any(isinstance(e, v.OnField) and e.to == "target" for e in ability.effects):
        yield "target", 'no effect uses it; give one to = "target"'
    for index, effect in enumerate(ability.effects):
        field = f"effects[{index}]"
        if isinstance(effect, v.Negate) and not answers:
            yield f"{field}.do", "there is nothing to negate; use it in an Ambush or Fast effect with a 'when'"
        if isinstance(effect, v.Give):
            yield from _check_bonus(f"{field}.bonus", effect.bonus)
        if isinstance(effect, v.FreezeSlot) and effect.until == "it-leaves":
            yield f"{field}.until", "a slot never leaves; give a number of turns"
        if isinstance(effect, v.OnField):
            yield from ((f"{field}.to", problem) for problem in _check_object(card, ability, when, effect))


def _check_object(card: AnyCard, ability: v.Ability, when: str, effect: v.OnField) -> Iterator[str]:
    to = ability.target if effect.to == "target" else effect.to
    if to is None:
        yield "there is no target; add a 'target', or say what this is done to"
        return
    if isinstance(to, str) and to in _ROLE_NEEDS and when not in _ROLE_NEEDS[to]:
        yield f"there is no {to} here; 'when' must be one of {', '.join(_ROLE_NEEDS[to])}"
    what = to.what if isinstance(to, v.Group) else "realm" if to == "self" and isinstance(card, Realm) else "soul"
    if what == "realm" and not isinstance(effect, _FOR_REALMS):
        yield "this cannot be done to a Realm; choose a Soul"
    elif what == "captured-soul" and not isinstance(effect, _FOR_CAPTURED):
        yield "this cannot be done to a captured Soul; choose an active one"
    elif what == "soul" and isinstance(effect, v.Revive):
        yield 'only a captured Soul can be revived; add what = "captured-soul"'
    elif isinstance(effect, v.Relocate) and isinstance(effect.to, v.Group):
        yield "Souls move one at a time; use a target"


def _check_static(field: str, static: v.Static) -> Faults:
    yield from _check_bonus(field if field == "moral" else f"{field}.bonus", static.bonus)
    if "frozen" in static.bonus.keywords:
        yield field, "a Static Effect cannot give Frozen; use cannot_attack = true"
    if isinstance(static.to, v.Group) and static.to.what == "captured-soul":
        yield f"{field}.to", "a captured Soul has no stats; choose active Souls or Realms"


def _check_bonus(field: str, bonus: v.Bonus) -> Faults:
    if not any(getattr(bonus, name) for name in v.Bonus.__struct_fields__):
        yield field, "gives nothing; add a stat or a keyword"
    yield from _check_span(f"{field}.taunt", bonus.taunt)


def _check_span(field: str, span: tuple[int, int] | None) -> Faults:
    if span and span[0] > span[1]:
        yield field, "write the lower rank first"
