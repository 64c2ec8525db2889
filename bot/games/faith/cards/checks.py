"""Mistakes in a card that its types cannot rule out. Each is a (field, problem) pair."""

from collections.abc import Iterator, Mapping
from typing import get_args

import msgspec

from bot.games.faith.cards.vocabulary import Ability, Effect, FaithCard, PieceVerb, PlayerVerb
from bot.render.icons import has_icon

Faults = Iterator[tuple[str, str]]

_FLEETING = ("targets", "effects", "bury", "wide_cost")
_OWN_FIELDS = {
    "hero": ("stats", "basic", "companion", "keywords", "abilities"),
    "artifact": ("equipment", "bonus", "aura", "discount", "wins_with", "keywords", "abilities"),
    "miracle": _FLEETING,
    "sin": (*_FLEETING, "when"),
}
_PAIRS = {"counter": ("queued",), "resurrect": ("fallen", "zone"), "copy": ("plain-hero", "model")}
_ON_FIELD = ("hero", "card", "attacker", "attackers", "armed-foe", "bystander")


def check_card(card: FaithCard) -> Faults:
    if not has_icon(card.icon):
        yield "icon", f"there is no icon named '{card.icon}'; use an RPG Awesome name without 'ra-'"
    foreign = {name for names in _OWN_FIELDS.values() for name in names}.difference(_OWN_FIELDS[card.type])
    for field in msgspec.structs.fields(card):
        if field.name in foreign and getattr(card, field.name) != field.default:
            yield field.encode_name, f"a card of type '{card.type}' cannot have it; remove it"
    if card.type == "hero" and card.stats is None:
        yield "stats", "is missing; give [Strength, Resistance]"
    if card.type == "hero" and card.legendary != (card.basic is not None):
        yield "basic", "a Legendary Hero names its basic version, and no other Hero does"
    if card.type == "sin" and card.when is None:
        yield "when", "is missing; a Sin needs an action to answer"
    if not card.equipment and (any(card.bonus) or card.wins_with or (card.type == "artifact" and card.keywords)):
        yield "equipment", "only equipment has a bonus, keywords or wins-with; set it to true"
    for ability in card.all_abilities():
        where = "effects" if card.fleeting else "abilities"
        yield from ((where, problem) for problem in _ability_problems(card, ability))


def _ability_problems(card: FaithCard, ability: Ability) -> Iterator[str]:
    if not ability.effects:
        yield "there is no effect; add one"
    if ability.when == "cast" and not card.fleeting:
        yield "only Miracles and Sins are cast; choose another 'when'"
    if len(ability.targets) > 1 and ability.targets not in _PAIRS.values():
        yield "these targets do not go together; give one"
    for effect in ability.effects:
        if needs := _needs(effect, ability):
            yield f"'{effect.do}' needs {needs}"


def _needs(effect: Effect, ability: Ability) -> str:
    first = ability.targets[0] if ability.targets else None
    if effect.do in _PAIRS and ability.targets != _PAIRS[effect.do]:
        return f"the targets {list(_PAIRS[effect.do])}"
    if effect.do in ("search-hand", "search-top", "show-hand") and effect.type is None:
        return "a 'type' of card"
    if effect.per_hero_of == "target" and first != "player":
        return "a player as its target"
    if effect.do in get_args(PlayerVerb):
        fits = first == "player" if effect.to == "target" else effect.to in ("you", "opponent")
        return "" if fits else "a player in 'to'"
    if effect.do in get_args(PieceVerb):
        fits = first in _ON_FIELD if effect.to == "target" else effect.to not in ("you", "opponent")
        return "" if fits else "cards on the field in 'to'"
    return ""


def check_references(card: FaithCard, cards: Mapping[str, FaithCard]) -> Faults:
    named = [("basic", card.basic), *(("wins-with", other) for other in card.wins_with)]
    named.append(("companion", card.companion.hero if card.companion else None))
    named.append(("discount", card.discount.on if card.discount else None))
    for ability in card.all_abilities():
        for effect in ability.effects:
            others = (*effect.only, *effect.spare, effect.if_you_control, effect.more.hero if effect.more else None)
            named += [("effects", other) for other in others]
    for field, other in named:
        if other is not None and other not in cards:
            yield field, f"there is no card with the id '{other}'; check its spelling"
