"""How people are named, so that no two look the same."""

import functools
import re
from collections import Counter
from collections.abc import Sequence

from bot.chat.screens.markdown import escape, isolate, plain
from bot.duels.cache import RUNNING
from bot.duels.decks import is_field_key
from bot.games.edition import Edition
from bot.games.presenting import Names
from bot.render.fonts import NAMELESS, drawable_name
from bot.store.records import FORGOTTEN_DECK, FORMER_PLAYER, DuelRecord, NamedDeck, Person
from bot.text import clip
from bot.text.language import ENGLISH, Language, phrase
from bot.text.lookalikes import look

LEVELS = {
    "easy": phrase("easy", context="level"),
    "normal": phrase("normal", context="level"),
    "hard": phrase("hard", context="level"),
}
STRONG_DECK = phrase("strong deck")
"""What players call a deck of the field, as a field is also where cards are played."""
_STORED_NAMES = {
    re.compile(FORMER_PLAYER): phrase("Former player"),
    re.compile("Computer"): phrase("Computer"),
    re.compile(r"Computer (?P<number>\d+)"): phrase("Computer {number}"),
    re.compile(r"Computer \((?P<level>\w+)\)"): phrase("Computer ({level})"),
    re.compile("Teacher"): phrase("Teacher"),
}
"""The names under which those without an account are stored."""


def plain_name(person: Person, language: Language) -> str:
    """For places without markup."""
    return isolate(_visible(_translated(person, language)))


def name_of(person: Person, language: Language) -> str:
    return escape(_visible(_translated(person, language)))


def member_name(person: Person) -> str:
    """Of somebody with an account, whose name is the same in every language."""
    return escape(_visible(person))


def drawn_name(person: Person, language: Language) -> str:
    person = _translated(person, language)
    return _drawable(person.name, person.username, language)


def plain_pair(first: Person, second: Person, language: Language) -> Names:
    one, other = _told_apart(first, second)
    return plain_name(one, language), plain_name(other, language)


def plain_names(record: DuelRecord, language: Language) -> Names:
    return plain_pair(record.seats[0].person, record.seats[1].person, language)


def names(record: DuelRecord, language: Language) -> Names:
    return _escaped(record.seats[0].person, record.seats[1].person, language)


def drawn_names(record: DuelRecord, language: Language) -> Names:
    one, other = (_translated(it, language) for it in _told_apart(record.seats[0].person, record.seats[1].person))
    first, second = _drawable(one.name, one.username, language), _drawable(other.name, other.username, language)
    if look(first) == look(second):  # a name that cannot be drawn has given way to a username
        return _drawable(one.username, "", language), _drawable(other.username, "", language)
    return first, second


def deck_name(deck: NamedDeck, edition: Edition, lesson: bool = False) -> str:
    """Not yet escaped, and in the edition's language where the bot named it."""
    if lesson:
        return edition.language.say("Lesson")
    if deck.name == FORGOTTEN_DECK and not deck.cards:
        return edition.language.say("a deck")
    return edition.deck_name(deck.name, deck.cards)


def offer_name(key: str, deck: NamedDeck, edition: Edition) -> str:
    """Of a deck in a menu that holds several kinds. Not yet escaped."""
    name = deck_name(deck, edition)
    return f"{name} · {edition.language.of(STRONG_DECK)}" if is_field_key(key) else name


@functools.lru_cache(2 * RUNNING)
def _escaped(first: Person, second: Person, language: Language) -> Names:
    one, other = _told_apart(first, second)
    return name_of(one, language), name_of(other, language)


@functools.lru_cache(RUNNING)
def _told_apart(first: Person, second: Person) -> tuple[Person, Person]:
    one, other = told_apart((first, second))
    return one, other


def thread_name(first: Person, second: Person, longest: int, language: Language) -> str:
    """Discord repeats a new thread's name in a message, so it too must hold no mention."""
    one, other = (clip(name.replace("@", "＠"), longest) for name in plain_pair(first, second, language))
    return language.say("{first} vs {second}", first=one, second=other)


def told_apart(people: Sequence[Person]) -> list[Person]:
    """Usernames are unique, so they stand in for names that look alike."""
    looks = [look(_visible(person)) for person in people]
    bearers = Counter(looks)
    return [
        it if bearers[seen] == 1 else Person(it.id, it.username, it.username)
        for it, seen in zip(people, looks, strict=True)
    ]


def _visible(person: Person) -> str:
    return plain(person.name) if look(person.name) else person.username


def _drawable(name: str, username: str, language: Language) -> str:
    drawn = drawable_name(name, username)
    return language.say("Player", context="nameless") if drawn == NAMELESS != name else drawn


def _translated(person: Person, language: Language) -> Person:
    if person.id is not None or language is ENGLISH:
        return person
    return Person(None, _stored_name(person.name, language), _stored_name(person.username, language))


def _stored_name(name: str, language: Language) -> str:
    for pattern, words in _STORED_NAMES.items():
        if found := pattern.fullmatch(name):
            return language.of(words, **{field: LEVELS.get(text, text) for field, text in found.groupdict().items()})
    return name
