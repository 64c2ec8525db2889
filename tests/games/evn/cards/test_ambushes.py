"""The shipped Ambushes do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import CROWD, ambushed, cast
from tests.games.evn.positions import FILLER, captured, position, realm, soul, wounded


def test_rime_snare():
    duel = ambushed("rime-snare")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A"), duel.end_turn(2).attackers) == (35, 50, [])


def test_veil_of_light():
    duel = ambushed("veil-of-light")
    assert (duel.theirs.hp("2A"), duel.theirs.hand) == (35, [FILLER])


def test_sanctuary_bell():
    duel = position(theirs={"2A": wounded(soul(), 20)}, their_ambushes={"2A": "sanctuary-bell"})
    assert duel.attack("L", "2A").spring("2A").theirs.hp("2A") == 40


def test_vow_of_silence():
    assert cast("sunlance", "their:L", their_ambushes={"L": "vow-of-silence"}).spring("L").theirs.hp("L") == 70


def test_hidden_reserves():
    duel = position({"2A": captured()}, CROWD, ambushes={"L": "hidden-reserves"}).spring("L", "my:2A")
    assert duel.mine.hp("2A") == 40


def test_iron_jaws():
    duel = ambushed("iron-jaws")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (20, 20)


def test_pit_of_hands():
    duel = ambushed("pit-of-hands")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (35, 50)


def test_backlash_sigil():
    assert cast("sunlance", "their:L", their_ambushes={"L": "backlash-sigil"}).spring("L").mine.hp("L") == 35


def test_knife_in_the_dark():
    duel = position(ambushes={"L": "knife-in-the-dark"}).attack("L", "L").spring("L")
    assert (duel.theirs.hp("L"), duel.mine.hand, duel.end_turn().mine.atk("L")) == (25, [FILLER], 40)


def test_creeping_dread():
    duel = position(ambushes={"L": "creeping-dread"}).spring("L", "their:L").end_turn()
    assert duel.mine.hand == [FILLER]
    assert (duel.theirs["L"].stats, duel.end_turn().theirs["L"].stats) == ((25, 5, 70), (40, 10, 70))


def test_strangling_vines():
    duel = position(theirs={"R1": realm(), "R2": realm()}, their_ambushes={"L": "strangling-vines"})
    assert duel.attack("L", "L").spring("L").mine.hp("L") == 30


def test_mirror_ward():
    theirs = cast("sunlance", "their:L", their_ambushes={"L": "mirror-ward"}).spring("L").theirs
    assert (theirs.hp("L"), theirs.hand) == (70, [FILLER])


def test_thin_ice():
    duel = ambushed("thin-ice")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A"), duel.end_turn(2).attackers) == (45, 50, [])


def test_last_laugh():
    assert position(their_ambushes={"L": "last-laugh"}).attack("L", "L").options() == ["Pass"]
    assert position(CROWD, their_ambushes={"L": "last-laugh"}).attack("2B", "L").spring("L").mine.hp("2B") == 5


def test_restless_dead():
    mine = position({"2A": captured()}, CROWD, ambushes={"L": "restless-dead"}).spring("L", "my:2A").mine
    assert (mine.hp("2A"), mine.hand) == (50, [FILLER])
