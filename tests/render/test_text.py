import pytest

from bot.render.fonts import BODY, BOLD, TITLE
from bot.render.text import block_height, fit_block, line_mask, text_width


@pytest.mark.parametrize("text", ["Short.", "Deal 10 to an opposing Soul. " * 30, "W" * 200, "One\nTwo\n\nThree " * 6])
def test_a_block_fits_its_box_and_loses_no_letter(text):
    lines, size = fit_block(text, BODY, 32, 500, 230)
    assert block_height(lines, size) <= 230
    assert max(text_width(line, BODY, size) for line in lines) <= 500
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_a_block_shrinks_before_it_breaks_a_word():
    lines, size = fit_block("Pale Inquisitor", BODY, 40, 140, 400)
    assert lines == ["Pale", "Inquisitor"]
    assert size < 40


@pytest.mark.parametrize("length", [1, 8, 12, 40])
def test_a_line_fits_its_width(length):
    assert line_mask("W" * length, TITLE, 40, 300).width <= 302


def test_letters_that_the_title_face_lacks_are_drawn_in_the_plain_one():
    assert line_mask("Дарья", TITLE, 40) == line_mask("Дарья", BOLD, 40)


def test_a_letter_that_no_face_has_is_not_drawn_as_a_box():
    assert line_mask("a田", BOLD, 40) == line_mask("a?", BOLD, 40)
