"""Moving, attacking, the Soul and the two-square Golem."""

from bot.engine.state import Result
from tests.games.orbs.positions import position, squares


def test_a_card_takes_one_or_two_steps_straight_or_in_an_l():
    assert position({"c4": "ferret"}).reach("c4") == squares("c5 c3 b4 d4 c6 c2 a4 e4 b5 d5 b3 d3")


def test_a_single_step_is_never_diagonal():
    duel = position({"c4": "ferret"})
    duel.move("a1", "a2")
    assert duel.reach("c4") == squares("c5 c3 b4 d4")


def test_two_steps_for_one_card_leave_none_for_another():
    duel = position({"c4": "ferret"}, hand=["golem"])
    duel.move("c4", "d5")
    assert duel.options() == {"end"}


def test_the_soul_moves_like_a_character_and_shares_the_two_steps():
    duel = position({"c4": "ferret"}, hand=["golem"])
    assert duel.reach("a1") == squares("a2 a3 b1 c1 b2")
    duel.move("c4", "c5")
    duel.move("a1", "b1")
    assert duel.options() == {"end"}


def test_two_separate_steps_may_not_go_out_and_back():
    duel = position({"c4": "ferret"})
    duel.move("c4", "c5")
    assert duel.reach("c5") == squares("c6 b5 d5")
    duel.next_round()
    assert "c4" in duel.reach("c5")


def test_a_card_whose_only_step_leads_back_cannot_move_again():
    duel = position({"a2": "soul", "b1": "ferret"})
    duel.move("a2", "a1")
    assert "move:a1" not in duel.options()


def test_another_card_may_take_the_square_just_left():
    duel = position({"c4": "ferret", "c3": "page-knight"})
    duel.move("c4", "c5")
    assert "c4" in duel.reach("c3")


def test_cards_neither_share_a_square_nor_pass_through_each_other():
    duel = position({"c4": "ferret", "c5": "page-knight"}, {"d4": "ferret"})
    assert duel.reach("c4") == squares("c3 b4 c2 a4 b5 b3 d3")


def test_forward_and_left_are_as_the_owner_sees_them():
    duel = position(theirs={"c4": "page-knight", "c7": "golem"})
    assert set(duel.at("c4").covers) == squares("b3 c3 d3 b4 d4")
    assert duel.at("c7").squares == ("c7", "d7")


def test_a_pattern_hits_only_the_nearest_card_in_each_direction():
    duel = position({"b2": "bishop-daneth"}, {"d4": "ferret", "e5": "soul", "a3": "page-knight", "b3": "ferret"})
    assert duel.targets("b2") == squares("d4 a3")


def test_your_own_cards_shield_too_and_cannot_be_attacked():
    assert not position({"b2": "bishop-daneth", "c3": "ferret"}, {"d4": "ferret"}).targets("b2")


def test_a_pattern_does_not_wrap_round_the_edge():
    assert not position({"f3": "ferret"}, {"a4": "ferret"}).targets("f3")


def test_a_character_attacks_once_a_turn():
    duel = position({"c3": "page-knight"}, {"c4": "page-knight", "d3": "page-knight"})
    duel.attack("c3", "c4")
    assert not duel.targets("c3")
    duel.next_round()
    assert duel.targets("c3") == squares("c4 d3")


def test_every_character_may_attack_moved_or_not():
    duel = position({"c3": "page-knight", "d2": "page-knight"}, {"c4": "page-knight"})
    duel.move("d2", "d4")
    duel.attack("c3", "c4")
    duel.attack("d4", "c4")
    assert duel.theirs.discard == ("page-knight",)


def test_a_character_cannot_move_after_attacking():
    duel = position({"c3": "ferret"}, {"c4": "page-knight"})
    duel.attack("c3", "c4")
    assert not duel.reach("c3")
    assert duel.reach("a1")


def test_attacking_needs_an_attack_above_zero():
    assert not position({"c3": "golem"}, {"c4": "ferret"}).targets("c3")
    assert position({"c3": "golem+skyscraper"}, {"b4": "ferret", "c4": "ferret"}).targets("c3") == squares("b4 c4")


def test_a_freed_square_can_be_used_at_once():
    duel = position({"c3": "page-knight", "b2": "bishop-daneth", "e4": "ferret"}, {"d4": "ferret"})
    duel.attack("c3", "d4")
    assert "d4" in duel.reach("e4")
    duel = position({"d3": "page-knight", "b2": "bishop-daneth"}, {"c3": "ferret", "e5": "soul"})
    duel.attack("d3", "c3")
    assert duel.targets("b2") == {"e5"}


def test_damage_stays_and_nothing_strikes_back():
    duel = position({"c3": "ferret"}, {"c4": "page-knight"})
    duel.attack("c3", "c4")
    duel.next_round()
    assert (duel.stats("c3"), duel.stats("c4")) == ((2, 1), (2, 2))


def test_any_hit_on_a_soul_counts_one_and_the_second_wins():
    duel = position({"d5": "bishop-daneth"})
    duel.attack("d5", "f7")
    assert (duel.result, duel.state.view(None).sides[1].soul_hits) == (None, 1)
    duel.next_round()
    duel.attack("d5", "f7")
    assert duel.result == Result(0, "soul")


def test_one_card_hits_the_soul_only_once_a_turn():
    duel = position({"f6": "ferret"})
    duel.attack("f6", "f7")
    assert not duel.targets("f6")


def test_two_different_cards_can_end_the_duel_in_one_turn():
    duel = position({"f6": "ferret", "e7": "ferret"})
    duel.attack("f6", "f7")
    duel.attack("e7", "f7")
    assert duel.result == Result(0, "soul")


def test_the_golem_needs_both_squares_free_to_enter():
    assert position({"d1": "ferret"}, hand=["golem"], orbs=2).places("golem") == squares("c1 f1")
    assert position(hand=["golem"], orbs=2, seat=1).places("golem") == squares("a7 b7 c7 d7")


def test_the_golem_needs_both_squares_free_or_its_own_at_every_step():
    duel = position({"b3": "golem"}, {"a4": "ferret"})
    assert duel.reach("b3") == squares("b2 c3 d3 c4 c2")
    duel.move("b3", "c3")
    assert (duel.at("a3"), duel.at("b3").squares) == (None, ("c3", "b3"))
    assert duel.mine.occupied.bit_count() == 3


def test_the_golem_is_hit_on_either_square_and_is_one_target():
    duel = position({"c3": "ferret", "d3": "page-knight"}, {"b4": "golem"})
    assert duel.targets("c3") == duel.targets("d3") == {"b4"}
    duel.attack("c3", "b4")
    assert (duel.stats("b4"), duel.targets("c3")) == ((0, 8), set())
    assert position({"c4": "golem"}, {"b5": "page-knight"}, seat=1).targets("b5") == {"c4"}


def test_a_fallen_golem_frees_both_squares():
    duel = position({"c3": "ferret", "d4": "page-knight"}, {"b4": ("golem", 9)})
    duel.attack("c3", "b4")
    assert squares("b4 c4") <= duel.reach("d4")
