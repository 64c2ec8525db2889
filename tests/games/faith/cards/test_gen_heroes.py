"""The Heroes of GEN. A card's test is named after its id."""

import pytest

from tests.games.faith.positions import ME, answers, position, side

OFFERING = "offering-of-the-righteous"


def test_ishmael():
    match = position(side(["samson", "moses", "eve"]), side(["ishmael"])).attack("A1", "A2")
    assert (match.asked, set(match.options()), match.duel.choices(1).some) == (1, {"A1", "A2", "A3", "B1"}, (0, 2))
    assert match.do("A1+A2").do("no-more").theirs.faith == 15 - 4 - 1
    assert match.end_turns().stats("A1", "A2") == [(5, 5), (2, 2)]


def test_abel():
    match = position(side(["abel"], hand=["fire-from-heaven", "faith-restored"], sea=["tithe", "tithe", "betrayal"]))
    assert match.stats("A1") == [(0, 1)]
    assert match.play("faith-restored", ME).stats("A1") == [(3, 1)]
    assert match.play("fire-from-heaven", "A1").hand() == ["noah"]
    assert position(side(["abel"], hand=["life-preserved"])).play("life-preserved", "A1").hand() == ["noah"]
    assert position(side(["abel"], hand=["rebekah"])).play("rebekah").do("A1").hand() == ["abel"]


def test_hagar():
    match = position(side(hand=["hagar"], deck=["david", "enosh", "guardian-sword"])).play("hagar")
    assert match.options() == ("deck:enosh", "nothing")
    assert match.do("deck:enosh").attack("A1", "A2").theirs.faith == 15 + 1 - 3
    assert (match.end_turns().field, sorted(match.mine.sea)) == ({}, ["enosh", "hagar"])
    assert len(match.told("buried")) == 2


def test_eliezer():
    match = position(side(["eliezer", "eve"], ["mary"], hand=["burning-bush", OFFERING]), side(["eliezer", "eve"]))
    match.play("burning-bush", ME).play(OFFERING)
    assert match.stats("A1", "A2", "A3", "B2") == [(2, 2), (3, 1), (1, 2), (1, 1)]
    assert match.end_turns().stats("A2") == [(1, 1)]


def test_enoch():
    match = position(side(["enoch"], hand=[OFFERING, "burning-bush", "fire-from-heaven"]))
    assert match.play(OFFERING).stats("A1") == [(1, 1)]
    assert match.play("burning-bush", ME).end_turns(2).stats("A1") == [(2, 2)]
    assert (match.play("fire-from-heaven", "A1").mine.exile, "enoch" in match.mine.sea) == (("enoch",), False)


def test_isaac():
    match = position(side(["isaac"]))
    assert (match.end_turns().mine.hand, match.theirs.hand) == (2, 1)
    assert match.end_turns().mine.hand == 2


def test_job():
    theirs = side(["eve"], hand=["forbidden-fruit", "wages-of-dishonor", "doubting-the-promise"])
    match = position(side(["job", "noah"], hand=[OFFERING]), theirs)
    match.move(f"play:{OFFERING}").answer("doubting-the-promise", "3")
    assert (match.mine.faith, match.mine.ready) == (16, 9)
    assert "play:forbidden-fruit" not in match.declare("A2").options()
    assert list(match.play("wages-of-dishonor", "6").field) == ["A1", "A2"]


def test_methuselah():
    match = position(side(["methuselah"], hand=["fire-from-heaven", "the-flood"]), side(["methuselah"]))
    assert list(match.play("fire-from-heaven", "B1").field) == ["A1", "B1"]
    assert (match.play("the-flood").field, len(match.told("buried"))) == ({}, 2)


def test_peleg():
    assert position(side(hand=["peleg"])).play("peleg").mine.ready == 10 - 5 + 3
    assert position(side(["peleg"])).attack("A1").theirs.ready == 9


def test_rebekah():
    match = position(side(["david-king+shield-of-faith"]), side(["eve"], hand=["rebekah"])).declare("A1")
    assert match.play("rebekah").options() == ("A1", "B1")
    assert sorted(match.do("A1").hand()) == ["david", "shield-of-faith"]
    assert (match.mine.extra, match.cards(1, "preparation")) == (1, ["rebekah"])


def test_sarah():
    match = position(side(["sarah"], hand=["safe-passage"] * 2))
    assert match.play("safe-passage", ME).end_turns().mine.faith == 16
    assert match.move("play:noah").answer("safe-passage", ME).end_turns().mine.faith == 17
    assert match.end_turns().mine.faith == 17


def test_shem():
    match = position(side(["shem", "eve", "noah", "esther", "moses"]), side(["samson"]))
    match.attack("A2", "A3", "A4", "A5").do("unblocked").do("unblocked").do("unblocked").do("B1")
    assert match.told("gained") == [("shem", 2, 17)]
    assert position(side(["eve"]), side(["shem"])).attack("A1").do("unblocked").faith == (15, 14)


@pytest.mark.parametrize(("hero", "hand"), [("eve", 0), ("abel", 2)])
def test_seth(hero, hand):
    match = position(side(hand=["fire-from-heaven"]), side([hero], hand=["seth"], wisdom=0))
    match.move("play:fire-from-heaven", "B1").until("alt:seth").do("alt:seth")
    assert (match.cards(1), match.theirs.hand) == (["seth"], hand)
    match = position(side([hero], hand=["fire-from-heaven"]), side(hand=["seth"]))
    assert answers(match.move("play:fire-from-heaven", "A1")) == set()


def test_enosh():
    assert position(side(hand=["enosh"])).play("enosh").faith == (17, 16)


def test_eber():
    match = position(side(["eber"], hand=["shield-of-faith", "noah"]), side(["eber"]))
    assert match.play("noah").faith == (15, 15)
    assert (match.play("shield-of-faith").faith, match.mine.ready) == ((14, 15), 8)


def test_abraham_father_of_faith():
    use = "use:A1:0:abraham-father-of-faith"
    match = position(side(["abraham", "david"], extra=["abraham-father-of-faith"]), side(["samson"]))
    assert match.do("fuse:abraham-father-of-faith").options(use) == ("A1", "A2")
    match.do(use, "A2").attack("A2").do("B1")
    assert (match.faith, match.field["B1"].damage, match.mine.ready) == ((15 + 1 + 3, 14), 3, 6)
    match = position(side(["abraham-father-of-faith"])).do(use, "A1")
    assert answers(match.move("end")) == set(), "once a round"
    assert match.end_turns().attack("A1").mine.faith == 15, "for one turn"


@pytest.mark.parametrize(("answer", "faith", "shown"), [("pay", 18, ("the-flood", "david")), ("decline", 15, ())])
def test_isaac_heir(answer, faith, shown):
    match = position(side(["isaac-heir"], deck=["the-flood", "david", "samson"])).end_turns()
    assert (match.duel.view(0).secrets.question.cards, match.mine.top) == (("the-flood", "david"), None)
    match.do(answer)
    assert (match.hand(), match.mine.faith, match.mine.shown) == (["the-flood", "david"], faith, shown)
    assert match.mine.ready == (8 if shown else 10)


def test_abel_shepherd():
    use = "use:A1:0:abel-shepherd"
    match = position(side(["abel"], deck=["tithe", "sabbath", "eve"], extra=["abel-shepherd"])).do("fuse:abel-shepherd")
    assert match.mine.top == "tithe"
    match.do(use)
    assert (match.mine.sea, match.mine.top, match.mine.faith, match.mine.ready) == (("tithe",), "sabbath", 16, 8)
    assert use not in match.options()
    assert match.move("end").until(use).do(use).mine.top == "eve"
    assert use not in answers(match.move("end"))


def test_sarah_matriarch():
    match = position(side(["sarah-matriarch"], hand=["noah", *["divine-protection"] * 3]))
    assert match.play("noah").play("divine-protection", ME).play("divine-protection", ME).mine.faith == 16
    assert match.end_turns().mine.faith == 17, "Sarah's own ability"
    assert match.move("play:noah").answer("divine-protection", ME).mine.faith == 18


def test_adam_the_first():
    match = position(side(["adam-the-first", "noah", "mary"], ["noah"]), side(["noah"]))
    assert match.stats("A1", "A2", "A3", "A4", "B1") == [(1, 2), (2, 2), (1, 2), (2, 1), (2, 1)]


def test_eve_helper():
    match = position(side(["eve-helper", "mary", "esther", "noah"], ["mary"]), side(["mary"]))
    assert match.stats("A1", "A2", "A3", "A4", "A5", "B1") == [(2, 1), (2, 2), (1, 2), (2, 1), (1, 2), (1, 2)]


def test_noah_the_righteous():
    deck = ["belt-of-truth", "poplar-rod", "samson", "noahs-ark"]
    match = position(side(["noah"], deck=deck, extra=["noah-the-righteous"])).do("fuse:noah-the-righteous")
    assert match.options() == ("deck:belt-of-truth", "deck:noahs-ark", "nothing")
    assert match.do("deck:noahs-ark").hand() == ["noahs-ark"]
