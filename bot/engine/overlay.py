"""An operator's folder, laid over the bundled cards."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import msgspec

from bot.engine.mistakes import mistakes, suggestion
from bot.engine.packs import DECKS_FOLDER, FIELD_FOLDER, OWN, PUBLISHED_FOLDER, RULES_FILE, Pack, PackError, read_text
from bot.engine.toml import read_toml

PACK_FILE = "pack.toml"
ART_FOLDER = "art"
_MEANT_AS_LISTS = ("", ".csv", ".toml", ".rtf", ".docx")


class Keeping(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What `pack.toml` holds. Without the bundled cards, their decks go too."""

    bundled_cards: bool = True
    bundled_decks: bool = True


def entries(folder: Path) -> list[Path]:
    """What a folder holds, without what editors, archivers and version control leave there."""
    try:
        found = sorted(folder.iterdir())
    except OSError as error:
        raise PackError([f"{folder}: cannot be read: {error.strerror}"]) from None
    return [path for path in found if not path.name.startswith((".", "_", "~"))]


def folder_faults(packs: Path, games: Sequence[str]) -> list[str]:
    """What stands in the operator's folder and belongs to no game. Raises `PackError` if there is no such folder."""
    named = ", ".join(games)
    if not packs.is_dir():
        raise PackError([f"{packs}: there is no such folder; name the one that holds a folder for each game ({named})"])
    faults = []
    for path in entries(packs):
        if path.is_dir() and path.name not in games:
            hint = suggestion(path.name.split()[0].split("-")[0], games, f"name it one of {named}")
            faults.append(f"{path}: no game has this name; {hint}")
        elif not path.is_dir() and (path.suffix.lower() in (".toml", ".png", ".jpg") or path.name in games):
            faults.append(f"{path}: belongs to no game; move it into a folder named one of {named}")
    return faults


def lay_over(bundled: Pack, folder: Path) -> tuple[Pack, list[str]]:
    """One pack with all the text of both, and a fault for each of the folder's files that had to be left out.

    The faults of its field are not among them, as the bot runs without those lists: `own_field` gives them.
    """
    paths, faults = _text_files(folder)
    own: dict[str, str] = {}
    for name, path in paths.items():
        try:
            own[name] = read_text(path)
        except PackError as error:
            faults += error.faults
    try:
        keeping = _keeping(own.pop(PACK_FILE, ""), folder / PACK_FILE)
    except PackError as error:
        raise PackError([*faults, *error.faults]) from None
    own |= own_field(folder)[0]
    kept = {RULES_FILE: bundled.files[RULES_FILE]}
    if keeping.bundled_cards:
        kept |= bundled.card_files()
        if keeping.bundled_decks:
            replaced = {name.lower() for name in own}
            kept |= {name: text for name, text in bundled.deck_files() if name not in replaced}
            kept |= bundled.published_files()
            if not (folder / FIELD_FOLDER).is_dir():
                kept |= bundled.field_files()
    return Pack(bundled.game, kept | {OWN + name: text for name, text in own.items()}), faults


def own_field(folder: Path) -> tuple[dict[str, str], list[str]]:
    """The lists in a game's `field` folder by their names in the pack, and a fault for each that was left out."""
    lists: dict[str, str] = {}
    faults: list[str] = []
    try:
        paths = entries(folder / FIELD_FOLDER) if (folder / FIELD_FOLDER).is_dir() else []
    except PackError as error:
        return {}, list(error.faults)
    for path in paths:
        if path.suffix.lower() == ".txt":
            try:
                lists[FIELD_FOLDER + path.name] = read_text(path)
            except PackError as error:
                faults += error.faults
        elif path.is_dir():
            faults.append(f"{path}: this folder is not read; move its lists up into {path.parent}")
        elif path.suffix.lower() in _MEANT_AS_LISTS:
            faults.append(f"{path}: is not read; a field deck is a plain list whose name ends in .txt")
    return lists, faults


def retold(fault: str, game: str, folder: Path) -> str:
    """A fault of a merged pack, beginning with the path of the operator's file where it lies in one."""
    where, _, rest = fault.partition(": ")
    file = where.removeprefix(game).lstrip("/")
    if file.startswith(OWN) or not PurePosixPath(file).suffix:
        return f"{folder / file.removeprefix(OWN)}: {rest}"
    if file.startswith(DECKS_FOLDER):
        way_out = f"replace it with {folder / file}, or set bundled_decks = false in {folder / PACK_FILE}"
    else:
        way_out = f"set it in {folder / RULES_FILE}" if file == RULES_FILE else f"replace the card in {folder}"
    return f"bundled {where}: {rest} ({way_out})"


def _text_files(folder: Path) -> tuple[dict[str, Path], list[str]]:
    """Paths by their names in the pack, and a fault for each file that looks as if it was meant to be read."""
    paths: dict[str, Path] = {}
    faults = []
    for path in entries(folder):
        name = path.name.lower()
        if path.is_dir() and f"{path.name}/" == DECKS_FOLDER:
            for deck in entries(path):
                if deck.suffix.lower() == ".txt":
                    paths[DECKS_FOLDER + deck.name] = deck
                elif deck.suffix.lower() in _MEANT_AS_LISTS:
                    faults.append(f"{deck}: is not read; a starter deck is a plain list whose name ends in .txt")
        elif path.is_dir() and f"{path.name}/" == PUBLISHED_FOLDER:
            faults.append(f"{path}: this folder is not read; remove it, or move its lists into {folder / DECKS_FOLDER}")
        elif path.is_dir() and path.name not in (ART_FOLDER, FIELD_FOLDER[:-1]):
            known = (DECKS_FOLDER[:-1], FIELD_FOLDER[:-1], ART_FOLDER)
            hint = suggestion(name, known, f"move its card files up into {folder}")
            faults.append(f"{path}: this folder is not read; {hint}")
        elif name.endswith(".toml"):
            paths[name if name in (RULES_FILE, PACK_FILE) else path.name] = path
        elif name.endswith(".toml.txt"):
            faults.append(f"{path}: is not read; take the .txt off its name")
        elif name.endswith(".txt") and not name.startswith(("readme", "licen", "credits", "notes")):
            faults.append(f"{path}: is not read; move a starter deck into {folder / DECKS_FOLDER}")
    return paths, faults


def _keeping(text: str, path: Path) -> Keeping:
    table = read_toml(text, str(path))
    if faults := [f"{path}: field '{field}': {problem}" for field, problem in mistakes(table, Keeping)]:
        raise PackError([*faults, f"{path}: takes only bundled_cards and bundled_decks; cards go into other files"])
    return msgspec.convert(table, Keeping)
