import pytest

from bot.text import clip
from bot.text.paging import Page, fill_pages, last_lines


@pytest.mark.parametrize(
    ("wanted", "items", "shown", "count"),
    [
        (0, "", "", 1),
        (1, "abcdefg", "def", 3),
        (-1, "abcdefg", "abc", 3),
        (9, "abcdefg", "g", 3),
        (2, "abcdef", "def", 2),
    ],
)
def test_the_nearest_page_is_shown(wanted, items, shown, count):
    page = Page.nearest(wanted, len(items), 3)
    assert (page.of(items), page.count) == (shown, count)


def test_after_the_last_page_comes_the_first():
    assert [Page.wrapped(wanted, 7, 3).number for wanted in range(5)] == [0, 1, 2, 0, 1]


def test_lines_fill_pages_and_the_last_ones_are_kept():
    assert fill_pages(["one", "two", "three", "much too long"], 8) == ["one\ntwo", "three", "much to…"]
    assert last_lines(["one", "two", "three"], 12) == "…\ntwo\nthree"


@pytest.mark.parametrize(("text", "clipped"), [("abcde", "abcde"), ("abc\\_d", "abc…"), ("ab \ncd", "ab…")])
def test_a_cut_leaves_no_blank_and_no_half_escape(text, clipped):
    assert clip(text, 5) == clipped
