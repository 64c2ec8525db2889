"""The shipped Armaments do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import CROWD, attacked, equipped, shielded_ranks
from tests.games.evn.positions import armed, captured, realm, soul


def test_pilgrims_staff():
    assert equipped("pilgrims-staff").mine["2A"].stats == (30, 0, 65)


def test_dawnsteel_blade():
    assert equipped("dawnsteel-blade").mine["2A"].stats == (35, 0, 60)


def test_mirror_shield():
    duel = attacked(armed(soul(), "mirror-shield"))
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 55)


def test_heavens_longbow():
    duel = equipped("heavens-longbow", {"1A": soul()})
    assert (duel.attackers, duel.mine["2A"].stats) == (["2A", "1A"], (10, 0, 55))


def test_grave_dagger():
    assert equipped("grave-dagger").attack("2A", "L").theirs.hp("L") == 40


def test_butchers_axe():
    assert equipped("butchers-axe", theirs={"2A": soul(hp=30)}).attack("2A", "2A").mine["2A"].stats == (30, 0, 70)


def test_dread_plate():
    assert equipped("dread-plate").mine["2A"].stats == (30, 5, 65)


def test_witchfire_torch():
    duel = equipped("witchfire-torch", theirs={"R1": realm()}).play("wield:2A", "their:R1")
    assert (duel.theirs.hp("R1"), duel.mine["2A"].stats) == (15, (25, 0, 50))


def test_wardens_pavise():
    assert shielded_ranks(armed(soul(), "wardens-pavise")) == [0, 1]
    assert equipped("wardens-pavise").mine["2A"].stats == (20, 5, 65)


def test_pendant_of_return():
    mine = equipped("pendant-of-return", {"2B": captured()}, CROWD).play("wield:2A", "my:2B").mine
    assert (mine.hp("2A"), mine.hp("2B")) == (55, 20)


def test_war_standard():
    mine = equipped("war-standard", {"1A": soul()}).mine
    assert (mine["2A"].stats, mine.atk("1A")) == ((25, 0, 65), 25)


def test_twin_sabres():
    assert equipped("twin-sabres", theirs={"2A": soul()}).attack("2A", "2A").attack("2A", "2A").theirs.hp("2A") == 20


def test_avengers_halberd():
    assert [equipped("avengers-halberd", theirs=it).mine.atk("2A") for it in ({}, CROWD)] == [30, 45]


def test_hoarfrost_arrows():
    duel = equipped("hoarfrost-arrows").attack("2A", "L")
    assert (duel.mine["2A"].stats, duel.end_turn().attackers) == ((25, 0, 60), [])
