"""How people are named, so that no two look the same."""

import functools

from bot.chat.screens.markdown import escape, isolate, plain
from bot.duels.cache import RUNNING
from bot.games.presenting import Names
from bot.render.fonts import drawable_name
from bot.store.records import DuelRecord, Person
from bot.text.lookalikes import look


def plain_name(person: Person) -> str:
    """For places without markup."""
    return isolate(_visible(person))


def name_of(person: Person) -> str:
    return escape(_visible(person))


def plain_pair(first: Person, second: Person) -> Names:
    one, other = _told_apart(first, second)
    return plain_name(one), plain_name(other)


def plain_names(record: DuelRecord) -> Names:
    return plain_pair(record.seats[0].person, record.seats[1].person)


def names(record: DuelRecord) -> Names:
    return _escaped(record.seats[0].person, record.seats[1].person)


def drawn_names(record: DuelRecord) -> Names:
    one, other = _told_apart(record.seats[0].person, record.seats[1].person)
    first, second = drawable_name(one.name, one.username), drawable_name(other.name, other.username)
    if look(first) == look(second):  # a name that cannot be drawn has given way to a username
        return drawable_name(one.username, ""), drawable_name(other.username, "")
    return first, second


@functools.lru_cache(RUNNING)
def _escaped(first: Person, second: Person) -> Names:
    one, other = _told_apart(first, second)
    return name_of(one), name_of(other)


@functools.lru_cache(RUNNING)
def _told_apart(first: Person, second: Person) -> tuple[Person, Person]:
    """Usernames are unique, so they stand in for names that look alike."""
    if look(_visible(first)) != look(_visible(second)):
        return first, second
    return Person(first.id, first.username, first.username), Person(second.id, second.username, second.username)


def _visible(person: Person) -> str:
    return plain(person.name) if look(person.name) else person.username
