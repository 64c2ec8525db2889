"""Cases that depend on which way a seat faces, and what a prompt promises."""

import pytest

from tests.games.orbs.positions import position


def facing(seat, own, enemy, **piles):
    return position(*((enemy, own) if seat else (own, enemy)), seat=seat, **piles)


@pytest.mark.parametrize(("seat", "ferret", "page"), [(0, "d3", "e4"), (1, "b5", "a4")])
def test_the_golems_left_half_is_hit_as_the_golem(seat, ferret, page):
    duel = facing(seat, {ferret: "ferret", page: "page-knight"}, {"c4": "golem"})
    duel.attack(ferret, "c4")
    assert duel.targets(ferret) == set()
    duel.attack(page, "c4")
    assert duel.stats("c4") == (0, 6)


@pytest.mark.parametrize(("seat", "left", "ahead"), [(0, "b4", ("b5", "c5")), (1, "d4", ("c3", "d3"))])
def test_an_armed_golem_strikes_from_either_square_but_once(seat, left, ahead):
    duel = facing(seat, {"c4": "golem+skyscraper"}, dict.fromkeys(ahead, "page-knight"))
    assert (duel.at(left).card, duel.targets("c4")) == ("golem", set(ahead))
    duel.attack("c4", ahead[0])
    assert duel.targets("c4") == set()


@pytest.mark.parametrize("seat", [0, 1])
def test_a_ferrets_second_attack_takes_another_card_and_it_cannot_move_between(seat):
    duel = facing(seat, {"c4": "ferret"}, {"c5": "soul", "c3": "ferret", "b4": "page-knight"})
    duel.attack("c4", "c5")
    assert (duel.targets("c4"), duel.reach("c4")) == ({"c3", "b4"}, set())
    duel.attack("c4", "c3")
    assert duel.targets("c4") == set()


@pytest.mark.parametrize(("orbs", "offered"), [(1, False), (2, True)])
def test_a_new_card_is_offered_only_if_one_can_enter(orbs, offered):
    labels = position(hand=["golem"], orbs=orbs).labels()
    assert ("Bring in Golem" in [label.text for label in labels.values()]) is offered
    assert ("bring in a card" in labels["end"].confirm) is offered


def test_declining_the_draw_does_not_read_as_passing_the_turn():
    assert position(phase="draw").labels()["pass"].text == "Draw nothing"
