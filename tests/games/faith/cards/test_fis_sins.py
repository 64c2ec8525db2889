"""The Sins of FIS. A card's test is named after its id."""

from tests.games.faith.positions import ME, answers, position, side


def test_selling_the_blessing():
    mine = side(["samson"], hand=["burning-bush", "fire-from-heaven"])
    match = position(mine, side(["eve"], hand=["selling-the-blessing"]))
    assert "play:selling-the-blessing" not in answers(match.move("play:burning-bush", ME))
    match.move("play:fire-from-heaven", "B1").play("selling-the-blessing", match.newest, "2")
    assert (match.asked, match.options()) == (1, ("B1:A1",))
    assert (match.do("B1:A1").cards(0), match.cards(1)) == (["bowl-of-lentils"], ["eve"])


def test_wages_of_dishonor():
    match = position(side(["samson", "mary"], ["eve"]), side(["eve"], hand=["wages-of-dishonor"]))
    match.declare("A1").play("wages-of-dishonor", "6")
    assert (list(match.field), match.field["A1"].damage) == (["A1", "A3"], 3)
    match = position(side(["samson"]), side(["mary", "moses"], hand=["wages-of-dishonor"])).declare("A1")
    match.play("wages-of-dishonor", "6").do("B1")
    assert (match.theirs.sea[-1], match.field["B2"].damage) == ("mary", 1), "the combat's own deaths repeat nothing"


def test_brothers_envy():
    mine = side(preparation=["eve", "mary"], hand=["noah", "samson"])
    match = position(mine, side(hand=["brothers-envy"] * 2))
    assert answers(match.move("play:noah")) == set()
    assert match.move("advance:all").options("play:brothers-envy") == ("A1", "A2")
    assert (match.play("brothers-envy", "A2", "2").mine.sea, match.mine.hand) == (("mary",), 3)
    assert match.move("play:samson").answer("brothers-envy", "A4", "2").cards() == ["eve"]
