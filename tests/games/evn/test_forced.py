"""Choices among options that are all the same."""

import pytest

from tests.games.evn.positions import ME, THEM, new_duel, shipped


def discarding(*their_hand):
    return shipped(hand=["whisper-thief"], their_hand=their_hand).play("whisper-thief", "2A").play("Use")


def searching(*deck):
    return shipped(hand=["web-matron"], deck=deck).play("web-matron", "2A").play("Use")


def test_a_discard_from_two_of_a_kind_is_made_for_the_player_who_is_still_asked():
    state = discarding("sunlance", "sunlance").state
    assert (state.deciders(), state.forced(THEM), state.forced(ME)) == ((THEM,), ("sunlance",), None)
    assert discarding("sunlance", "hex-bolt").state.forced(THEM) is None


@pytest.mark.parametrize(
    ("deck", "move"),
    [(["iron-jaws", "iron-jaws", "sunlance"], ("iron-jaws",)), (["iron-jaws", "thin-ice"], None), (["sunlance"], None)],
)
def test_a_search_is_made_for_the_player_only_if_it_has_one_result(deck, move):
    duel = searching(*deck)
    assert (duel.question, duel.state.forced(ME)) == ("search", move)


def test_public_options_that_are_all_the_same_are_never_asked():
    duel = shipped(hand=["ley-seer"], elysium=["sunlance"] * 2).play("ley-seer", "2A").play("Use")
    assert (duel.question, duel.mine.hand) == ("turn", ["sunlance"])
    duel = shipped({"R1": "ember-throne"}).end_turn(2)
    assert (duel.question, duel.theirs.hp("L")) == ("turn", 55)


def test_a_lone_leader_pass_or_end_of_turn_is_left_to_the_player():
    start = new_duel(["aurel-the-last-dawn", *["sunlance"] * 20])
    assert (start.options(), start.state.forced(ME)) == (["aurel-the-last-dawn"], None)
    start.play("aurel-the-last-dawn", seat=ME).play("aurel-the-last-dawn", seat=THEM)
    assert (start.options(), start.state.forced(start.asked)) == (["Pass"], None)
    duel = shipped(their_ambushes={"L": "mirror-ward"}).attack("L", "L")
    assert (duel.options(), duel.state.forced(THEM)) == (["Pass"], None)
    assert (duel.pass_all().options(), duel.state.forced(ME)) == (["End"], None)
