"""From each stored format of views and events to the next. Format 1 held English, which is read back into ids."""

import re
from typing import Any

_LASTING = re.compile(r"(.*?)(?: (this turn)| through turn (\d+))?")
_STAT = re.compile(r"([+-]\d+) (ATK|DEF|HP)")
_NAMED = re.compile(r"(\D+?)(?: (\d+)(?:-(\d+))?)?")


def view_from_1(view: dict[str, Any]) -> dict[str, Any]:
    for side in view["sides"]:
        for fighter in (slot["fighter"] for slot in side["slots"] + side["realms"] if "fighter" in slot):
            fighter["keywords"] = [_trait(words) for words in fighter.get("keywords", ())]
            notes = [_lasting(note) for note in fighter.pop("notes", ())]
            fighter["frost"] = [until for gives, until in notes if gives == "slot Frozen"]
            fighter["lasting"] = [
                {"gives": _traits(gives), "until": until} for gives, until in notes if gives != "slot Frozen"
            ]
    return view


def event_from_1(event: list[Any]) -> list[Any]:
    kind, seat, facts, secret = event
    if kind in ("bonus", "berserk", "frost"):
        slot, card, words = facts
        gives, until = _lasting(words)
        facts = [slot, card, until, *(fact for name, numbers in _traits(gives) for fact in (name, *numbers))]
    return [kind, seat, facts, secret]


def _lasting(words: str) -> tuple[str, str | int]:
    """Such as "+10 ATK, half damage through turn 7"."""
    gives, this_turn, turn = _parts(_LASTING, words)
    return gives, "turn-ends" if this_turn else int(turn) if turn else "it-leaves"


def _traits(words: str) -> list[list[Any]]:
    return [_trait(part) for part in words.split(", ") if part]


def _trait(words: str) -> list[Any]:
    if stat := _STAT.fullmatch(words):
        return [stat[2].lower(), [int(stat[1])]]
    name, low, high = _parts(_NAMED, words)
    numbers = [low, high or low] if name == "Taunt" else [low] if low else []
    return [name.lower().replace(" ", "-"), [int(number) for number in numbers]]


def _parts(pattern: re.Pattern[str], words: str) -> tuple[str, ...]:
    if found := pattern.fullmatch(words):
        return found.groups("")
    raise ValueError("a label that format 1 never held")
