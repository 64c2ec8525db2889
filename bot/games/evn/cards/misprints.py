"""Fields that the rules ignore, or that make a card's text false. Each is a field and what to do about it."""

from collections.abc import Iterator

from bot.engine.misprints import Written
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.kinds import AnyCard, Keyworded, Realm, Standing, abilities_of

Faults = Iterator[tuple[str, str]]

_NOUNS = {"realm": "a Realm", "captured-soul": "a captured Soul"}
_CAN_HAVE = {"realm": "damage", "captured-soul": "ambush"}
_ONLY_FOR_SOULS = ("keywords", "taunt", "defiance", "cannot_attack")
_ITS_ATTACK = ("attacking", "after-attacking", "captures")
_AFTER_PREPARATION = (*_ITS_ATTACK, "attacked", "after-attacked", "opponent-attacks", "opponent-casts", "turn-ends")
_SPARE_LEADERS = (v.Capture, v.Remove, v.Relocate)
_LOSE_TRACK = (v.Capture, v.Remove, v.Revive)
"""After these the card is gone, or counts as a new one."""


def misprints(card: AnyCard, parts: list[Written]) -> Faults:
    for part, prefix, fields in parts:
        if isinstance(part, v.Group):
            yield from ((prefix + field, problem) for field, problem in _in_group(card, part, "line" in fields))
        if isinstance(part, v.Lasting | v.Berserk) and "until" in fields and "turns" in fields:
            yield f"{prefix}until", "is ignored beside 'turns'; remove one of them"
        if isinstance(part, v.Bonus | Keyworded) and len(set(part.keywords)) < len(part.keywords):
            yield f"{prefix}keywords", "names a keyword twice, which counts once; remove one"
    for name, ability in abilities_of(card).items():
        yield from ((f"{name}.{field}".lstrip("."), problem) for field, problem in _in_ability(card, ability))
    for index, static in enumerate(card.statics if isinstance(card, Standing) else ()):
        if static.to == "self" and not static.stacks:
            yield f"statics[{index}].stacks", "is ignored, as each copy gives this to itself alone; remove it"
        if _is_realm(card, static.to):
            yield from _on_a_realm(f"statics[{index}].bonus", static.bonus)


def _in_group(card: AnyCard, group: v.Group, has_line: bool) -> Faults:
    if group.what != "soul":
        noun = _NOUNS[group.what]
        if has_line:
            yield "line", f"is ignored, as {noun} stands in no line; remove it"
        if group.having not in (None, _CAN_HAVE[group.what]):
            yield "having", f"{noun} never has this; use '{_CAN_HAVE[group.what]}', or remove it"
    if not group.leader and (group.what != "soul" or group.underlings):
        yield "leader", "is ignored, as no Leader can be in this group; remove it"
    if group.underlings:
        if group.what == "realm" or isinstance(card, Realm):
            yield "underlings", "a Realm neither has Underlings nor is one; remove it"
        elif group.side != "your":
            yield "underlings", 'Underlings are always your own; set side = "your"'
    own_kind = "realm" if isinstance(card, Realm) else "soul"
    if group.other and (group.side == "opposing" or group.what != own_kind or group.underlings):
        yield "other", "is ignored, as this card cannot be in the group; remove it"


def _in_ability(card: AnyCard, ability: v.Ability) -> Faults:
    when = ability.when if isinstance(ability, v.Activated | v.Trigger) else ""
    if isinstance(card, Realm) and when in _ITS_ATTACK:
        yield "when", "never happens, as a Realm does not attack; choose another"
    gone: set[str] = set()
    for index, effect in enumerate(ability.effects):
        field = f"effects[{index}]"
        if isinstance(effect, v.Muster) and when in _AFTER_PREPARATION:
            yield f"{field}.do", "does nothing outside your own Preparation; choose another 'when'"
        if not isinstance(effect, v.OnField):
            continue
        if effect.to == "leader" and isinstance(effect, _SPARE_LEADERS):
            yield f"{field}.to", "this does nothing to a Leader; choose another Soul"
        elif effect.to == "defender" and when == "captures":
            yield f"{field}.to", "the defender is captured by then, and out of reach; use a group of captured Souls"
        elif effect.to in gone:
            yield f"{field}.to", "an earlier effect has taken this card out of reach; put this effect before that one"
        if isinstance(effect, _LOSE_TRACK) and isinstance(effect.to, str) and not effect.condition:
            gone.add(effect.to)
        if isinstance(effect, v.Give) and _is_realm(card, ability.target if effect.to == "target" else effect.to):
            yield from _on_a_realm(f"{field}.bonus", effect.bonus)


def _is_realm(card: AnyCard, to: v.Role | v.Group | None) -> bool:
    return to.what == "realm" if isinstance(to, v.Group) else to == "self" and isinstance(card, Realm)


def _on_a_realm(field: str, bonus: v.Bonus) -> Faults:
    for name in _ONLY_FOR_SOULS:
        if getattr(bonus, name):
            yield f"{field}.{name}", "does not work on a Realm; give it atk, def, hp or half_damage"
