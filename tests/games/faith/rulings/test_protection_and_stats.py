"""Rulings on protection, replacements, counters, stats and statics."""

import pytest

from bot.engine.state import Result
from tests.games.faith.positions import ME, THEM, position, side

LEVI = "use:A1:0:levi"
OFFERING = "offering-of-the-righteous"


def test_indestructible_prevents_damage_from_combat_and_from_effects():
    match = position(side(["samson"], hand=["simeon", "numbered-days"]), side(["methuselah"]))
    match.attack("A1").do("B1").play("simeon").do("B1")
    assert match.play("numbered-days").field["B1"].damage == 0


def test_an_effect_on_all_of_a_players_cards_covers_later_arrivals():
    match = position(side(hand=["divine-sign", "benjamin", "fire-from-heaven"])).play("divine-sign").play("benjamin")
    assert match.play("fire-from-heaven", "A1").cards() == ["benjamin"]


@pytest.mark.parametrize(
    ("card", "picks"), [("lamb-of-god", (THEM,)), ("divine-sign", ()), ("fatherhood", ("B1",)), ("sabbath", ())]
)
def test_numbered_days_beats_every_grant(card, picks):
    match = position(side(hand=["numbered-days", "fire-from-heaven"]), side(["eve+noahs-ark"], hand=[card]))
    match.play("numbered-days").move("play:fire-from-heaven", "B1").play(card, *picks)
    assert "B1" not in match.field


def test_your_next_turn_is_the_next_one_to_start():
    match = position(theirs=side(hand=["divine-sign"])).move("end")
    assert match.play("divine-sign").theirs.notes == ()
    match = position(theirs=side(hand=["sabbath"])).move("end").play("sabbath")
    assert match.theirs.notes == ("steadfast", "resting")
    assert match.play("noah").end_turns().theirs.notes == ()


def test_a_sin_against_job_has_no_effect_on_him_but_is_paid_for():
    match = position(side(["job"], hand=["bread-from-heaven"]), side(hand=["corruption", "eve"]))
    match.move("play:bread-from-heaven", ME).answer("corruption", "0")
    assert (match.asked, match.do("").faith, match.mine.hand) == (1, (15, 15 - 3 - 1), 3)


def test_copies_of_a_replacement_add_up_and_each_applies_once():
    match = position(side(["altar-of-the-patriarchs"] * 2 + ["poplar-rod"] * 2, hand=[OFFERING])).play(OFFERING)
    assert (match.mine.faith, match.mine.hand, match.told("triggered")) == (18, 3, [])
    assert position(side(["samson"]), side(["asenath"] * 2)).attack("A1").do("unblocked").theirs.faith == 12


def test_an_enlarged_gain_or_draw_is_one_event():
    mine = side(["altar-of-the-patriarchs", "enoch", "poplar-rod", "altar-of-prosperity"], hand=["eve"])
    match = position(mine).play("eve")
    assert (match.mine.faith, match.stats("A2")) == (17, [(2, 2)])


def test_a_gain_of_nothing_is_no_gain():
    match = position(side(["altar-of-the-patriarchs", "eliezer", "eve"], hand=["manasseh"])).play("manasseh")
    assert (match.mine.faith, match.stats("A3")) == (15, [(1, 1)])


def test_a_draw_that_isaac_skips_cannot_lose_the_game():
    assert position(side(["isaac"], deck=[])).end_turns(4).view.result is None


@pytest.mark.parametrize(("faith", "winner"), [(15, None), (16, 1)])
def test_two_isaacs_with_empty_decks_end_in_a_standstill(faith, winner):
    match = position(side(["isaac"], deck=[]), side(["isaac"], deck=[], faith=faith))
    assert match.end_turns(7).view.result is None
    assert match.end_turns().view.result == Result(winner, "standstill")


def test_prevented_damage_to_a_player_triggers_nothing():
    mine = side(["joseph+sacrificial-dagger", "benjamin", "shem"])
    match = position(mine, side(hand=["divine-protection", "eve"])).declare("A1", "A3").play("divine-protection", THEM)
    assert (match.faith, match.told("triggered")) == ((15, 15), [])
    assert position(side(["benjamin"]), side(["asenath"])).attack("A1").do("unblocked").cards() == ["benjamin"]


def test_prevented_damage_to_a_hero_triggers_nothing():
    assert position(side(["methuselah"]), side(["guardian-sword"])).attack("A1").do("B1").told("triggered") == []
    assert position(side(["eve"]), side(["dinah+noahs-ark"])).attack("A1").do("B1").cards(1) == ["dinah"]
    match = position(side(["dinah"]), side(["guardian-sword"])).attack("A1").do("B1")
    assert (match.deck()[-1], match.told("triggered")) == ("dinah", [])


def test_replacements_apply_as_prevention_then_shield_then_the_heros_own_then_trial_of_faith():
    def shielded(hero):
        match = position(side([hero, "bowl-of-lentils"]), side(["eve"])).do("use:A2:0:bowl-of-lentils", "A1")
        return match.attack("A1").do("B1").field["A1"].shield

    assert (shielded("methuselah"), shielded("dinah")) == (1, 0)
    match = position(side(["joseph+coat-of-many-colors"], hand=["trial-of-faith", *["fire-from-heaven"] * 2]))
    assert match.play("trial-of-faith", "A1").play("fire-from-heaven", "A1").cards() == ["joseph"]
    assert (match.play("fire-from-heaven", "A1").hand(), match.mine.faith) == (["joseph"], 17)


def test_a_hero_that_is_saved_was_not_destroyed():
    match = position(side(["abel"], hand=["trial-of-faith", "seth", "cry-of-blood"]), side(["samson"]))
    match.play("trial-of-faith", "A1").attack("A1").do("B1")
    assert (match.hand(), match.told("triggered")) == (["seth", "cry-of-blood", "abel"], [])


def test_enoch_is_destroyed_though_he_is_exiled():
    match = position(side(["enoch+shield-of-faith"], hand=["fire-from-heaven", "seth"]))
    match.move("play:fire-from-heaven", "A1").until("alt:seth").do("alt:seth")
    assert (match.cards(), match.mine.exile, match.mine.sea[-1]) == (["seth"], ("enoch",), "shield-of-faith")


def test_the_coat_saves_joseph_from_the_flood_that_takes_the_coat():
    match = position(side(["joseph-governor+coat-of-many-colors"], hand=["the-flood"])).play("the-flood")
    assert (match.cards(), match.mine.sea) == (["joseph-governor"], ("the-flood", "coat-of-many-colors"))


def test_counters_stay_through_fusion_and_transformation_and_in_preparation():
    match = position(side(["judah", "mary"], hand=["noah"], extra=["judah-scepter-of-the-people"]))
    assert match.play("noah").do("fuse:judah-scepter-of-the-people").stats("A1") == [(3, 3)]
    match = position(side(["judah", "mary"], hand=["noah", "image-and-likeness"]))
    assert match.play("noah").play("image-and-likeness", "A1", "A2").do("retreat", "A1").stats("A1") == [(2, 3)]


def test_the_marker_outlasts_the_tree_of_life():
    match = position(side(["tree-of-life", "eve"]), side(hand=["the-flood"])).end_turns().do("A2")
    assert match.play("the-flood").cards() == ["eve"]


def test_no_resistance_sends_an_indestructible_hero_to_the_sea_and_is_no_destruction():
    match = position(side(["levi"], hand=["eve"]), side(["methuselah"], hand=["seth"])).move(LEVI, "B1", "eve")
    assert (match.until("alt:seth").theirs.sea, match.window, match.told("destroyed")) == (("methuselah",), None, [])
    match = position(side(["levi"], hand=["eve", "trial-of-faith"])).play("trial-of-faith", "A1").do(LEVI, "A1", "eve")
    assert (match.mine.sea[-1], match.mine.faith) == ("levi", 15)


def test_strength_below_zero_deals_nothing_but_sums_keep_it():
    match = position(side(["esther"], hand=["israel-is-born", "samsons-strength"])).play("israel-is-born", "A1")
    assert match.attack("A1").theirs.faith == 15
    assert match.play("samsons-strength", "A1").stats("A1") == [(1, 5)]


def test_adam_and_eve_test_print_and_counters_before_all_else():
    battle = ["adam-the-first", "eve-helper", "esther+staff-of-moses", "noah+shield-of-faith", "ark-of-the-covenant"]
    match = position(side(battle, hand=["samsons-strength"])).play("samsons-strength", "A3")
    assert match.stats("A3", "A5") == [(0 + 1 + 1 + 3 + 1, 2 + 1 + 3), (2 + 1, 1 + 2 + 1 + 1)]
    match = position(side(["adam-the-first", "eve-helper", "judah"], hand=["noah"]))
    assert (match.stats("A3"), match.play("noah").stats("A3")) == ([(2, 2)], [(2, 2)])


def test_adam_the_first_ignores_damage():
    match = position(side(["adam-the-first", "moses"]), side(["eve"])).attack("A2").do("B1")
    assert (match.stats("A2"), match.field["A2"].damage) == ([(2, 2)], 1)


def test_damage_by_an_effect_adds_to_combat_damage_and_wears_off():
    def wounded():
        return position(side(["david"], hand=["simeon"]), side(["job"])).play("simeon").do("B1")

    assert wounded().attack("A1").do("B1").told("destroyed") == [("B1", "job")]
    assert (wounded().field["B1"].damage, wounded().end_turns().field["B1"].damage) == (2, 0)
