"""Checking the environment and `.env`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bot.settings import FOR_TESTS, NAMES, Settings, SettingsError
from bot.terminal.checks.findings import Findings, Level, exposure
from bot.terminal.hosting import setting


def usable(environ: Mapping[str, str], name: str) -> Settings | None:
    """None if that setting is wrong."""
    try:
        return setting(environ, name)
    except SettingsError:
        return None


def check(environ: Mapping[str, str], unreadable: Sequence[str], ignored: Sequence[str]) -> Findings:
    faults = list(unreadable)
    for name in NAMES:
        try:
            setting(environ, name)
        except SettingsError as error:
            faults.append(str(error))
    yield from ((Level.PROBLEM, fault) for fault in faults)
    if not (faults or ignored):
        given = [name for name in NAMES if environ.get(name, "").strip()]
        yield Level.OK, f"Set: {', '.join(given)}." if given else "All are at their defaults."
    for name in sorted(environ):
        if name in FOR_TESTS:
            yield Level.PROBLEM, f"{name} is for tests: {FOR_TESTS[name]}. Remove it."
    yield from ((Level.WARNING, text) for text in ignored)
    yield from exposure([Path(".env")])
