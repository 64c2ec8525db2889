"""Where a run's lists and picture go. Paths are checked before the work, and a failed write loses no list."""

import itertools
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bot.terminal.common import Refusal


def unused_path(stem: str, ending: str = "") -> Path:
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not os.path.lexists(path := Path(name + ending)))


def check_picture(path: Path) -> None:
    if path.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
        raise Refusal(f"Cannot write '{path}': it is a folder or is read-only. Name another file with --out.")
    if not path.exists():
        _check_writable(path.parent, "Name another file with --out.")


def check_lists(folder: Path) -> None:
    way_out = "Name a new or empty folder with --lists."
    if not os.path.lexists(folder) and not folder.parent.is_dir():
        raise Refusal(f"There is no folder '{folder.parent}' to make '{folder.name}' in. {way_out}")
    if os.path.lexists(folder) and not folder.is_dir():
        raise Refusal(f"'{folder}' is not a folder. {way_out}")
    if folder.exists() and any(path.suffix.lower() == ".txt" for path in folder.iterdir()):
        raise Refusal(f"'{folder}' holds deck lists already. {way_out}")
    _check_writable(folder if folder.exists() else folder.parent, way_out)


def _check_writable(folder: Path, way_out: str) -> None:
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refusal(f"Cannot write in '{folder}': {error.strerror}. {way_out}") from None


def write_lists(lists: Mapping[str, str], folder: Path) -> None:
    """`lists` has the texts by their files' names. If one cannot be written, the refusal holds them all."""
    try:
        folder.mkdir(exist_ok=True)
        for name, text in lists.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        problem = f"Cannot write the lists into '{folder}': {error.strerror}. Copy them from above."
        raise Refusal("\n".join([*lists.values(), problem])) from None
    print(f"Wrote the lists into {folder}", file=sys.stderr)
