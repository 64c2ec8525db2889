"""The Artifacts of FIS, and its token. A card's test is named after its id."""

from msgspec.structs import replace

from tests.games.faith.positions import ME, THEM, answers, position, side


def test_altar_of_prosperity():
    match = position(side(["altar-of-prosperity"], hand=["eve", "bread-from-heaven", "bread-from-heaven"]))
    assert match.play("eve").play("bread-from-heaven", THEM).mine.faith == 15
    assert match.play("bread-from-heaven", ME).mine.faith == 16


def test_silver_cup():
    def confined():
        theirs = side(["david"], hand=["moses", "mary", "fire-from-heaven"])
        return position(side(hand=["silver-cup", "noah"]), theirs).play("silver-cup").do("B1")

    use, match = "use:A1:1:silver-cup", confined()
    assert (match.theirs.exile, use in match.options()) == (("david",), False)
    assert use not in answers(match.move("play:noah"))
    assert match.end_turns().options(use) == ("moses",)
    assert (match.do(use, "moses").hand(1)[-1], match.theirs.exile, match.mine.sea) == ("david", (), ("silver-cup",))
    assert confined().end_turns().play("fire-from-heaven", "A1").hand(1)[-1] == "david"


def test_coat_of_many_colors():
    match = position(side(["samson+coat-of-many-colors", "noah"]), side(["eve", "mary"])).attack("A1", "A3")
    assert (match.asked, match.options()) == (0, ("B1", "B2"))
    assert (match.do("B2").theirs.sea, match.field["A1"].damage, match.theirs.faith) == (("mary",), 2, 13)
    match = position(side(["joseph+coat-of-many-colors"]), side(["samson"])).attack("A1")
    assert (match.cards(), match.told("buried")) == (["joseph"], [("A2", "coat-of-many-colors")])
    assert position(side(["noah+coat-of-many-colors"]), side(["samson"])).attack("A1").cards() == []


def test_governors_ring():
    def asked():
        return position(side(["governors-ring"], hand=["mary"]), side(hand=["bread-from-heaven", "eve"])).end_turns()

    match = asked().do("pay", "mary")
    assert (match.hand(), match.theirs.hand) == (["noah"], 2 + 1 + 1)
    assert match.play("bread-from-heaven", THEM).play("eve").mine.hand == 3
    assert asked().do("decline").play("eve").hand() == ["mary"]


def test_mandrake_root():
    match = position(side(hand=["mandrake-root"]), side(["samson"])).play("mandrake-root").do("B1")
    assert (match.cards(0), match.cards(1)) == (["samson"], ["mandrake-root"])
    assert match.attack("B1").end_turns().cards(1) == ["mandrake-root", "samson"]
    assert (match.do("use:A1:1:mandrake-root").faith, match.mine.sea) == ((15, 12), ("mandrake-root",))


def test_granaries_of_egypt():
    match = position(side(["granaries-of-egypt"])).end_turns().do("pay").do("decline")
    assert (match.field["A1"].tally, match.mine.hand, match.mine.ready, match.theirs.ready) == (1, 1, 9, 10)
    battle = match.end_turns().duel.table.sides[0].battle
    battle["A1"] = replace(battle["A1"], tally=5)
    match.end_turns().do("pay").do("pay")
    assert (match.mine.sea, match.mine.hand, match.theirs.hand) == (("granaries-of-egypt",), 7, 3)


def test_poplar_rod():
    offering = "offering-of-the-righteous"
    match = position(side(["poplar-rod"], hand=["eve", "eve", offering]))
    assert match.play("eve").play("eve").hand() == [offering, *["noah"] * 3]
    assert match.end_turns().move("play:noah").answer(offering).mine.hand == 5
    assert match.end_turns().mine.hand == 6


def test_bowl_of_lentils():
    use = "use:A2:0:bowl-of-lentils"
    match = position(side(["moses", "bowl-of-lentils"]), side(["noah"]))
    assert match.options(use) == ("A1", "B1")
    match.do(use, "A1").attack("A1").do("B1")
    assert (match.cards(), match.field["A1"].damage, match.mine.sea) == (["moses"], 1, ())
    assert position(side(["moses", "bowl-of-lentils"])).do(use, "A1").end_turns().field["A1"].shield == 0
