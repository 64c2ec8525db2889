"""How people are named, so that no two look the same."""

import functools
from collections import Counter
from collections.abc import Sequence

from bot.chat.screens.markdown import escape, isolate, plain
from bot.duels.cache import RUNNING
from bot.games.presenting import Names
from bot.render.fonts import drawable_name
from bot.store.records import DuelRecord, Person
from bot.text import clip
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
    one, other = told_apart((first, second))
    return one, other


def thread_name(first: Person, second: Person, longest: int) -> str:
    """Discord repeats a new thread's name in a message, so it too must hold no mention."""
    return " vs ".join(clip(name.replace("@", "＠"), longest) for name in plain_pair(first, second))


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
