"""The shipped Realms do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import CROWD, FALLEN, equipped
from tests.games.evn.positions import FILLER, ME, armament, captured, position, soul, wounded


def test_healing_grove():
    assert position({"R1": "healing-grove", "2A": wounded(soul(), 20)}).end_turn(2).mine.hp("2A") == 40


def test_beacon_of_the_lost():
    theirs = {"R2": "beacon-of-the-lost", "2A": soul(hp=10)}
    assert position(theirs=theirs).attack("L", "2A").theirs.hand == []
    assert position(CROWD, theirs).attack("2B", "2A").theirs.hand == [FILLER]


def test_citadel_of_morning():
    realms = {"R2": "citadel-of-morning", "R3": "citadel-of-morning"}
    mine = position(realms | {"2A": soul(), "2B": soul(attribute="dark")}).mine
    assert [mine.atk(slot) for slot in ("L", "2A", "2B")] == [40, 30, 20]


def test_charnel_field():
    duel = position({"R1": "charnel-field", "2A": captured(FALLEN)}, CROWD).play("use:R1", "my:2A")
    assert (duel.mine.exile, duel.mine.hp("R1"), duel.happened("muster")) == ([FALLEN], 15, [(ME, 1)])


def test_sunless_mire():
    assert position({"R2": "sunless-mire", "R3": "sunless-mire"}).attack("L", "L").theirs.hp("L") == 35


def test_ember_throne():
    assert position({"R3": "ember-throne"}, CROWD).end_turn(2).play("their:1A").theirs.hp("1A") == 40


def test_watchfire_hill():
    assert position({"R1": "watchfire-hill"}).play("use:R1", "their:L").theirs.hp("L") == 65
    assert position({"R1": "watchfire-hill"}, CROWD).play("use:R1", "their:2B").theirs.hp("2B") == 40


def test_wellspring_of_return():
    mine = position({"R2": "wellspring-of-return", "2A": captured()}, CROWD).play("use:R2", "my:2A").mine
    assert (mine.hp("2A"), mine.hp("R2")) == (35, 25)


def test_temple_of_noon():
    assert position({"R3": "temple-of-noon"}).end_turn(2).mine.hand == [FILLER, FILLER]


def test_the_warrens():
    assert position({"R1": "the-warrens"}, hand=[FILLER]).play(FILLER, "2A").end_turn(4).mine.hp("2A") == 60


def test_deep_foundry():
    assert equipped(armament(hp=5), {"R1": "deep-foundry"}).mine.hand == [FILLER]


def test_bramble_maze():
    assert position(theirs={"R2": "bramble-maze", "R3": "bramble-maze"}).attack("L", "L").mine.hp("L") == 60
