"""Finding fields that a card file may hold, but that the rules ignore or that make the card's text false."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec

from bot.engine.cards import Card, card_tables
from bot.engine.packs import Pack

C = TypeVar("C", bound=Card)


class Written(NamedTuple):
    """A card or a part of one, as its file has it."""

    part: msgspec.Struct
    prefix: str
    """Stands before its fields' names in a fault, such as "effects[0].to."."""
    fields: Collection[str]
    """Those that the file spells out. The part cannot tell one that was left out from one set to its default."""


def misprints_in(
    pack: Pack, cards: Mapping[str, C], check: Callable[[C, list[Written]], Iterable[tuple[str, str]]]
) -> list[str]:
    """For `Game.misprints`. `check` gets each card with all its parts, and yields (field, problem)."""
    return [
        f"{pack.game}/{file}: card '{card_id}': field '{field}': {problem}"
        for file, tables in card_tables(pack)[0].items()
        for card_id, table in tables.items()
        for field, problem in check(cards[card_id], list(_parts(cards[card_id], table, "")))
    ]


def _parts(value: object, written: Any, path: str) -> Iterator[Written]:
    if isinstance(value, msgspec.Struct) and isinstance(written, dict):
        prefix = path and f"{path}."
        yield Written(value, prefix, written.keys())
        for name, spelt in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            yield from _parts(getattr(value, name), written.get(spelt), prefix + spelt)
    elif isinstance(value, tuple) and isinstance(written, list):
        for index, (item, its_table) in enumerate(zip(value, written, strict=False)):
            yield from _parts(item, its_table, f"{path}[{index}]")
