"""A game opened on one pack, with all that the rest of the bot needs of it."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.engine.cards import Deck
from bot.engine.game import Game, Options
from bot.engine.packs import Pack
from bot.engine.starters import Starter, load_field
from bot.games.presenting import Narrator, Painter
from bot.text.language import CARDS, Language


@dataclass(frozen=True, eq=False)
class Edition:
    pack: Pack
    digest: str
    game: Game[Any]
    narrator: Narrator[Any]
    painter: Painter[Any]
    starters: Mapping[str, Starter]
    published: Mapping[str, Starter] = dataclasses.field(default_factory=dict)
    """The decks of the game's publisher. They are offered beside the starters, but are nobody's default."""
    present: Callable[[Game[Any]], tuple[Narrator[Any], Painter[Any]]] | None = None
    """Makes a narrator and a painter in a game's language."""

    @property
    def language(self) -> Language:
        return self.game.language

    def in_language(self, language: Language) -> "Edition":
        """With its cards, narrator and painter in that language. Decks keep the names under which they are stored."""
        if language not in self._translations:
            game = self.game.in_language(language)
            narrator, painter = self.present(game) if self.present else (self.narrator, self.painter)
            translated = self._translations[language] = replace(self, game=game, narrator=narrator, painter=painter)
            vars(translated)["_translations"] = self._translations
        return self._translations[language]

    @cached_property
    def _translations(self) -> dict[Language, "Edition"]:
        return {self.language: self}

    @cached_property
    def field(self) -> Mapping[str, Starter]:
        """Strong built decks, which `hard` brings. They are read when first asked for, once for all languages."""
        first = next(iter(self._translations.values()))
        return load_field(self.pack, self.game) if first is self else first.field

    def deck_name(self, name: str, cards: Deck) -> str:
        """As this language has it, if that is a ready-made deck. A player's own name stays as they typed it."""
        starter = next((it for it in self.ready_made.values() if it.name == name and it.deck == cards), None)
        return name if starter is None else self._about_deck(starter, 0, name)

    def deck_about(self, starter: Starter) -> str:
        return self._about_deck(starter, 1, starter.about)

    def _about_deck(self, starter: Starter, line: int, english: str) -> str:
        own = starter.translations.get(self.language.code, [])[line:]
        return own[0] if own else self.language.look_up(CARDS, f"{self.game.key} deck", english) or english

    @property
    def ready_made(self) -> dict[str, Starter]:
        """The starters, then the published decks, then the field. No two have one key."""
        return {**self.starters, **self.published, **self.field}

    def starters_for(self, options: Options) -> list[Starter]:
        """The starters that may be played under these options, those made for them first."""
        legal = [starter for starter in self.starters.values() if not self.game.deck_faults(starter.deck, options)]
        return sorted(legal, key=lambda starter: not self.game.deck_faults(starter.deck, {}))

    def published_for(self, options: Options) -> list[Starter]:
        return [one for one in self.published.values() if not self.game.deck_faults(one.deck, options)]

    def field_for(self, options: Options) -> list[Starter]:
        return [one for one in self.field.values() if not self.game.deck_faults(one.deck, options)]
