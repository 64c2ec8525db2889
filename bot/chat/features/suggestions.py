"""Autocomplete's choices, and knowing one again when a client submits its label instead of its value."""

from collections.abc import Iterable

from discord import app_commands

from bot.chat.screens.markdown import plain
from bot.text import clip

LONGEST_LABEL = 100


class Suggestion(app_commands.Choice[str]):
    def __init__(self, value: str, name: str, *details: str) -> None:
        super().__init__(name=clip(" · ".join([name, *details]), LONGEST_LABEL), value=value)
        self.stem = f"{name} · {details[0].partition(' · ')[0]}"
        """What stays of the label when details such as a deck's size change."""


def value_of(typed: str, suggestions: Iterable[Suggestion]) -> str:
    """What was typed, unless that is one of their labels."""
    if " · " not in typed:
        return typed
    label = plain(typed)
    fitting = [it for it in suggestions if label == plain(it.name) or f"{label} · ".startswith(f"{plain(it.stem)} · ")]
    best = max(fitting, key=lambda it: (label == plain(it.name), len(it.stem)), default=None)
    return best.value if best else typed
