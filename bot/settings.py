"""Settings, from the environment and `.env`."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values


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

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        shards, delay = _whole(given, "DUELHALL_SHARDS", 1), _number(given, "DUELHALL_EDIT_DELAY", 0, 60, " of seconds")
        return cls(
            token=given.get("DISCORD_TOKEN", ""),
            database=Path(given.get("DUELHALL_DB", cls.database)).expanduser(),
            packs=Path(given["DUELHALL_PACKS"]).expanduser() if "DUELHALL_PACKS" in given else None,
            shards=shards or cls.shards,
            edit_delay=cls.edit_delay if delay is None else delay,
            painters=_whole(given, "DUELHALL_PAINTERS", 0) or cls.painters,
            seed=_whole(given, "DUELHALL_TEST_SEED", 0),
            speed=_number(given, "DUELHALL_TEST_SPEED", 1, 1000) or cls.speed,
            request_timeout=_number(given, "DUELHALL_TEST_TIMEOUT", 0.1, 60, " of seconds"),
        )


def environment() -> dict[str, str]:
    """The process's environment over the `.env` file of the current folder."""
    try:
        saved = dotenv_values(".env", encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise SettingsError(f".env cannot be read ({error}). Save it as UTF-8 text that this user may read.") from None
    return {name: value for name, value in [*saved.items(), *os.environ.items()] if value}


def _whole(given: Mapping[str, str], name: str, least: int) -> int | None:
    if name not in given:
        return None
    if not given[name].isdecimal() or int(given[name]) < least:
        raise SettingsError(f"{name} is {given[name]!r}. Set it to a whole number from {least} up.")
    return int(given[name])


def _number(given: Mapping[str, str], name: str, least: float, most: float, unit: str = "") -> float | None:
    if name not in given:
        return None
    try:
        value = float(given[name])
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise SettingsError(f"{name} is {given[name]!r}. Set it to a number{unit} from {least} to {most}.")
    return value
