"""The Miracles of FIS. A card's test is named after its id."""

import pytest

from tests.games.faith.positions import ME, THEM, position, side


def test_mending_of_the_nations():
    match = position(side(["eve", "mary"], ["adam"], hand=["mending-of-the-nations"]), side(["eve"]))
    assert match.play("mending-of-the-nations").theirs.hand == 2
    assert match.told("gained") == [("mending-of-the-nations", 3, 18)]


def test_dreams_of_freedom():
    theirs = side(hand=["mary", "tithe", "david"], sea=["eve"])
    match = position(side(hand=["dreams-of-freedom"] * 2, sea=["samson"]), theirs).play("dreams-of-freedom", THEM)
    assert (match.cards(0, "preparation"), match.theirs.shown) == (["samson"], ("david", "mary", "tithe"))
    assert (match.asked, match.options()) == (1, ("0:mary", "2:david"))
    assert match.do("2:david").play("dreams-of-freedom", ME).theirs.sea == ("eve", "david")


@pytest.mark.parametrize(("miracles", "faith"), [(2, 15), (5, 17), (6, 19)])
def test_ladder_to_heaven(miracles, faith):
    top = ["tithe"] * miracles + ["eve"] * (12 - miracles)
    match = position(side(hand=["ladder-to-heaven"], deck=[*top, "sabbath"])).play("ladder-to-heaven")
    assert (match.mine.faith, match.deck()[0], sorted(match.deck()[1:])) == (faith, "sabbath", sorted(top))
    assert match.told("turned-up") == [("ladder-to-heaven", "bottom", *sorted(top))]


def test_prosperity():
    mine = side(["eve", "adam", "mary"], ["noah"], hand=["prosperity"], deck=["tithe", "david", "seth", "job"])
    match = position(mine).play("prosperity")
    assert match.options() == ("tithe", "david", "seth")
    assert (match.do("david").hand(), match.mine.shown, match.told("drew")) == (["david"], (), [])
    assert (match.deck()[0], sorted(match.deck()[1:])) == ("job", ["seth", "tithe"])
    assert position(side(hand=["prosperity"])).play("prosperity").hand() == []


def test_divided_love():
    assert "play:divided-love" not in position(side(["eve"], hand=["divided-love"])).options()
    match = position(side(["eve"], hand=["divided-love"]), side(["eve"]))
    assert match.options("play:divided-love", "A1") == ("B1",)
    assert match.play("divided-love", "A1", "B1").stats("A1", "B1") == [(3, 1), (1, 3)]
    assert match.end_turns().stats("A1", "B1") == [(1, 1), (1, 1)]


def test_children_of_israel():
    def shown():
        deck = ["eve", "tithe", "eve", "adam", "tithe", "job"]
        return position(side(hand=["children-of-israel", "samson", "enosh"], deck=deck)).play("children-of-israel")

    match = shown()
    assert [match.deck()[0], match.play("samson").mine.ready, match.play("enosh").mine.ready] == ["job", 5, 3]
    assert shown().play("enosh").mine.ready == 8
    assert shown().end_turns(2).play("samson").mine.ready == 4


def test_full_sacks():
    match = position(side(hand=["full-sacks", "eve", "mary"])).play("full-sacks")
    assert (match.mine.hand, match.theirs.hand, match.mine.sea) == (3, 1, ("full-sacks",))
    assert sorted(match.hand() + match.deck()) == ["eve", "mary", *["noah"] * 10]


def test_flee_temptation():
    match = position(side(["eve+shield-of-faith+noahs-ark"], hand=["flee-temptation"]), side(["eve+noahs-ark"]))
    assert match.options("play:flee-temptation") == ("A1",)
    match.play("flee-temptation", "A1")
    assert (match.cards(0, "preparation"), match.stats("A1")) == (["shield-of-faith", "noahs-ark"], [(1, 1)])
    assert match.mine.ready == 10


def test_shave_and_a_haircut():
    match = position(side(hand=["shave-and-a-haircut"], sea=["eve", "tithe"]), side(sea=["samson"]))
    assert match.options("play:shave-and-a-haircut") == ("sea0:eve", "sea1:samson")
    match.play("shave-and-a-haircut", "sea1:samson")
    assert (match.theirs.sea, "samson" in match.deck(1), match.hand()) == ((), True, ["noah"])


@pytest.mark.parametrize(("theirs", "faith"), [(["tithe", "sabbath"], 17), (["eve"], 16)])
def test_israel_is_born(theirs, faith):
    mine = side(["david", "jacob"], hand=["israel-is-born"] * 2 + ["tithe"], extra=["david-king", "jacob-israel"])
    match = position(mine, side(hand=theirs)).play("israel-is-born", "A1")
    assert (match.stats("A1"), match.mine.ready, match.theirs.shown) == ([(2, 3)], 9, ())
    match.play("israel-is-born", "A2")
    assert (match.cards(), match.mine.faith) == (["david-king", "jacob-israel"], faith)
    assert (match.mine.shown, match.theirs.shown) == (("tithe",), tuple(sorted(theirs)))


def test_veiled_blessing():
    mine = side(["adam"], hand=["fire-from-heaven", "fire-from-heaven", "burning-bush"])
    match = position(mine, side(["eve"], hand=["veiled-blessing", "samsons-strength"]))
    match.move("play:fire-from-heaven", "B1").play("veiled-blessing")
    assert (match.cards(1), match.faith, match.options("play:fire-from-heaven")) == (["eve"], (17, 17), ("A1",))
    assert match.options("play:burning-bush") == (ME,)
    assert match.move("end").options("play:samsons-strength") == ("A1",)
    assert match.settle().options("play:samsons-strength") == ("B1", "A1")


def test_foretold_drought():
    match = position(side(hand=["foretold-drought"]), side(hand=["eve", "mary"])).play("foretold-drought").do("1:mary")
    assert (match.theirs.sea, match.hand()) == (("mary",), ["noah"])
    assert position(side(hand=["foretold-drought"])).play("foretold-drought").hand() == []


def test_promise_revealed():
    assert position(side(hand=["promise-revealed"]), side(["eve"])).options() == ("end",)
    match = position(side(["eve", "mary", "adam"], hand=["promise-revealed"]), side(["samson"]))
    match.play("promise-revealed", "A1+A2")
    assert (sorted(match.mine.exile), match.mine.sea) == (["eve", "mary", "promise-revealed"], ())
    assert match.told("gained") == [("promise-revealed", 6, 21)]
    assert "attack" not in match.end_turns().options()
    assert "attack" in match.end_turns(2).options()
