"""The shipped Leaders do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import CROWD, FALLEN, recruited
from tests.games.evn.positions import FILLER, ME, ambush, armament, armed, captured, do, position, realm, soul, wounded


def test_aurel_the_last_dawn():
    mine = {"L": "aurel-the-last-dawn", "2A": captured(FALLEN)}
    assert "use:L" not in position(mine).options()
    duel = position(mine, CROWD).play("use:L", "my:2A")
    assert (duel.mine["2A"], duel.mine.elysium, duel.mine.hand, duel.mine.hp("L")) == (None, [FALLEN], [FILLER], 55)


def test_ysolde_of_the_still_lake():
    mine = {"L": "ysolde-of-the-still-lake", "2A": wounded(soul(), 20)}
    assert position(mine).play("use:L", "my:2A").mine["2A"].stats == (20, 0, 45)
    assert position(mine, CROWD).mine["2A"].stats == (20, 5, 30)


def test_marshal_oriane():
    mine = {"L": "marshal-oriane", "2A": soul(rank=1)}
    assert (position(mine).mine.atk("2A"), position(mine, CROWD).mine.atk("2A")) == (20, 30)
    assert position(mine | {"2B": soul()}).mine["2B"].stats == (30, 5, 55)
    assert recruited("marshal-oriane").happened("muster") == [(ME, 1)]


def test_morvane_the_hollow_king():
    duel = position({"L": "morvane-the-hollow-king", "2A": captured()}, CROWD).play("use:L", "my:2A")
    assert (duel.mine.hp("2A"), duel.mine.hp("L")) == (50, 55)


def test_sable_mother_of_moths():
    mine, trap = {"L": "sable-mother-of-moths", "2A": captured(FALLEN)}, {"L": ambush("any-time", do("mill"))}
    assert position(mine, ambushes=trap).spring("L").mine.hand == []
    assert position(mine, CROWD, ambushes=trap).spring("L").mine.hand == [FALLEN, FILLER]


def test_karrow_the_unfed():
    duel = position({"L": "karrow-the-unfed"}, {"2A": soul()})
    assert duel.mine.atk("L") == 50
    assert duel.attack("L", "2A").mine["L"].stats == (45, 0, 70)


def test_tessaly_of_the_green_march():
    land = realm()
    assert position({"L": "tessaly-of-the-green-march"}, hand=[land]).play(land, "R1").mine.hand == [FILLER]
    mine = {"L": "tessaly-of-the-green-march", "R1": land}
    assert position(mine).end_turn().theirs.hp("L") == 70
    assert position(mine | {"R2": land}, {"2A": soul()}).end_turn().theirs.hp("2A") == 40


def test_brannoch_the_forgefather():
    blade = armament(hp=5)
    mine = {"L": "brannoch-the-forgefather", "2A": armed(soul(), blade)}
    assert (position(mine).mine["2A"].stats, position(mine, CROWD).mine["2A"].stats) == ((20, 0, 55), (35, 0, 55))
    theirs = mine | {"2A": armed(soul(hp=10), blade)}
    assert position(theirs=theirs).attack("L", "2A").theirs.hand == []
    assert position(CROWD, theirs).attack("2B", "2A").theirs.hand == [blade]


def test_vespa_the_hive_queen():
    duel = position({"L": "vespa-the-hive-queen", "2A": captured(FALLEN)}, CROWD).play("use:L", "my:2A")
    assert (duel.mine.hand, duel.mine.hp("L"), duel.happened("muster")) == ([FALLEN], 45, [(ME, 1)])


def test_hiemal_the_pale_regent():
    assert "use:L" not in position({"L": "hiemal-the-pale-regent"}).options()
    duel = position({"L": "hiemal-the-pale-regent"}, CROWD).play("use:L", "their:2B").end_turn()
    assert (duel.mine.hp("L"), duel.theirs.hp("2B"), duel.attackers) == (55, 50 - 20 - 15, ["1A"])
    assert duel.theirs.hp("1A") == 50
