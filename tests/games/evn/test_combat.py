"""Battles, and the ten keywords."""

import pytest

from bot.engine.moves import IllegalMove
from tests.games.evn.positions import (
    ANY_SOUL,
    FILLER,
    FOE,
    LEADER,
    MY_CAPTURED,
    ability,
    ambush,
    bolt,
    captured,
    damage,
    do,
    event,
    position,
    realm,
    soul,
    wounded,
)


def test_only_front_line_souls_attack_and_are_attacked():
    field = {"2A": soul(), "1A": soul(), "2B": captured()}
    duel = position(field, field)
    assert (duel.attackers, duel.targets("1A")) == (["1A"], ["1A"])
    with pytest.raises(IllegalMove):
        duel.attack("1A", "2A")


def test_a_soul_does_not_attack_in_the_turn_it_is_recruited():
    duel = position(hand=[FILLER]).play(FILLER, "2A")
    assert duel.attackers == []
    assert duel.end_turn(2).attackers == ["2A"]


def test_a_soul_attacks_once_a_combat_phase():
    assert position().attack("L", "L").attackers == []


@pytest.mark.parametrize(("atk", "defense", "dealt"), [(35, 10, 25), (10, 25, 0), (29, 0, 25), (20, 3, 15)])
def test_damage_is_atk_minus_def_never_below_0_in_steps_of_5(atk, defense, dealt):
    duel = position({"2A": soul(atk=atk)}, {"2A": soul(defense=defense)}).attack("2A", "2A")
    assert duel.theirs.hp("2A") == 50 - dealt


def test_a_soul_does_not_strike_back():
    assert position({"2A": soul()}, {"2A": soul(atk=90)}).attack("2A", "2A").mine.hp("2A") == 50


def test_damage_stays_until_it_is_healed():
    cure = event(do("heal", amount=30, to="leader"))
    duel = position({"L": wounded(LEADER, 20)}, hand=[cure]).end_turn(2)
    assert duel.mine.hp("L") == 50
    assert duel.play(cure).mine.hp("L") == 70


def test_halved_damage_is_rounded_down_to_a_step_of_5():
    tough = soul(statics=[{"to": "self", "bonus": {"half_damage": True}}])
    assert position({"2A": soul(atk=35)}, {"2A": tough}).attack("2A", "2A").theirs.hp("2A") == 35


def test_a_battle_runs_declare_respond_fight_capture_aftermath():
    attacker = soul(atk=50, triggers=[ability(do("draw"), when="captures")])
    duel = position({"2A": attacker}, {"2A": soul()}, their_ambushes={"2A": ambush("attacked", do("mill"))})
    duel.attack("2A", "2A").spring("2A")
    steps = [event.kind for event in duel.events if event.kind != "unveil"]
    assert steps == ["attack", "ambush", "mill", "damage", "captured", "triggered", "draw"]


def test_dual_wielding_attacks_twice():
    duel = position({"2A": soul(keywords=["dual-wielding"])})
    assert duel.mine["2A"].attacks_left == 2
    assert duel.attack("2A", "L").attack("2A", "L").attackers == []
    assert duel.theirs.hp("L") == 50


def test_cant_beats_can():
    assert position({"2A": soul(keywords=["dual-wielding", "frozen"])}).attackers == []


def test_e20_taunt_shields_other_souls_of_its_ranks():
    theirs = {"1A": soul(taunt=[0, 1]), "1B": soul(), "1C": soul(rank=1), "1D": soul(rank=2)}
    assert position(theirs=theirs).targets("L") == ["1A", "1D"]


def test_taunt_works_only_from_the_front_line():
    assert position(theirs={"2A": soul(taunt=[0, 3]), "1A": soul(), "2B": soul()}).targets("L") == ["2B", "1A"]


def test_e20_taunt_shields_neither_taunt_nor_realms_nor_from_effects():
    card = bolt(10)
    duel = position(
        theirs={"1A": soul(taunt=[0, 3]), "1B": soul(taunt=[0, 0]), "1C": soul(), "R1": realm()}, hand=[card]
    )
    assert duel.targets("L") == ["1A", "1B", "R1"]
    assert "their:1C" in duel.options(card)


def test_e21_defiance_ignores_def_and_unyielding_and_is_dealt_by_a_captured_soul():
    attacker = soul(atk=50, defense=15, rank=2, keywords=["unyielding"])
    duel = position({"2A": attacker}, {"2A": soul(defiance=10)}).attack("2A", "2A")
    assert (duel.mine.hp("2A"), duel.theirs.captured) == (40, ["2A"])


def test_e22_berserk_stacks_and_lasts():
    berserker = soul(atk=50, keywords=["dual-wielding"], berserk={"atk": 5})
    duel = position({"2A": berserker}, {"2A": soul(), "2B": soul()}).attack("2A", "2A").attack("2A", "2B")
    assert duel.end_turn(6).mine.atk("2A") == 60


def test_e22_berserk_ends_if_the_card_gives_a_duration():
    duel = position({"2A": soul(atk=50, berserk={"atk": 5, "until": "turn-ends"})}, {"2A": soul()}).attack("2A", "2A")
    assert duel.mine.atk("2A") == 55
    assert duel.end_turn().mine.atk("2A") == 50


@pytest.mark.parametrize("target", ["R1", "2A"])
def test_e22_berserk_needs_a_capture_and_shattering_is_none(target):
    duel = position({"2A": soul(atk=40, berserk={"atk": 5})}, {"R1": realm(), "2A": soul()}).attack("2A", target)
    assert duel.mine.atk("2A") == 40


def test_berserk_does_not_save_a_soul_that_falls_with_its_target():
    duel = position({"2A": soul(atk=50, hp=10, berserk={"hp": 20})}, {"2A": soul(defiance=10)}).attack("2A", "2A")
    assert duel.mine.captured == duel.theirs.captured == ["2A"]


@pytest.mark.parametrize("target", ["2A", "R1"])
def test_e22_precision_ignores_the_def_of_souls_and_realms(target):
    duel = position({"2A": soul(keywords=["precision"])}, {"2A": soul(defense=15), "R1": realm(defense=15, hp=50)})
    assert duel.attack("2A", target).theirs.hp(target) == 30


def test_e22_moral_reaches_every_underling_and_stacks():
    mine = position({"2A": soul(moral={"atk": 5}), "1A": soul(moral={"atk": 10}), "0A": soul(), "2B": soul()}).mine
    assert [mine.atk(slot) for slot in ("2A", "1A", "0A", "2B")] == [20, 25, 35, 20]


def test_reinforcement_may_be_used_or_not():
    card = soul(reinforcement=ability(do("draw")))
    assert position(hand=[card]).play(card, "2A").play("Use").mine.hand == [FILLER]
    assert position(hand=[card]).play(card, "2A").play("Pass").mine.hand == []


def test_e23_unyielding_is_targeted_only_by_higher_ranks():
    equal, higher = bolt(10, rank=1), bolt(10, rank=2)
    duel = position(theirs={"2A": soul(rank=1, keywords=["unyielding"]), "2B": soul()}, hand=[equal, higher])
    assert (duel.options(equal), duel.options(higher)) == (["their:2B"], ["their:2A", "their:2B"])


@pytest.mark.parametrize(("rank", "stats"), [(1, (20, 0, 50)), (2, (15, 0, 40))])
def test_e23_unyielding_ignores_static_and_instant_effects_up_to_its_rank(rank, stats):
    wave, gloom = event(damage(10, FOE), rank=rank), realm(rank=rank, statics=[{"to": FOE, "bonus": {"atk": -5}}])
    duel = position({"R3": gloom}, {"2A": soul(rank=1, keywords=["unyielding"])}, hand=[wave]).play(wave)
    assert duel.theirs["2A"].stats == stats


def test_e23_unyielding_yields_to_its_own_side():
    card = bolt(10, target={"side": "your"})
    assert position({"2A": soul(keywords=["unyielding"])}, hand=[card]).play(card, "my:2A").mine.hp("2A") == 40


def test_e23_unyielding_stops_neither_attacks_nor_a_negated_battle():
    trap = ambush("attacked", do("negate"), damage(20, "attacker"))
    duel = position({"2A": soul(keywords=["unyielding"])}, their_ambushes={"L": trap}).attack("2A", "L").spring("L")
    assert (duel.mine.hp("2A"), duel.theirs.hp("L")) == (50, 70)
    assert duel.end_turn().attack("L", "2A").mine.hp("2A") == 10


def test_e24_range_attacks_from_the_second_line_only():
    archer = soul(keywords=["range"])
    duel = position({"2A": archer, "1A": archer, "0A": soul()})
    assert duel.attackers == ["1A", "0A"]
    assert duel.end_turn().targets("L") == ["0A"]


@pytest.mark.parametrize(("target", "hp"), [("2A", 40), ("R1", 35)])
def test_e24_range_still_takes_defiance_and_a_realms_strike(target, hp):
    duel = position({"2A": soul(keywords=["range"]), "1A": soul()}, {"2A": soul(defiance=10), "R1": realm()})
    assert duel.attack("2A", target).mine.hp("2A") == hp


def test_e25_a_frozen_soul_keeps_its_underlings_and_gets_no_more():
    card = event(do("freeze"), target=ANY_SOUL)
    duel = position(theirs={"2A": soul(), "1A": soul()}, hand=[card]).play(card, "their:2A").end_turn()
    assert (duel.attackers, duel.options(FILLER)) == (["1A"], ["2B"])


def test_e25_a_frozen_soul_gets_no_underling_by_revival():
    card = event(do("revive"), target=MY_CAPTURED)
    duel = position({"2A": soul(keywords=["frozen"]), "1A": captured()}, hand=[card]).play(card, "my:1A")
    assert duel.mine.captured == ["1A"]


def test_e25_a_frozen_slot_binds_whoever_stands_there():
    card = event(do("freeze-slot", turns=2), do("remove", into="hand"), target=FOE)
    duel = position(theirs={"2A": FILLER}, hand=[card]).play(card, "their:2A").end_turn().play(FILLER, "2A")
    assert duel.theirs["2A"].frozen
    assert (duel.end_turn(2).attackers, duel.options(FILLER)) == ([], ["2B"])
    assert duel.end_turn(2).attackers == ["2A"]


def test_e25_frozen_outlasts_its_source():
    source = soul(hp=10, activated=ability(do("freeze-slot", turns=2), target=FOE))
    duel = position({"2A": source}, {"2A": soul(), "2B": soul()}).play("use:2A", "their:2A").end_turn()
    assert duel.attack("2B", "2A").mine.captured == ["2A"]
    assert duel.end_turn(2).attackers == ["2B"]
