"""Finished duels, entered in the ladder without being played."""

import itertools
import random

from bot.duels import ladder
from bot.games import registry
from bot.store.records import DuelRecord, NamedDeck, Person, Place, Progress, Seat, Terms

GUILD = 1
GAME = registry.KEYS[0]
_numbers = itertools.count(1_000_000)


def finished(first, second, winner=0, *, guild=GUILD, game=GAME, casual=False, decks=("Red", "Blue"), acted=7, **facts):
    """Players are ids or `Person`s. Unless `ended_at` says otherwise, each duel has a day to itself."""
    people = [who if isinstance(who, Person) else Person(who, f"Name {who}", f"user{who}") for who in (first, second)]
    seats = [Seat(who, NamedDeck(deck, {}), Progress(acted=acted)) for who, deck in zip(people, decks, strict=True)]
    number = next(_numbers)
    facts = {"turn": 9, "ending": "capture", "ended_at": (number - 990_000) * ladder.DAY, **facts}
    return DuelRecord(
        number, Place(guild, None), Terms(game, casual=casual), "", tuple(seats), 0, winner=winner, **facts
    )


def random_duels(count, players, seed=0, **facts):
    """Higher ids win more often, and one duel in fifty is a draw."""
    chance = random.Random(seed)
    for _ in range(count):
        first, second = chance.sample(range(1, players + 1), 2)
        winner = None if chance.random() < 0.02 else int(chance.random() < 0.5 + (second - first) / players / 2)
        yield finished(first, second, winner, decks=tuple(chance.choices("ABCD", k=2)), **facts)


def enter_all(db, records):
    for record in records:
        ladder.enter(db, record)
