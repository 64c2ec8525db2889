"""The games on offer. Each key names a package here with an `open_pack` function, and a folder in `cards/`."""

import functools
import importlib

from bot.data import data_root
from bot.engine.packs import Pack, read_pack
from bot.engine.starters import load_starters
from bot.games.edition import Edition

KEYS = ("evn", "faith", "orbs")
"""The first is the default."""


def open_edition(pack: Pack) -> Edition:
    """Raises `PackError` with every mistake in the pack."""
    game, narrator, painter = importlib.import_module(f"bot.games.{pack.game}").open_pack(pack)
    return Edition(pack, pack.digest(), game, narrator, painter, load_starters(pack, game))


@functools.cache
def bundled(key: str) -> Edition:
    """A game with the cards that come with this release."""
    return open_edition(read_pack(key, data_root() / "cards" / key))
