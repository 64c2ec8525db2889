"""The games' own options, as options of a slash command."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from discord import app_commands

from bot.duels.refusals import Refusal
from bot.games import registry
from bot.games.edition import Edition

Callback = TypeVar("Callback", bound=Callable[..., Awaitable[None]])
_RANGE: Any = app_commands.Range  # its bounds are known only at run time


def offered(callback: Callback) -> Callback:
    """Put every game's options in the place of a command's `**given`, where discord.py looks for parameters."""
    signature = inspect.signature(callback)
    parameters = [one for one in signature.parameters.values() if one.kind is not one.VAR_KEYWORD]
    for game in (registry.bundled(key).game for key in registry.KEYS):
        for option in game.options:
            kind: Any = str
            if isinstance(option.values, range):
                kind = _RANGE[int, option.values[0], option.values[-1]]
            else:
                choices = [app_commands.Choice(name=label, value=value) for value, label in option.values.items()]
                app_commands.choices(**{option.name: choices})(callback)
            app_commands.describe(**{option.name: f"{game.title}: {option.about}"})(callback)
            parameters.append(
                inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            )
    callback.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return callback


def read(
    editions: Mapping[str, Edition], key: str | None, given: Mapping[str, str | int | None], default: str
) -> tuple[str, dict[str, str | int]]:
    """The game and its options. Setting an option of one game is as good as naming that game."""
    options = {name: value for name, value in given.items() if value is not None}
    owners = {option.name: edition.game for edition in editions.values() for option in edition.game.options}
    key = key or next((owners[name].key for name in options), default)
    for name in options:
        if owners[name].key != key:
            raise Refusal(f"`{name}` is an option of {owners[name].title}. Leave it out, or choose that game.")
    return key, options
