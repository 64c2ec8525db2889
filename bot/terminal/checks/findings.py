"""What a check reports, and the wording that several share."""

import enum
import shlex
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path


class Level(enum.StrEnum):
    OK = "ok"
    NOTE = "note"
    WARNING = "warning"
    """The bot runs, and something deserves attention."""
    PROBLEM = "problem"
    """The bot cannot start, or would lose something."""


Findings = Iterator[tuple[Level, str]]


def exposure(paths: Iterable[Path]) -> Findings:
    """Windows has no modes to judge by."""
    exposed = [str(path) for path in paths if path.is_file() and path.stat().st_mode & 0o066]
    if exposed and sys.platform != "win32":
        yield Level.WARNING, f"Other users can read or change {exposed[0]}. Run: chmod 600 {shlex.join(exposed)}"
