"""The card types, as card files spell them."""

from typing import Annotated

import msgspec

from bot.engine.cards import Card
from bot.games.evn.cards.vocabulary import (
    Ability,
    Activated,
    Amount,
    Attribute,
    Berserk,
    Bonus,
    Condition,
    Cue,
    Effects,
    Group,
    Keyword,
    Positive,
    Rank,
    Static,
    Trigger,
)

Stat = Annotated[int, msgspec.Meta(ge=0, le=995)]


class Ranked(Card, frozen=True, kw_only=True, tag_field="type"):
    rank: Rank
    attribute: Attribute

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Standing(Ranked, frozen=True, kw_only=True):
    """A card that stays face up on the field."""

    atk: Stat = 0
    defense: Stat = msgspec.field(default=0, name="def")
    hp: Amount = 0
    statics: tuple[Static, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    activated: Activated | None = None

    def printed(self) -> Bonus:
        return Bonus(atk=self.atk, defense=self.defense, hp=self.hp)


class Keyworded(Standing, frozen=True, kw_only=True):
    keywords: tuple[Keyword, ...] = ()
    taunt: tuple[Rank, Rank] | None = None
    defiance: Amount = 0
    berserk: Berserk | None = None
    moral: Bonus | None = None

    def printed(self) -> Bonus:
        stats = Standing.printed(self)
        return msgspec.structs.replace(stats, keywords=self.keywords, taunt=self.taunt, defiance=self.defiance)


class Soul(Keyworded, frozen=True, kw_only=True, tag="soul"):
    hp: Positive
    reinforcement: Ability | None = None


class Leader(Soul, frozen=True, kw_only=True, tag="leader"):
    pass


class Armament(Keyworded, frozen=True, kw_only=True, tag="armament"):
    """Its abilities speak of the Soul that carries it as "self"."""


class Realm(Standing, frozen=True, kw_only=True, tag="realm"):
    hp: Positive


class OneShot(Ranked, frozen=True, kw_only=True):
    effects: Effects
    target: Group | None = None
    condition: Condition | None = msgspec.field(default=None, name="if")
    pay_hp: Amount = 0

    def ability(self) -> Activated:
        return Activated(effects=self.effects, target=self.target, condition=self.condition, pay_hp=self.pay_hp)


class EventCard(OneShot, frozen=True, kw_only=True, tag="event"):
    pass


class Ambush(OneShot, frozen=True, kw_only=True, tag="ambush"):
    when: Cue

    def ability(self) -> Activated:
        return msgspec.structs.replace(OneShot.ability(self), when=self.when, fast=True)


AnyCard = Soul | Leader | Armament | Realm | EventCard | Ambush


def abilities_of(card: AnyCard) -> dict[str, Ability]:
    """Everything of a card that goes on the chain, by the field that holds it. An activated effect comes first."""
    if isinstance(card, OneShot):
        return {"": card.ability()}
    found: dict[str, Ability] = {}
    if card.activated:
        found["activated"] = card.activated
    if isinstance(card, Soul) and card.reinforcement:
        found["reinforcement"] = card.reinforcement
    return found | {f"triggers[{index}]": trigger for index, trigger in enumerate(card.triggers)}
