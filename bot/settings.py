"""Settings, from the environment and `.env`."""

import difflib
import errno
import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot import env_file
from bot.text import clip

PREFIX = "DUELHALL_"
NAMES = (
    "DISCORD_TOKEN",
    "DUELHALL_DB",
    "DUELHALL_SHARDS",
    "DUELHALL_EDIT_DELAY",
    "DUELHALL_PACKS",
    "DUELHALL_PAINTERS",
)
FOR_TESTS = {
    "DUELHALL_TEST_SEED": "whoever knows it knows every hand",
    "DUELHALL_TEST_SPEED": "it cuts the players' time short",
    "DUELHALL_TEST_TIMEOUT": "it changes how long Discord may take",
}
MOST_SHARDS, MOST_PAINTERS = 10_000, 256
LONGEST_SHOWN = 20
"""Of a wrong value. A longer one could be a token."""
_MOST_DIGITS = 100


class SettingsError(ValueError):
    """Says which setting is wrong and what it takes."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = Path("duelhall.db")
    shards: int = 1
    edit_delay: float = 2.0
    packs: Path | None = None
    clocks: bool = True
    """Off in the playground, where one person plays both sides."""
    dms: bool = True
    """Off in the playground, which shows one channel."""
    seed: int | None = field(default=None, repr=False)
    """For tests: every deal and the computer's thinking follow from it. Whoever knows it knows every hand."""
    speed: float = 1.0
    """For tests: live clocks, outage probes and a troubled panel's grace are so many times shorter."""
    request_timeout: float | None = None
    """For tests: the seconds that Discord may take to answer."""
    painters: int = 0
    """The processes that draw boards. With none, threads do: a process would run an unguarded main script again."""
    playground: bool = False
    """There a tournament can be filled with computer players, and a match is played in its channel if that is free."""

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        delay = _number(given, "DUELHALL_EDIT_DELAY", 0, 60, " of seconds")
        return cls(
            token=given.get("DISCORD_TOKEN", ""),
            database=_path(given, "DUELHALL_DB") or cls.database,
            packs=_path(given, "DUELHALL_PACKS"),
            shards=_whole(given, "DUELHALL_SHARDS", 1, MOST_SHARDS) or cls.shards,
            edit_delay=cls.edit_delay if delay is None else delay,
            painters=_whole(given, "DUELHALL_PAINTERS", 0, MOST_PAINTERS) or cls.painters,
            seed=_whole(given, "DUELHALL_TEST_SEED", 0, 10**_MOST_DIGITS),
            speed=_number(given, "DUELHALL_TEST_SPEED", 1, 1000) or cls.speed,
            request_timeout=_number(given, "DUELHALL_TEST_TIMEOUT", 0.1, 60, " of seconds"),
        )


def environment(only: str | None = None) -> dict[str, str]:
    """The process's environment over the `.env` file of the current folder.

    Raises `SettingsError` if the file spoils a setting. A command that needs `only` one is not stopped by the others.
    """
    environ, faults, _ = survey()
    if told := [fault.text for fault in faults if only is None or fault.setting in (None, only)]:
        raise SettingsError("\n".join(told))
    return environ


def survey() -> tuple[dict[str, str], list[env_file.Fault], list[str]]:
    """As much of `environment` as can be read, what is wrong with the rest, and what is ignored."""
    saved = env_file.read((*NAMES, *FOR_TESTS))
    spoiled = {fault.setting for fault in saved.faults}
    sound = [(name, value) for name, value in saved.values.items() if name not in spoiled]
    environ = {name: value for name, value in [*sound, *os.environ.items()] if value}
    return environ, saved.faults, [*saved.doubts, *filter(None, map(_misspelling, sorted(environ)))]


def _misspelling(name: str) -> str | None:
    if name in NAMES or name in FOR_TESTS:
        return None
    if name.upper().startswith(PREFIX):
        # Compared without the prefix, which would make every name look alike.
        known = {each.partition("_")[2]: each for each in NAMES} | {"DATABASE": "DUELHALL_DB"}
        close = [known[it] for it in difflib.get_close_matches(name.upper().removeprefix(PREFIX), known, 1)]
    elif not (close := difflib.get_close_matches(name.upper(), NAMES, 1, 0.85)):
        return None
    hint = f"Did you mean {close[0]}?" if close else "Remove it; .env.example lists the settings."
    return f"{clip(name, 40)} is not a setting, and is ignored. {hint}"


def _path(given: Mapping[str, str], name: str) -> Path | None:
    if name not in given:
        return None
    text, token = given[name], given.get("DISCORD_TOKEN", "")
    if len(token) > LONGEST_SHOWN and token in text:
        raise SettingsError(f"{name} holds the bot's token. Set it to a path, and keep the token in DISCORD_TOKEN.")
    if any(character < " " for character in text):
        raise SettingsError(rf"{name} holds a control character, perhaps from a \n or \t. Write / for \ in the path.")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises for an unknown user)
    try:
        path.stat()
    except UnicodeEncodeError:
        raise SettingsError(f"{name} has a letter that this locale's file names lack. Set LANG=C.UTF-8.") from None
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG:
            raise SettingsError(f"{name} is too long for a path. Give a shorter one.") from None
        if text.startswith("~") and str(path).startswith("~"):
            raise SettingsError(f"{name} begins with the home folder of an unknown user. Give the full path.") from None
    return path


def _whole(given: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    if name not in given:
        return None
    text = given[name]
    if not (text.isdecimal() and len(text) <= _MOST_DIGITS and least <= int(text) <= most):
        raise SettingsError(f"{name} is {_shown(text)}. Set it to a whole number from {least} to {most:.6g}.")
    return int(text)


def _number(given: Mapping[str, str], name: str, least: float, most: float, unit: str = "") -> float | None:
    if name not in given:
        return None
    try:
        value = float(given[name])
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise SettingsError(f"{name} is {_shown(given[name])}. Set it to a number{unit} from {least} to {most}.")
    return value


def _shown(value: str) -> str:
    return repr(value) if len(value) <= LONGEST_SHOWN else f"{len(value):,} characters long"
