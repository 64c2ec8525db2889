"""Zones, equipment, fusion, Indestructible and transformation."""

import pytest

from bot.games.registry import bundled
from tests.games.faith.positions import ME, game_with, position, side

WITHER = """
[wither]
name = "Wither"
number = 900
type = "miracle"
cost = 1
icon = "dead-tree"
targets = ["hero"]
effects = [{ do = "boost", stats = [0, -1], to = "target" }]
"""


def test_a_hero_enters_preparation_and_advances_from_the_next_turn():
    match = position(side(hand=["noah"])).play("noah")
    assert (match.mine.preparation[0].tag, match.options()) == ("A1", ("end",))
    assert match.end_turns(2).do("advance:A1").mine.battle[0].tag == "A1"


def test_a_hero_moves_once_a_turn_and_may_attack_after_advancing():
    match = position(side(["eve"], ["noah"])).do("advance:A2").do("retreat", "A1")
    assert match.options() == ("attack", "end")
    assert match.attack("A2").theirs.faith == 13


def test_a_hero_that_attacked_cannot_retreat():
    assert position(side(["eve", "noah"])).attack("A1").options("retreat") == ("A2",)


def test_a_zone_holds_any_number_of_heroes():
    assert len(position(side(preparation=["noah"] * 14)).do("advance:all").mine.battle) == 14


def test_a_tag_is_never_given_out_again():
    match = position(side(["eve"], hand=["fire-from-heaven", "noah"])).play("fire-from-heaven", "A1")
    assert list(match.play("noah").field) == ["A2"]


def test_only_enter_works_in_preparation():
    mine = side(preparation=["abraham", "adam", "david-king", "moses+staff-of-moses"], hand=["eve", "burning-bush"])
    match = position(mine).play("eve").play("burning-bush", ME)
    assert (match.hand(), match.mine.faith, match.field["A2"].stats, match.mine.ready) == (["noah"], 17, (1, 1), 7)
    assert not any(option.startswith("use:") for option in match.options())


def test_cards_in_preparation_cannot_be_targeted():
    match = position(side(hand=["fire-from-heaven"]), side(preparation=["eve+shield-of-faith"]))
    assert bundled("faith").narrator.held(match.duel.view(0))[0].why_not == "no target"


def test_an_enter_ability_without_a_target_does_nothing():
    assert position(side(hand=["elijah"])).play("elijah").options() == ("end",)


def test_each_does_not_target():
    match = position(side(["noah", "eve+helmet-of-salvation"]), side(hand=["forbidden-fruit"])).declare("A1")
    assert match.play("forbidden-fruit", "A1", "3").mine.battle == ()


def test_equipment_is_put_on_for_free_in_preparation_and_travels_with_its_hero():
    match = position(side(["noah"], ["eve+staff-of-moses"], hand=["shield-of-faith"])).play("shield-of-faith")
    assert match.options("equip:A4") == ("A2",)
    match.do("equip:A4", "A2").do("advance:A2")
    assert (match.mine.ready, match.field["A2"].stats, match.options()) == (9, (2, 3), ("attack", "retreat", "end"))


def test_equipment_changes_place_at_most_twice_a_turn():
    match = position(side(preparation=["eve", "shield-of-faith"])).do("equip:A2", "A1").do("equip:A2", "off")
    assert "equip:A2" not in match.options()
    assert "equip:A2" in match.end_turns(2).options()


@pytest.mark.parametrize(("card", "fate"), [("fire-from-heaven", "destroyed"), ("life-preserved", "buried")])
def test_equipment_shares_its_heros_fate(card, fate):
    match = position(side(["eve+shield-of-faith"], hand=[card])).play(card, "A1")
    assert [event.facts[1] for event in match.events if event.kind == fate] == ["eve", "shield-of-faith"]


def test_other_artifacts_enter_the_battle_zone_and_stay():
    match = position(side(hand=["ark-of-the-covenant"], deck=["betrayal"])).play("ark-of-the-covenant").end_turns(2)
    assert (match.mine.battle[0].card, match.options()) == ("ark-of-the-covenant", ("end",))


def test_the_staff_applies_after_the_ten_commandments():
    match = position(side(["moses+staff-of-moses", "the-ten-commandments"], hand=["burning-bush"]))
    assert match.play("burning-bush", ME).mine.ready == 10


def test_fusion_needs_the_basic_version():
    assert "fuse:david-king" not in position(side(["eve"], extra=["david-king"]), side(["david"])).options()


def test_fusion_costs_again_and_keeps_abilities_and_equipment():
    match = position(side(["david+shield-of-faith"], extra=["david-king"])).do("fuse:david-king")
    assert (match.mine.ready, match.mine.extra, match.field["A1"].stats) == (7, 0, (4, 5))
    assert match.attack("A1").theirs.faith == 15 - 1 - 4


def test_fusion_keeps_history():
    match = position(side(hand=["david"], extra=["david-king"])).play("david").do("fuse:david-king")
    assert (match.field["A1"].card, match.options()) == ("david-king", ("end",))


def test_fusion_triggers_enter_again_though_no_hero_has_entered():
    match = position(side(["abraham"], ["moses"], deck=["the-flood"], extra=["moses-mediator"]))
    match.do("fuse:moses-mediator").do("deck:the-flood")
    assert (match.hand(), match.mine.faith) == (["the-flood"], 15)


def test_a_legendary_that_leaves_returns_to_the_extra_deck():
    match = position(side(["david-king"], hand=["fire-from-heaven"])).play("fire-from-heaven", "A1")
    assert (match.mine.extra, match.mine.sea) == (1, ("fire-from-heaven", "david"))


def test_a_legendary_whose_basic_falls_first_returns_to_the_extra_deck():
    match = position(side(["david"], extra=["david-king"]), side(hand=["fire-from-heaven"])).move("fuse:david-king")
    assert (match.play("fire-from-heaven", "A1").mine.extra, match.field) == (1, {})


def test_indestructible_survives_destroy_but_not_bury():
    match = position(side(["eve+noahs-ark"], hand=["fire-from-heaven", "life-preserved"]))
    assert "A1" in match.play("fire-from-heaven", "A1").field
    assert "A1" not in match.play("life-preserved", "A1").field


def test_indestructible_does_not_survive_a_resistance_of_zero():
    assert position(side(["eve+noahs-ark"], hand=["wither"]), game=game_with(WITHER)).play("wither", "A1").field == {}


def test_lethal_damage_is_checked_again_when_resistance_falls():
    match = position(side(["noah"], hand=["fire-from-heaven"]), side(["eve+shield-of-faith"])).attack("A1").do("B1")
    assert "B1" in match.field
    assert "B1" not in match.play("fire-from-heaven", "B2").field


def test_a_transformation_lasts_keeps_damage_and_triggers_no_enter():
    match = position(side(["samson", "solomon"], hand=["image-and-likeness"], wisdom=6), side(["eve"]))
    match.attack("A1").do("B1").play("image-and-likeness", "A1", "A2")
    assert (match.field["A1"].damage, match.mine.wisdom) == (1, 6)
    assert match.end_turns(2).field["A1"].card == "solomon"


def test_a_transformed_hero_reaches_the_sea_as_the_card_it_was():
    match = position(side(["samson", "eve"], hand=["image-and-likeness"]), side(["noah"]))
    assert match.attack("A1").do("B1").play("image-and-likeness", "A1", "A2").mine.sea[-1] == "samson"


def test_a_search_may_take_nothing_and_always_shuffles():
    deck = ["eve", "adam", "mary", "noah", "david", "jacob", "daniel", "samson"]
    match = position(side(hand=["moses"], deck=deck)).play("moses")
    assert match.options() == ("nothing",)
    after = match.do("nothing").duel.table.sides[0].deck[::-1]
    assert after != deck
    assert sorted(after) == sorted(deck)
