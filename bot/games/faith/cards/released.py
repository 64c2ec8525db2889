"""Cards in the words of the first release: their shape, what it refused, and what they say in today's words.

Saved duels point at abilities, effects and targets by their place, so a translation keeps each of them in its place.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

import msgspec

from bot.engine.cards import Card
from bot.games.faith.cards.selectors import CardType, Number, Part, Positive

Table = dict[str, Any]
Fault = tuple[str, str]

_Target = Literal[
    "player", "hero", "card", "queued", "fallen", "zone", "plain-hero", "model",
    "attacker", "attackers", "armed-foe", "bystander",
]  # fmt: skip
_PlayerVerb = Literal[
    "damage", "gain", "draw", "ready", "add-wisdom", "discard", "show-hand", "show-top", "shelter", "guard", "passage"
]
_PieceVerb = Literal["destroy", "boost", "evade", "withdraw", "strip", "salt"]
_OtherVerb = Literal["search-hand", "search-top", "arrange", "counter", "resurrect", "copy", "truce"]


class _More(Part, frozen=True, kw_only=True):
    hero: str
    amount: Positive


class _Effect(Part, frozen=True, kw_only=True):
    do: _PlayerVerb | _PieceVerb | _OtherVerb
    to: Literal["you", "opponent", "target", "self", "other-attackers", "opposing-heroes", "everything"] = "you"
    amount: Positive = 1
    stats: tuple[int, int] = (0, 0)
    type: CardType | None = None
    per_hero_of: Literal["target", "opponent"] | None = None
    only: tuple[str, ...] = ()
    spare: tuple[str, ...] = ()
    if_you_control: str | None = None
    more: _More | None = None


class _Ability(Part, frozen=True, kw_only=True):
    when: Literal[
        "enter", "attack", "blocked", "hit", "hero-enters", "miracle-played", "turn-start", "turn-end",
        "activated", "cast",
    ]  # fmt: skip
    effects: tuple[_Effect, ...]
    targets: tuple[_Target, ...] = ()
    pay: Number = 0
    once_a: Literal["turn", "round"] | None = None


class _Companion(Part, frozen=True, kw_only=True):
    hero: str
    bonus: tuple[Number, Number]


class _Discount(Part, frozen=True, kw_only=True):
    amount: Positive
    floor: Number
    type: CardType | None = None
    on: str | None = None


class ReleasedCard(Card, frozen=True, kw_only=True, rename="kebab"):
    number: Annotated[int, msgspec.Meta(ge=1)]
    type: CardType
    cost: Number
    legendary: bool = False
    stats: tuple[Number, Positive] | None = None
    basic: str | None = None
    companion: _Companion | None = None
    equipment: bool = False
    bonus: tuple[Number, Number] = (0, 0)
    aura: tuple[Number, Number] | None = None
    discount: _Discount | None = None
    wins_with: tuple[str, ...] = ()
    keywords: tuple[Literal["indestructible", "unblockable", "miracle-ward", "sin-ward", "vanguard"], ...] = ()
    abilities: tuple[_Ability, ...] = ()
    when: Literal["attacked", "attacked-or-blocked"] | None = None
    targets: tuple[_Target, ...] = ()
    effects: tuple[_Effect, ...] = ()
    bury: bool = False
    wide_cost: Positive | None = None

    @property
    def fleeting(self) -> bool:
        return self.type in ("miracle", "sin")

    def by_path(self) -> dict[str, _Ability]:
        """Its abilities, or the one that it is cast as, by how their fields' paths begin."""
        if self.fleeting:
            return {"": _Ability(when="cast", targets=self.targets, effects=self.effects)}
        return {f"abilities[{index}].": ability for index, ability in enumerate(self.abilities)}


_CARD_FIELDS, _EFFECT_FIELDS = msgspec.structs.fields(ReleasedCard), msgspec.structs.fields(_Effect)
_FLEETING = ("targets", "effects", "bury", "wide_cost")
_OWN_FIELDS = {
    "hero": ("stats", "basic", "companion", "keywords", "abilities"),
    "artifact": ("equipment", "bonus", "aura", "discount", "wins_with", "keywords", "abilities"),
    "miracle": _FLEETING,
    "sin": (*_FLEETING, "when"),
}
_PAIRS = {"counter": ("queued",), "resurrect": ("fallen", "zone"), "copy": ("plain-hero", "model")}
_FOE = {"pick": "card", "side": "opposing"}
_PLAIN = {"pick": "card", "side": "your", "legendary": False}
_ON_FIELD: dict[str, Table] = {
    "hero": {"pick": "card"},
    "card": {"pick": "card", "type": "card"},
    "attacker": {**_FOE, "doing": "attacking"},
    "attackers": {**_FOE, "doing": "attacking", "most": "any"},
    "armed-foe": {**_FOE, "doing": "fighting", "equipped": True},
    "bystander": {**_FOE, "doing": "idle"},
}
_ELSEWHERE: dict[str, Table] = {
    "player": {"pick": "player"},
    "queued": {"pick": "queued", "types": ["miracle", "sin"]},
    "fallen": {"pick": "fallen"},
    "zone": {"pick": "zone"},
    "plain-hero": _PLAIN,
    "model": _PLAIN,
}
_COUNTED = ("to", "amount", "more", "per_hero_of")
_AIMED = ("to", "only", "spare")
_VERBS: dict[str, tuple[Table, tuple[str, ...]]] = {
    **{verb: ({"do": verb}, _COUNTED) for verb in ("damage", "gain", "draw", "ready", "add-wisdom", "discard")},
    **{verb: ({"do": verb}, _AIMED) for verb in ("destroy", "withdraw", "salt")},
    **{verb: ({"do": verb}, ()) for verb in _PAIRS},
    "show-hand": ({"do": "draw"}, (*_COUNTED, "type")),
    "show-top": ({"do": "damage", "per": {"count": "those", "measure": "cost"}}, ("to",)),
    "shelter": ({"do": "grant", "status": "shelter", "until": "your-next-turn"}, ("to",)),
    "guard": ({"do": "grant", "status": "guard"}, ("to",)),
    "passage": ({"do": "grant", "status": "passage"}, ("to",)),
    "truce": ({"do": "grant", "status": "truce", "to": "each"}, ()),
    "boost": ({"do": "boost"}, (*_AIMED, "stats", "per_hero_of")),
    "evade": ({"do": "give", "keyword": "unblockable"}, _AIMED),
    "strip": ({"do": "destroy"}, _AIMED),
    "search-hand": ({"do": "search", "pile": "deck-or-sea"}, ("type",)),
    "search-top": ({"do": "search", "into": "top"}, ("type",)),
    "arrange": ({"do": "look", "then": "arrange"}, ("amount",)),
}
"""Today's verb for each, and the fields that the release read, besides `if-you-control`."""
_MOMENTS: dict[str, Table] = {
    "miracle-played": {"when": "play", "card": {"types": ["miracle"]}},
    "cast": {"when": "activated"},
}
"""An ability that is "cast" is refused, but must have a shape until then."""
_NOTHING: Table = {"do": "all", "effects": []}


def refusals(card: ReleasedCard) -> Iterator[Fault]:
    """What the release's own checks said, apart from the icon and the ids."""
    foreign = {name for names in _OWN_FIELDS.values() for name in names}.difference(_OWN_FIELDS[card.type])
    for field in _CARD_FIELDS:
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
    for path, ability in card.by_path().items():
        if not ability.effects:
            yield f"{path}effects", "there is no effect; add one"
        if ability.when == "cast" and not card.fleeting:
            yield f"{path}when", "only Miracles and Sins are cast; choose another 'when'"
        if len(ability.targets) > 1 and ability.targets not in _PAIRS.values():
            yield f"{path}targets", "these targets do not go together; give one"
        for index, effect in enumerate(ability.effects):
            if needs := _needs(effect, ability):
                yield f"{path}effects[{index}]", f"'{effect.do}' needs {needs}"


def _needs(effect: _Effect, ability: _Ability) -> str:
    first = ability.targets[0] if ability.targets else None
    if effect.do in _PAIRS and ability.targets != _PAIRS[effect.do]:
        return f"the targets {list(_PAIRS[effect.do])}"
    if effect.do in ("search-hand", "search-top", "show-hand") and effect.type is None:
        return "a 'type' of card"
    if effect.per_hero_of == "target" and first != "player":
        return "a player as its target"
    if effect.do in get_args(_PlayerVerb):
        fits = first == "player" if effect.to == "target" else effect.to in ("you", "opponent")
        return "" if fits else "a player in 'to'"
    if effect.do in get_args(_PieceVerb):
        fits = first in _ON_FIELD if effect.to == "target" else effect.to not in ("you", "opponent")
        return "" if fits else "cards on the field in 'to'"
    return ""


def named_ids(card: ReleasedCard) -> Iterator[tuple[str, str]]:
    """Each field that names a card, and its id. The release refused an unknown one even where it ignored the field."""
    named = [("basic", card.basic), *(("wins-with", other) for other in card.wins_with)]
    named.append(("companion.hero", card.companion.hero if card.companion else None))
    named.append(("discount.on", card.discount.on if card.discount else None))
    for path, ability in card.by_path().items():
        for index, effect in enumerate(ability.effects):
            others = (*effect.only, *effect.spare, effect.if_you_control, effect.more.hero if effect.more else None)
            named += [(f"{path}effects[{index}]", other) for other in others]
    return ((field, other) for field, other in named if other is not None)


class Translation:
    """`table` is the card in today's words. `dropped` is what the release ignored, and `table` therefore lacks."""

    def __init__(self, card: ReleasedCard, types: Mapping[str, object]) -> None:
        """`types` has the type of each card in the pack."""
        self._card, self._types = card, types
        self.dropped: list[Fault] = []
        table: Table = msgspec.json.decode(msgspec.json.encode(card))
        for name in ("companion", "aura", "discount", "bury", "wide-cost"):
            del table[name]
        if "vanguard" in card.keywords and (card.equipment or card.basic):
            self._drop("keywords", "'vanguard' does nothing on equipment or a Legendary Hero; remove it")
            table["keywords"] = [keyword for keyword in card.keywords if keyword != "vanguard"]
        table["statics"] = list(self._statics())
        abilities = [self._ability(ability, path) for path, ability in card.by_path().items()]
        if card.fleeting:
            table |= {"abilities": [], "targets": abilities[0]["targets"], "effects": abilities[0]["effects"]}
        else:
            table |= {"abilities": abilities, "targets": [], "effects": []}
        if card.bury:
            table["also"] = {"bury": "hero"}
        if card.wide_cost:
            pairs = zip(card.targets, table["targets"], strict=False)
            wide = [{**pick, "side": "either"} for kind, pick in pairs if kind in _PAIRS["copy"]]
            table["alternative"] = {"cost": card.wide_cost, "targets": wide}
        self.table = table

    def _drop(self, field: str, problem: str) -> None:
        self.dropped.append((field, problem))

    def _having(self, card: str, preparation: bool) -> Table:
        kind = "hero" if self._types.get(card) == "hero" else "card"
        return {"of": {"count": "field", "side": "your", "type": kind, "named": [card], "preparation": preparation}}

    def _statics(self) -> Iterator[Table]:
        card = self._card
        if card.companion and not any(card.companion.bonus):
            self._drop("companion", "it gives nothing; remove it")
        elif card.companion:
            yield {"rule": "bonus", "stats": list(card.companion.bonus), "if": self._having(card.companion.hero, True)}
        if card.aura and (card.equipment or not any(card.aura)):
            self._drop("aura", "it gives nothing on equipment, or with two zeros; remove it")
        elif card.aura:
            yield {"rule": "bonus", "to": {"side": "your"}, "stats": list(card.aura)}
        if discount := card.discount:
            rule = {"rule": "discount", "amount": discount.amount, "floor": discount.floor, "type": discount.type}
            if discount.on and card.equipment:
                yield {**rule, "if": {"of": {"count": "field", "among": "self", "named": [discount.on]}}}
            elif discount.on in (None, card.id):
                yield rule
            else:
                self._drop("discount.on", "no Hero carries this card, so it never applies; remove 'on'")

    def _ability(self, ability: _Ability, path: str) -> Table:
        card, when = self._card, ability.when
        targets = [(_ON_FIELD | _ELSEWHERE)[kind] for kind in ability.targets]
        if ability.targets == _PAIRS["copy"]:
            targets[1] = {**_PLAIN, "other": True}
        effects = []
        # What a cost, a moment or an earlier effect records is among "those" too, beside the card that is shown.
        crowded = card.bury or when == "miracle-played"
        for index, effect in enumerate(ability.effects):
            found = self._effect(effect, ability, f"{path}effects[{index}]", crowded)
            if effect.do == "discard" and any(later.do.startswith("show-") for later in ability.effects[index:]):
                found = {"do": "all", "effects": [found]}
            crowded = crowded or effect.do.startswith("search-")
            effects.append(found)
        if card.type == "artifact" and not card.equipment and when in ("attack", "blocked", "hit"):
            # It never triggers. Today's checks say so.
            effects = [_NOTHING] * len(effects)
        table = {"when": when, "targets": targets, "effects": effects, "pay": ability.pay, "once-a": ability.once_a}
        return table | _MOMENTS.get(when, {})

    def _effect(self, effect: _Effect, ability: _Ability, path: str, crowded: bool) -> Table:
        if _needs(effect, ability):
            return _NOTHING
        start, read = _VERBS[effect.do]
        for field in _EFFECT_FIELDS:
            if field.name not in (*read, "do", "if_you_control") and getattr(effect, field.name) != field.default:
                self._drop(f"{path}.{field.encode_name}", f"'{effect.do}' does not use it; remove it")
        found = dict(start)
        if "amount" in read:
            found["amount"] = effect.amount
        if "more" in read and effect.more:
            found["more"] = {"amount": effect.more.amount, "if": self._having(effect.more.hero, False)}
        if "per_hero_of" in read and effect.per_hero_of:
            found["per"] = {"count": "field", "side": _counted_side(effect)}
        if effect.do.startswith("search-"):
            found["card"] = {"types": [effect.type]}
        if effect.do.startswith("show-"):
            found = _showing(effect, found, "opposing" if crowded and effect.to == "opponent" else "either")
        elif effect.do in get_args(_PlayerVerb):
            found["to"] = effect.to
        elif effect.do in get_args(_PieceVerb):
            if problem := self._idle(effect, ability):
                self._drop(f"{path}.{problem[0]}", problem[1])
                return _NOTHING
            found["to"] = self._receivers(effect, ability)
            found |= {"stats": list(effect.stats)} if effect.do == "boost" else {}
        return found | ({"if": self._having(effect.if_you_control, True)} if effect.if_you_control else {})

    def _idle(self, effect: _Effect, ability: _Ability) -> Fault | None:
        """Why an effect on cards never did anything."""
        card = self._card
        if effect.to == "self" and (card.fleeting or (card.equipment and ability.when == "enter")):
            return "to", "no card on the field is 'self' here, so it does nothing; use a target or a group"
        if effect.to == "self" and card.type == "artifact" and not card.equipment and effect.do != "destroy":
            return "to", f"'{effect.do}' works on Heroes only, so it does nothing; aim it at a Hero"
        if effect.do == "boost" and not any(effect.stats):
            return "stats", "it changes nothing; give a number that is not 0"
        return None

    def _receivers(self, effect: _Effect, ability: _Ability) -> str | Table:
        card = self._card
        any_card = effect.to == "everything" or (effect.to == "target" and ability.targets[0] == "card")
        any_card = any_card or (effect.to == "self" and card.type == "artifact" and not card.equipment)
        limits = {"named": list(effect.only), "spare": list(effect.spare)}
        if effect.do == "strip":
            kind = "equipment"
        elif effect.to in ("target", "self") and not any(limits.values()) and (effect.do == "destroy" or not any_card):
            return effect.to
        else:
            kind = "card" if any_card and effect.do == "destroy" else "hero"
        has_self = not card.fleeting and not (card.equipment and ability.when == "enter")
        groups: dict[str, Table] = {
            "other-attackers": {"doing": "attacking", "other": has_self},
            "opposing-heroes": {"side": "opposing"},
            "everything": {},
        }
        return {**groups.get(effect.to, {"among": effect.to}), **limits, "type": kind}


def _counted_side(effect: _Effect) -> str:
    if effect.per_hero_of == "opponent":
        return "opposing"
    return "its" if effect.do == "boost" or (effect.to == "target" and effect.do != "show-hand") else "target"


def _showing(effect: _Effect, then: Table, side: str) -> Table:
    """One verb of the release that is two today."""
    if effect.do == "show-top":
        first, then = {"do": "turn-up"}, then | {"to": effect.to, "per": then["per"] | {"side": side}}
    else:
        shown = {"count": "those", "side": side, "card": {"types": [effect.type]}}
        first, then = {"do": "reveal"}, then | {"if": {"of": shown}}
    return {"do": "all", "effects": [first | {"to": effect.to}, then]}
