"""Rulings on costs, Wisdom and Faith, and on moving, finding, putting, discarding and Exiling cards."""

import pytest

from bot.engine.state import Result
from tests.games.faith.positions import ME, THEM, answers, game_with, position, side

DECK = ["eve", "adam", "mary", "noah", "david", "jacob", "daniel", "tithe"]
JARS = "use:A1:1:rebekahs-jars"
MORE = """
[gate]
name = "Gate"
number = 901
type = "artifact"
cost = 1
icon = "tower"
statics = [{ rule = "toll", amount = 1, type = "hero" }]

[census]
name = "Census"
number = 900
type = "miracle"
cost = 5
icon = "bell"
also.discard = "card"
effects = [{ do = "gain" }]
alternative = { cost = 3, also.bury = "hero" }
"""


def test_an_alternative_cost_replaces_the_wisdom_takes_discounts_and_leaves_further_costs_due():
    match = position(side(["eve", "the-ten-commandments"], hand=["census", "mary"]), game=game_with(MORE))
    match.do("alt:census", "A1", "mary")
    assert (match.mine.ready, match.mine.sea) == (8, ("eve", "mary", "census"))


def test_costs_are_paid_on_playing_and_never_refunded():
    match = position(side(hand=["tithe", "eve"]), side(hand=["heavenly-deliverance"])).move("play:tithe", "eve")
    assert (match.mine.ready, match.mine.sea) == (9, ("eve",))
    assert (match.play("heavenly-deliverance", match.newest).mine.ready, match.hand()) == (9, [])


def test_bury_is_not_destruction_but_is_leaving():
    match = position(side(["abel"], hand=["life-preserved", "seth"]))
    assert (answers(match.move("play:life-preserved", "A1")), match.hand()) == (set(), ["seth", "noah"])


def test_an_effect_buries_from_either_zone():
    match = position(side(hand=["hagar", "wrath-of-god"])).play("hagar").do("deck:noah")
    assert match.play("wrath-of-god", ME).do("A2").cards(0, "preparation") == ["noah"]
    assert match.end_turns().field == {}


def test_free_waives_only_wisdom():
    game = game_with(MORE)
    match = position(side(["rebekahs-jars"], hand=["esther"], deck=["tithe"]), side(["gate"]), game).end_turns(2)
    assert (match.do(JARS).do("hand:esther").mine.faith, match.mine.ready) == (14, 10)


@pytest.mark.parametrize(("faith", "is_offered"), [(3, True), (2, False)])
def test_a_further_cost_cannot_take_the_last_faith(faith, is_offered):
    match = position(side(hand=["poplar-rod"], faith=faith), side(["eber", "eber"]))
    assert ("play:poplar-rod" in match.options()) == is_offered


def test_zilpah_and_bilhah_count_heroes_played_before_they_reached_the_battle_zone():
    match = position(side(preparation=["zilpah-and-bilhah"], hand=["noah", "david"])).play("noah").do("advance:A1")
    assert match.play("david").mine.ready == 10 - 1 - 3


def test_other_discounts_go_below_that_of_zilpah_and_bilhah():
    match = position(side(["zilpah-and-bilhah"], hand=["children-of-israel", "enosh"], deck=["eve"]))
    assert match.play("children-of-israel").play("enosh").mine.ready == 8


def test_genesis_of_all_is_free_as_your_own_first_card():
    match = position(side(hand=["noah"]), side(hand=["genesis-of-all"])).play("noah")
    assert "alt:genesis-of-all" in match.end_turns().options()


def test_spending_does_nothing_with_no_wisdom_ready_and_ten_stays_the_limit():
    match = position(side(["peleg"], hand=["genesis-of-all"]), side(wisdom=0)).attack("A1").play("genesis-of-all")
    assert (match.theirs.ready, match.told("spent"), match.mine.wisdom) == (0, [], 10)


def test_a_loss_of_faith_cannot_be_prevented_and_can_lose_the_game():
    match = position(side(["tree-of-knowledge"], hand=["lamb-of-god"], faith=1)).play("lamb-of-god", ME)
    assert (match.end_turns().view.result, match.told("hurt")) == (Result(1, "faith"), [])


def test_corruption_doubt_and_sodom_deal_damage_rather_than_a_loss_of_faith():
    mine = side(hand=["bread-from-heaven", "sin-of-sodom"])
    match = position(mine, side(hand=["doubting-the-promise", "corruption"])).move("play:bread-from-heaven", ME)
    match.move("play:doubting-the-promise", "3").until("play:corruption").move("play:corruption", "2").settle().move("")
    match.answer("sin-of-sodom", "2").do("nothing").do("nothing")
    assert [facts[:2] for facts in match.told("hurt")] == [
        ("doubting-the-promise", 3),
        ("corruption", 4),
        ("sin-of-sodom", 4),
    ]


@pytest.mark.parametrize(("card", "pile"), [("trial-of-faith", "shown"), ("promise-revealed", "exile")])
def test_a_moved_legendary_goes_to_the_extra_deck_and_its_equipment_is_buried_despite_indestructible(card, pile):
    match = position(side(["david-king+noahs-ark"], hand=[card])).play(card, "A1").end_turns()
    assert ("david" in getattr(match.mine, pile), match.mine.extra) == (True, 1)
    assert match.told("buried") == [("A2", "noahs-ark")]


def test_a_card_that_leaves_loses_counters_damage_and_bonuses():
    match = position(side(["judah"], hand=["samsons-strength", "rebekah"]), side(["eve"]))
    match.play("samsons-strength", "A1").attack("A1").do("B1").play("rebekah").do("A1").play("judah")
    assert (match.told("counted"), match.stats("A3"), match.field["A3"].damage) == (
        [("A1", "judah", 1, 1)],
        [(1, 1)],
        0,
    )


def test_the_move_by_wrath_of_god_is_not_the_heros_one_move():
    assert "advance:A1" in position(side(["eve"], hand=["wrath-of-god"])).play("wrath-of-god", ME).options()


def test_cards_go_to_their_owners_hand_or_deck():
    def borrowed(card):
        return position(side(hand=["mandrake-root", card]), side(["eve+noahs-ark"])).play("mandrake-root").do("B1")

    assert sorted(borrowed("rebekah").play("rebekah").do("B1").hand(1)) == ["eve", "noahs-ark"]
    match = borrowed("child-of-the-promise").play("child-of-the-promise", "B1")
    assert ("eve" in match.deck(1), match.theirs.sea) == (True, ("noahs-ark",))


@pytest.mark.parametrize(("pick", "is_shuffled"), [("sea:sabbath", False), ("deck:tithe", True), ("nothing", True)])
def test_only_a_search_of_a_deck_shuffles(pick, is_shuffled):
    match = position(side(hand=["moses"], deck=DECK, sea=["sabbath"])).play("moses").do(pick)
    assert (match.deck()[:7] != DECK[:7]) == is_shuffled


def test_a_search_of_a_sea_alone_leaves_the_deck_as_it_is():
    match = position(side(hand=["dreams-of-freedom"], deck=DECK, sea=["samson"])).play("dreams-of-freedom", THEM)
    assert (match.cards(0, "preparation"), match.deck()) == (["samson"], DECK)


def test_what_a_search_finds_is_shown_and_is_no_draw():
    match = position(side(["joseph-governor", "poplar-rod"], hand=["moses"], deck=DECK)).play("moses").do("deck:tithe")
    assert (match.hand(), match.mine.shown, match.mine.faith) == (["tithe"], ("tithe",), 15)


def test_a_search_reads_printed_values():
    match = position(side(["ark-of-the-covenant", "the-ten-commandments"], hand=["hagar"], deck=["moses", "david"]))
    assert match.play("hagar").options() == ("deck:moses", "nothing")


def test_a_hero_that_is_put_down_enters_but_was_not_played():
    match = position(side(["abraham", "judah"], hand=["hagar"], deck=["benjamin"])).play("hagar").do("deck:benjamin")
    assert (match.mine.faith, match.stats("A2"), match.field["A4"].keywords) == (17, [(3, 3)], ())
    assert position(side(hand=["hagar"], deck=["enosh"])).play("hagar").do("deck:enosh").faith == (17, 16)


def test_a_hero_played_by_the_jars_can_be_countered():
    match = position(side(["rebekahs-jars"], hand=["esther"]), side(hand=["protoevangelium"])).end_turns(2)
    match.do(JARS).move("hand:esther").play("protoevangelium", match.newest)
    assert match.mine.sea == ("rebekahs-jars", "esther")


def test_seth_and_naphtali_are_played_and_can_be_countered():
    def countered(match, hero):
        return match.until(f"alt:{hero}").move(f"alt:{hero}").play("protoevangelium", match.newest).mine.sea[-1]

    theirs = side(["samson"], hand=["protoevangelium"])
    assert countered(position(side(["eve"], hand=["seth"]), theirs).attack("A1").move("B1"), "seth") == "seth"
    match = position(side(["eve"], hand=["naphtali"]), theirs).attack("A1").move("unblocked")
    assert countered(match, "naphtali") == "naphtali"


@pytest.mark.parametrize("hero", ["samson", "benjamin"])
def test_a_vanguard_goes_to_the_zone_that_an_effect_names(hero):
    match = position(side(hand=["dreams-of-freedom"], sea=[hero])).play("dreams-of-freedom", THEM)
    assert match.cards(0, "preparation") == [hero]


def test_hagar_may_find_another_hagar():
    match = position(side(hand=["hagar"], deck=["hagar", "noah"])).play("hagar").do("deck:hagar").do("deck:noah")
    assert sorted(match.cards()) == ["hagar", "hagar", "noah"]
    assert match.end_turns().field == {}


def test_a_discard_is_no_leaving_of_the_field():
    match = position(side(hand=["tithe", "abel", "seth"])).move("play:tithe", "abel")
    assert (answers(match), match.mine.hand) == (set(), 3)
    assert position(side(hand=["tithe", "enoch"])).play("tithe", "enoch").mine.exile == ()


def test_deck_to_sea_is_no_discard():
    match = position(side(["joseph-governor"], hand=["rachel"]), side(deck=["poplar-rod"])).play("rachel")
    assert (match.do("deck:poplar-rod").theirs.sea, match.theirs.faith) == (("poplar-rod",), 15)


def test_costs_and_the_hand_limit_are_discards_for_the_governor():
    theirs = side(["joseph-governor"])
    assert position(side(hand=["tithe", "eve"]), theirs).play("tithe", "eve").mine.faith == 14
    match = position(side(hand=["eve"] * 9), theirs).end_turns().do("0:eve+1:eve")
    assert (match.mine.faith, match.told("discarded"), match.view.turn) == (14, [("eve", "eve")], 4)


def test_nothing_done_with_the_top_of_the_deck_is_a_draw():
    mine = side(["joseph-governor", "leah-faithful-wife", "poplar-rod"], hand=["prosperity", "ladder-to-heaven"])
    match = position(mine).play("prosperity").do("noah").play("ladder-to-heaven").do("top:noah")
    assert (match.hand(), match.mine.faith, match.told("drew")) == (["noah"], 15, [])


def test_a_short_deck_gives_what_it_has():
    assert position(side(hand=["ladder-to-heaven"], deck=["tithe"] * 3)).play("ladder-to-heaven").mine.faith == 17
    assert position(side(["eve", "mary"], hand=["prosperity"], deck=["job"])).play("prosperity").hand() == ["job"]
    assert position(side(["isaac-heir"], deck=["job"])).end_turns().do("pay").mine.faith == 20


def test_isaac_the_heir_gains_for_one_hero_only():
    assert position(side(["isaac-heir"], deck=["eve", "job"])).end_turns().do("pay").mine.faith == 20


def test_the_cup_exiles_the_basic_of_a_legendary_and_buries_its_equipment():
    match = position(side(hand=["silver-cup"]), side(["david-king+noahs-ark"])).play("silver-cup").do("B1")
    assert (match.theirs.exile, match.theirs.extra, match.theirs.sea) == (("david",), 1, ("noahs-ark",))


def test_a_cup_that_has_left_before_its_enter_resolves_exiles_nothing():
    match = position(side(hand=["silver-cup"]), side(["eve"], hand=["fire-from-heaven"]))
    match.move("play:silver-cup").move("pass").move("B1").play("fire-from-heaven", "A1")
    assert (match.cards(1), match.theirs.exile) == (["eve"], ())


def test_a_hero_changes_control_with_its_equipment_without_entering_and_cannot_retreat():
    match = position(side(["judah"], hand=["mandrake-root"]), side(["eve+staff-of-moses"]))
    match.play("mandrake-root").do("B1")
    assert (match.stats("A1", "B1"), match.hand()) == ([(1, 1), (2, 1)], [])
    assert (match.options("attack"), match.options("retreat")) == (("A1", "B1"), ("A1",))


def test_the_mandrake_root_does_nothing_to_your_own_hero():
    match = position(side(["eve"], hand=["mandrake-root"])).play("mandrake-root").do("A1")
    assert (match.cards(), match.options("retreat")) == (["eve", "mandrake-root"], ("A1",))


def test_leahs_enter_triggers_again_on_fusion():
    mine = side(["leah"], hand=["israel-is-born"], extra=["leah-faithful-wife"])
    match = position(mine, side(hand=["resurrection"], sea=["eve"])).end_turns()
    match.move("play:resurrection", "sea1:eve", "battle").play("israel-is-born", "A1").do(match.newest)
    assert (match.told("countered"), match.cards(1)) == ([("resurrection",)], ["leah-faithful-wife"])


def test_israel_is_born_gives_only_the_counter_when_the_legendary_is_missing():
    match = position(side(["david"], hand=["israel-is-born"])).play("israel-is-born", "A1")
    assert (match.cards(), match.stats("A1")) == (["david"], [(1, 2)])


def test_a_token_enters_the_battle_zone_unplayed_and_ceases_to_exist_when_it_leaves():
    theirs = side(["eber"], hand=["selling-the-blessing", "fire-from-heaven"])
    match = position(side(hand=["fatherhood"]), theirs).move("play:fatherhood", "B1")
    assert (match.play("selling-the-blessing", match.newest, "2").cards(), match.mine.faith) == (
        ["bowl-of-lentils"],
        15,
    )
    assert (match.move("end").play("fire-from-heaven", "A1").cards(), match.mine.sea) == ([], ("fatherhood",))
