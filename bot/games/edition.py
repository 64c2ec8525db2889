"""A game opened on one pack, with all that the rest of the bot needs of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.engine.game import Game, Options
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

    def starters_for(self, options: Options) -> list[Starter]:
        """The starters that may be played under these options, those made for them first."""
        legal = [starter for starter in self.starters.values() if not self.game.deck_faults(starter.deck, options)]
        return sorted(legal, key=lambda starter: not self.game.deck_faults(starter.deck, {}))
