"""The practice that somebody asks for, in a form that fits a button's id."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.ai.players import LEVELS
from bot.chat.api.content import custom_id
from bot.chat.router import OUTDATED
from bot.chat.services import Services
from bot.duels import decks
from bot.duels.refusals import Refusal
from bot.engine.game import Game, Options
from bot.store.records import NamedDeck, Terms
from bot.text.language import phrase

Offered = Mapping[str, tuple[NamedDeck, str]]
"""Decks by key, each with a phrase about it."""
_AGAINST = "/"
"""Both decks share one part of an id, so that the parts of older ids keep their places."""


def deck_code(key: str) -> str:
    """A starter's key is a file's name, which may be long or hold a colon."""
    return hashlib.sha256(key.encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Wish:
    game: Game[Any]
    level: str
    deck: str
    """Its `deck_code`, or empty for their usual deck."""
    options: Options
    computer_deck: str = ""
    """Its `deck_code`, or empty to let the computer draw one."""

    @staticmethod
    def parse(services: Services, parts: Sequence[str]) -> "Wish":
        """All but the game may be left out."""
        key, level, codes, values = [*parts, "", "", "", ""][:4]
        if key not in services.editions.current or level not in ("", *LEVELS):
            raise Refusal(OUTDATED)
        game = services.editions.current[key].game
        try:
            options = {
                it.name: it.read(text) for it, text in zip(game.options, values.split(","), strict=False) if text
            }
        except ValueError:
            raise Refusal(OUTDATED) from None
        deck, _, computer_deck = codes.partition(_AGAINST)
        return Wish(game, level or LEVELS[0], deck, options, computer_deck)

    def id(self, verb: str, *more: object) -> str:
        values = ",".join(str(self.options.get(option.name, "")) for option in self.game.options)
        codes = self.deck + (_AGAINST + self.computer_deck if self.computer_deck else "")
        return custom_id(verb, self.game.key, self.level, codes, values, *more)

    @property
    def terms(self) -> Terms:
        return Terms(self.game.key, options=dict(self.options))

    async def named_deck(self, services: Services, user_id: int) -> NamedDeck | None:
        return _with_code(self.deck, await services.practice.decks_for(user_id, self.terms)) if self.deck else None

    def computer_decks(self, services: Services) -> Offered:
        """None of a person's own, which would stay in the computer's seat when they delete their data."""
        return decks.ready_made_on_offer(services.editions.current[self.game.key], self.options)

    def named_computer_deck(self, services: Services) -> NamedDeck | None:
        return _with_code(self.computer_deck, self.computer_decks(services)) if self.computer_deck else None


def _with_code(code: str, offered: Offered) -> NamedDeck:
    for key, (deck, _) in offered.items():
        if deck_code(key) == code:
            return deck
    raise Refusal(phrase("That deck is gone, or can no longer be played. Choose another with `/practice`."))
