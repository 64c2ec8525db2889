"""A pack is one game's card files as text. A duel keeps the pack that it started with."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

RULES_FILE = "rules.toml"
DECKS_FOLDER = "decks/"


class Pack(msgspec.Struct, frozen=True):
    game: str
    files: dict[str, str]
    """Text by relative path: `rules.toml`, card files (`*.toml`) and starter decks (`decks/*.txt`)."""

    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self, order="sorted")).hexdigest()

    def card_files(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, text in self.files.items() if name.endswith(".toml") and name != RULES_FILE)

    def deck_files(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, text in self.files.items() if name.startswith(DECKS_FOLDER))


def read_pack(game: str, folder: Path) -> Pack:
    paths = sorted(folder.glob("*.toml")) + sorted(folder.glob(f"{DECKS_FOLDER}*.txt"))
    return Pack(game, {path.relative_to(folder).as_posix(): path.read_text("utf-8-sig") for path in paths})
