"""The shipped Events do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import CROWD, FALLEN, FROST, cast
from tests.games.evn.positions import FILLER, LEADER, ME, armed, captured, do, event, position, realm, soul, wounded


def test_sunlance():
    assert cast("sunlance", "their:L").theirs.hp("L") == 45


def test_chrome_chains():
    duel = cast("chrome-chains", "their:2A", theirs={"2A": soul(keywords=["range"]), "1A": soul()})
    assert (duel.end_turn(3).attackers, duel.theirs.hp("2A")) == (["1A"], 50)
    assert duel.end_turn(2).attackers == ["2A", "1A"]


def test_second_sunrise():
    assert cast("second-sunrise", "my:2A", mine={"2A": captured()}).mine.hp("2A") == 45


def test_laying_to_rest():
    level, behind = (cast("laying-to-rest", "my:2A", mine={"2A": captured(FALLEN)}, theirs=it) for it in ({}, CROWD))
    assert (level.mine["2A"], level.mine.hand, level.happened("muster")) == (None, [FALLEN], [])
    assert behind.happened("muster") == [(ME, 1)]
    assert level.mine.hp("L") == 60


def test_spring_of_mercy():
    frost = event(do("freeze", to="leader"), do("freeze-slot", to="leader"))
    duel = position({"L": wounded(LEADER, 40)}, hand=[frost, "spring-of-mercy"]).play(frost)
    assert (duel.play("spring-of-mercy", "my:L").attackers, duel.mine.hp("L")) == (["L"], 60)


def test_change_the_guard():
    duel = cast("change-the-guard", "my:2A", mine={"2A": wounded(soul(), 20)})
    assert (duel.mine["2A"], duel.mine.hp("2B"), duel.mine.hand) == (None, 45, [FILLER])
    assert duel.attackers == ["2B"]


def test_chorus_of_spears():
    assert cast("chorus-of-spears", "their:L", mine=CROWD).theirs.hp("L") == 70 - 15 - 2 * 5


def test_verdict_of_noon():
    duel = cast("verdict-of-noon", "their:2A", theirs={"2A": armed(soul(), "dawnsteel-blade")})
    assert (duel.theirs["2A"].stats, duel.theirs.elysium) == ((20, 0, 20), ["dawnsteel-blade"])


def test_roll_of_honour():
    duel = cast("roll-of-honour", elysium=[FALLEN, "sunlance"]).play(FALLEN)
    assert (duel.mine.hand, duel.mine.elysium) == ([FALLEN], ["sunlance", "roll-of-honour"])
    assert duel.happened("muster") == [(ME, 1)]


def test_hex_bolt():
    duel = cast("hex-bolt", "their:L")
    assert (duel.mine.hp("L"), duel.theirs.hp("L")) == (65, 40)


def test_blood_bargain():
    duel = cast("blood-bargain")
    assert (duel.mine.hp("L"), duel.mine.hand) == (65, [FILLER, FILLER])


def test_open_the_barrows():
    duel = cast("open-the-barrows", mine={"2A": captured(FALLEN), "2B": captured()}).play(FALLEN)
    assert (duel.mine.captured, duel.mine.hand, duel.mine.hp("L")) == ([], [FALLEN], 55)


def test_black_frost():
    duel = cast("black-frost", "their:L").end_turn()
    assert (duel.theirs.hp("L"), duel.theirs.slots["L"].frozen, duel.options()) == (55, True, ["End"])


def test_rot_the_roots():
    theirs = cast("rot-the-roots", "their:L", their_ambushes={"L": "iron-jaws"}).pass_all().theirs
    assert (theirs.hp("L"), theirs.elysium, theirs.slots["L"].ambush) == (55, ["iron-jaws", FILLER, FILLER], False)


def test_spite_of_the_fallen():
    assert position(hand=["spite-of-the-fallen"]).why_not("spite-of-the-fallen") == "its condition is not met"
    assert cast("spite-of-the-fallen", "their:L", mine={"2A": captured()}).theirs.hp("L") == 45
    assert cast("spite-of-the-fallen", "their:2B", mine={"2A": captured()}, theirs=CROWD).theirs.hp("2B") == 10


def test_ashfall():
    theirs = cast("ashfall", theirs=CROWD | {"R1": realm()}).theirs
    assert [theirs.hp(slot) for slot in ("2A", "2B", "1A", "R1")] == [50, 35, 35, 20]


def test_into_the_void():
    duel = position(theirs={"2A": FALLEN, "2B": soul(rank=2)}, hand=["into-the-void"])
    assert duel.options("into-the-void") == ["their:2A"]
    assert (duel.play("into-the-void", "their:2A").theirs.exile, duel.mine.hp("L")) == ([FALLEN], 65)


def test_headsmans_due():
    duel = position(theirs={"2A": wounded(soul(), 5), "2B": soul()}, hand=["headsmans-due"])
    assert duel.options("headsmans-due") == ["their:2A"]
    assert (duel.play("headsmans-due", "their:2A").theirs.captured, duel.mine.hand) == (["2A"], [FILLER])
    assert duel.mine.hp("L") == 65


def test_new_growth():
    assert "new-growth" not in position({"2A": captured()}, hand=["new-growth"]).options()
    assert cast("new-growth", "my:2A", mine={"2A": captured(soul(hp=60)), "R1": realm()}).mine.hp("2A") == 50


def test_landslide():
    assert cast("landslide", "their:L", mine={"R1": realm(), "R2": realm()}).theirs.hp("L") == 35


def test_reforge():
    duel = cast("reforge", "my:2A", mine={"2A": captured(FALLEN)}, deck=[FILLER, "dread-plate"]).play("dread-plate")
    assert (duel.mine["2A"], set(duel.mine.hand), duel.mine.hp("L")) == (None, {FALLEN, "dread-plate"}, 55)


def test_cold_snap():
    duel = cast("cold-snap", "their:L").end_turn()
    assert (duel.theirs.hp("L"), duel.attackers) == (50, [])


def test_whiteout():
    assert "whiteout" not in position(hand=["whiteout"]).options()
    assert cast("whiteout", theirs=CROWD).end_turn().attackers == []


def test_last_stand():
    assert "last-stand" not in position({"2A": captured()}, hand=["last-stand"]).options()
    assert cast("last-stand", "their:L", mine={"2A": captured(), "2B": captured()}).theirs.hp("L") == 30


def test_call_of_the_hive():
    duel = cast("call-of-the-hive")
    assert (duel.mine.hand, duel.happened("muster")) == ([FILLER], [(ME, 1)])


def test_thousand_stings():
    assert cast("thousand-stings", "their:L", mine=CROWD | {"1B": soul(rank=1)}).theirs.hp("L") == 45


def test_second_hatching():
    fallen = {"2A": captured(), "1A": captured(), "2B": captured(soul(rank=1))}
    mine = cast("second-hatching", mine=fallen, theirs=CROWD).mine
    assert (mine.hp("2A"), mine.hp("1A"), mine.captured) == (40, 40, ["2B"])


def test_shatter():
    duel = position(hand=[FROST, "shatter"])
    assert "shatter" not in duel.options()
    duel.play(FROST, "their:L").play("shatter", "their:L")
    assert (duel.theirs.hp("L"), duel.mine.hand) == (25, [FILLER])


def test_blood_frenzy():
    duel = cast("blood-frenzy").attack("L", "L").attack("L", "L")
    assert (duel.mine.hp("L"), duel.theirs.hp("L"), duel.mine.hand) == (60, 10, [FILLER])


def test_hammerfall():
    assert "hammerfall" not in position(hand=["hammerfall"]).options()
    assert cast("hammerfall", "their:L", mine={"2A": armed(soul(), "dread-plate")}).theirs.hp("L") == 35
