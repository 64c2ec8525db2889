import pytest
from PIL import Image

from bot.render.colours import RED, SKY
from bot.render.labels import name_mask, put_marks, reading
from bot.render.sheet import Box, Sheet


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize("name", ["Eve", "Breastplate of Righteousness", "W" * 40])
def test_a_name_keeps_to_its_width(name, lines):
    assert name_mask(name, 90, lines).width <= 92


def test_a_long_name_takes_a_second_line_only_if_it_may_and_must():
    one = name_mask("Ash Warden", 200, 2).height
    assert name_mask("Returning Champion", 100, 1).height <= one < name_mask("Returning Champion", 100, 2).height


def test_a_wound_hides_that_health_was_raised():
    assert reading(70, 70, 50, RED)[2:4] == (1, False)
    assert reading(5, 70, 50, RED)[2:4] == (0, True)


def test_too_many_marks_stay_in_their_room_with_the_first_on_top():
    sheet = Sheet(Image.new("RGB", (100, 20)))
    put_marks(sheet, Box(10, 0, 50, 20), [Image.new("RGB", (20, 20), colour) for colour in (RED, *[SKY] * 5)])
    assert sheet.image.getbbox() == (10, 0, 60, 20)
    assert sheet.image.getpixel((29, 10)) == RED
