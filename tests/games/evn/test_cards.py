"""Every shipped card does what it says. A card's test is named after its id."""

import inspect

import pytest

from bot.games.evn.cards.text import KEYWORDS
from tests.games.evn.positions import (
    EDITION,
    FILLER,
    GAME,
    LEADER,
    ME,
    ambush,
    armed,
    bolt,
    captured,
    do,
    event,
    position,
    realm,
    soul,
    wounded,
)

CROWD = {"2A": soul(), "2B": soul(), "1A": soul()}
"""With these on the other side, I have fewer active Souls."""
FALLEN = soul()


def test_every_card_has_a_test_that_uses_it():
    def tested(card):
        test = globals().get(f"test_{card.replace('-', '_')}")
        return test is not None and f'"{card}"' in inspect.getsource(test)

    assert [card for card in GAME.catalogue if not tested(card)] == []


@pytest.mark.parametrize("attribute", ["light", "dark"])
def test_every_type_and_keyword_comes_in_both_attributes(attribute):
    cards = [card for card in GAME.catalogue.values() if card.attribute == attribute]
    assert {card.type for card in cards} == {"leader", "soul", "event", "armament", "ambush", "realm"}
    assert {keyword for card in cards for keyword in card.keywords} == set(KEYWORDS)


def test_the_set_has_60_cards_4_leaders_and_no_icon_twice():
    assert len({card.icon for card in GAME.catalogue.values()}) == len(GAME.catalogue) >= 60
    assert len(GAME.pool.leaders) >= 4


def test_starters_have_40_cards():
    assert {sum(starter.deck.values()) for starter in EDITION.starters.values()} == {40}


def recruited(card, pick="Use", mine=(), theirs=(), **setting):
    return position(mine, theirs, hand=[card], **setting).play(card, "2B").play(pick)


def cast(card, *picks, mine=(), theirs=(), **setting):
    return position(mine, theirs, hand=[card], **setting).play(card, *picks)


def equipped(card, mine=(), theirs=()):
    return position({"2A": soul()} | dict(mine), theirs, hand=[card]).play(card, "2A")


def attacks(card, target, slot="2A"):
    return position({"2A": card}, {slot: target}).attack("2A", slot)


def attacked(card):
    """My 20/0/50 attacks it."""
    return attacks(soul(), card)


def ambushed(card):
    """My 30/0/50 attacks their 20/0/50, which springs the card."""
    return position({"2A": soul(atk=30)}, {"2A": soul()}, their_ambushes={"2A": card}).attack("2A", "2A").spring("2A")


def shielded_ranks(card):
    targets = position(theirs={"1A": card, "1B": soul(), "1C": soul(rank=1), "2B": soul(), "1D": soul(rank=2)}).targets(
        "L"
    )
    return [rank for rank, slot in enumerate(("1B", "1C", "1D")) if slot not in targets]


def underling_of(card):
    return position({"2A": card, "1A": soul()})


def immune_to_rank_2(card):
    spell = bolt(10, rank=2)
    return position(theirs={"2A": card, "2B": soul()}, hand=[spell]).options(spell) == ["their:2B"]


# Leaders


def test_aurel_the_last_dawn():
    mine = {"L": "aurel-the-last-dawn", "2A": captured(FALLEN)}
    assert "use:L" not in position(mine).options()
    duel = position(mine, CROWD).play("use:L", "my:2A")
    assert (duel.mine["2A"], duel.mine.elysium, duel.mine.hand, duel.mine.hp("L")) == (None, [FALLEN], [FILLER], 55)


def test_ysolde_of_the_still_lake():
    mine = {"L": "ysolde-of-the-still-lake", "2A": wounded(soul(), 20)}
    assert position(mine).play("use:L", "my:2A").mine["2A"].stats == (20, 0, 40)
    assert position(mine, CROWD).mine["2A"].stats == (20, 5, 30)


def test_marshal_oriane():
    mine = {"L": "marshal-oriane", "2A": soul()}
    assert (position(mine).mine.atk("2A"), position(mine, CROWD).mine.atk("2A")) == (20, 30)
    assert recruited("marshal-oriane").happened("muster") == [(ME, 1)]


def test_morvane_the_hollow_king():
    duel = position({"L": "morvane-the-hollow-king", "2A": captured()}, CROWD).play("use:L", "my:2A")
    assert (duel.mine.hp("2A"), duel.mine.hp("L")) == (20, 50)


def test_sable_mother_of_moths():
    mine, trap = {"L": "sable-mother-of-moths", "2A": captured(FALLEN)}, {"L": ambush("any-time", do("mill"))}
    assert position(mine, ambushes=trap).spring("L").mine.hand == [FILLER]
    assert position(mine, CROWD, ambushes=trap).spring("L").mine.hand == [FALLEN, FILLER]


def test_karrow_the_unfed():
    duel = position({"L": "karrow-the-unfed"}, {"2A": soul()})
    assert duel.mine.atk("L") == 50
    assert duel.attack("L", "2A").mine["L"].stats == (45, 5, 75)


# Souls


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
    assert attacks("glasswing-duelist", soul(defense=15)).theirs.hp("2A") == 25


def test_ash_warden():
    assert shielded_ranks("ash-warden") == [0, 1, 2]


def test_skyline_archer():
    assert underling_of("skyline-archer").attackers == ["2A", "1A"]


def test_banner_saint():
    assert underling_of("banner-saint").mine.atk("1A") == 25


def test_twinblade_acolyte():
    assert attacks("twinblade-acolyte", soul()).attack("2A", "2A").theirs.hp("2A") == 20


def test_winter_oracle():
    duel = recruited("winter-oracle", "their:L")
    assert duel.end_turn().attackers == []
    assert duel.end_turn(2).attackers == ["L"]


def test_pilgrim_of_roads():
    duel = recruited("pilgrim-of-roads", deck=[FILLER, "healing-grove"])
    assert duel.options() == ["healing-grove"]
    assert duel.play("healing-grove").mine.hand == ["healing-grove"]


def test_sunmane_lion():
    duel = attacks("sunmane-lion", soul(hp=10))
    assert duel.end_turn(4).mine["2A"].stats == (40, 10, 65)
    assert duel.end_turn().mine["2A"].stats == (35, 5, 65)


def test_marble_colossus():
    assert immune_to_rank_2("marble-colossus")


def test_aegis_seraph():
    duel = position(theirs={"2A": "aegis-seraph", "1A": soul()}).attack("L", "1A").play("use:2A")
    assert (duel.theirs.hp("1A"), duel.theirs.hp("2A")) == (55 - 20, 50)


def test_returning_champion():
    assert position({"2A": "returning-champion"}).mine.atk("2A") == 35
    duel = position({"2A": "returning-champion"}, CROWD | {"2B": soul(defense=15)}).attack("2A", "2B")
    assert duel.theirs.hp("2B") == 5


def test_cinder_imp():
    assert recruited("cinder-imp", "their:L").theirs.hp("L") == 60


def test_crypt_hound():
    assert attacks("crypt-hound", soul(hp=10)).mine.atk("2A") == 35


def test_bone_picket():
    assert shielded_ranks("bone-picket") == [0, 1]


def test_carrion_crow():
    duel = recruited("carrion-crow", "my:2A", {"2A": captured(FALLEN)})
    assert (duel.mine["2A"], duel.mine.exile, duel.mine.hand) == (None, [FALLEN], [FILLER])


def test_needle_fiend():
    assert attacks("needle-fiend", soul(defense=10)).attack("2A", "2A").theirs.hp("2A") == 30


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
    assert attacks("dusk-reaver", soul(hp=10)).mine["2A"].stats == (40, 5, 70)


def test_barrow_tyrant():
    assert immune_to_rank_2("barrow-tyrant")


def test_rime_wyrm():
    assert attacked("rime-wyrm").end_turn(2).attackers == []


def test_blood_magus():
    duel = attacked("blood-magus").play("use:2A", "their:2A")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 60 - 15 - 15)


# Events


def test_sunlance():
    assert cast("sunlance", "their:L").theirs.hp("L") == 55


def test_chrome_chains():
    duel = cast("chrome-chains", "their:2A", theirs={"2A": soul(keywords=["range"]), "1A": soul()})
    assert (duel.end_turn(3).attackers, duel.theirs.hp("2A")) == (["1A"], 50)
    assert duel.end_turn(2).attackers == ["2A", "1A"]


def test_second_sunrise():
    assert cast("second-sunrise", "my:2A", mine={"2A": captured()}).mine.hp("2A") == 25


def test_laying_to_rest():
    level, behind = (cast("laying-to-rest", "my:2A", mine={"2A": captured(FALLEN)}, theirs=it) for it in ({}, CROWD))
    assert (level.mine["2A"], level.mine.hand, level.happened("muster")) == (None, [FALLEN], [])
    assert behind.happened("muster") == [(ME, 1)]


def test_spring_of_mercy():
    frost = event(do("freeze", to="leader"), do("freeze-slot", to="leader"))
    duel = position({"L": wounded(LEADER, 30)}, hand=[frost, "spring-of-mercy"]).play(frost)
    assert (duel.play("spring-of-mercy", "my:L").attackers, duel.mine.hp("L")) == (["L"], 60)


def test_change_the_guard():
    duel = cast("change-the-guard", "my:2A", mine={"2A": wounded(soul(), 20)})
    assert (duel.mine["2A"], duel.mine.hp("2B"), duel.mine.hand) == (None, 40, [FILLER])


def test_chorus_of_spears():
    assert cast("chorus-of-spears", "their:L", mine=CROWD).theirs.hp("L") == 70 - 10 - 2 * 5


def test_verdict_of_noon():
    duel = cast("verdict-of-noon", "their:2A", theirs={"2A": armed(soul(), "dawnsteel-blade")})
    assert (duel.theirs["2A"].stats, duel.theirs.elysium) == ((20, 0, 25), ["dawnsteel-blade"])


def test_roll_of_honour():
    duel = cast("roll-of-honour", elysium=[FALLEN, "sunlance"]).play(FALLEN)
    assert (duel.mine.hand, duel.mine.elysium) == ([FALLEN], ["sunlance", "roll-of-honour"])


def test_hex_bolt():
    duel = cast("hex-bolt", "their:L")
    assert (duel.mine.hp("L"), duel.theirs.hp("L")) == (65, 50)


def test_blood_bargain():
    duel = cast("blood-bargain")
    assert (duel.mine.hp("L"), duel.mine.hand) == (60, [FILLER, FILLER])


def test_open_the_barrows():
    duel = cast("open-the-barrows", mine={"2A": captured(FALLEN), "2B": captured()}).play(FALLEN)
    assert (duel.mine.captured, duel.mine.hand) == ([], [FALLEN])


def test_black_frost():
    duel = cast("black-frost", "their:L").end_turn()
    assert (duel.theirs.hp("L"), duel.theirs.slots["L"].frozen, duel.options()) == (60, True, ["End"])


def test_rot_the_roots():
    theirs = cast("rot-the-roots", "their:L", their_ambushes={"L": "iron-jaws"}).pass_all().theirs
    assert (theirs.hp("L"), theirs.elysium, theirs.slots["L"].ambush) == (55, ["iron-jaws", FILLER, FILLER], False)


def test_spite_of_the_fallen():
    assert position(hand=["spite-of-the-fallen"]).why_not("spite-of-the-fallen") == "its condition is not met"
    assert cast("spite-of-the-fallen", "their:L", mine={"2A": captured()}).theirs.hp("L") == 50
    assert cast("spite-of-the-fallen", "their:2B", mine={"2A": captured()}, theirs=CROWD).theirs.hp("2B") == 15


def test_ashfall():
    theirs = cast("ashfall", theirs=CROWD | {"R1": realm()}).theirs
    assert [theirs.hp(slot) for slot in ("2A", "2B", "1A", "R1")] == [50, 40, 40, 20]


def test_into_the_void():
    duel = position(theirs={"2A": FALLEN, "2B": soul(rank=2)}, hand=["into-the-void"])
    assert duel.options("into-the-void") == ["their:2A"]
    assert (duel.play("into-the-void", "their:2A").theirs.exile, duel.mine.hp("L")) == ([FALLEN], 60)


def test_headsmans_due():
    duel = position(theirs={"2A": wounded(soul(), 5), "2B": soul()}, hand=["headsmans-due"])
    assert duel.options("headsmans-due") == ["their:2A"]
    assert (duel.play("headsmans-due", "their:2A").theirs.captured, duel.mine.hand) == (["2A"], [FILLER])


# Armaments


def test_pilgrims_staff():
    assert equipped("pilgrims-staff").mine["2A"].stats == (25, 0, 60)


def test_dawnsteel_blade():
    assert equipped("dawnsteel-blade").mine["2A"].stats == (30, 0, 55)


def test_mirror_shield():
    duel = attacked(armed(soul(), "mirror-shield"))
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 45)


def test_heavens_longbow():
    assert equipped("heavens-longbow", {"1A": soul()}).attackers == ["2A", "1A"]


def test_grave_dagger():
    assert equipped("grave-dagger").attack("2A", "L").theirs.hp("L") == 45


def test_butchers_axe():
    assert equipped("butchers-axe", theirs={"2A": soul(hp=30)}).attack("2A", "2A").mine["2A"].stats == (30, 0, 60)


def test_dread_plate():
    assert equipped("dread-plate").mine["2A"].stats == (30, 5, 60)


def test_witchfire_torch():
    duel = equipped("witchfire-torch", theirs={"R1": realm()}).play("wield:2A", "their:R1")
    assert (duel.theirs.hp("R1"), duel.mine["2A"].stats) == (15, (25, 0, 50))


# Ambushes


def test_rime_snare():
    duel = ambushed("rime-snare")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A"), duel.end_turn(2).attackers) == (35, 50, [])


def test_veil_of_light():
    duel = ambushed("veil-of-light")
    assert (duel.theirs.hp("2A"), duel.theirs.hand) == (35, [FILLER])


def test_sanctuary_bell():
    assert ambushed("sanctuary-bell").theirs.hp("2A") == 50


def test_vow_of_silence():
    assert cast("sunlance", "their:L", their_ambushes={"L": "vow-of-silence"}).spring("L").theirs.hp("L") == 70


def test_hidden_reserves():
    duel = position({"2A": captured()}, CROWD, ambushes={"L": "hidden-reserves"}).spring("L", "my:2A")
    assert duel.mine.hp("2A") == 20


def test_iron_jaws():
    duel = ambushed("iron-jaws")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (35, 20)


def test_pit_of_hands():
    duel = ambushed("pit-of-hands")
    assert (duel.mine.hp("2A"), duel.theirs.hp("2A")) == (40, 50)


def test_backlash_sigil():
    assert cast("sunlance", "their:L", their_ambushes={"L": "backlash-sigil"}).spring("L").mine.hp("L") == 45


def test_knife_in_the_dark():
    duel = position(ambushes={"L": "knife-in-the-dark"}).attack("L", "L").spring("L")
    assert (duel.theirs.hp("L"), duel.end_turn().mine.atk("L")) == (25, 40)


def test_creeping_dread():
    duel = position(ambushes={"L": "creeping-dread"}).spring("L", "their:L").end_turn()
    assert (duel.theirs["L"].stats, duel.end_turn().theirs["L"].stats) == ((25, 5, 70), (40, 10, 70))


# Realms


def test_healing_grove():
    assert position({"R1": "healing-grove", "2A": wounded(soul(), 20)}).end_turn(2).mine.hp("2A") == 35


def test_beacon_of_the_lost():
    assert position(theirs={"R2": "beacon-of-the-lost", "2A": soul(hp=10)}).attack("L", "2A").theirs.hand == [FILLER]


def test_citadel_of_morning():
    realms = {"R2": "citadel-of-morning", "R3": "citadel-of-morning"}
    mine = position(realms | {"2A": soul(), "2B": soul(attribute="dark")}).mine
    assert [mine.atk(slot) for slot in ("L", "2A", "2B")] == [40, 25, 20]


def test_charnel_field():
    duel = position({"R1": "charnel-field", "2A": captured(FALLEN)}, CROWD).play("use:R1", "my:2A")
    assert (duel.mine.exile, duel.mine.hp("R1"), duel.happened("muster")) == ([FALLEN], 20, [(ME, 1)])


def test_sunless_mire():
    assert position({"R2": "sunless-mire", "R3": "sunless-mire"}).attack("L", "L").theirs.hp("L") == 35


def test_ember_throne():
    assert position({"R3": "ember-throne"}, CROWD).end_turn(2).play("their:1A").theirs.hp("1A") == 45
