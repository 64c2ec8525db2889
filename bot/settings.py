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

    @classmethod
    def read(cls, environ: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        shards = given.get("DUELHALL_SHARDS", str(cls.shards))
        if not shards.isdecimal() or int(shards) < 1:
            raise SettingsError(f"DUELHALL_SHARDS is {shards!r}. Set it to a whole number from 1 up.")
        return cls(
            token=given.get("DISCORD_TOKEN", ""),
            database=Path(given.get("DUELHALL_DB", cls.database)).expanduser(),
            packs=Path(given["DUELHALL_PACKS"]).expanduser() if "DUELHALL_PACKS" in given else None,
            shards=int(shards),
            edit_delay=_seconds("DUELHALL_EDIT_DELAY", given.get("DUELHALL_EDIT_DELAY", str(cls.edit_delay))),
        )


def environment() -> dict[str, str]:
    """The process's environment over the `.env` file of the current folder."""
    try:
        saved = dotenv_values(".env", encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise SettingsError(f".env cannot be read ({error}). Save it as UTF-8 text that this user may read.") from None
    return {name: value for name, value in [*saved.items(), *os.environ.items()] if value}


def _seconds(name: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 60:
        raise SettingsError(f"{name} is {text!r}. Set it to a number of seconds from 0 to 60.")
    return value
