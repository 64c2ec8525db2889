"""A pack's cards, whether they are written in today's words or in those of the first release."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

import msgspec

from bot.engine import shapes
from bot.engine.cards import card_tables, load_cards
from bot.engine.packs import OWN, Pack, StoredPack, refuse
from bot.games.faith.cards.checks import check_card, check_references
from bot.games.faith.cards.released import Fault, ReleasedCard, Table, Translation, named_ids, refusals
from bot.games.faith.cards.vocabulary import FaithCard

T = TypeVar("T")


def read_cards(pack: Pack) -> tuple[dict[str, FaithCard], list[str]]:
    """The cards by id, and the misprints: faults of cards that the release accepted, which therefore still load.

    Raises `PackError` for any other fault. A stored pack is not judged, so it has no misprints.
    """
    files, _ = parsed = card_tables(pack)
    tables = {card: table for file in files.values() for card, table in file.items() if isinstance(table, dict)}
    places = {card: f"{pack.game}/{name}: card '{card}'" for name, file in files.items() for card in file}
    own = {card for name, file in files.items() if name.startswith(OWN) for card in file}
    types = {card: table.get("type") for card, table in tables.items()}
    stored = isinstance(pack, StoredPack)
    released: dict[str, tuple[ReleasedCard, Translation]] = {}

    def translated(table: Table) -> FaithCard | None:
        released.pop(table["id"], None)
        old = _fitted(table, ReleasedCard, stored)
        # What the release refused may be right today, such as an Artifact with stats.
        if old is None or (any(refusals(old)) and _fitted(table, FaithCard, stored) is not None):
            return None
        translation = Translation(old, types)
        released[old.id] = old, translation
        card: FaithCard = shapes.unbounded(translation.table, FaithCard)
        return card

    def check(card: FaithCard) -> Iterable[Fault]:
        if card.id not in released:
            return check_card(card)
        return [*(fault for fault in check_card(card) if fault[0] == "icon"), *refusals(released[card.id][0])]

    def told(card: str, faults: Iterable[Fault]) -> Iterator[str]:
        return (f"{places[card]}: field '{field}': {problem}" for field, problem in faults)

    def references(card: FaithCard) -> Iterator[Fault]:
        if card.id in released:
            return _unknown(released[card.id][0], cards)
        # An operator's card may be older than the bundled one that names its id, and be something else altogether.
        return check_references(card, cards, () if card.id in own else own)

    cards: dict[str, FaithCard] = load_cards(pack, FaithCard, check, translated, parsed)
    refuse(pack, (fault for card in cards.values() for fault in told(card.id, references(card))))
    if stored:
        return cards, []
    misprints: list[str] = []
    for card_id, (_, translation) in released.items():
        card = cards[card_id]
        misprints += told(card_id, [*translation.dropped, *check_card(card), *check_references(card, cards)])
    return cards, misprints


def _fitted(table: Table, kind: type[T], stored: bool) -> T | None:
    try:
        found: T = shapes.unbounded(table, kind) if stored else msgspec.convert(table, kind)
    except msgspec.ValidationError:
        return None
    return found


def _unknown(card: ReleasedCard, cards: Mapping[str, FaithCard]) -> Iterator[Fault]:
    for field, other in named_ids(card):
        if other not in cards:
            yield field, f"there is no card with the id '{other}'; check its spelling"
