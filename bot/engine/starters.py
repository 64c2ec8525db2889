"""Starter, published and field decks: lists whose first two comment lines give a name and a line on how it plays.

Comment lines that begin with a language's code, as in "# pt: Corte Oca", give the same two in that language.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from bot.engine.cards import CardInfo, Deck, added_cards
from bot.engine.decklist import read_decklist
from bot.engine.game import Game
from bot.engine.packs import FIELD_FOLDER, OWN, Pack, refuse
from bot.text import languages

_TRANSLATED = re.compile(r"([a-z]{2}(?:_[A-Z]{2})?): *(\S.*)")


@dataclass(frozen=True)
class Starter:
    key: str
    """The file's name without its ending, in lower case."""
    name: str
    about: str
    deck: Deck
    translations: Mapping[str, list[str]] = field(default_factory=dict)
    """By language, its name and perhaps its line. Those of bundled decks are in the catalogues."""


def load_starters(pack: Pack, game: Game[Any]) -> dict[str, Starter]:
    """A stored pack loses the lists that are refused today. Its duels keep their own decks."""
    starters, found = _read(pack.deck_files(), game, game.catalogue)
    faults = [f"{pack.game}/{fault}" for fault in found]
    if not faults and all(game.deck_faults(starter.deck, {}) for starter in starters.values()):
        faults.append(f"{pack.game}/decks: there is no starter deck for a plain duel; add a list that ends in .txt")
    refuse(pack, faults)
    return starters


def load_published(pack: Pack, game: Game[Any]) -> dict[str, Starter]:
    """The decks of the game's publisher, by key, without those that an operator's cards or rules do not allow.

    Those are no fault, as the pack may be older than they are. Nor is a starter that has the key of one: it stays.
    """
    taken = {_key(file) for file, _ in pack.deck_files()}
    files = sorted((file, text) for file, text in pack.published_files() if _key(file) not in taken)
    return _read(files, game, _bundled_cards(pack, game))[0] if files else {}


def load_field(pack: Pack, game: Game[Any]) -> dict[str, Starter]:
    """The strong built decks by key, without those that cannot be played.

    One whose key a starter or a published deck has is kept as `field/KEY`.
    """
    if not (files := sorted(pack.field_files())):
        return {}
    own = any(file.startswith(OWN) for file, _ in files)
    decks, _ = _read(files, game, game.catalogue if own else _bundled_cards(pack, game))
    taken = {_key(file) for file, _ in (*pack.deck_files(), *pack.published_files())}
    kept = (replace(one, key=FIELD_FOLDER + key) if key in taken else one for key, one in decks.items())
    return {one.key: one for one in kept}


def own_field_faults(pack: Pack, game: Game[Any]) -> list[str]:
    """Why `load_field` leaves out lists of the operator's. A bundled one that their cards forbid is no fault."""
    files = sorted((file, text) for file, text in pack.field_files() if file.startswith(OWN))
    return [f"{pack.game}/{fault}" for fault in _read(files, game, game.catalogue)[1]]


def bundled_lists(pack: Pack, game: Game[Any]) -> list[Starter]:
    """The starters, an operator's included, then the published decks, each by key. It leaves faults to others.

    It needs only the game's `catalogue` and `deck_faults`.
    """
    starters, _ = _read(pack.deck_files(), game, game.catalogue)
    return [*(starters[key] for key in sorted(starters)), *load_published(pack, game).values()]


def _bundled_cards(pack: Pack, game: Game[Any]) -> dict[str, CardInfo]:
    """An operator's card may have taken a bundled card's name, which then still answers to its id."""
    added = added_cards(pack)
    return {key: card for key, card in game.catalogue.items() if key not in added}


def _key(file: str) -> str:
    return PurePosixPath(file).stem.lower()


def _read(
    files: Iterable[tuple[str, str]], game: Game[Any], catalogue: Mapping[str, CardInfo]
) -> tuple[dict[str, Starter], list[str]]:
    """The lists that can be played, and the faults of the others."""
    decks: dict[str, Starter] = {}
    faults: list[str] = []
    for file, text in files:
        key = _key(file)
        comments = [line.lstrip("# ").strip() for line in text.splitlines() if line.startswith("#")]
        reading = read_decklist(text, catalogue)
        if found := reading.faults or game.faults_in_every_format(reading.deck):
            faults += [f"{file}: {fault}" for fault in found]
        else:
            decks[key] = _starter(key, comments or [key], reading.deck)
    return decks, faults


def _starter(key: str, comments: list[str], deck: Deck) -> Starter:
    about: list[str] = []
    translations: dict[str, list[str]] = {}
    for comment in comments[1:]:
        if (line := _TRANSLATED.fullmatch(comment)) and line[1] in languages.available():
            translations.setdefault(line[1], []).append(line[2])
        else:
            about.append(comment)
    return Starter(key, comments[0], "".join(about[:1]), deck, translations)
