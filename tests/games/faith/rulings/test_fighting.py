"""Rulings on combat: who must fight, First Strike, lures, and other amounts of damage."""

from tests.games.faith.positions import ME, THEM, position, side

COAT = "coat-of-many-colors"


def test_a_hero_that_must_attack_keeps_the_turn_from_ending_but_may_retreat():
    assert position(side(["simeon"])).options() == ("retreat", "charge")
    assert position(side(["simeon"])).do("retreat", "A1").options() == ("end",)
    assert position(side(["simeon"])).do("charge").options() == ("end",)


def test_a_hero_that_must_attack_joins_any_attack():
    match = position(side(["simeon", "eve", "mary"]))
    assert (match.options("attack"), match.attack("A2").theirs.faith) == (("A2", "A3"), 15 - 3 - 1)


def test_must_binds_only_in_the_battle_zone_and_only_if_able():
    assert position(side(preparation=["simeon"])).options()[-1] == "end"
    assert position(side(["simeon"], hand=["sabbath"])).play("sabbath").options()[-1] == "end"
    assert position(side(["eve"], ["simeon"])).attack("A1").do("advance:A2").options()[-1] == "end"
    assert position(side(["eve"]), side(preparation=["reuben"])).attack("A1").theirs.faith == 14
    assert position(side(["eve+sword-of-the-spirit"]), side(["reuben"])).attack("A1").theirs.faith == 13


def test_reuben_must_take_the_one_attacker_that_he_can_block():
    match = position(side(["eve", "dan"]), side(["reuben+staff-of-moses", "mary"])).attack("A1", "A2")
    assert match.options() == ("B1",)


def test_a_missed_deadline_still_blocks_with_reuben():
    match = position(side(["eve"]), side(["mary", "reuben"])).attack("A1")
    assert match.duel.default_move(1) == ("B2",)


def test_first_strike_works_for_a_blocker_and_two_first_strikers_hit_together():
    assert list(position(side(["elijah"]), side(["eve+ishmaels-bow"])).attack("A1").do("B1").field) == ["B1"]
    assert position(side(["eve+ishmaels-bow"]), side(["eve+ishmaels-bow"])).attack("A1").do("B1").field == {}


def test_a_first_striker_deals_its_damage_once():
    match = position(side(["moses+ishmaels-bow", "eve+ishmaels-bow"]), side(["job"])).attack("A1", "A3").do("B1")
    assert (match.field["B1"].damage, match.theirs.faith) == (2, 14)


def test_a_hero_slain_by_first_strike_cues_cry_of_blood():
    match = position(side(["eve+ishmaels-bow"]), side(["adam"], hand=["cry-of-blood"])).attack("A1").move("B1")
    assert match.answer("cry-of-blood", "A1", "2").field == {}


def test_an_attacker_damages_one_of_several_blockers_and_takes_damage_from_all():
    match = position(side([f"peleg+{COAT}"]), side(["eve", "moses"])).attack("A1").do("B1")
    assert (list(match.field), match.field["B2"].damage) == (["B2"], 0)


def test_with_two_coats_the_defender_assigns_each_blocker_to_either():
    match = position(side([f"job+{COAT}", f"job+{COAT}"]), side(["eve", "moses"])).attack("A1", "A3")
    assert (match.asked, match.options(), match.duel.choices(1).some) == (1, ("B1", "B2"), (0, 2))
    assert [piece.damage for piece in match.do("B2").mine.battle] == [2, 1]


def test_a_lure_binds_only_those_able_to_block_it():
    match = position(side([f"dan+{COAT}", "eve"]), side(["mary", "samson"])).attack("A1", "A3")
    assert (match.options(), match.do("B2").told("blocked")[0][::4]) == (("B2", "unblocked"), ("B1", "B2"))


def test_the_guardian_sword_is_not_forced_by_a_lure_and_cannot_join_heroes_against_one():
    assert position(side([f"job+{COAT}"]), side(["guardian-sword"])).attack("A1").options() == ("B1", "unblocked")
    match = position(side([f"job+{COAT}"]), side(["guardian-sword", "eve"])).attack("A1")
    assert match.told("blocked") == [("B2", "eve", "A1", "job")]


def test_the_guardian_sword_is_no_hero():
    mine = side(["guardian-sword", "ark-of-the-covenant", "gad"], hand=["faith-restored", "samsons-strength"])
    match = position(mine).play("faith-restored", ME)
    assert (match.mine.faith, match.stats("A1"), match.options("play:samsons-strength")) == (16, [(1, 1)], ("A3",))


def test_life_preserved_does_not_cover_the_guardian_sword():
    match = position(side(["moses", "eve"], hand=["life-preserved"]), side(["guardian-sword"]))
    assert list(match.play("life-preserved", "A2").attack("A1").do("B1").field) == ["A1"]


def test_dans_amount_beats_gads_and_is_damage():
    assert position(side(["dan", "gad"]), side(sea=["eve"])).attack("A1").theirs.faith == 14
    match = position(side(["dan"]), side(hand=["divine-protection"], sea=["eve"])).declare("A1")
    assert match.play("divine-protection", THEM).theirs.faith == 15


def test_a_hero_stays_blocked_when_wages_of_dishonor_takes_its_blocker():
    theirs = side(["mary", "peleg"], hand=["wages-of-dishonor", "fire-from-heaven"])
    match = position(side(["samson"]), theirs).declare("A1").play("wages-of-dishonor", "6").move("B1")
    match.play("fire-from-heaven", "B2")
    assert (match.cards(1), match.theirs.faith, match.field["A1"].damage) == ([], 14, 3)


def test_promise_revealed_does_not_end_an_attack_under_way():
    match = position(side(["samson"]), side(["eve"], hand=["promise-revealed"])).declare("A1")
    assert match.play("promise-revealed", "B1").theirs.faith == 15 + 4 - 5


def test_naphtali_was_never_declared():
    match = position(side(["eve"], hand=["naphtali"]), side(["ishmael"])).attack("A1").do("").move("unblocked")
    assert (match.do("alt:naphtali").theirs.faith, match.told("triggered")) == (13, [("ishmael",)])


def test_abraham_gains_for_damage_that_dinah_deals_as_she_escapes():
    match = position(side(["abraham-father-of-faith", "dinah+staff-of-moses"]), side(["moses"]))
    match.do("use:A1:0:abraham-father-of-faith", "A2").attack("A2").do("B1")
    assert (match.field["B1"].damage, match.mine.faith) == (1, 16)
    match = position(side(["moses"]), side(["abraham-father-of-faith", "dinah+staff-of-moses"])).declare("A1")
    match.do("use:B1:0:abraham-father-of-faith", "B2").do("B2")
    assert (match.field["A1"].damage, match.theirs.faith) == (1, 16)
