import pytest

from bot.engine.moves import Choice, members, some_of


@pytest.mark.parametrize(("pick", "allowed"), [("a", True), ("z", False), ("", False), ("a+b", False)])
def test_a_choice_of_one_takes_exactly_an_option(pick, allowed):
    assert Choice("card", ("a", "b")).allows(pick) is allowed


@pytest.mark.parametrize(
    ("pick", "allowed"),
    [("a", True), ("c+a", True), ("", False), ("a+b+c", False), ("a+a", False), ("a+z", False), ("a+", False)],
)
def test_a_choice_of_some_takes_distinct_options_within_its_bounds(pick, allowed):
    assert Choice("cards", ("a", "b", "c"), (1, 2)).allows(pick) is allowed


@pytest.mark.parametrize("taken", [[], ["a"], ["b", "a"]])
def test_a_pick_of_some_keeps_its_members_in_order(taken):
    assert members(some_of(taken)) == taken
