"""Attacking and blocking."""

from bot.engine.chance import seed_from
from tests.games.faith.positions import position, side


def test_one_attack_a_turn_holds_any_heroes_of_the_battle_zone():
    match = position(side(["eve", "noah", "mary", "the-ten-commandments"], ["samson"]))
    assert match.options("attack") == ("A1", "A2", "A3")
    assert match.attack("A1", "A2").theirs.faith == 12
    assert "attack" not in match.options()


def test_blockers_come_from_the_battle_zone_one_against_one():
    match = position(side(["eve", "noah"]), side(["mary", "adam"], ["samson"])).attack("A1", "A2")
    assert match.options() == ("B1", "B2", "unblocked", "no-more")
    assert match.move("B1").options() == ("B2", "unblocked")


def test_blocks_are_published_when_finished():
    match = position(side(["eve", "noah"], hand=["eve"]), side(["mary", "adam"])).attack("A1", "A2")
    before = (match.duel.view(0), len(match.events), match.duel.redeal(0, seed_from(1)).dump())
    match.move("B2")
    assert (match.duel.view(0), len(match.events), match.duel.redeal(0, seed_from(1)).dump()) == before
    assert [fight.blocker for fight in match.move("B1").view.attacks] == ["B2", "B1"]


def test_a_block_is_never_a_window_and_by_default_nobody_blocks():
    match = position(side(["eve", "noah"]), side(["samson"])).attack("A1", "A2")
    assert (match.asked, match.window) == (1, None)
    assert match.do(*match.duel.default_move(1)).theirs.faith == 12


def test_damage_is_simultaneous_and_no_excess_passes():
    match = position(side(["elijah"]), side(["eve"])).attack("A1").do("B1")
    assert (match.field, match.theirs.faith) == ({}, 15)


def test_a_blocked_hero_stays_blocked_when_its_blocker_leaves():
    match = position(side(["noah"], hand=["fire-from-heaven"]), side(["samson"])).attack("A1").move("B1")
    match.play("fire-from-heaven", "B1")
    assert (list(match.field), match.theirs.faith) == (["A1"], 15)


def test_damage_wears_off_at_the_end_of_the_turn():
    match = position(side(["samson"]), side(["noah"])).attack("A1").do("B1")
    assert match.field["A1"].damage == 2
    assert match.end_turns().field["A1"].damage == 0


def test_a_boost_and_the_damage_it_withstood_end_together():
    match = position(side(["eve"], hand=["samsons-strength"]), side(["noah"])).play("samsons-strength", "A1")
    assert "A1" in match.attack("A1").do("B1").end_turns().field


def test_attacking_never_stops_a_hero_from_blocking():
    match = position(side(["eve"]), side(preparation=["noah"])).attack("A1").end_turns()
    assert "A1" in match.do("advance:B1").attack("B1").options()


def test_the_main_phase_goes_on_after_combat():
    assert "A2" in position(side(["eve"], hand=["noah"])).attack("A1").play("noah").field
