"""The Miracles of GEN. A card's test is named after its id."""

import pytest

from tests.games.faith.positions import ME, THEM, position, side


def test_rescue_of_the_righteous():
    mine = side(hand=["rescue-of-the-righteous"] * 2, deck=["eve", "poplar-rod"], sea=["david", "noahs-ark"])
    match = position(mine, side(sea=["samson"])).play("rescue-of-the-righteous")
    assert match.options() == ("deck:poplar-rod", "nothing")
    assert match.do("nothing").hand()[1:] == ["david"]
    assert match.play("rescue-of-the-righteous").do("deck:poplar-rod").hand() == ["david", "poplar-rod"]


def test_fitting_helper():
    mine = side(["mary", "adam", "eve"], hand=["fitting-helper"] * 2, deck=["mary", "jacob", "eve"], sea=["daniel"])
    match = position(mine, side(["adam"]))
    assert (match.options("play:fitting-helper"), match.options("alt:fitting-helper")) == (("A1", "A2", "A3"), ("A2",))
    assert match.play("fitting-helper", "A1").options() == ("deck:jacob", "sea:daniel", "nothing")
    assert match.do("sea:daniel").do("alt:fitting-helper", "A2").options() == ("deck:eve", "nothing")
    assert (match.do("deck:eve").cards(0, "preparation"), match.mine.ready) == (["daniel", "eve"], 7)


def test_sabbath():
    match = position(side(["eve", "guardian-sword"], hand=["sabbath", "mary"]), side(hand=["the-flood"]))
    assert (match.play("sabbath").mine.hand, match.mine.faith, "attack" in match.options()) == (7, 22, False)
    assert list(match.end_turns().play("the-flood").field) == ["A1", "A2"]
    assert "attack" not in match.end_turns().options()
    assert match.play("noah").end_turns().mine.notes == ()


def test_wrath_of_god():
    theirs = side(["eve+shield-of-faith", "noah", "ark-of-the-covenant"])
    match = position(side(["adam"], hand=["wrath-of-god"]), theirs).play("wrath-of-god", THEM)
    assert (match.asked, match.options()) == (1, ("B1", "B3"))
    assert (match.do("B1").cards(1, "preparation"), match.theirs.sea) == (["eve"], ("noah", "ark-of-the-covenant"))
    assert match.cards(0) == ["adam"]
    assert position(side(hand=["wrath-of-god"]), side(["poplar-rod"])).play("wrath-of-god", THEM).field == {}


def test_numbered_days():
    match = position(side(["methuselah"], hand=["numbered-days", "fire-from-heaven"]), side(["methuselah"] * 2))
    match.play("numbered-days").end_turns(2).play("fire-from-heaven", "B1")
    assert [(tag, piece.keywords) for tag, piece in match.field.items()] == [("A1", ("indestructible",)), ("B2", ())]
    assert match.end_turns().field["B2"].keywords == ("indestructible",)


def test_tithe():
    assert position(side(hand=["tithe"])).options() == ("end",)
    match = position(side(hand=["tithe", "eve", "mary"]))
    assert match.options("play:tithe") == ("eve", "mary")
    assert (match.play("tithe", "mary").hand(), match.mine.sea) == (["eve", "noah", "noah"], ("mary", "tithe"))


def test_child_of_the_promise():
    match = position(side(["mary"], hand=["child-of-the-promise"], deck=["eve", "david", "elijah"]), side(["eve"]))
    assert match.options("play:child-of-the-promise") == ("A1",)
    assert match.play("child-of-the-promise", "A1").options() == ("deck:david", "nothing")
    assert (match.do("deck:david").cards(), sorted(match.deck())) == (["david"], ["elijah", "eve", "mary"])


def test_protoevangelium():
    theirs = side(hand=["protoevangelium", "protoevangelium", "mary", "poplar-rod"], wisdom=5)
    match = position(side(["david-king"], hand=["eve", "noahs-ark"]), theirs)
    assert match.move("use:A1:0:david-king").options() == ("pass",), "no ability"
    match.settle().move("play:eve").play("protoevangelium", match.newest).move("play:noahs-ark")
    assert match.options("alt:protoevangelium", match.newest) == ("poplar-rod",)
    match.do("alt:protoevangelium", match.newest, "poplar-rod")
    assert (match.mine.sea, match.hand(1), match.theirs.ready) == (("eve", "noahs-ark"), ["mary"], 0)


def test_offering_of_the_righteous():
    match = position(side(hand=["offering-of-the-righteous"])).play("offering-of-the-righteous")
    assert (match.hand(), match.mine.faith) == (["noah"], 16)


def test_trial_of_faith():
    def tried():
        return position(side(["eve"], hand=["trial-of-faith"]), side(["samson"])).play("trial-of-faith", "A1")

    assert (tried().hand(), tried().end_turns().hand(), tried().end_turns().mine.faith) == ([], ["eve"], 15)
    match = tried().attack("A1").do("B1")
    assert (match.hand(), match.mine.faith, match.told("destroyed")) == (["eve"], 17, [])


@pytest.mark.parametrize(("taken", "faith", "hands"), [("first", (13, 17), (3, 0)), ("second", (16, 13), (0, 3))])
def test_family_matters(taken, faith, hands):
    match = position(side(["eve"], hand=["family-matters", "mary"]), side(["eve", "adam"], hand=["mary"]))
    assert match.play("family-matters").asked == 1
    assert (match.do(taken).faith, (match.mine.hand, match.theirs.hand)) == (faith, hands)


def test_divine_sign():
    match = position(side(["eve+shield-of-faith"], hand=["divine-sign"]), side(["poplar-rod"], hand=["the-flood"]))
    match.play("divine-sign").end_turns().play("the-flood")
    assert (match.mine.sea, match.theirs.sea) == (("divine-sign",), ("the-flood",))
    assert (match.end_turns().mine.notes, match.theirs.notes) == ((), ())


@pytest.mark.parametrize(
    ("hero", "stats"), [("abraham", (2, 3)), ("isaac", (3, 4)), ("jacob-israel", (4, 3)), ("eve", (1, 1))]
)
def test_fatherhood(hero, stats):
    match = position(side(hand=["fatherhood", "fire-from-heaven"]), side([hero])).play("fatherhood", "B1")
    assert match.play("fire-from-heaven", "B1").stats("B1") == [stats]
    after = match.end_turns().field["B1"]
    assert (after.stats, after.keywords) == (after.printed, ())


def test_genesis_of_all():
    match = position(side(hand=["genesis-of-all"] * 2, wisdom=4)).do("alt:genesis-of-all")
    assert (match.mine.wisdom, match.mine.ready, match.options()) == (5, 4, ("play:genesis-of-all", "end"))
    assert (match.play("genesis-of-all").mine.wisdom, match.mine.ready) == (6, 0)


def test_abrahams_inheritance():
    match = position(side(hand=["abrahams-inheritance"], sea=["eve", "eve", "tithe"]), side(["mary"], sea=["adam"]))
    assert match.play("abrahams-inheritance", "B1").stats("B1") == [(3, 2)]
    assert match.end_turns().stats("B1") == [(1, 2)]


def test_circumcision():
    match = position(side(hand=["circumcision"] * 2)).play("circumcision", THEM)
    assert (match.theirs.hand, match.theirs.sea, match.asked) == (3, ("noah", "noah"), 0)
    assert match.play("circumcision", ME).mine.hand == 3
