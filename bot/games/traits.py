"""A keyword or a bonus as views and events hold it: an id and its numbers, to be worded last."""

from collections.abc import Iterable

import msgspec

from bot.engine.events import Facts


class Trait(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Such as `Trait("range")`, `Trait("armor", (2,))` or `Trait("taunt", (0, 1))`."""

    id: str
    numbers: tuple[int, ...] = ()


def to_facts(traits: Iterable[Trait]) -> Facts:
    """For an event, whose facts are flat: each id, followed by its numbers."""
    facts: Facts = ()
    for trait in traits:
        facts += (trait.id, *trait.numbers)
    return facts


def from_facts(facts: Iterable[str | int]) -> tuple[Trait, ...]:
    traits: list[Trait] = []
    for fact in facts:
        if isinstance(fact, str):
            traits.append(Trait(fact))
        else:
            traits[-1] = Trait(traits[-1].id, (*traits[-1].numbers, fact))
    return tuple(traits)
