"""Every list of effects on a card, numbered, so that the queue and a snapshot can point at one."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from bot.games.faith.cards import verbs
from bot.games.faith.cards.selectors import Targets
from bot.games.faith.cards.verbs import NO_FURTHER, Effect, Further
from bot.games.faith.cards.vocabulary import Ability, FaithCard, Instead, Preview


class Routine(msgspec.Struct, frozen=True, gc=False):
    kind: Literal["cast", "alternative", "ability", "inner"]
    effects: tuple[Effect, ...]
    targets: Targets = ()
    pay: int = 0
    also: Further = NO_FURTHER
    ability: Ability | None = None
    """As printed, for the kind "ability"."""


def routines_of(card: FaithCard) -> tuple[Routine, ...]:
    """What it does when cast, or its abilities in their order; then its alternative; then the lists inside those."""
    found = [Routine("ability", it.effects, it.targets, it.pay, it.also, it) for it in card.abilities]
    if card.fleeting:
        found.insert(0, Routine("cast", card.effects, card.targets, 0, card.also))
    if other := card.alternative:
        also = Further(discard=other.also.discard or card.also.discard, bury=other.also.bury or card.also.bury)
        found.append(Routine("alternative", other.effects or card.effects, other.targets or card.targets, 0, also))
    for static in card.statics:
        if isinstance(static, Instead | Preview):
            found.append(Routine("inner", static.effects, pay=static.pay if isinstance(static, Preview) else 0))
    for routine in found:  # it grows meanwhile, which reaches every depth
        found += _inner(routine)
    return tuple(found)


def _inner(routine: Routine) -> Iterator[Routine]:
    for effect in routine.effects:
        if isinstance(effect, verbs.Nesting):
            yield Routine("inner", effect.effects, pay=effect.pay if isinstance(effect, verbs.May) else 0)
        if isinstance(effect, verbs.Offer):
            yield Routine("inner", effect.others)
