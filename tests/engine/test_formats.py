from typing import ClassVar

import msgspec
import pytest

from bot.engine.events import Event, Seen
from bot.engine.formats import Unreadable, decode, encode

DRAW = Event("draw", 0, (1,), ("wolf",))


def test_stored_events_come_back_with_their_secret_for_one_seat_alone():
    event = decode(encode(DRAW, 3), Event, 3)
    assert event.seen_by(0) == Seen("draw", 0, (1,), ("wolf",))
    assert event.seen_by(1) == event.seen_by(None) == Seen("draw", 0, (1,))


@pytest.mark.parametrize("stored", [b"", encode(DRAW, 4), encode(DRAW, 3)[:-2], encode("text", 3)])
def test_another_format_or_damage_is_unreadable(stored):
    with pytest.raises(Unreadable):
        decode(stored, Event, 3)


class Score(msgspec.Struct):
    """Format 1 was a word, and format 2 a bare number."""

    points: int
    upgrades: ClassVar = {1: ["none", "one", "two"].index, 2: lambda number: {"points": number}}


@pytest.mark.parametrize("stored", [encode("two", 1), encode(2, 2), encode(Score(2), 3)])
def test_each_older_format_goes_through_the_rest_of_the_chain(stored):
    assert decode(stored, Score, 3) == Score(2)


@pytest.mark.parametrize("stored", [encode("many", 1), encode("two", 2), encode("two", 1)[:-1], encode("two", 0)])
def test_old_data_that_no_upgrade_can_read_is_unreadable(stored):
    with pytest.raises(Unreadable):
        decode(stored, Score, 3)


def test_a_gap_in_the_chain_is_unreadable():
    with pytest.raises(Unreadable, match="format 1, but this release reads format 4"):
        decode(encode("two", 1), Score, 4)
