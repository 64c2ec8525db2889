"""Events and views hold ids and numbers, both as they are made today and as they come out of an upgrade."""

import re

import msgspec
import pytest

from bot.duels.history import Entry
from bot.games.evn.rules.options import END, PASS, USE
from tests.games.recordings import every_game, recordings
from tests.store.saved_server import DATABASES, stored_duels

_PART = r"(?:[a-z0-9]+(?:-[a-z0-9]+)*|[0-9]?[A-Z][0-9]*)"
ID = re.compile(rf"|{_PART}(?:[:+]{_PART})*|{END}|{PASS}|{USE}")
"""Lower-case words with hyphens, a slot or a tag, or a pick that joins those. EvN's three fixed picks have capitals, so
that no card's id can be taken for them."""


def words_in(value):
    """Every string in it that is no id."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return {words for part in value for words in words_in(part)}
    return {value} if isinstance(value, str) and not ID.fullmatch(value) else set()


@every_game
@pytest.mark.long
def test_no_event_or_view_holds_words(key):
    for duel in recordings(key):
        state = duel.start()
        for index, (seat, move) in enumerate(duel.moves):
            asked = state.view(seat) if index % 5 == 0 else None
            assert not words_in([asked, state.apply(seat, move), state.view(None)]), (duel.number, index)


@pytest.mark.parametrize("fixture", DATABASES)
@pytest.mark.long
def test_no_stored_event_or_view_holds_words_once_it_is_read(fixture):
    for edition, bodies in stored_duels(fixture):
        entries = [Entry.decode(body, edition.game) for body in bodies]
        assert not words_in([(entry.events, entry.board(edition.game)) for entry in entries])


@pytest.mark.parametrize(
    ("key", "label"),
    [("evn", "half damage this turn"), ("evn", "Range"), ("faith", "Indestructible"), ("orbs", "Armor 2")],
)
def test_the_words_that_format_1_held_would_be_noticed(key, label):
    entries = [
        msgspec.msgpack.decode(body[1:])
        for edition, bodies in stored_duels("schema-6-full")
        for body in bodies
        if edition.game.key == key
    ]
    assert label in words_in([(entry[3], msgspec.msgpack.decode(entry[4][1:])) for entry in entries])
