"""Rulings on counts, moments, targets, choices, cues, Sudden, delays and the queue."""

import pytest

from bot.games.faith.rules.moments import MOST_TRIGGERS
from tests.games.faith.positions import ME, THEM, answers, game_with, position, side

OFFERING = "offering-of-the-righteous"
ECHO = """
[echo]
name = "Echo"
number = 900
type = "hero"
cost = 1
stats = [1, 1]
icon = "bell"
abilities = [{ when = "gain", whose = "opposing", effects = [{ do = "gain" }] }]
"""


def test_an_amount_is_read_on_resolution():
    match = position(side(["eve", "mary"], hand=["abrahams-inheritance"]), side(hand=["fire-from-heaven"]))
    assert match.move("play:abrahams-inheritance", "A1").play("fire-from-heaven", "A2").stats("A1") == [(2, 1)]


def test_a_triggers_condition_is_tested_as_it_arises_and_again_on_resolution():
    match = position(side(["zebulun"], hand=["divine-protection"], wisdom=1)).move("end")
    assert (match.play("divine-protection", ME).hand(), match.told("triggered")) == ([], [])
    match = position(side(["zebulun"], wisdom=1), side(hand=["solomons-wisdom"]))
    match.duel.table.sides[0].ready = 0
    assert (match.move("end").play("solomons-wisdom", ME).hand(), match.told("lapsed")) == ([], [("zebulun",)])


def test_an_activated_abilitys_condition_is_tested_again_on_resolution():
    match = position(side(["abel"], hand=[OFFERING], deck=["tithe", "eve"], extra=["abel-shepherd"]))
    match.do("fuse:abel-shepherd").move("use:A1:0:abel-shepherd").play(OFFERING)
    assert (match.deck(), match.mine.faith) == (["eve"], 16)


def test_a_block_ability_triggers_once_blocks_are_final_and_before_damage():
    match = position(side(["samson", "moses"], hand=["eve"]), side(["reuben", "eve"])).attack("A1", "A2").move("B1")
    assert match.told("triggered") == []
    assert ([link.card for link in match.move("B2").view.queue], match.told("fought")) == (["reuben"], [])


def test_a_block_ability_resolves_even_if_the_blocker_has_left():
    match = position(side(["samson", "moses"], hand=["fire-from-heaven"]), side(["reuben", "eve", "mary"]))
    match.attack("A1", "A2").move("B1").move("B2").play("fire-from-heaven", "B1")
    assert (match.cards(1), [facts[1] for facts in match.told("given")]) == (["eve", "mary"], ["eve"])


def test_cards_drawn_by_one_effect_are_one_draw_but_strong_root_triggers_for_each():
    match = position(side(["altar-of-prosperity", "ephraim-strong-root"], hand=["bread-from-heaven"]))
    match.play("bread-from-heaven", ME).do("A2").do("A2").do("A2")
    assert [facts[0] for facts in match.told("triggered")] == ["altar-of-prosperity", *["ephraim-strong-root"] * 3]


def test_a_field_to_sea_ability_needs_the_battle_zone():
    match = position(side(["abel", "ark-of-the-covenant", "ark-of-the-covenant"], hand=["simeon"]))
    match.play("simeon").do("A1").do("retreat", "A1")
    assert (match.mine.sea, match.hand()) == (("abel",), [])


def test_abel_draws_for_his_owner():
    match = position(side(hand=["mandrake-root", "life-preserved"]), side(["abel"])).play("mandrake-root").do("B1")
    assert (match.play("life-preserved", "B1").hand(0), match.hand(1), match.theirs.sea) == ([], ["noah"], ("abel",))


def test_triggers_from_playing_a_card_stay_when_it_is_countered():
    match = position(side(["methuselah", "eve"], hand=["the-flood"]), side(hand=["heavenly-deliverance"]))
    match.move("play:the-flood").play("heavenly-deliverance", match.view.queue[0].id)
    assert (match.cards(), sorted(match.mine.sea)) == (["eve"], ["methuselah", "the-flood"])


def test_cards_that_trigger_each_other_for_ever_stop():
    match = position(side(["echo"], hand=[OFFERING]), side(["echo"]), game_with(ECHO), base_only=True)
    match.duel.table.sides[0].ready = 1
    assert (sum(match.play(OFFERING).faith), match.options()[-1]) == (31 + MOST_TRIGGERS, "end")


@pytest.mark.parametrize(("lost", "left", "stats"), [("A1", "A2", (1, 3)), ("A2", "A1", (3, 1))])
def test_each_target_is_lost_alone(lost, left, stats):
    match = position(side(["eve", "eve"], hand=["divided-love"]), side(hand=["fire-from-heaven"]))
    assert match.move("play:divided-love", "A1", "A2").play("fire-from-heaven", lost).stats(left) == [stats]


def test_an_effect_does_what_it_can_with_some_targets_left_and_nothing_with_none():
    def promised(pick):
        match = position(side(["eve", "mary"], hand=["promise-revealed"]), side(hand=["fire-from-heaven"]))
        return match.move("play:promise-revealed", pick).play("fire-from-heaven", "A1").mine

    assert (promised("A1+A2").faith, promised("A1+A2").notes) == (19, ("peace",))
    assert (promised("A1").faith, promised("A1").notes, promised("A1").exile) == (15, (), ())


def test_when_both_choose_the_turn_player_goes_first_in_the_open():
    match = position(side(hand=["bread-from-heaven"]), side(hand=["corruption", "eve"]))
    assert match.move("play:bread-from-heaven", ME).answer("corruption", "2").asked == 0
    assert (match.move("0:noah").asked, match.told("discarded")) == (1, [("noah",)])


def test_a_card_fits_only_the_window_of_its_cue():
    match = position(side(preparation=["eve"], hand=["noah"]), side(hand=["brothers-envy"]))
    assert answers(match.move("advance:A1")) == {"play:brothers-envy"}
    assert answers(match.move("play:noah")) == set()


def test_a_sin_answers_a_miracle_for_as_long_as_it_is_queued():
    match = position(side(hand=[OFFERING]), side(hand=["doubting-the-promise", "burning-bush"]))
    match.move(f"play:{OFFERING}").move("play:burning-bush", THEM).move("pass")
    assert (len(match.view.queue), match.options()) == (1, ("play:doubting-the-promise", "pass"))
    assert (match.move("pass").view.queue, answers(match)) == ((), set())


def test_when_attacked_ends_with_the_blocks():
    match = position(side(["eve"]), side(["mary"], hand=["betrayal", "wages-of-dishonor"])).declare("A1")
    assert answers(match) == {"play:betrayal", "play:wages-of-dishonor"}
    assert answers(match.move("B1")) == set()


@pytest.mark.parametrize(
    ("card", "picks"), [("resurrection", ("sea0:eve", "battle")), ("samson", ()), ("benjamin", ())]
)
def test_brothers_envy_answers_an_arrival_from_anywhere(card, picks):
    match = position(side(hand=[card], sea=["eve"]), side(hand=["brothers-envy"]))
    assert match.move(f"play:{card}", *picks).answer("brothers-envy", "A1", "2").field == {}


def test_a_sudden_hero_enters_preparation_and_may_advance_in_your_next_turn():
    match = position(theirs=side(hand=["leah"])).move("end").play("leah")
    assert (match.cards(1, "preparation"), match.options()) == (["leah"], ("play:noah", "advance:B1", "end"))


def test_a_sudden_hero_is_no_miracle_for_other_cards():
    match = position(
        side(["sarah-matriarch"], hand=["leah"]), side(hand=["heavenly-deliverance", "doubting-the-promise"])
    )
    assert (answers(match.move("play:leah")), match.mine.faith) == (set(), 15)


def test_nothing_sudden_is_played_in_the_middle_of_a_resolution():
    match = position(side(hand=["foretold-drought"]), side(hand=["simeon", "eve"])).play("foretold-drought")
    assert (match.asked, match.options()) == (1, ("0:simeon", "1:eve"))


def test_a_delayed_effect_uses_the_queue_and_needs_no_source():
    match = position(side(hand=["hagar", "fire-from-heaven", "eve"], deck=["noah"])).play("hagar").do("deck:noah")
    match.play("fire-from-heaven", "A1").move("end")
    assert ([link.card for link in match.view.queue], match.cards()) == (["hagar"], ["noah"])
    assert match.settle().cards() == []


def test_a_delayed_effect_made_during_the_end_of_the_turn_happens_at_once():
    match = position(side(["eve"], hand=["trial-of-faith"])).move("end").play("trial-of-faith", "A1")
    assert (match.hand(), match.view.turn) == (["eve"], 4)


def test_a_delayed_effect_loses_track_of_a_card_that_has_left():
    match = position(side(["benjamin"], hand=["trial-of-faith"])).play("trial-of-faith", "A1").attack("A1")
    assert match.play("benjamin").end_turns().cards() == ["benjamin"]


def test_a_countered_legendary_returns_to_the_extra_deck_and_its_type_is_hero():
    match = position(side(["david"], extra=["david-king"]), side(hand=["protoevangelium", "eve", "tithe"]))
    assert match.move("fuse:david-king").options("alt:protoevangelium", match.newest) == ("eve",)
    match.do("alt:protoevangelium", match.newest, "eve")
    assert (match.cards(), match.mine.extra, match.mine.sea, match.mine.ready) == (["david"], 1, (), 7)


def test_leah_without_a_target_stays_in_preparation():
    match = position(side(hand=["moses"]), side(hand=["leah"])).move("play:moses").move("pass").play("leah")
    assert (match.cards(1, "preparation"), match.told("aimless"), match.options()) == (
        ["leah"],
        [("leah",)],
        ("nothing",),
    )


@pytest.mark.parametrize(
    "move",
    [
        ("play:mary",),
        ("play:resurrection", "sea0:eve", "battle"),
        ("play:hagar",),
        ("play:rescue-of-the-righteous",),
        ("play:fitting-helper", "A3"),
        ("alt:fitting-helper", "A3"),
        ("play:child-of-the-promise", "A3"),
        ("play:dreams-of-freedom", ME),
        ("end",),
        ("play:shave-and-a-haircut", "sea0:eve"),
    ],
    ids=lambda move: move[0],
)
def test_leah_counters_every_search_for_a_hero(move):
    card = move[0].partition(":")[2]
    mine = side(["rachel", "jacob", "adam"], hand=[card] if card else [], sea=["eve"])
    match = position(mine, side(hand=["leah"])).move(*move)
    if card in ("mary", "hagar"):
        match.move("pass")
    match.play("leah").do(match.newest)
    assert (match.told("countered"), match.cards()) == ([(card or "rachel",)], ["rachel", "jacob", "adam", "leah"])


def test_two_leahs_each_counter_the_trigger_that_they_chose():
    match = position(side(["rachel", "rachel", "jacob"]), side(hand=["leah", "leah", "eve"])).move("end")
    older, newer = (link.id for link in match.view.queue)
    match.move("play:leah").move("pass").move(newer).move("play:leah").move("pass").do(older)
    assert match.cards() == ["rachel", "rachel", "jacob", "leah", "leah"]


def test_a_redirected_target_must_be_legal_for_the_miracles_controller():
    mine = side(["eve", "mary", "noah"], hand=["trial-of-faith"])
    match = position(mine, side(["adam"], hand=["selling-the-blessing"])).move("play:trial-of-faith", "A1")
    assert match.play("selling-the-blessing", match.newest, "2").options() == ("A1:A2",)


def test_a_player_with_job_still_redirects():
    match = position(side(["eve"], hand=["fire-from-heaven"]), side(["job"], hand=["selling-the-blessing"]))
    match.move("play:fire-from-heaven", "B1").play("selling-the-blessing", match.newest, "2")
    assert match.do("B1:A1").cards(1) == ["job"]
