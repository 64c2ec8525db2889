"""Cards as data: what every card has, and loading with errors that name file, card and field."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec

from bot.engine.packs import RULES_FILE, Pack

Deck = Mapping[str, int]
"""Copies by card id."""

_CARD_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class Card(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The fields that every game's card has. `id` is the name of its TOML table."""

    id: str
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
    icon: str
    aliases: tuple[str, ...] = ()
    """Other names that search and deck lists accept."""


class CardInfo(msgspec.Struct, frozen=True, kw_only=True):
    """A card in words that fit any game: for lists, search, deck lists and card faces."""

    id: str
    name: str
    type: str
    """Lower case, such as "soul"."""
    text: str
    """Plain text, generated from the card's effects, one ability a line."""
    summary: str
    """The printed facts on one line, such as "Light Soul · rank 1 · 25/5/50"."""
    cost: int
    """The rank or cost."""
    icon: str
    attribute: str = ""
    keywords: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


class PackError(ValueError):
    """Every mistake found in a pack, one a line."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(self.faults))


C = TypeVar("C", bound=Card)
T = TypeVar("T")


def load_rules(pack: Pack, kind: type[T]) -> T:
    """The numbers in `rules.toml`."""
    where = f"{pack.game}/{RULES_FILE}"
    try:
        return msgspec.convert(tomllib.loads(pack.files.get(RULES_FILE, "")), kind)
    except tomllib.TOMLDecodeError as error:
        raise PackError([f"{where}: not valid TOML: {error}"]) from None
    except msgspec.ValidationError as error:
        field, problem = _locate(error)
        raise PackError([f"{where}: field '{field}': {problem}"]) from None


def load_cards(pack: Pack, kind: type[C] | Any, check: Callable[[C], Iterable[tuple[str, str]]]) -> dict[str, C]:
    """All cards by id. `kind` may be a tagged union; `check` yields (field, problem) for what types cannot say."""
    cards: dict[str, C] = {}
    names: dict[str, str] = {}
    faults: list[str] = []
    for file, text in pack.card_files():
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            faults.append(f"{pack.game}/{file}: not valid TOML: {error}")
            continue
        for card_id, table in tables.items():
            card, problems = _read_card(card_id, table, kind, check)
            if card is not None:
                if card_id in cards:
                    problems.append(("id", "another file has a card with this id; rename one"))
                elif (other := names.setdefault(card.name.casefold(), card_id)) != card_id:
                    problems.append(("name", f"card '{other}' has this name too; rename one"))
                cards[card_id] = card
            faults += [f"{pack.game}/{file}: card '{card_id}': field '{field}': {why}" for field, why in problems]
    if faults:
        raise PackError(faults)
    return cards


def _read_card(
    card_id: str, table: object, kind: type[C] | Any, check: Callable[[C], Iterable[tuple[str, str]]]
) -> tuple[C | None, list[tuple[str, str]]]:
    if not isinstance(table, dict):
        return None, [(card_id, "stands outside any card; put it under a [card-id] heading")]
    if not _CARD_ID.fullmatch(card_id) or len(card_id) > 40:
        return None, [("id", "use at most 40 lower-case letters, digits and hyphens in the heading")]
    try:
        card: C = msgspec.convert({**table, "id": card_id}, kind)
    except msgspec.ValidationError as error:
        return None, [_locate(error)]
    return card, list(check(card))


def _locate(error: msgspec.ValidationError) -> tuple[str, str]:
    """Split msgspec's message into the field's path and the problem."""
    problem, _, path = str(error).partition(" - at `$")
    parts = [path.strip(".`")]
    if named := re.search(r"(unknown|missing required) field `(.+)`", problem):
        parts.append(named[2])
        problem = "no such field; check its spelling" if named[1] == "unknown" else "is missing"
    return ".".join(filter(None, parts)), problem.replace("`", "'")
