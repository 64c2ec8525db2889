"""Checking the environment and `.env`."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path

from bot.settings import Settings, SettingsError, environment
from bot.terminal.checks.findings import Findings, Level, exposure
from bot.terminal.hosting import setting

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


def readable_environment() -> tuple[dict[str, str], str | None]:
    """As much as can be read, and what is wrong with the rest."""
    try:
        return environment(), None
    except SettingsError as error:
        return dict(os.environ), str(error)


def usable(environ: Mapping[str, str], name: str) -> Settings | None:
    """None if that setting is wrong."""
    try:
        return setting(environ, name)
    except SettingsError:
        return None


def check(environ: Mapping[str, str], unreadable: str | None) -> Findings:
    faults = [unreadable] if unreadable else []
    for name in NAMES:
        try:
            setting(environ, name)
        except SettingsError as error:
            faults.append(str(error))
    yield from ((Level.PROBLEM, fault) for fault in faults)
    if not faults:
        given = [name for name in NAMES if environ.get(name, "").strip()]
        yield Level.OK, f"Set: {', '.join(given)}." if given else "All are at their defaults."
    for name in sorted(environ):
        if name in FOR_TESTS:
            yield Level.PROBLEM, f"{name} is for tests: {FOR_TESTS[name]}. Remove it."
        elif name.upper().startswith(PREFIX) and name not in NAMES:
            yield Level.WARNING, f"{name} is not a setting, and is ignored. {_hint(name)}"
    yield from exposure([Path(".env")])


def _hint(name: str) -> str:
    """Compared without the prefix, which would make every name look alike."""
    known = {each.partition("_")[2]: each for each in NAMES} | {"DATABASE": "DUELHALL_DB"}
    close = difflib.get_close_matches(name.upper().removeprefix(PREFIX), known, 1)
    return f"Did you mean {known[close[0]]}?" if close else "Remove it; .env.example lists the settings."
