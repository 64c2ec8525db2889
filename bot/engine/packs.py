"""A pack is one game's card files as text. A duel keeps the pack that it started with."""

import codecs
import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar

import msgspec

from bot.engine.formats import Upgrades

RULES_FILE = "rules.toml"
DECKS_FOLDER = "decks/"
PUBLISHED_FOLDER = "published/"
FIELD_FOLDER = "field/"
OWN = "own/"
"""Stands before the names of an operator's files, which lie over the bundled ones."""


class PackError(ValueError):
    """Every mistake found in a pack, one a line."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(self.faults))


class Pack(msgspec.Struct, frozen=True):
    game: str
    files: dict[str, str]
    """Text by relative path: `rules.toml`, card files (`*.toml`) and deck lists (`*.txt`, in their folders)."""

    upgrades: ClassVar[Upgrades] = {}

    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self, order="sorted")).hexdigest()

    def card_files(self) -> Iterator[tuple[str, str]]:
        return (
            (name, text)
            for name, text in self.files.items()
            if name.lower().endswith(".toml") and name.removeprefix(OWN) != RULES_FILE
        )

    def deck_files(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, text in self.files.items() if name.removeprefix(OWN).startswith(DECKS_FOLDER))

    def published_files(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, text in self.files.items() if name.startswith(PUBLISHED_FOLDER))

    def field_files(self) -> Iterator[tuple[str, str]]:
        return ((name, text) for name, text in self.files.items() if name.removeprefix(OWN).startswith(FIELD_FOLDER))


class StoredPack(Pack, frozen=True):
    """A pack that duels were started with. It passed the checks of its day, and later ones do not judge it."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pack) and (self.game, self.files) == (other.game, other.files)

    def __ne__(self, other: object) -> bool:
        return not self == other


def refuse(pack: Pack, faults: Iterable[str]) -> None:
    """Raises `PackError` if there are faults. Pass a generator: for a stored pack it is never run."""
    if not isinstance(pack, StoredPack) and (found := list(faults)):
        raise PackError(found)


def read_pack(game: str, folder: Path) -> Pack:
    patterns = ("*.toml", f"{DECKS_FOLDER}*.txt", f"{PUBLISHED_FOLDER}*.txt", f"{FIELD_FOLDER}*.txt")
    paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return Pack(game, {path.relative_to(folder).as_posix(): read_text(path) for path in paths})


def read_text(path: Path) -> str:
    """UTF-8, or the UTF-16 that Windows calls Unicode. Older encodings cannot be told apart, so they are refused."""
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise PackError([f"{path}: cannot be read: {error.strerror}"]) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise PackError([f"{path}: line {line} is not UTF-8; save the file with the encoding UTF-8"]) from None
    if "\0" in text:
        raise PackError([f"{path}: is not plain text; save the file with the encoding UTF-8"])
    return text.replace("\r\n", "\n").replace("\r", "\n")
