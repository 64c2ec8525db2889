"""Every card of the base set. A card's test is named after its id."""

import pytest

from bot.engine.state import Result
from tests.games.faith.positions import ARMOR, ME, THEM, position, side


@pytest.mark.parametrize("pile", ["deck", "sea"])
def test_moses(pile):
    match = position(side(hand=["moses"], deck=["eve", "the-flood", "betrayal"], sea=["burning-bush"])).play("moses")
    assert match.options() == ("deck:the-flood", "sea:burning-bush", "nothing")
    card = "the-flood" if pile == "deck" else "burning-bush"
    match.do(f"{pile}:{card}")
    assert match.hand() == list(match.mine.shown) == [card]
    assert match.mine.deck + len(match.mine.sea) == 3


def test_david():
    assert position(side(["david"])).attack("A1").theirs.faith == 15 - 1 - 3


def test_elijah():
    match = position(side(["eve"], hand=["elijah"]), side(["noah+shield-of-faith"], ["adam"])).play("elijah")
    assert match.options() == ("B1", "B2", "A1")
    assert "noah" in match.do("B1").theirs.sea


def test_solomon():
    match = position(side(hand=["solomon"], wisdom=4)).play("solomon")
    assert (match.mine.wisdom, match.mine.ready) == (5, 1)
    match = position(side(["solomon"], hand=["jacob"], wisdom=4)).play("jacob").attack("A1")
    assert match.mine.ready == 3


def test_eve():
    assert position(side(hand=["eve"], deck=["mary"])).play("eve").hand() == ["mary"]


def test_joshua():
    match = position(side(["joshua", "eve", "noah"])).attack("A1", "A2")
    assert [piece.stats for piece in match.mine.battle] == [(3, 1), (2, 1), (2, 1)]
    assert match.end_turns().field["A2"].stats == (1, 1)


def test_abraham():
    match = position(side(["abraham"], hand=["noah", "shield-of-faith"]), side(["abraham"]))
    match.play("noah").play("shield-of-faith")
    assert (match.mine.faith, match.theirs.faith) == (16, 15)


def test_samson():
    assert position(side(hand=["samson"])).play("samson").attack("A1").theirs.faith == 10


@pytest.mark.parametrize(("card", "drawn"), [("the-flood", 1), ("betrayal", 0), ("eve", 0)])
def test_jacob(card, drawn):
    match = position(side(["jacob"]), side(hand=[card])).attack("A1")
    assert (match.mine.hand, match.theirs.shown) == (drawn, (card,))


def test_adam():
    match = position(side(["adam"], hand=["eve"]), side(["eve"]))
    assert match.field["A1"].stats == (1, 1)
    assert match.play("eve").field["A1"].stats == (3, 3)


def test_joseph():
    assert position(side(["joseph"]), side(hand=["eve"])).attack("A1").theirs.sea == ("eve",)
    blocked = position(side(["joseph"]), side(["samson"], hand=["eve"])).attack("A1").do("B1")
    assert (blocked.mine.hand, blocked.theirs.hand) == (1, 1)


def test_mary():
    match = position(side(hand=["mary"], deck=["the-flood"] * 9 + ["samson"], sea=["eve"])).play("mary")
    assert match.options() == ("deck:samson", "nothing")
    assert match.do("deck:samson").mine.top == "samson"
    assert match.end_turns(2).hand() == list(match.mine.shown) == ["samson"]


def test_daniel():
    match = position(side(["daniel"]), side(["eve", "noah", "the-ten-commandments"], ["adam"])).attack("A1")
    assert match.field["A1"].stats == (3, 2)


def test_noah():
    match = position(side(["noah"], hand=["fire-from-heaven", "samsons-strength"]), side(["noah", "eve"]))
    assert match.options("play:fire-from-heaven") == match.options("play:samsons-strength") == ("B2",)


def test_esther():
    match = position(side(hand=["esther"], deck=["eve", "adam", "mary", "noah"])).play("esther")
    assert match.options() == ("eve", "adam", "mary")
    match.do("mary", "eve")
    assert (match.duel.view(0).secrets.top, match.mine.top) == (("mary", "eve", "adam"), None)
    assert match.end_turns(2).hand() == ["mary"]


def test_joshua_conqueror():
    use = "use:A1:0:joshua-conqueror"
    match = position(side(["joshua-conqueror", "eve"])).do(use, "A2")
    assert (match.field["A2"].stats, match.mine.ready) == ((2, 1), 9)
    assert use not in match.options()
    match.move("end")
    assert match.view.turn == 4
    assert use in match.options()
    assert match.field["A2"].stats == (1, 1)


@pytest.mark.parametrize(("answer", "faith", "ready"), [("pay", 14, 8), ("decline", 15, 9)])
def test_moses_mediator(answer, faith, ready):
    match = position(side(["moses-mediator"], hand=["divine-protection"])).play("divine-protection", ME).do(answer)
    assert (match.theirs.faith, match.mine.ready) == (faith, ready)


def test_david_king():
    use = "use:A1:0:david-king"
    match = position(side(["david-king"])).do(use)
    assert (match.theirs.faith, match.mine.ready) == (14, 9)
    assert use not in match.options()
    assert match.move("end").asked == 1, "not asked during the rest of the round"
    assert use in match.settle().end_turns().options()


def test_noahs_ark():
    match = position(side(["eve+noahs-ark"]), side(["samson"])).attack("A1").do("B1")
    assert (match.field["A1"].damage, match.told("shrugged")) == (0, [("A1", "eve", 5)])


def test_staff_of_moses():
    def left(hero, card, *picks):
        return position(side([f"{hero}+staff-of-moses"], hand=[card])).play(card, *picks).mine.ready

    assert position(side(["eve+staff-of-moses"])).field["A1"].stats == (2, 1)
    assert [left(hero, "divine-protection", ME) for hero in ("moses", "moses-mediator", "eve")] == [10, 10, 9]
    assert left("moses", "jacob") == 8


def test_sword_of_the_spirit():
    assert position(side(["eve+sword-of-the-spirit"]), side(["samson"])).attack("A1").theirs.faith == 13


def test_shield_of_faith():
    assert position(side(["eve+shield-of-faith"])).field["A1"].stats == (1, 3)


def test_breastplate_of_righteousness():
    assert position(side(["eve+breastplate-of-righteousness"])).field["A1"].stats == (3, 3)
    match = position(side(preparation=["eve", *ARMOR]))
    for number in range(2, 8):
        assert match.view.result is None
        match.do(f"equip:A{number}", "A1")
    assert match.view.result == Result(0, "armor")


def test_boots_of_the_gospel():
    assert position(side(["eve+boots-of-the-gospel"])).attack("A1").mine.hand == 1


def test_helmet_of_salvation():
    match = position(side(["eve+helmet-of-salvation", "noah"]), side(hand=["forbidden-fruit"])).declare("A1", "A3")
    assert match.field["A1"].stats == (2, 1)
    assert match.options("play:forbidden-fruit") == ("A3",)


def test_belt_of_truth():
    match = position(side(["eve+belt-of-truth"]), side(deck=["samson"])).attack("A1")
    assert (match.theirs.faith, match.theirs.top, match.theirs.deck) == (15 - 6 - 1, "samson", 1)


def test_ark_of_the_covenant():
    match = position(side(["eve"], ["noah"], hand=["ark-of-the-covenant"]), side(["eve"])).play("ark-of-the-covenant")
    assert [match.field[tag].stats for tag in ("A1", "A2", "B1")] == [(2, 2), (2, 1), (1, 1)]


def test_the_ten_commandments():
    match = position(side(hand=["the-ten-commandments", "david", "noah"])).play("the-ten-commandments")
    assert match.play("david").mine.ready == 2
    assert match.play("noah").mine.ready == 1


def test_samsons_strength():
    match = position(side(["samson", "eve"], hand=["samsons-strength"] * 2))
    match.play("samsons-strength", "A1").play("samsons-strength", "A2")
    assert [(it.stats, it.keywords) for it in match.mine.battle] == [((8, 8), ("unblockable",)), ((4, 4), ())]


def test_fire_from_heaven():
    match = position(side(hand=["fire-from-heaven"] * 2), side(["eve+shield-of-faith", "ark-of-the-covenant"]))
    match.play("fire-from-heaven", "B2").play("fire-from-heaven", "B3")
    assert (match.theirs.sea, match.field["B1"].stats) == (("shield-of-faith", "ark-of-the-covenant"), (1, 1))


def test_safe_passage():
    match = position(side(["eve", "noah"], hand=["safe-passage"]), side(["samson"])).play("safe-passage", ME)
    assert match.attack("A1", "A2").theirs.faith == 12
    assert match.end_turns().mine.notes == ()


def test_faith_restored():
    match = position(side(["eve", "noah", "ark-of-the-covenant"], ["adam"], hand=["faith-restored"]), side(["eve"]))
    assert match.play("faith-restored", ME).mine.faith == 17


def test_divine_protection():
    match = position(side(["david"], hand=["burning-bush"]), side(hand=["divine-protection"])).declare("A1")
    assert match.play("divine-protection", THEM).theirs.faith == 15
    assert match.play("burning-bush", ME).theirs.faith == 13


def test_heavenly_deliverance():
    match = position(side(hand=["burning-bush"]), side(hand=["heavenly-deliverance"])).move("play:burning-bush", ME)
    match.play("heavenly-deliverance", match.view.queue[0].id)
    assert (match.theirs.faith, match.mine.ready, match.mine.sea) == (15, 8, ("burning-bush",))
    hero = position(side(hand=["eve"]), side(hand=["heavenly-deliverance"])).move("play:eve")
    assert hero.options() == ("pass",)


def test_resurrection():
    match = position(side(hand=["resurrection", "fire-from-heaven"]), side(sea=["eve", "the-flood"]))
    assert match.options("play:resurrection") == ("sea1:eve",)
    assert match.options("play:resurrection", "sea1:eve") == ("battle", "preparation")
    match.play("resurrection", "sea1:eve", "battle").attack("A1")
    assert (match.theirs.faith, match.hand()) == (14, ["fire-from-heaven", "noah"])
    assert match.play("fire-from-heaven", "A1").theirs.sea == ("the-flood", "eve")


def test_burning_bush():
    match = position(side(hand=["burning-bush"])).play("burning-bush", ME)
    assert (match.mine.faith, match.theirs.faith) == (17, 13)


def test_the_flood():
    mine = side(["samson", "ark-of-the-covenant"], ["adam"], hand=["the-flood"])
    match = position(mine, side(["noah+shield-of-faith", "eve+noahs-ark+belt-of-truth"])).play("the-flood")
    assert list(match.field) == ["A3", "B1", "B3"]
    assert match.theirs.sea == ("shield-of-faith", "belt-of-truth")


def test_lamb_of_god():
    theirs = side(["samson"], hand=["forbidden-fruit", "burning-bush", "the-flood"])
    match = position(side(["eve+shield-of-faith"], hand=["lamb-of-god"]), theirs).play("lamb-of-god", ME)
    assert "play:forbidden-fruit" not in match.declare("A1").options()
    match.settle().do("B1").end_turns().play("burning-bush", THEM).play("the-flood")
    assert (match.mine.faith, match.mine.sea) == (15, ("lamb-of-god",))
    assert match.end_turns().mine.notes == ()


@pytest.mark.parametrize(
    ("zone", "hero", "drawn"), [("battle", "solomon", 1), ("preparation", "solomon", 0), ("battle", "eve", 0)]
)
def test_solomons_wisdom(zone, hero, drawn):
    match = position(side(hand=["samson", "solomons-wisdom"], **{zone: [hero]})).play("samson")
    match.play("solomons-wisdom", ME)
    assert (match.mine.ready, match.mine.hand) == (10 - 6 - 1 + 3, drawn)


@pytest.mark.parametrize(("zone", "drawn"), [("battle", 5), ("preparation", 3)])
def test_bread_from_heaven(zone, drawn):
    match = position(side(hand=["bread-from-heaven"], **{zone: ["moses"]}))
    assert match.play("bread-from-heaven", THEM).theirs.hand == drawn


def test_image_and_likeness():
    match = position(side(["eve", "david", "david-king"], hand=["image-and-likeness"] * 2), side(["samson"]))
    assert match.options("play:image-and-likeness") == ("A1", "A2")
    assert match.options("alt:image-and-likeness", "A2") == ("A1", "B1")
    match.play("image-and-likeness", "A1", "A2").do("alt:image-and-likeness", "A2", "B1")
    assert ([piece.card for piece in match.mine.battle[:2]], match.mine.ready) == (["david", "samson"], 1)


def test_life_preserved():
    match = position(side(["eve", "noah"], hand=["life-preserved"]), side(["adam"])).play("life-preserved", "A2")
    match.attack("A1").do("B1")
    assert (list(match.field), match.mine.sea) == (["A1", "B1"], ("noah", "life-preserved"))


def test_forbidden_fruit():
    match = position(side(["noah", "adam", "eve", "mary"], ["eve"]), side(["adam"], hand=["forbidden-fruit"]))
    match.declare("A1").play("forbidden-fruit", "A1", "3")
    assert list(match.field) == ["A4", "A5", "B1"]


def test_betrayal():
    match = position(side(["samson", "noah", "eve"]), side(hand=["betrayal"])).declare("A1", "A2", "A3")
    match.play("betrayal", "A1+A2", "2")
    assert (match.theirs.faith, match.mine.sea) == (15 - 1 - 1, ("samson",))


def test_idolatry():
    match = position(side(["eve+shield-of-faith+noahs-ark"]), side(hand=["idolatry"])).declare("A1")
    assert match.play("idolatry", "A1", "2").mine.sea == ("shield-of-faith", "noahs-ark")
    blocked = position(side(["noah"], hand=["idolatry"]), side(["eve+shield-of-faith"])).attack("A1").move("B1")
    assert blocked.play("idolatry", "B1", "2").theirs.sea == ("shield-of-faith", "eve")


def test_looking_back():
    match = position(side(["adam", "eve+shield-of-faith"]), side(hand=["looking-back"])).declare("A1")
    assert match.options("play:looking-back") == ("A2",)
    match.play("looking-back", "A2", "3")
    assert (match.field["A2"].salt, match.field["A2"].stats, match.field["A1"].stats) == (True, None, (1, 1))
    assert [event.facts for event in match.events if event.kind == "buried"] == [("A3", "shield-of-faith")]
