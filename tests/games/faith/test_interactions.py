"""Cards that meet each other."""

from tests.games.faith.positions import ME, THEM, position, side


def test_a_trigger_without_a_target_opens_no_window():
    match = position(side(hand=["elijah"]), side(hand=["eve"])).move("play:elijah").move("pass")
    assert (match.asked, match.window, match.events[-1].kind) == (0, None, "aimless")


def test_a_transformed_hero_fuses_with_its_equipment_and_falls_as_the_card_it_was():
    hand = ["image-and-likeness", "fire-from-heaven"]
    match = position(side(["eve+shield-of-faith", "david"], hand=hand, extra=["david-king"]))
    match.play("image-and-likeness", "A1", "A3").do("fuse:david-king", "A1")
    assert match.field["A1"].stats == (4, 5)
    match.play("fire-from-heaven", "A1")
    assert sorted(match.mine.sea) == ["eve", "fire-from-heaven", "image-and-likeness", "shield-of-faith"]
    assert match.mine.extra == 1


def test_a_fusion_fails_when_its_basic_is_transformed_in_answer():
    match = position(side(["david"], extra=["david-king"]), side(["eve"], hand=["image-and-likeness"]))
    match.move("fuse:david-king").do("alt:image-and-likeness", "A1", "B1")
    assert (match.field["A1"].card, match.mine.extra) == ("eve", 1)


def test_a_legendary_on_a_borrowed_hero_returns_to_its_own_player():
    match = position(side(hand=["resurrection", "fire-from-heaven"], extra=["david-king"]), side(sea=["david"]))
    match.play("resurrection", "sea1:david", "battle").do("fuse:david-king").play("fire-from-heaven", "A1")
    assert (match.mine.extra, match.theirs.extra, match.theirs.sea) == (1, 0, ("david",))


def test_a_legendary_turned_to_salt_has_no_ability_and_returns_once_destroyed():
    match = position(side(["eve", "david-king"], hand=["fire-from-heaven"]), side(hand=["looking-back"]))
    match.declare("A1").play("looking-back", "A2", "3")
    assert not [option for option in match.options() if option.startswith("use:")]
    assert match.mine.extra == 0
    match.play("fire-from-heaven", "A2")
    assert (match.mine.extra, match.mine.sea) == (1, ("fire-from-heaven", "david"))


def test_the_flood_takes_a_noah_of_salt():
    match = position(side(["eve", "noah"], hand=["the-flood"]), side(hand=["looking-back"]))
    assert not match.declare("A1").play("looking-back", "A2", "3").play("the-flood").field


def test_noah_can_be_resurrected_and_abraham_counts_himself():
    match = position(side(hand=["resurrection"] * 2, sea=["noah", "abraham"]))
    match.play("resurrection", "sea0:abraham", "battle").play("resurrection", "sea0:noah", "preparation")
    assert match.mine.faith == 17


def test_the_lamb_in_answer_saves_heroes_and_equipment_from_the_flood():
    theirs = side(["eve+shield-of-faith", "ark-of-the-covenant"], hand=["lamb-of-god"])
    match = position(side(["adam"], hand=["the-flood"]), theirs).move("play:the-flood").play("lamb-of-god", THEM)
    assert (list(match.field), match.theirs.sea) == (["B1", "B3"], ("lamb-of-god",))


def test_the_lamb_in_answer_voids_a_sin_that_stays_paid():
    match = position(side(["eve"], hand=["lamb-of-god"]), side(hand=["forbidden-fruit"])).declare("A1")
    match.move("play:forbidden-fruit", "A1", "0").play("lamb-of-god", ME)
    assert (list(match.field), match.theirs.faith) == (["A1"], 15 - 4 - 1)


def test_a_hero_whose_damage_noahs_ark_prevented_outlives_the_ark():
    match = position(side(["eve+noahs-ark"], hand=["fire-from-heaven"]), side(["samson"])).attack("A1").do("B1")
    match.play("fire-from-heaven", "A2")
    assert (match.field["A1"].gear, match.field["A1"].damage) == ((), 0)


def test_the_commandments_lower_a_sins_printed_cost_but_not_its_faith():
    match = position(side(["eve"]), side(["the-ten-commandments"], hand=["forbidden-fruit"])).declare("A1")
    assert match.options("play:forbidden-fruit", "A1") == ("2", "1", "0")
    assert match.play("forbidden-fruit", "A1", "2").theirs.faith == 14


def test_the_staff_on_a_fused_moses_lets_a_player_without_wisdom_answer():
    theirs = side(["moses-mediator+staff-of-moses"], hand=["divine-protection"], wisdom=0)
    assert position(side(hand=["eve"]), theirs).move("play:eve").options() == ("play:divine-protection", "pass")
