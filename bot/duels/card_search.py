"""Narrowing a card pool down by name and by printed facts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from bot.engine import names
from bot.engine.cards import CardInfo

KINDS = ("type", "cost", "attribute", "keyword")
_CLOSE_ENOUGH = 70
_FIRST_LETTER = 0x4E00
"""Of a long run of letters that have no case and no other spelling."""


class Facet(NamedTuple):
    kind: str
    value: str

    @property
    def label(self) -> str:
        return f"Rank or cost {self.value}" if self.kind == "cost" else f"{self.kind.capitalize()}: {self.value}"


def facets_of(card: CardInfo) -> set[Facet]:
    facts = [("type", card.type.capitalize()), ("cost", str(card.cost)), ("attribute", card.attribute.capitalize())]
    facts += [("keyword", keyword.rstrip("0123456789- ")) for keyword in card.keywords]
    return {Facet(kind, value) for kind, value in facts if value}


def all_facets(cards: Iterable[CardInfo]) -> list[Facet]:
    found = {facet for card in cards for facet in facets_of(card)}
    return sorted(found, key=lambda facet: (KINDS.index(facet.kind), facet.value.zfill(3)))


def nearest(kind: str, typed: str, facets: Iterable[Facet]) -> list[Facet]:
    """The facets of one kind that are like what was typed, best first. A number is never approximate."""
    wanted = names.fold(typed[:100])

    def likeness(facet: Facet) -> float:
        value = names.fold(facet.value)
        if kind == "cost":
            return 100 * (value == typed.strip())
        return max(fuzz.ratio(wanted, value), 0.9 * fuzz.ratio(wanted, value[: len(wanted)]))

    of_kind = [facet for facet in facets if facet.kind == kind]
    if not typed:
        return of_kind
    return sorted((facet for facet in of_kind if likeness(facet) >= _CLOSE_ENOUGH), key=likeness, reverse=True)


def search(catalogue: Mapping[str, CardInfo], name: str, wanted: Sequence[Facet]) -> list[CardInfo]:
    """Cards that have one wanted facet of each kind: by likeness to `name`, or without one by cost and name."""
    kinds = {facet.kind for facet in wanted}
    found = names.search(name, catalogue, len(catalogue))
    found = [card for card in found if {facet.kind for facet in facets_of(card).intersection(wanted)} == kinds]
    return found if name else sorted(found, key=lambda card: card.cost)


def to_mask(chosen: Iterable[Facet], facets: Sequence[Facet]) -> int:
    """A choice of facets as a number, which grows with how many there are to choose from."""
    return sum(1 << facets.index(facet) for facet in set(chosen))


def from_mask(mask: int, facets: Sequence[Facet]) -> list[Facet]:
    return [facet for place, facet in enumerate(facets) if mask >> place & 1]


def to_letters(chosen: Iterable[Facet], facets: Sequence[Facet]) -> str:
    """A choice of facets for a control's id. It takes a letter for each, however many there are to choose from."""
    return "".join(chr(_FIRST_LETTER + place) for place in sorted({facets.index(facet) for facet in chosen}))


def from_letters(letters: str, facets: Sequence[Facet]) -> list[Facet]:
    """Digits are a mask."""
    if letters.isdecimal():
        return from_mask(int(letters), facets)
    return [facet for place, facet in enumerate(facets) if chr(_FIRST_LETTER + place) in letters]


def short_query(typed: str, size: int) -> str:
    """Folded, and of at most `size` bytes, for a control's id."""
    return names.fold(typed[:200]).encode()[:size].decode(errors="ignore").strip()
