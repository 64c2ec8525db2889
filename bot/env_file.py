"""Reading `.env`, and finding what python-dotenv would skip or change in silence. No message quotes a value."""

import io
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

_OURS = re.compile(r"DUELHALL|DISCORD_?TOKEN", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_NETWORK_PATH = re.compile(r"""=\s*["']\\\\[^\\]+\\[^\\]""")
"""In quotes, its two leading backslashes become one."""
_SHELL_VARIABLE = re.compile(r"\$(\w+)|%(\w+)%")


@dataclass(frozen=True)
class Fault:
    text: str
    setting: str | None = None
    """The one that it spoils. None if it could be any."""


@dataclass
class EnvFile:
    values: dict[str, str | None] = field(default_factory=dict, repr=False)
    faults: list[Fault] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """What may be a mistake, or another program's business."""


def read(settings: Collection[str]) -> EnvFile:
    """Of the current folder. `settings` are the names whose values matter."""
    path, advice = Path(".env"), "Save it as UTF-8 text that this user may read."
    try:
        text = path.read_text("utf-8-sig") if path.exists() and not path.is_dir() else ""
    except (OSError, UnicodeDecodeError) as error:
        return EnvFile(faults=[Fault(f".env cannot be read ({error}). {advice}")])
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        return EnvFile(faults=[Fault(f".env line {line} holds a NUL byte. {advice}")])
    found, known, readable = EnvFile(), set(os.environ), []
    bindings = list(parse_stream(io.StringIO(text)))
    last = {binding.key: binding for binding in bindings}
    for binding in bindings:
        key, written = binding.key, binding.original.string
        line = binding.original.line + written.removesuffix(written.lstrip()).count("\n")
        if binding.error or (key is not None and binding.value is None and key not in settings):
            _note_unreadable(found, line, written, settings)
            continue
        readable.append(written)
        if key is None:
            continue
        if key in settings and last[key] is binding and not os.environ.get(key):
            for is_fault, problem in _misreadings(binding, known):
                said = f".env line {line}: {key} {problem}"
                if is_fault:
                    found.faults.append(Fault(said, key))
                else:
                    found.doubts.append(said)
        known.add(key)
    found.values = dotenv_values(stream=io.StringIO("".join(readable)))
    return found


def _note_unreadable(found: EnvFile, line: int, written: str, settings: Collection[str]) -> None:
    advice = "Write it as NAME=value with any quote closed, or put # before it."
    if not _OURS.search(written):
        found.doubts.append(f".env line {line} cannot be read, and is ignored. {advice}")
    elif len(named := [name for name in settings if name in written]) == 1:
        found.faults.append(Fault(f".env line {line}, with {named[0]}, cannot be read. {advice}", named[0]))
    else:
        found.faults.append(Fault(f".env line {line} cannot be read. {advice}"))


def _misreadings(binding: Binding, known: Collection[str]) -> Iterator[tuple[bool, str]]:
    """Each with whether it is certain to be wrong."""
    value, written = binding.value or "", binding.original.string.strip()
    if "\n" in written:
        yield True, "runs on into the next line. Close its quote."
    elif ("\\" in written and _CONTROL.search(value)) or _NETWORK_PATH.search(written):
        yield True, r"is in quotes, where \n, \b, \\ and the like are escapes. Take the quotes off, or write / for \."
    parts = list(parse_variables(value))
    for part in parts:
        if isinstance(part, Variable) and part.default is None and part.name not in known:
            # A token may have been pasted between the braces.
            name = f"${{{part.name}}}" if part.name.isidentifier() else "a ${…}"
            yield len(parts) > 1, f"uses {name}, which is not set. Set it, or write the value out."
    for name in ("".join(match) for match in _SHELL_VARIABLE.findall(value)):
        if name in known:
            yield True, f"names the variable {name} in a way that is not expanded. Write ${{{name}}}."
