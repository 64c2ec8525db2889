"""Where the print and the publisher's note disagree. The cards' own tests cover their other differences."""

from tests.games.faith.positions import EDITION, ME, THEM, position, side

CARDS = EDITION.game.pool.cards


def test_eliezer_answers_to_both_spellings():
    assert {"Eliézer", "Eliéser"} <= {CARDS["eliezer"].name, *CARDS["eliezer"].aliases}


def test_stats_and_cost_are_as_printed():
    assert (CARDS["abraham-father-of-faith"].stats, CARDS["sin-of-sodom"].cost) == ((1, 3), 2)


def test_shem_need_not_fight():
    assert position(side(["shem", "eve"])).attack("A2").mine.faith == 16


def test_fitting_helper_finds_no_hero_of_a_legendarys_basic_name():
    match = position(side(["david-king"], hand=["fitting-helper"], deck=["moses"], sea=["david"]))
    assert match.play("fitting-helper", "A1").options() == ("deck:moses", "nothing")


def test_abel_the_shepherd_does_not_play_the_miracle():
    match = position(side(["abel", "sarah-matriarch"], deck=["sabbath"], extra=["abel-shepherd"]))
    match.do("fuse:abel-shepherd").do("use:A1:0:abel-shepherd")
    assert (match.end_turns().mine.faith, match.mine.sea) == (16, ("sabbath",))


def test_the_trees_work_in_your_own_turn_and_battle_zone():
    match = position(side(["eve"]), side(["tree-of-knowledge", "mary"])).move("end")
    assert (match.faith, match.options("use:B1:2:tree-of-knowledge")) == ((15, 15), ("B2",))
    assert position(theirs=side(["tree-of-life"])).end_turns().faith == (15, 15)


def test_the_altar_of_prosperity_is_a_trigger():
    match = position(side(["altar-of-prosperity"], hand=["bread-from-heaven"])).move("play:bread-from-heaven", ME)
    assert ([link.card for link in match.view.queue], match.mine.hand) == (["altar-of-prosperity"], 3)


def test_the_governors_ring_counts_only_later_draws_and_only_for_that_turn():
    match = position(side(["governors-ring"], hand=["mary", "circumcision"])).end_turns().do("pay", "mary")
    assert match.hand() == ["circumcision", "noah"]
    assert match.end_turns().play("circumcision", THEM).hand() == ["noah", "noah"]
