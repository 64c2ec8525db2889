"""What a run's decks are called."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.engine.cards import Deck
from bot.engine.game import Game
from bot.engine.starters import Starter
from bot.terminal.duelling import distinct_name


class Label(NamedTuple):
    name: str
    about: str
    slug: str
    """Safe in a file's name. It comes from a key or a card's id, never from a name."""
    found: bool


def labels(decks: Sequence[Deck], known: Sequence[Starter], game: Game[Any], seed: int) -> list[Label]:
    """`decks` begins with the known ones, which keep their names. Another is named after what sets it apart."""
    named: dict[str, Label] = {}
    for one in known:
        name = distinct_name(one.name, named)
        named[name] = Label(name, one.about, _slug(one.key), found=False)
    holders = Counter(card for deck in decks for card in deck)
    for deck in decks[len(known) :]:
        leader = game.deck_leader(deck)
        cards = sorted(deck, key=lambda card: (card != leader, -(deck[card] ** 2) / holders[card], card))
        words = [" ".join(game.catalogue[card].name.split()) for card in cards]
        spellings = [words[0], *(f"{words[0]} + {word}" for word in words[1:])]
        name = next((one for one in spellings if one not in named), distinct_name(words[0], named))
        named[name] = Label(name, f"Found by duelhall meta with seed {seed}.", _slug(cards[0]), found=True)
    return list(named.values())


def _slug(key: str) -> str:
    """Without the rank that an earlier run put before it."""
    return "-".join(re.findall("[a-z0-9]+", re.sub(r"^(field/)?(\d\d-)?", "", key)))[:40] or "deck"
