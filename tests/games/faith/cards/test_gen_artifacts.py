"""The Artifacts of GEN. A card's test is named after its id."""

from tests.games.faith.positions import answers, position, side


def test_ishmaels_bow():
    match = position(side(["eve+ishmaels-bow", "ishmael+ishmaels-bow"]), side(["elijah"]))
    assert match.stats("A1", "A3") == [(1, 1), (2, 3)]
    assert list(match.attack("A1").do("B1").field) == ["A1", "A3"]
    assert list(position(side(["eve+ishmaels-bow"]), side(["moses"])).attack("A1").do("B1").field) == ["B1"]


def test_altar_of_the_patriarchs():
    assert position(side(["altar-of-the-patriarchs"], hand=["enosh"])).play("enosh").faith == (18, 16)


def test_rebekahs_jars():
    use = "use:A1:1:rebekahs-jars"
    match = position(side(hand=["rebekahs-jars", "enosh", "david"], deck=["betrayal"] * 2)).play("rebekahs-jars")
    assert use not in answers(match.end_turns().move("play:noah")), "not in the opponent's turn"
    assert match.end_turns(3).field["A1"].tally == 2
    assert match.do(use).options() == ("hand:enosh", "nothing")
    match.do("hand:enosh")
    assert (match.cards(0, "preparation"), match.mine.sea, match.mine.ready) == (["enosh"], ("rebekahs-jars",), 10)


def test_guardian_sword():
    assert position(side(hand=["guardian-sword"])).play("guardian-sword").options() == ("end",)
    match = position(side(["samson"]), side(["guardian-sword"])).attack("A1").do("B1")
    assert (match.mine.sea, match.theirs.sea, match.theirs.faith) == (("samson",), ("guardian-sword",), 15)
    assert list(position(side(["esther"]), side(["guardian-sword"])).attack("A1").do("B1").field) == ["B1"]


def test_sacrificial_dagger():
    assert position(side(["david+sacrificial-dagger"])).attack("A1").faith == (17, 15 - 1 - 4)
    assert position(side(["moses+sacrificial-dagger"]), side(["eve"])).attack("A1").do("B1").faith == (15, 15)


def test_tree_of_knowledge():
    use = "use:A1:2:tree-of-knowledge"
    match = position(side(["tree-of-knowledge", "david", "eve"], hand=["mary", "samson"])).play("samson").do(use, "A2")
    assert (match.mine.faith, match.mine.ready, match.mine.hand, match.mine.sea) == (12, 7, 4, ("david",))
    assert use not in match.options()
    assert match.move("end").until(use).do(use, "A3").mine.faith == 12 - 1 - 1
    assert (match.view.turn, match.end_turns().mine.faith) == (4, 9)


def test_tree_of_life():
    match = position(side(["tree-of-life", "eve"], ["mary"], hand=["tree-of-knowledge"]), side(["eve"])).end_turns()
    assert (match.options(), match.duel.choices(0).some) == (("A2",), (0, 1))
    assert match.do("A2").end_turns().mine.faith == 16
    assert match.field["A2"].keywords == ("indestructible",)
    assert match.play("tree-of-knowledge").told("buried") == [("A1", "tree-of-life")]
    assert position(side(["tree-of-life"]), side(["tree-of-knowledge"])).move("end").mine.faith == 16


def test_garments_of_shame():
    use = "use:A1:0:garments-of-shame"
    match = position(side(["eve+garments-of-shame", "mary"]), side(["samson"], hand=["forbidden-fruit"]))
    assert match.declare("A1", "A3").options("play:forbidden-fruit") == ("A3",)
    match.settle().move("B1").do(use)
    assert ("A1" in match.field, match.mine.sea) == (True, ("garments-of-shame",))
    assert match.end_turns().field["A1"].keywords == ()
