"""The shipped Souls do what they say. A card's test is named after its id."""

from tests.games.evn.cards.plays import (
    CROWD,
    FALLEN,
    FROST,
    attacked,
    attacks,
    equipped,
    immune_to_rank_2,
    recruited,
    shielded_ranks,
    underling_of,
)
from tests.games.evn.positions import FILLER, ME, ambush, armament, armed, captured, do, position, realm, soul, wounded


def test_lantern_bearer():
    assert recruited("lantern-bearer").mine.hand == [FILLER]


def test_gate_squire():
    assert shielded_ranks("gate-squire") == [0, 1]


def test_briar_sprite():
    assert attacked("briar-sprite").mine.hp("2A") == 40


def test_dawn_herald():
    duel = position(hand=["dawn-herald", FILLER, FILLER]).play("dawn-herald", "2A").play("Use").play(FILLER, "2B")
    assert (duel.mine.front_line, FILLER in duel.options()) == (["2A", "2B"], False)


def test_field_mender():
    duel = recruited("field-mender", "my:2A", {"2A": captured(FALLEN)})
    assert (duel.mine["2A"], duel.mine.elysium) == (None, [FALLEN])


def test_glasswing_duelist():
    assert attacks("glasswing-duelist", soul(defense=15)).theirs.hp("2A") == 20


def test_ash_warden():
    assert shielded_ranks("ash-warden") == [0, 1, 2]


def test_skyline_archer():
    assert underling_of("skyline-archer").attackers == ["2A", "1A"]


def test_banner_saint():
    assert underling_of("banner-saint").mine.atk("1A") == 25


def test_twinblade_acolyte():
    assert attacks("twinblade-acolyte", soul()).attack("2A", "2A").theirs.hp("2A") == 10


def test_winter_oracle():
    duel = recruited("winter-oracle", "their:2A", theirs={"2A": FILLER})
    assert duel.end_turn().attackers == []
    assert duel.end_turn(2).attackers == ["2A"]


def test_pilgrim_of_roads():
    duel = recruited("pilgrim-of-roads", deck=[FILLER, "healing-grove"])
    assert duel.options() == ["healing-grove"]
    assert duel.play("healing-grove").mine.hand == ["healing-grove"]


def test_sunmane_lion():
    duel = attacks("sunmane-lion", soul(hp=10))
    assert duel.end_turn(4).mine["2A"].stats == (40, 10, 60)
    assert duel.end_turn().mine["2A"].stats == (35, 5, 60)


def test_marble_colossus():
    assert immune_to_rank_2("marble-colossus")


def test_aegis_seraph():
    duel = position(theirs={"2A": "aegis-seraph", "1A": soul()}).attack("L", "1A").play("use:2A")
    assert (duel.theirs.hp("1A"), duel.theirs.hp("2A")) == (55 - 20, 40)


def test_returning_champion():
    assert position({"2A": "returning-champion"}).mine.atk("2A") == 40
    duel = position({"2A": "returning-champion"}, CROWD | {"2B": soul(defense=15, hp=55)}).attack("2A", "2B")
    assert duel.theirs.hp("2B") == 5


def test_cinder_imp():
    assert recruited("cinder-imp", "their:L").theirs.hp("L") == 60


def test_crypt_hound():
    assert attacks("crypt-hound", soul(hp=10)).mine.atk("2A") == 40


def test_bone_picket():
    assert shielded_ranks("bone-picket") == [0, 1]


def test_carrion_crow():
    duel = recruited("carrion-crow", "my:2A", {"2A": captured(FALLEN)})
    assert (duel.mine["2A"], duel.mine.exile, duel.mine.hand) == (None, [FALLEN], [FILLER])


def test_needle_fiend():
    assert attacks("needle-fiend", soul(defense=10)).attack("2A", "2A").theirs.hp("2A") == 20


def test_grave_swarm():
    duel = position(hand=["grave-swarm", FILLER]).play("grave-swarm", "2A").play("Use").play(FILLER, "2B")
    assert duel.mine.front_line == ["2A", "2B"]


def test_thornback_brute():
    assert attacked("thornback-brute").mine.hp("2A") == 40


def test_gloom_arbalist():
    assert underling_of("gloom-arbalist").attackers == ["2A", "1A"]


def test_whisper_thief():
    assert recruited("whisper-thief", their_hand=[FILLER, FALLEN]).play(FALLEN).theirs.elysium == [FALLEN]


def test_pit_drummer():
    assert underling_of("pit-drummer").mine.atk("1A") == 25


def test_marrow_leech():
    assert attacks(wounded("marrow-leech", 20), soul()).mine.hp("2A") == 35


def test_web_matron():
    assert recruited("web-matron", deck=[FILLER, "iron-jaws"]).play("iron-jaws").mine.hand == ["iron-jaws"]


def test_dusk_reaver():
    assert attacks("dusk-reaver", soul(hp=10)).mine["2A"].stats == (40, 5, 65)


def test_barrow_tyrant():
    assert immune_to_rank_2("barrow-tyrant")


def test_rime_wyrm():
    assert attacked("rime-wyrm").end_turn(2).attackers == []


def test_blood_magus():
    duel = attacked("blood-magus").play("use:2A", "their:2A")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 55 - 15 - 15)


def test_grove_tender():
    assert [position({"2A": "grove-tender"} | it).mine.atk("2A") for it in ({}, {"R1": realm()})] == [25, 35]


def test_wayfinder():
    duel = recruited("wayfinder", deck=["citadel-of-morning", "healing-grove"])
    assert duel.options() == ["healing-grove"]
    assert duel.play("healing-grove").mine.hand == ["healing-grove"]


def test_forge_apprentice():
    assert recruited("forge-apprentice", deck=[FILLER, "dread-plate"]).play("dread-plate").mine.hand == ["dread-plate"]


def test_sunwing_skimmer():
    assert underling_of("sunwing-skimmer").attackers == ["2A", "1A"]


def test_snow_fox():
    duel = position({"2A": "snow-fox"}, hand=[FROST])
    assert duel.mine.atk("2A") == 30
    assert duel.play(FROST, "their:L").mine.atk("2A") == 50


def test_cairn_sentinel():
    assert position({"2A": "cairn-sentinel", "R1": realm()}).mine["R1"].stats == (15, 10, 30)


def test_oathbound_knight():
    assert equipped(armament(atk=5), {"2B": wounded("oathbound-knight", 20)}).mine.hp("2B") == 50


def test_clockwork_sentry():
    duel = attacked("clockwork-sentry")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 40)


def test_ember_phoenix():
    assert recruited("ember-phoenix", "my:2A", {"2A": captured()}, CROWD).mine.hp("2A") == 35


def test_highland_aurochs():
    land = realm()
    duel = position({"2A": "highland-aurochs"}, hand=[land]).play(land, "R1")
    assert duel.end_turn(4).mine["2A"].stats == (40, 10, 65)


def test_glacier_serpent():
    duel = recruited("glacier-serpent", "their:2A", theirs={"2A": FILLER})
    assert duel.end_turn().attackers == []
    assert duel.end_turn(2).attackers == ["2A"]


def test_hive_drone():
    pair = {"2A": soul(), "1A": "hive-drone", "1B": soul()}
    assert [position(pair | it).mine.atk("1A") for it in ({}, {"2B": soul()})] == [25, 35]


def test_wall_skitterer():
    level, behind = (recruited("wall-skitterer", "my:2A", {"2A": captured(FALLEN)}, it) for it in ({}, CROWD))
    assert (level.mine["2A"], level.mine.hand, level.happened("muster")) == (None, [FALLEN], [])
    assert behind.happened("muster") == [(ME, 1)]


def test_corpse_bloom():
    assert position(theirs={"2A": soul(hp=10), "2B": "corpse-bloom"}).attack("L", "2A").mine.hp("L") == 60


def test_scrap_picker():
    assert recruited("scrap-picker", elysium=[FALLEN, "dread-plate"]).mine.hand == ["dread-plate"]


def test_trapdoor_lurker():
    duel = position({"2A": "trapdoor-lurker"}, ambushes={"2A": ambush("any-time", do("mill"))}).spring("2A")
    assert duel.end_turn(4).mine.atk("2A") == 35


def test_brood_mother():
    duel = recruited("brood-mother", theirs=CROWD, deck=[FILLER, "ash-warden"])
    assert duel.options() == [FILLER]
    assert duel.play(FILLER).play(FILLER, "2A").mine.front_line == ["2A", "2B"]
    ahead = recruited("brood-mother").play(FILLER)
    assert (ahead.mine.hand, FILLER in ahead.options()) == ([FILLER], False)


def test_ley_seer():
    assert recruited("ley-seer", elysium=[FALLEN, "sunlance"]).mine.hand == ["sunlance"]


def test_rust_eater():
    theirs = CROWD | {"2A": armed(soul(), "dread-plate")}
    assert recruited("rust-eater", "their:2A", theirs=theirs).theirs.elysium == ["dread-plate"]


def test_frost_witch():
    duel = position({"2A": "frost-witch"}, CROWD).play("use:2A", "their:2B").end_turn()
    assert (duel.mine.hp("2A"), duel.attackers) == (40, ["1A"])


def test_night_poacher():
    assert recruited("night-poacher", elysium=[FALLEN, "iron-jaws"]).mine.hand == ["iron-jaws"]


def test_pit_ravager():
    duel = position({"2A": "pit-ravager"}, {"2A": soul(hp=10)}).attack("2A", "2A").attack("2A", "L")
    assert duel.theirs.hp("L") == 50
    assert duel.end_turn(2).attack("2A", "L").attackers == []


def test_mantis_captain():
    duel = position({"2A": "mantis-captain", "2B": soul()}).attack("2B", "L")
    assert (duel.theirs.hp("L"), duel.mine.atk("2A")) == (45, 35)


def test_arena_champion():
    assert position({"2B": "arena-champion"}).mine.atk("2B") == 35
    assert equipped(armament(hp=5), {"2B": "arena-champion"}).mine.atk("2B") == 50
