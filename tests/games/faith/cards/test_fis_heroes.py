"""The Heroes of FIS. A card's test is named after its id."""

import pytest

from tests.games.faith.positions import ME, THEM, answers, position, side


def test_naphtali():
    def attacked():
        return position(side(["joshua"], hand=["naphtali"]), side(["samson"])).declare("A1")

    assert answers(attacked()) == answers(attacked().settle().move("B1")) == set()
    match = attacked().settle().move("unblocked").do("alt:naphtali")
    assert (match.cards(), match.theirs.faith, match.mine.ready) == (["joshua", "naphtali"], 15 - 3 - 1, 9)


def test_reuben():
    match = position(side(["samson", "moses"]), side(["reuben", "eve", "mary"])).attack("A1", "A2")
    assert match.move("B2").options() == ("B1",)
    match.do("B1")
    assert ([(it.card, it.keywords) for it in match.theirs.battle], match.told("given")) == (
        [("eve", ()), ("mary", ())],
        [("B2", "eve", "indestructible", "combat")],
    )


@pytest.mark.parametrize(("wisdom", "drawn"), [(1, 1), (2, 0)])
def test_zebulun(wisdom, drawn):
    match = position(side(["zebulun"], hand=["noah"], wisdom=wisdom)).play("noah")
    assert match.end_turns().mine.hand == drawn
    assert match.end_turns().mine.hand == drawn + 1


def test_asenath():
    match = position(side(["david", "eve", "esther"]), side(["asenath"])).attack("A1", "A2", "A3")
    assert match.do("no-more").theirs.faith == 15 - 1 - 2
    assert position(side(["moses", "asenath"]), side(["asenath"])).attack("A1").do("B1").theirs.sea == ("asenath",)


def test_benjamin():
    match = position(side(hand=["benjamin"]), side(["samson"])).play("benjamin").attack("A1")
    assert (match.theirs.faith, match.hand()) == (14, ["benjamin"])
    assert "B1" in match.play("benjamin").end_turns(2).attack("A2").options()


def test_gad():
    match = position(side(["gad", "esther", "noah"]), side(["esther"]))
    assert match.options("attack") == ("A2", "A3")
    assert match.attack("A2", "A3").do("no-more").theirs.faith == 15 - 2 - 2
    assert position(side(["job"]), side(["gad"])).attack("A1").do("B1").field["B1"].damage == 0
    assert position(side(["peleg"]), side(["gad"])).attack("A1").do("B1").field == {}


def test_manasseh():
    match = position(side(hand=["manasseh"], sea=["betrayal", "eve"]), side(sea=["idolatry"] * 2)).play("manasseh")
    assert (match.mine.exile, match.theirs.exile, match.mine.sea) == (("betrayal",), ("idolatry",) * 2, ("eve",))
    assert match.told("gained") == [("manasseh", 3, 18)]


def test_rachel():
    deck = ["poplar-rod", "noahs-ark", "eve", "silver-cup", "mary", "adam", "david"]
    match = position(side(hand=["rachel"]), side(deck=deck)).play("rachel")
    assert (match.asked, match.options()) == (0, ("deck:poplar-rod", "deck:silver-cup"))
    assert (match.do("deck:poplar-rod").theirs.sea, sorted(match.deck(1))) == (("poplar-rod",), sorted(deck[1:]))
    assert match.deck(1) != deck[1:]
    match = position(side(["rachel", "jacob"], deck=["eve", "mary", "daniel", "seth", "david"])).end_turns()
    assert (match.options(), match.duel.choices(0).some) == (("deck:daniel", "deck:mary", "deck:seth"), (0, 2))
    assert (match.do("deck:daniel+deck:mary").hand(), match.mine.sea) == (["daniel", "mary"], ("rachel",))
    assert position(side(["rachel"], ["jacob"]), side(["jacob"])).end_turns().cards() == ["rachel"]


def test_dan():
    theirs = side(["elijah", "moses"], sea=["eve", "eve", "betrayal", "tithe", "noahs-ark"])
    match = position(side(["dan+staff-of-moses"], sea=["adam"]), theirs).attack("A1")
    assert match.options() == ("B2", "unblocked")
    assert match.do("unblocked").theirs.faith == 12
    assert position(side(["dan"]), theirs).attack("A1").do("B2").field["B2"].damage == 0


def test_zilpah_and_bilhah():
    match = position(side(["zilpah-and-bilhah", "david"], hand=["david"] * 2, extra=["david-king"]))
    assert [match.do("fuse:david-king").mine.ready, match.play("david").mine.ready] == [7, 5]
    assert match.play("david").mine.ready == 2
    assert position(side(["zilpah-and-bilhah"], hand=["noah"])).play("noah").mine.ready == 9
    match = position(side(hand=["noah"]), side(["zilpah-and-bilhah"], hand=["leah"]))
    assert match.move("play:noah").play("leah").theirs.ready == 8, "only in your turn"


def test_judah():
    match = position(side(["judah"], hand=["noah", "samson", "shield-of-faith"]), side(["judah"]))
    match.play("noah").play("samson").play("shield-of-faith").end_turns()
    assert match.stats("A1", "A2", "B1") == [(3, 3), (2, 1), (1, 1)]


def test_levi():
    use = "use:A1:0:levi"
    match = position(side(["levi"], hand=["eve", "mary"]), side(["samson"])).do(use, "B1", "eve")
    assert (match.mine.sea, use in match.options(), match.options()[-1]) == (("eve",), False, "charge")
    assert match.do("charge").do("unblocked").end_turns().stats("B1") == [(5, 4)]
    assert answers(match.move("play:noah")) == set()


def test_dinah():
    match = position(side(["samson"]), side(["dinah"], hand=["david", "elijah", "tithe"])).attack("A1").do("B1")
    assert (match.options(), match.deck(1)[-1], match.theirs.sea) == (("hand:david", "nothing"), "dinah", ())
    assert (match.do("hand:david").cards(1), match.theirs.faith, match.theirs.ready) == (["david"], 15, 10)
    assert position(side(["dinah"], hand=["the-flood"])).play("the-flood").mine.sea == ("the-flood", "dinah")


def test_simeon():
    match = position(side(["moses"]), side(hand=["simeon"])).declare("A1").play("simeon").do("A1")
    assert (match.told("destroyed"), match.theirs.faith) == ([("A1", "moses")], 15)
    assert match.end_turns().do("advance:B1").options()[-1] == "charge"


def test_ephraim():
    assert position(side(["ephraim"])).attack("A1").hand() == ["noah"]


@pytest.mark.parametrize(
    ("place", "deck", "sea"),
    [("top", ["eve", "mary"], ()), ("bottom", ["mary", "eve"], ()), ("sea", ["mary"], ("eve",))],
)
def test_issachar(place, deck, sea):
    use = "use:A1:0:issachar"
    match = position(side(["issachar"], deck=["eve", "mary"])).do(use).end_turns()
    assert (match.mine.ready, match.duel.view(0).secrets.question.cards) == (0, ("eve",))
    assert (match.do(place).deck(), match.mine.sea) == (deck, sea)
    match = position(side(["issachar"])).end_turns()
    assert (match.view.turn, answers(match.move("play:noah"))) == (4, set())


def test_leah():
    match = position(side(hand=["mary"]), side(hand=["leah"], extra=["leah-faithful-wife"])).move("play:mary")
    match.move("pass").play("leah").do(match.newest)
    assert (match.told("countered"), match.cards(0), match.options()[-1]) == ([("mary",)], ["leah"], "end")
    match = position(side(preparation=["leah"], extra=["leah-faithful-wife"])).do("fuse:leah-faithful-wife")
    assert match.cards() == ["leah-faithful-wife"]


def test_asher():
    match = position(side(["asher"], hand=["eve"])).end_turns()
    assert (match.faith, match.theirs.hand) == ((17, 15), 2)
    assert match.end_turns().do("0:eve").hand() == ["noah"]


def test_ephraim_strong_root():
    match = position(side(["ephraim-strong-root"], hand=["bread-from-heaven"]), side(["eve"]))
    match.play("bread-from-heaven", ME).do("A1").do("A1").do("B1")
    assert match.stats("A1", "B1") == [(6, 4), (2, 1)]
    assert match.end_turns().stats("A1", "B1") == [(4, 4), (1, 1)]


def test_leah_faithful_wife():
    mine = side(hand=["leah"], deck=["adam", "david", "tithe"], extra=["leah-faithful-wife"])
    match = position(mine, side(hand=["resurrection"], sea=["eve"])).end_turns()
    match.move("play:resurrection", "sea1:eve", "battle").play("leah").do(match.newest)
    assert match.cards(1) == ["leah"]
    match.end_turns().do("fuse:leah-faithful-wife")
    assert (match.cards(), match.duel.view(0).secrets.top, match.mine.top) == (["leah-faithful-wife"], ("david",), None)
    assert (match.do("top:david").cards(0, "preparation"), match.mine.ready) == (["david"], 5)
    assert (match.duel.view(0).secrets.top, "top:tithe" in match.options()) == (("tithe",), False)


def test_judah_scepter_of_the_people():
    def attacked():
        return position(side(["judah-scepter-of-the-people"]), side(["samson"])).attack("A1")

    match = attacked().do("pay")
    assert (match.theirs.faith, match.end_turns().stats("A1"), match.field["A1"].keywords) == (14, [(1, 1)], ())
    assert attacked().do("decline").options() == ("B1", "unblocked")


@pytest.mark.parametrize(("hand", "more"), [(["eve"], 1), (["betrayal"], 1), (["tithe"], 0), ([], 0)])
def test_jacob_israel(hand, more):
    match = position(side(["jacob-israel"]), side(hand=hand)).attack("A1")
    assert (match.mine.faith, match.end_turns().stats("A1")) == (15 + more, [(3, 2 + more)])
    assert match.end_turns().stats("A1") == [(3, 2)]


def test_joseph_governor():
    mine = side(["joseph-governor"], hand=["eve", "eve", "circumcision", "circumcision"])
    match = position(mine, side(deck=["tithe"] * 12)).play("eve").play("eve")
    assert match.play("circumcision", THEM).play("circumcision", THEM).faith == (16, 14)
    assert match.end_turns().play("tithe", "tithe").faith == (16, 13)
