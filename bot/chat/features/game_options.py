"""The games' own options, as options of a slash command. Games whose options have one name share that option."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

from discord import app_commands

from bot.chat.api.content import MENU_OPTIONS
from bot.duels import server_options
from bot.duels.refusals import Refusal
from bot.engine.game import DuelOption, Game
from bot.games import registry
from bot.games.edition import Edition
from bot.store.preferences import ServerSettings
from bot.text import clip
from bot.text.language import Phrase, phrase, reason

Callback = TypeVar("Callback", bound=Callable[..., Awaitable[None]])
Owners = dict[Game[Any], DuelOption]
_RANGE: Any = app_commands.Range  # its bounds are known only at run time
_TAKEN = frozenset(
    {"interaction", "opponent", "game", "pace", "casual", "level", "deck", "computer_deck", "clear", "best_of"}
)
"""By the commands themselves. A game's option of such a name gets the game's key in front.

So does one that is named like another parameter of a command, in that command alone.
"""


def owners_by_name(editions: Iterable[Edition], own: Collection[str] = ()) -> dict[str, Owners]:
    """For each option of the commands, the games that have it."""
    found: dict[str, Owners] = {}
    for game in (edition.game for edition in editions):
        for option in game.options:
            name = f"{game.key}_{option.name}" if option.name in _TAKEN or option.name in own else option.name
            found.setdefault(name, {})[game] = option
    return found


def offered(callback: Callback) -> Callback:
    """Put every game's options in the place of a command's `**given`, where discord.py looks for parameters."""
    signature = inspect.signature(callback)
    parameters = [one for one in signature.parameters.values() if one.kind is not one.VAR_KEYWORD]
    own = [one.name for one in parameters]
    for name, owners in owners_by_name(map(registry.bundled, registry.KEYS), own).items():
        ranges = [option.values for option in owners.values() if isinstance(option.values, range)]
        kind: Any = str
        if len(ranges) == len(owners):
            kind = _RANGE[int, min(values[0] for values in ranges), max(values[-1] for values in ranges)]
        elif not ranges and len(choices := _choices(owners)) <= MENU_OPTIONS:
            app_commands.choices(**{name: choices})(callback)
        about = "; ".join(f"{game.title}: {option.about}" for game, option in owners.items())
        app_commands.describe(**{name: clip(about, 100)})(callback)
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind))
    callback.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return callback


def _choices(owners: Owners) -> list[app_commands.Choice[str]]:
    """Where games call one value differently, it gets all their labels."""
    labels: dict[str, dict[str, None]] = {}
    for option in owners.values():
        assert isinstance(option.values, Mapping)
        for value, label in option.values.items():
            labels.setdefault(value, {})[label] = None
    return [app_commands.Choice(name=clip(" / ".join(names), 100), value=value) for value, names in labels.items()]


def read(
    editions: Mapping[str, Edition],
    key: str | None,
    given: Mapping[str, str | int | None],
    default: str,
    own: Collection[str] = (),
) -> tuple[str, dict[str, str | int]]:
    """The game and its options. Without a `key`: the default game if it takes them, else the first that does.

    `own` are the command's own parameters, if it has any beyond `_TAKEN`.
    """
    owners = owners_by_name(editions.values(), own)
    chosen = {name: (owners[name], str(given[name])) for name in owners if given.get(name) is not None}
    games = [editions[key].game] if key else [editions[default].game, *(one.game for one in editions.values())]
    refusals = []
    # A game that has the options and refuses a value explains more than one that lacks them.
    for game in sorted(games, key=lambda game: -sum(game in having for having, _ in chosen.values())):
        try:
            return game.key, dict(_read(game, name, having, text) for name, (having, text) in chosen.items())
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def with_defaults(
    editions: Mapping[str, Edition],
    usual: ServerSettings,
    key: str | None,
    given: Mapping[str, str | int | None],
    own: Collection[str] = (),
) -> tuple[str, dict[str, str | int]]:
    """As `read`, with the server's defaults for what was not given."""
    key, options = read(editions, key, given, usual.game or registry.KEYS[0], own)
    return key, server_options.filled_in(usual, editions[key], options)


def _read(game: Game[Any], name: str, owners: Owners, text: str) -> tuple[str, str | int]:
    if game not in owners:
        option = Phrase(lambda language: language.command(name))
        titles = Phrase(lambda language: language.all_of(owner.title for owner in owners))
        if len(owners) == 1:
            words = phrase("`{option}` is an option of {games}. Leave it out, or choose that game.")
        else:
            words = phrase("`{option}` is an option of {games}. Leave it out, or choose one of those.")
        raise Refusal(words.given(option=option, games=titles))
    try:
        return owners[game].name, owners[game].read(text)
    except ValueError as error:
        # Translators: the sentence begins with the name of an option, as in "round_limit takes a whole number".
        raise Refusal(phrase("In {game}, {sentence}", game=game.title, sentence=reason(error))) from None
