"""A server's defaults for the games' own options."""

import contextlib

from bot.engine.game import Options
from bot.games.edition import Edition
from bot.store import preferences
from bot.store.database import Connection
from bot.store.preferences import ServerSettings


def defaults(settings: ServerSettings, edition: Edition) -> dict[str, str | int]:
    """Those that the game still takes. One that leaves no starter legal is out too: a newcomer could not play."""
    stored = settings.options.get(edition.game.key, {})
    taken: dict[str, str | int] = {}
    for option in edition.game.options:
        if option.name in stored:
            with contextlib.suppress(ValueError):
                value = option.read(str(stored[option.name]))
                if not option.is_format or edition.starters_for({**taken, option.name: value}):
                    taken[option.name] = value
    return taken


def filled_in(settings: ServerSettings, edition: Edition, given: Options) -> dict[str, str | int]:
    return {**defaults(settings, edition), **given}


def change(db: Connection, guild_id: int, edition: Edition, given: Options) -> ServerSettings:
    """An option that is set to the game's own default is forgotten, so that challenges need not mention it."""
    settings, game = preferences.of_server(db, guild_id), edition.game
    wanted = {**settings.options.get(game.key, {}), **given}
    kept = {it.name: wanted[it.name] for it in game.options if wanted.get(it.name, it.default) != it.default}
    return preferences.change_server(db, guild_id, {"options": {**settings.options, game.key: kept}})


def clear(db: Connection, guild_id: int, game: str | None) -> ServerSettings:
    """Without a `game`, those of all games."""
    kept = {
        key: options for key, options in preferences.of_server(db, guild_id).options.items() if game and key != game
    }
    return preferences.change_server(db, guild_id, {"options": kept})
