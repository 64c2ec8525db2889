"""A game opened on one pack, with all that the rest of the bot needs of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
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
    published: Mapping[str, Starter] = field(default_factory=dict)
    """The decks of the game's publisher. They are offered beside the starters, but are nobody's default."""

    @property
    def ready_made(self) -> dict[str, Starter]:
        """The starters, then the published decks."""
        return {**self.starters, **self.published}

    def starters_for(self, options: Options) -> list[Starter]:
        """The starters that may be played under these options, those made for them first."""
        legal = [starter for starter in self.starters.values() if not self.game.deck_faults(starter.deck, options)]
        return sorted(legal, key=lambda starter: not self.game.deck_faults(starter.deck, {}))

    def published_for(self, options: Options) -> list[Starter]:
        return [one for one in self.published.values() if not self.game.deck_faults(one.deck, options)]
