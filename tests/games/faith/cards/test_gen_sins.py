"""The Sins of GEN. A card's test is named after its id."""

import pytest

from tests.games.faith.positions import ME, THEM, answers, position, side


@pytest.mark.parametrize(("hero", "hand"), [("eve", 0), ("abel", 2)])
def test_cry_of_blood(hero, hand):
    match = position(side(["samson", "moses"]), side([hero], hand=["cry-of-blood"])).attack("A1", "A2").move("B1")
    assert match.until("play:cry-of-blood").options("play:cry-of-blood") == ("A1",)
    assert (match.play("cry-of-blood", "A1", "2").mine.sea, match.theirs.hand) == (("samson",), hand)
    match = position(side(["samson"], hand=["fire-from-heaven"]), side([hero], hand=["cry-of-blood"]))
    assert answers(match.move("play:fire-from-heaven", "B1")) == set()


def test_corruption():
    match = position(side(hand=["eve", "bread-from-heaven"]), side(hand=["corruption", "mary", "adam"]))
    assert "play:corruption" not in answers(match.move("play:eve"))
    match.move("play:bread-from-heaven", ME).answer("corruption", "2").do("0:noah").do("")
    assert (match.faith, match.mine.hand, match.theirs.hand) == ((15 - 3, 15 - 1 - 2), 3, 2)


@pytest.mark.parametrize(("wisdom", "left"), [(10, 6), (3, 0)])
def test_doubting_the_promise(wisdom, left):
    mine = side(hand=["offering-of-the-righteous"], wisdom=wisdom)
    match = position(mine, side(hand=["doubting-the-promise"])).move("play:offering-of-the-righteous")
    assert (match.play("doubting-the-promise", "3").mine.faith, match.mine.ready) == (15 - 3 + 1, left)
    own = position(side(hand=["burning-bush", "doubting-the-promise"])).move("play:burning-bush", THEM)
    assert answers(own) == set()


def test_sin_of_sodom():
    mine = side(["eve"], hand=["sin-of-sodom"], deck=["idolatry", "idolatry", "tithe"], sea=["corruption", "mary"])
    match = position(mine, side(hand=["betrayal"], deck=["idolatry"])).declare("A1").move("play:betrayal", "A1", "2")
    assert match.options() == ("pass",), "not while it is queued"
    match.answer("sin-of-sodom", "2").do("deck:idolatry+deck:idolatry:2").do("")
    assert (match.hand(), match.hand(1)) == (["corruption", "idolatry", "idolatry"], ["betrayal"])
    assert (match.faith, match.mine.exile, match.mine.sea) == ((14 - 6, 14 - 2), ("sin-of-sodom",), ("mary",))
