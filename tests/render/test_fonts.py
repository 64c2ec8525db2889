import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.fonts import NAMELESS, can_draw, drawable_name


@pytest.mark.parametrize("name", ["Alice", "Zoë O'Neil", "Дарья", "Νίκος", "Nguyễn Văn", "xX_42_Xx", "Łukasz (away)"])
def test_a_name_that_can_be_drawn_is_kept(name):
    assert drawable_name(name, "user") == name


@pytest.mark.parametrize(
    "name", ["田中太郎", "민수", "محمد", "שרה", "नमस्ते", "สมชาย", "田中 Taro", "Ale田xander", "محمد 1"]
)
def test_a_name_in_a_script_that_cannot_be_drawn_gives_way_to_the_username(name):
    assert drawable_name(name, "user") == "user"


@pytest.mark.parametrize("name", ["", "   ", "\u3164", "\u2800", "\u200b\u200d", "👩‍👩‍👧", "...", "\u0301\u0301"])
def test_a_blank_name_gives_way_to_the_username(name):
    assert drawable_name(name, "user") == "user"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🔥Bob🔥", "Bob"),
        ("Ann❤️Lee", "Ann Lee"),
        ("꧁Max꧂", "Max"),
        ("Alice ツ", "Alice"),
        ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
        ("Ｗｉｄｅ", "Wide"),
        ("Zoe\u0308", "Zoë"),
        ("Z\u0338\u0322a\u0334lgo", "Zalgo"),
        ("a\u202eb\x00\nc", "ab c"),
    ],
)
def test_decoration_is_taken_off_a_name(name, shown):
    assert drawable_name(name, "user") == shown


def test_a_player_with_no_drawable_name_still_has_one():
    assert drawable_name("田中", "田中") == NAMELESS


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(max_size=32))
def test_no_name_shows_as_boxes(name):
    shown = drawable_name(name, "user")
    assert shown.strip() and shown.isprintable() and can_draw(shown)
