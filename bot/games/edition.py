"""A game opened on one pack, with all that the rest of the bot needs of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.engine.game import Game
from bot.engine.packs import Pack
from bot.engine.starters import Starter
from bot.games.presenting import Narrator, Painter


@dataclass(frozen=True, eq=False)
class Edition:
    pack: Pack
    digest: str
    game: Game[Any]
    narrator: Narrator[Any]
    painter: Painter[Any]
    starters: Mapping[str, Starter]
