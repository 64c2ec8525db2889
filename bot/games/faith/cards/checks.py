"""Mistakes in a card that its types cannot rule out. Each is a (field, problem) pair.

Whatever the rules would ignore is a mistake, as the card's text would promise it.
"""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import get_args

import msgspec

from bot.games.faith.cards import verbs
from bot.games.faith.cards.effect_checks import effect_faults, receiver_faults
from bot.games.faith.cards.parts import parts
from bot.games.faith.cards.reach import (
    NUMBERED,
    Faults,
    Reach,
    condition_faults,
    count_faults,
    sort_faults,
    target_faults,
)
from bot.games.faith.cards.selectors import ANY_CARD, AQueued, Group, Sort
from bot.games.faith.cards.verbs import NO_FURTHER, PRINTED_ONLY, Further, Keyword, OwnMoment
from bot.games.faith.cards.vocabulary import (
    Ability,
    Alternative,
    AnyStatic,
    Bonus,
    Conditional,
    Elude,
    FaithCard,
    Instead,
    Perish,
    Preview,
    Strike,
)
from bot.render.icons import has_icon

_LASTING = ("stats", "keywords", "abilities", "statics")
_FLEETING = ("targets", "effects", "exiled")
_FIELDS = msgspec.structs.fields(FaithCard)
_OWN_FIELDS = {
    "hero": (*_LASTING, "basic"),
    "artifact": (*_LASTING, "equipment", "bonus", "wins_with", "token"),
    "miracle": _FLEETING,
    "sin": (*_FLEETING, "when"),
}
_OF_ARTIFACTS: tuple[Keyword, ...] = ("indestructible", "miracle-ward", "sin-ward", "sudden")
_OF_BLOCKERS: tuple[Keyword, ...] = ("first-strike", "stalwart", "must-block")
_OF_HEROES = ("attack", "blocked", "hit", "hurts-player", "reveals")
_OF_FIGHTERS = ("block", "hurts-hero", "hurts")
"""Moments that an Artifact never has, and those that it has only with stats."""
_HERO, _BASIC, _EQUIPMENT, _TOKEN = "a Hero", "a basic Hero", "equipment", "a token"
_LASTS = "a Hero or an Artifact"


def check_card(card: FaithCard) -> Faults:
    # An alternative may share its card's targets or effects, and their faults with them.
    yield from dict.fromkeys(_faults(card))


def _faults(card: FaithCard) -> Faults:
    if not has_icon(card.icon):
        yield "icon", f"there is no icon named '{card.icon}'; use an RPG Awesome name without 'ra-'"
    foreign = {name for names in _OWN_FIELDS.values() for name in names}.difference(_OWN_FIELDS[card.type])
    for field in _FIELDS:
        if field.name in foreign and getattr(card, field.name) != field.default:
            yield field.encode_name, f"a card of type '{card.type}' cannot have it; remove it"
    yield from _print_faults(card)
    yield from _further_faults(card.also, Reach(card, card.targets), "also")
    if card.fleeting:
        yield from _cast_faults(card, Alternative())
    else:
        for index, keyword in enumerate(card.keywords):
            if problem := _printed_problem(card, keyword):
                yield f"keywords[{index}]", problem
        for index, ability in enumerate(card.abilities):
            yield from _ability_faults(card, ability, f"abilities[{index}]")
        for index, static in enumerate(card.statics):
            yield from _static_faults(card, static, f"statics[{index}]")
    if card.alternative is not None:
        yield from _alternative_faults(card, card.alternative)


def _print_faults(card: FaithCard) -> Faults:
    if card.number is None and not card.token:
        yield "number", "is missing; give its collector's number"
    if card.token:
        marks = {"number": card.number, "equipment": card.equipment, "legendary": card.legendary}
        yield from ((name, "a token cannot have it; remove it") for name, has in marks.items() if has)
    if card.token or card.basic:
        ways = {"also": card.also != NO_FURTHER, "alternative": card.alternative is not None}
        problem = "tokens and Legendary Heroes are not played from the hand; remove it"
        yield from ((name, problem) for name, has in ways.items() if has)
    if card.type == "hero" and card.stats is None:
        yield "stats", "is missing; give [Strength, Resistance]"
    if card.type == "hero" and card.legendary != (card.basic is not None):
        yield "basic", "a Legendary Hero names its basic version, and no other Hero does"
    if card.type == "sin" and card.when is None:
        yield "when", "is missing; a Sin needs an action to answer"
    if card.fleeting and not card.effects:
        yield "effects", "there is no effect; add one"
    if card.type == "artifact" and card.equipment and card.stats:
        yield "stats", "equipment does not fight by itself; use 'bonus'"
    if card.type == "artifact" and not card.equipment and (any(card.bonus) or card.wins_with):
        yield "equipment", "only equipment has a bonus or wins-with; set it to true"


def _printed_problem(card: FaithCard, keyword: Keyword) -> str:
    if card.equipment and keyword in PRINTED_ONLY:
        return f"equipment cannot give '{keyword}'; remove it"
    if keyword in ("vanguard", "sudden") and (card.basic or card.token):
        return f"'{keyword}' works only on a card that is played from the hand; remove it"
    if keyword == "reclaim" and not card.basic:
        return "'reclaim' works only on a Legendary Hero; remove it"
    if _is_loose(card) and keyword not in _OF_ARTIFACTS + (_OF_BLOCKERS if card.stats else ()):
        return f"'{keyword}' does nothing for this Artifact; remove it, or set 'equipment' to true"
    return ""


def _is_loose(card: FaithCard) -> bool:
    """An Artifact that no Hero carries."""
    return card.type == "artifact" and not card.equipment


def _further_faults(also: Further, reach: Reach, path: str, activated: bool = False) -> Faults:
    if also.discard == "same-type" and not (reach.targets and isinstance(reach.targets[0], AQueued)):
        yield f"{path}.discard", "'same-type' needs a target with pick 'queued'; add one, or use 'card'"
    if also.discard == "same-cost" and not (activated and _confines(reach.card)):
        yield f"{path}.discard", "'same-cost' is for an activated ability of a card that has 'confine'; use 'card'"
    if also.bury == "this" and not activated:
        yield f"{path}.bury", "only an activated ability can bury its own card; use 'hero', or remove it"


def _confines(card: FaithCard) -> bool:
    return any(isinstance(part, verbs.Confine) for _, part in parts(card))


def _cast_faults(card: FaithCard, other: Alternative) -> Faults:
    reach = Reach(card, other.targets or card.targets, itself="none").at(card.when)
    paid = replace(reach)
    if card.also != NO_FURTHER or other.also != NO_FURTHER:
        paid.record()
    yield from _further_faults(card.also, reach, "also")
    yield from effect_faults(other.effects or card.effects, paid, "alternative.effects" if other.effects else "effects")
    if other.effects and other.targets and len(other.targets) == len(card.targets):
        # It narrows the card's own targets, as the price of its cheaper effect.
        reach.used.update(range(len(other.targets)))
    yield from target_faults(reach, "alternative.targets" if other.targets else "targets")


def _alternative_faults(card: FaithCard, other: Alternative) -> Faults:
    if msgspec.structs.replace(other, condition=None) in (Alternative(), Alternative(cost=card.cost)):
        yield "alternative", "it is the same as playing the card as printed; change its cost, or remove it"
    for name, value in (("when", other.when), ("into", other.into)):
        if value and card.type != "hero":
            yield f"alternative.{name}", "only a Hero's alternative can have it; remove it"
    if other.into == "attack" and other.when != "unblocked":
        yield "alternative.into", "a Hero joins an attack only after blocks; set 'when' to 'unblocked'"
    before = Reach(card, itself="none").at(other.when or card.when)
    yield from condition_faults(other.condition, before, "alternative.if")
    yield from _further_faults(other.also, Reach(card, other.targets or card.targets), "alternative.also")
    for name, own, added in (
        ("discard", card.also.discard, other.also.discard),
        ("bury", card.also.bury, other.also.bury),
    ):
        if own and added:
            yield f"alternative.also.{name}", "the card's own 'also' is due anyway, and is paid once; remove it"
    if card.fleeting:
        yield from _cast_faults(card, other)
        return
    if other.targets:
        yield "alternative.targets", "only a Miracle or a Sin has targets; use an 'enter' ability"
    if other.effects and card.type != "hero":
        yield "alternative.effects", "an Artifact's alternative has no effects; use an 'enter' ability"
    entered = Reach(card).at(other.when)
    if card.also != NO_FURTHER or other.also != NO_FURTHER:
        entered.record()
    yield from effect_faults(other.effects, entered, "alternative.effects")


def _ability_faults(card: FaithCard, ability: Ability, path: str) -> Faults:
    when, activated = ability.when, ability.when == "activated"
    yield from ((f"{path}.{name}", problem) for name, problem in _moment_faults(card, ability))
    reach = Reach(card, ability.targets, entering=when == "enter").at(when)
    # Equipment enters before any Hero carries it.
    if when in ("leave", "falls") or (card.equipment and when == "enter"):
        reach.itself = "none"
    # These are tested before any target is picked.
    early = replace(reach, targets=(), used=set())
    yield from condition_faults(ability.condition, early, f"{path}.if")
    yield from sort_faults(ability.card, early, f"{path}.card")
    if activated:
        yield from _further_faults(ability.also, reach, f"{path}.also", activated)
    elif ability.also not in (NO_FURTHER, Further(discard="card")):
        yield f"{path}.also", "a trigger can only ask for a discard of any 'card'; use that, or remove it"
    paid = replace(reach)
    if ability.also != NO_FURTHER:
        paid.record()
    if ability.also.bury == "this" and not card.equipment:
        paid.itself = "gone"
    yield from effect_faults(ability.effects, paid, f"{path}.effects")
    yield from target_faults(reach, f"{path}.targets")


def _moment_faults(card: FaithCard, ability: Ability) -> Faults:
    when = ability.when
    unread = {
        "whose": ability.whose is not None and when in get_args(OwnMoment),
        "card": ability.card != ANY_CARD and when not in ("play", "reveals"),
        "first": ability.first and when != "play",
        "at-least": ability.at_least > 1 and when not in NUMBERED,
        "used-by": ability.used_by != "you" and when != "activated",
    }
    yield from ((name, f"it means nothing with the moment '{when}'; remove it") for name, has in unread.items() if has)
    if when == "activated" and ability.whose not in (None, "your"):
        yield "whose", "an activated ability can only be limited to 'your' turn; use that, or remove it"
    if when == "activated" and ability.used_by == "confined" and not _confines(card):
        yield "used-by", "this card confines no Hero; add a 'confine' effect, or remove it"
    if card.equipment and when in ("leave", "falls"):
        yield "when", f"equipment has no '{when}' moment; choose another"
    if _is_loose(card) and when in _OF_HEROES + (() if card.stats else _OF_FIGHTERS):
        yield "when", f"'{when}' never happens to this Artifact; choose another moment, or set 'equipment' to true"


def _static_faults(card: FaithCard, static: AnyStatic, path: str) -> Faults:
    reach = Reach(card)
    if isinstance(static, Conditional | Perish):
        yield from condition_faults(static.condition, reach, f"{path}.if")
    if isinstance(static, Elude | Strike | Instead | Preview) and _is_loose(card):
        yield f"{path}.rule", "this rule is about a Hero; put it on a Hero or on equipment"
    match static:
        case Bonus():
            yield from _bonus_faults(static, reach, path)
        case Strike():
            yield from count_faults(static.per, reach, f"{path}.per")
        case Instead():
            stays = static.into == "bury-this"
            if stays and (not card.equipment or static.what == "sea"):
                yield f"{path}.into", "only equipment is buried instead, for 'damage' or 'destruction'; choose another"
            yield from effect_faults(static.effects, reach if stays else Reach(card, itself="none"), f"{path}.effects")
        case Preview():
            yield from effect_faults(static.effects, replace(reach, number=True), f"{path}.effects")
        case Perish() if card.equipment:
            yield f"{path}.rule", "equipment cannot perish; remove it"


def _bonus_faults(bonus: Bonus, reach: Reach, path: str) -> Faults:
    if not any(bonus.stats) and not bonus.keywords:
        yield path, "it gives nothing; add 'stats' or 'keywords'"
    yield from receiver_faults(bonus.to, reach, f"{path}.to", heroes=True)
    for index, keyword in enumerate(bonus.keywords):
        if keyword in PRINTED_ONLY:
            yield f"{path}.keywords[{index}]", f"'{keyword}' works only in a card's own 'keywords'; remove it"


def check_references(card: FaithCard, cards: Mapping[str, FaithCard], any_kind: Container[str] = ()) -> Faults:
    """It may name those in `any_kind` whatever they are."""
    for field, other, needs in _references(card):
        if other not in cards:
            yield field, f"there is no card with the id '{other}'; check its spelling"
        elif needs and other not in any_kind and not _is(cards[other], needs):
            yield field, f"'{other}' is not {needs}; name one that is"


def _is(card: FaithCard, needs: str) -> bool:
    return {
        _HERO: card.type == "hero",
        _BASIC: card.type == "hero" and not card.basic,
        _EQUIPMENT: card.equipment,
        _TOKEN: card.token,
        _LASTS: not card.fleeting,
    }[needs]


def _references(card: FaithCard) -> Iterator[tuple[str, str, str]]:
    """Each field that names a card, its id, and what that card must be."""
    if card.basic:
        yield "basic", card.basic, _BASIC
    yield from (("wins-with", other, _EQUIPMENT) for other in card.wins_with)
    fielded = set()
    for path, part in parts(card):
        if isinstance(part, verbs.Token):
            yield f"{path}card", part.card, _TOKEN
        elif isinstance(part, Group):
            needs = _LASTS if part.type == "card" else _HERO
            yield from ((f"{path}named", other, needs) for other in part.named)
            yield from ((f"{path}spare", other, needs) for other in part.spare)
        elif isinstance(part, Sort):
            needs = _BASIC if path in fielded else _HERO if part.types == ("hero",) else ""
            yield from ((f"{path}named", other, needs) for other in part.named)
        elif isinstance(part, verbs.Summon) or (isinstance(part, verbs.Search) and part.into not in ("hand", "top")):
            fielded.add(f"{path}card.")
