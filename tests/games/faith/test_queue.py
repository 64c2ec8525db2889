"""The queue, its windows, Sins, and who is asked."""

import pytest

from bot.engine.state import Window
from tests.games.faith.positions import ME, THEM, game_with, position, side, windows

HERALD = """
[herald]
name = "Herald"
number = 900
type = "hero"
cost = 1
stats = [1, 1]
icon = "bell"
abilities = [{ when = "attack", effects = [{ do = "gain" }] }, { when = "attack", effects = [{ do = "draw" }] }]
"""


def test_the_last_card_played_resolves_first():
    match = position(side(hand=["burning-bush"], faith=2), side(hand=["burning-bush"], faith=2))
    assert match.move("play:burning-bush", ME).play("burning-bush", THEM).view.result.winner == 1


def test_the_opponent_is_asked_first_and_two_passes_resolve_only_the_newest():
    match = position(side(hand=["burning-bush", "eve"]), side(hand=["burning-bush", "eve"]))
    match.move("play:burning-bush", ME).move("play:burning-bush", THEM)
    assert windows(match) == [(0, Window.ACTION), (1, Window.CHANCE), (1, Window.CHANCE), (0, Window.CHANCE)]


def test_targets_are_checked_again_on_resolution():
    match = position(side(["eve"], hand=["samsons-strength"]), side(hand=["fire-from-heaven"]))
    match.move("play:samsons-strength", "A1").play("fire-from-heaven", "A1")
    assert (match.events[-1].kind, match.mine.sea) == ("fizzled", ("eve", "samsons-strength"))


def test_heroes_and_artifacts_cannot_answer():
    match = position(side(hand=["noah"]), side(hand=["eve", "shield-of-faith", "burning-bush"])).move("play:noah")
    assert match.options() == ("play:burning-bush", "pass")


@pytest.mark.parametrize(("base_only", "after_deaths"), [(True, []), (False, [(1, Window.ACTION), (0, Window.ACTION)])])
def test_windows_open_after_attackers_and_after_blockers(base_only, after_deaths):
    match = position(side(["eve"], hand=["eve"]), side(["adam"], hand=["eve"]), base_only=base_only).declare("A1")
    assert windows(match) == [(1, Window.ATTACK), (0, Window.CHANCE)]
    assert windows(match.move("B1")) == [(0, Window.ACTION), (1, Window.ATTACK), *after_deaths]


@pytest.mark.parametrize(("base_only", "window"), [(True, Window.CHANCE), (False, Window.ACTION)])
def test_without_a_block_the_attacker_is_asked_only_at_every_chance_unless_naphtali_may_join(base_only, window):
    match = position(side(["eve"], hand=["eve"]), side(["adam"]), base_only=base_only).attack("A1")
    assert windows(match.move("unblocked")) == [(0, window)]


def test_windows_open_at_the_end_and_at_the_start_of_a_turn():
    match = position(side(hand=["eve"]), side(hand=["eve"])).move("end")
    assert windows(match) == [(1, Window.ACTION), (0, Window.CHANCE), (0, Window.CHANCE), (1, Window.CHANCE)]


@pytest.mark.parametrize(("base_only", "window"), [(True, Window.CHANCE), (False, Window.ACTION)])
def test_a_window_opens_after_a_hero_changes_zone(base_only, window):
    match = position(side(preparation=["eve"]), side(hand=["eve"]), base_only=base_only).move("advance:A1")
    assert windows(match) == [(1, window)]
    match = position(side(["eve"]), side(hand=["eve"]), base_only=base_only).move("retreat", "A1")
    assert windows(match) == [(1, Window.CHANCE)]


def test_a_window_that_was_used_opens_again():
    match = position(theirs=side(hand=["burning-bush"] * 2)).move("end").move("play:burning-bush", THEM).move("pass")
    assert (match.view.phase, match.view.queue, match.window) == ("end", (), Window.ACTION)


def test_triggers_that_arise_together_share_one_window():
    match = position(side(["herald", "david"], wisdom=0), side(hand=["eve"]), game_with(HERALD)).declare("A1", "A2")
    assert len(match.view.queue) == 3
    assert (match.move("pass").view.queue, match.view.phase) == ((), "blocked")


def test_the_turn_players_triggers_are_queued_first():
    match = position(side(["david"], hand=["eve"]), side(["ishmael"])).declare("A1").move("")
    assert [link.card for link in match.view.queue] == ["david", "ishmael"]


def test_an_activated_ability_has_a_miracles_timing():
    match = position(side(hand=["noah"]), side(["david-king"])).move("play:noah")
    assert match.do("use:B1:0:david-king").mine.faith == 14


def test_a_sin_needs_its_action():
    match = position(side(["eve"], hand=["forbidden-fruit", "noah"]), side(["adam"], hand=["forbidden-fruit"]))
    assert "play:forbidden-fruit" not in match.options()
    assert match.move("play:noah").options() == ("pass",)
    assert match.settle().declare("A1").options() == ("play:forbidden-fruit", "pass")
    assert match.move("pass").options() == ("pass",)


@pytest.mark.parametrize("wisdom", [0, 1, 2, 3])
def test_a_sin_costs_one_faith_and_any_mix_of_wisdom_and_faith(wisdom):
    match = position(side(["eve"]), side(hand=["forbidden-fruit"])).declare("A1")
    match.play("forbidden-fruit", "A1", str(wisdom))
    assert (match.theirs.ready, match.theirs.faith) == (10 - wisdom, 15 - 1 - (3 - wisdom))


def test_no_payment_takes_the_last_faith():
    match = position(side(["eve"]), side(hand=["forbidden-fruit"], faith=3)).declare("A1")
    assert match.options("play:forbidden-fruit", "A1") == ("3", "2")
    assert position(side(["eve"]), side(hand=["forbidden-fruit"], faith=1)).declare("A1").options() == ("pass",)


def test_a_payment_cannot_be_prevented():
    match = position(side(["eve"]), side(hand=["lamb-of-god", "betrayal"])).declare("A1")
    match.move("play:lamb-of-god", THEM).move("pass")
    assert match.theirs.notes == ("shelter",)
    assert match.play("betrayal", "A1", "0").theirs.faith == 12


@pytest.mark.parametrize(
    ("theirs", "is_asked"),
    [
        (side(hand=["eve"], wisdom=1), True),
        (side(hand=["burning-bush"], wisdom=0), False),
        (side(), False),
        (side(["david-king"], wisdom=1), True),
        (side(["david-king"], wisdom=0), False),
        (side(["moses+staff-of-moses"], hand=["eve"], wisdom=0), True),
    ],
)
def test_who_is_asked_depends_on_public_facts_only(theirs, is_asked):
    assert (position(side(hand=["noah"]), theirs, base_only=True).move("play:noah").asked == 1) == is_asked


@pytest.mark.parametrize(("faith", "is_asked"), [(4, True), (3, False)])
def test_a_defender_without_wisdom_is_asked_if_faith_could_pay_for_a_sin(faith, is_asked):
    match = position(side(["eve"]), side(hand=["eve"], wisdom=0, faith=faith), base_only=True).declare("A1")
    assert (match.asked == 1) == is_asked
