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
