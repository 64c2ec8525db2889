"""Events, Armaments, Ambushes, and how effects work."""

import pytest

from tests.games.evn.positions import (
    ANY_SOUL,
    FILLER,
    FOE,
    ME,
    MY_CAPTURED,
    THEM,
    ability,
    ambush,
    armament,
    armed,
    bolt,
    captured,
    damage,
    do,
    event,
    leader,
    position,
    realm,
    soul,
    wounded,
)

BLOCK = ambush("attacked", do("negate"))


def test_an_event_is_limited_by_its_casters_slot_not_its_rank():
    card = bolt(10, rank=2)
    assert card in position({"2A": soul(rank=0)}, hand=[card]).options()
    assert card not in position({"2A": soul(rank=2), "1A": soul()}, hand=[card]).options()


def test_armaments_and_ambushes_are_limited_by_the_slot_too():
    weapon, trap = armament(atk=5, rank=2), ambush("attacked", do("negate"), rank=2)
    duel = position({"2A": soul(), "1A": soul(rank=1)}, hand=[weapon, trap])
    assert duel.options(weapon) == duel.options(trap) == ["L", "2A"]


def test_an_event_does_nothing_if_its_caster_is_no_longer_active():
    card, trap = event(do("draw")), ambush("opponent-casts", damage(50, "caster"))
    duel = position({"2A": soul()}, hand=[card], their_ambushes={"L": trap}).play(card).spring("L")
    assert (duel.mine.hand, duel.mine.elysium) == ([], [card])


def test_the_caster_is_picked_only_when_it_can_matter():
    plain, paid, field = bolt(10), bolt(10, pay_hp=5), {"2A": soul(), "2B": soul()}
    duel = position(field, hand=[plain, paid])
    assert (duel.options(plain), duel.options(paid)) == (["their:L"], ["2A", "2B"])
    assert duel.play(paid, "2B", "their:L").mine.hp("2B") == 45
    assert position(field, hand=[plain], their_ambushes={"L": BLOCK}).options(plain) == ["2A", "2B"]


def test_e11_an_armament_needs_an_active_unarmed_soul_in_any_line():
    weapon = armament(atk=5)
    duel = position({"2A": armed(soul(), weapon), "1A": soul(), "2B": captured()}, hand=[weapon])
    assert duel.options(weapon) == ["L", "1A"]


def test_an_armaments_values_add_to_its_souls():
    weapon = armament(atk=10, defense=5, hp=15)
    assert position({"2A": soul()}, hand=[weapon]).play(weapon, "2A").mine["2A"].stats == (30, 5, 65)


def test_an_armament_goes_to_the_elysium_when_its_soul_is_captured():
    weapon = armament(atk=5)
    duel = position(theirs={"2A": armed(soul(hp=10), weapon)}).attack("L", "2A")
    assert (duel.theirs.elysium, duel.theirs["2A"].armament) == ([weapon], None)


def test_e12_an_ambush_is_set_under_an_active_soul_in_any_line_one_a_slot():
    duel = position({"2A": soul(), "1A": soul(), "2B": captured()}, hand=[BLOCK], ambushes={"1A": BLOCK})
    assert duel.options(BLOCK) == ["L", "2A"]


def test_e12_an_ambush_belongs_to_the_slot():
    trap, free = ambush("any-time", do("draw")), event(do("remove", into="elysium"), target=MY_CAPTURED)
    duel = position({"2A": soul(hp=10)}, hand=[free, FILLER], ambushes={"2A": trap}).end_turn()
    duel.attack("L", "2A").pass_all().end_turn()
    assert duel.mine.slots["2A"].ambush
    assert "spring:2A" not in duel.options()
    assert duel.play(free, "my:2A").play(FILLER, "2A").spring("2A").mine.elysium[-1] == trap


def test_an_ambush_springs_only_from_the_front_line():
    trap = ambush("any-time", do("draw"))
    options = position({"2A": soul()}, ambushes={"L": trap, "2A": trap}).options()
    assert [option for option in options if option.startswith("spring")] == ["spring:2A"]


def test_e12_in_your_own_turn_an_ambush_springs_in_any_phase_if_its_condition_holds():
    trap = ambush("any-time", do("draw"))
    duel = position({"2A": soul(), "2B": soul()}, hand=[trap], ambushes={"2B": BLOCK}).play(trap, "2A")
    assert duel.options() == ["spring:2A", "End"]
    assert duel.spring("2A").pass_all().mine.hand == [FILLER]


def test_in_the_opponents_turn_an_ambush_is_only_an_answer():
    duel = position(their_ambushes={"L": ambush("any-time", do("draw"))})
    assert duel.state.deciders() == (ME,)
    assert duel.attack("L", "L").options() == ["spring:L", "Pass"]


def test_e13_an_event_waits_in_the_event_slot_and_then_goes_to_the_elysium():
    card = bolt(10)
    duel = position(hand=[card], their_hand=[bolt(10)], their_ambushes={"L": BLOCK}).play(card, "their:L")
    assert (duel.mine.side.event, duel.mine.elysium) == (card, [])
    assert duel.options() == ["Pass"]
    assert (duel.pass_all().mine.side.event, duel.mine.elysium) == (None, [card])


def test_e14_each_activated_effect_works_once_a_turn():
    drawing = ability(do("draw"))
    duel = position({"2A": armed(soul(activated=drawing), armament(activated=drawing)), "R1": realm(activated=drawing)})
    duel.play("use:2A").play("wield:2A").play("use:R1")
    assert duel.options() == [FILLER, "attack:2A", "End"]
    assert "use:2A" in duel.end_turn(2).options()


def test_e14_only_fast_effects_answer():
    theirs = {"2A": soul(activated=ability(do("draw"))), "2B": soul(activated=ability(do("draw"), fast=True))}
    assert position(theirs=theirs).attack("L", "2A").options() == ["use:2B", "Pass"]


def test_e15_a_soul_is_captured_at_once_when_its_hp_bonus_ends():
    card = event(do("give", bonus={"hp": 20}, until="turn-ends"), damage(60), target=FOE)
    duel = position(theirs={"2A": soul()}, hand=[card]).play(card, "their:2A")
    assert duel.theirs.hp("2A") == 10
    assert duel.end_turn().theirs.captured == ["2A"]


def test_e15_effect_damage_ignores_def():
    card = bolt(15)
    assert position(hand=[card]).play(card, "their:L").theirs.hp("L") == 55


def test_e15_atk_and_def_never_count_below_0():
    curse = realm(statics=[{"to": FOE, "bonus": {"atk": -90, "def": -90}}])
    duel = position({"R1": curse}, {"2A": soul()})
    assert duel.theirs["2A"].stats == (0, 0, 50)
    assert duel.attack("L", "2A").theirs.hp("2A") == 10


@pytest.mark.parametrize(("hp", "allowed"), [(15, True), (10, False)])
def test_e15_hp_is_paid_only_if_5_remains(hp, allowed):
    card = event(do("draw"), pay_hp=10)
    assert (card in position({"2A": soul(hp=hp)}, hand=[card]).options()) == allowed


def test_e15_captures_are_checked_after_a_link_not_within_it():
    card = event(damage(50), do("heal", amount=5), target=FOE)
    assert position(theirs={"2A": soul()}, hand=[card]).play(card, "their:2A").theirs.hp("2A") == 5


def test_e15_a_captured_souls_name_stays_public():
    victim = soul(hp=10)
    assert position(theirs={"2A": victim}).attack("L", "2A").view.sides[THEM].slots[1].fighter.card == victim


def test_e15_a_revived_soul_is_a_new_card_recruited_this_turn():
    doom = event(do("give", bonus={"atk": 5}, until="it-leaves"), damage(50), target={"side": "your"})
    revive = event(do("revive"), target=MY_CAPTURED)
    duel = position({"2A": soul()}, hand=[doom, revive]).play(doom, "my:2A").play(revive, "my:2A")
    assert (duel.mine["2A"].stats, duel.attackers) == ((20, 0, 50), [])


def test_e15_a_moved_soul_keeps_its_state_and_may_still_attack():
    card, weapon = event(do("move"), target={"side": "your"}), armament(atk=5)
    duel = position({"2A": soul(), "1A": armed(wounded(soul(), 10), weapon)}, hand=[card]).play(card, "my:1A")
    assert duel.options() == ["2B", "1B"]
    duel.play("2B")
    assert (duel.mine["2B"].stats, duel.mine["1A"], duel.attackers) == ((25, 0, 40), None, ["2A", "2B"])
    assert duel.mine["2B"].attacks_left == 1
    assert duel.attack("2B", "L").theirs.hp("L") == 55


def test_e15_moving_does_not_let_a_new_recruit_attack():
    card = event(do("move"), target={"side": "your"})
    duel = position(hand=[FILLER, card]).play(FILLER, "2A").play(card, "my:2A")
    assert (duel.mine.front_line, duel.attackers) == (["2B"], [])
    assert duel.end_turn(2).attackers == ["2B"]


@pytest.mark.parametrize(
    ("keywords", "made", "left"), [([], 1, 0), (["dual-wielding"], 1, 1), (["dual-wielding"], 2, 0)]
)
def test_e15_a_moved_soul_keeps_the_attacks_that_it_has_used(keywords, made, left):
    trap = ambush("any-time", do("move", to="self"))
    duel = position({"2A": soul(keywords=keywords)}, ambushes={"2A": trap})
    for _ in range(made):
        duel.attack("2A", "L").pass_all()
    duel.spring("2A")
    assert (duel.mine["2B"].attacks_left, duel.attackers) == (left, ["2B"] * left)


def test_e15_a_moved_soul_takes_over_nothing_from_the_last_soul_on_its_new_slot():
    recall = event(do("remove", into="hand"), target={"side": "your"})
    shift = event(do("move"), target={"side": "your"})
    duel = position({"2A": soul()}, hand=[FILLER, recall, shift]).play(FILLER, "2B").play(recall, "my:2B")
    assert duel.play(shift, "my:2A").attackers == ["2B"]


def test_e15_an_attacker_that_moves_in_answer_fights_once_from_its_new_slot():
    trap = ambush("attacking", do("move", to="self"))
    duel = position({"2A": soul()}, ambushes={"2A": trap}).attack("2A", "L").spring("2A")
    assert (duel.mine.front_line, duel.theirs.hp("L"), duel.attackers) == (["2B"], 60, [])


def test_e15_an_armament_goes_to_the_elysium_and_a_card_to_its_owners_hand():
    card, weapon, victim = event(do("remove", into="hand"), target=FOE), armament(atk=5), soul()
    duel = position(theirs={"2A": armed(victim, weapon)}, hand=[card]).play(card, "their:2A")
    assert (duel.theirs.hand, duel.theirs.elysium, duel.mine.hand) == ([victim], [weapon], [])


@pytest.mark.parametrize(("whose", "ends_after"), [("their", 4), ("my", 5)])
def test_e15_for_two_turns_means_the_affected_players_next_two(whose, ends_after):
    card = event(do("freeze", turns=2), target=ANY_SOUL)
    duel = position(hand=[card]).play(card, f"{whose}:L").end_turn(ends_after - 1)
    assert duel.attackers == []
    assert not any(side.slots[0].fighter.frozen for side in duel.end_turn().view.sides)


def test_a_card_that_leaves_the_field_forgets():
    card = event(do("give", bonus={"atk": 5}, until="it-leaves"), do("remove", into="hand"), target={"side": "your"})
    duel = position({"2A": wounded(FILLER, 20)}, hand=[card]).play(card, "my:2A").play(FILLER, "2A")
    assert duel.mine["2A"].stats == (20, 0, 50)


def test_card_text_beats_the_rules():
    plain = bolt(10, target={"side": "either"})
    duel = position({"2A": soul()}, {"2A": soul()}, hand=[plain, "chrome-chains"])
    assert duel.options(plain) == ["their:2A", "my:2A"]
    assert duel.options("chrome-chains") == ["their:L", "their:2A", "my:L", "my:2A"]


def test_do_as_much_as_you_can():
    card = event(do("disarm"), do("discard", who="opponent", count=3), do("draw", count=3), damage(10), target=FOE)
    duel = position(hand=[card], deck=[FILLER], their_hand=[FILLER]).play(card, "their:L")
    assert (duel.theirs.hand, duel.mine.hand, duel.theirs.hp("L")) == ([], [FILLER], 60)


def test_a_captured_soul_has_no_keywords_static_effects_or_triggers():
    triggers = [ability(do("draw"), when="your-soul-captured"), ability(do("draw"), when="after-attacked")]
    statics = [{"to": {"side": "your"}, "bonus": {"atk": 5}}]
    duel = position(theirs={"2A": soul(hp=10, taunt=[0, 3], statics=statics, triggers=triggers), "2B": soul()})
    assert duel.theirs.atk("2B") == 25
    duel.attack("L", "2A")
    assert (duel.theirs.atk("2B"), duel.theirs["2A"].keywords, duel.theirs.hand) == (20, (), [])


def test_losing_a_static_hp_bonus_captures_in_turn():
    shelter = realm(statics=[{"to": {"side": "your"}, "bonus": {"hp": 10}}])
    assert position(theirs={"2A": wounded(soul(), 50), "R1": shelter}).attack("L", "R1").theirs.captured == ["2A", "R1"]


def test_the_opponent_chooses_what_they_discard():
    card, kept, lost = event(do("discard", who="opponent", count=2)), soul(), soul()
    duel = position(hand=[card], their_hand=[kept, lost, lost]).play(card)
    assert (duel.asked, duel.options()) == (THEM, [kept, lost])
    assert (duel.play(lost).play(lost).theirs.hand, duel.asked) == ([kept], ME)


def test_the_game_picks_among_options_that_everyone_sees_are_the_same():
    card = event(do("recover"))
    assert position(hand=[card], elysium=[FILLER, FILLER]).play(card).mine.hand == [FILLER]


def test_the_controller_chooses_among_different_options():
    card, other = event(do("recover")), soul()
    duel = position(hand=[card], elysium=[FILLER, other]).play(card)
    assert (duel.asked, duel.play(other).mine.hand) == (ME, [other])


@pytest.mark.parametrize(
    ("moment", "card", "slot"),
    [("you-recruit", FILLER, "2A"), ("you-invoke", realm(), "R1"), ("you-equip", armament(atk=5), "L")],
)
def test_a_trigger_sees_its_controllers_plays_only(moment, card, slot):
    watcher = {"L": leader(triggers=[ability(do("draw"), when=moment)])}
    duel = position(watcher, watcher, hand=[card]).play(card, slot)
    assert (duel.mine.hand, duel.theirs.hand) == ([FILLER], [])


@pytest.mark.parametrize(
    ("effect", "futile", "useful"),
    [
        (do("draw"), {"deck": []}, {}),
        (do("search", type="realm"), {"deck": []}, {}),
        (do("mill", who="opponent"), {"their_deck": []}, {}),
        (do("discard", who="opponent"), {}, {"their_hand": [FILLER]}),
        (do("recover"), {}, {"elysium": [FILLER]}),
        (do("recycle"), {}, {"elysium": [FILLER]}),
        (do("heal", amount=5, to={"side": "your"}), {}, {"mine": {"2A": wounded(FILLER, 5)}}),
        (damage(5, {"what": "realm"}), {}, {"theirs": {"R1": realm()}}),
        (do("draw") | {"if": "behind"}, {}, {"theirs": {"2A": FILLER, "2B": FILLER}}),
    ],
)
def test_a_reinforcement_is_offered_only_when_it_has_something_to_act_on(effect, futile, useful):
    card = soul(reinforcement=ability(effect))
    assert position(hand=[card], **futile).play(card, "2B").question == "turn"
    assert position(hand=[card], **useful).play(card, "2B").question == "reinforcement"


@pytest.mark.parametrize(("keywords", "slots"), [([], ["2A", "2B"]), (["frozen"], ["2B"])])
def test_a_frozen_soul_cannot_get_underlings_by_moving(keywords, slots):
    shift = event(do("move"), target={"side": "your"})
    reached = []
    for slot in ("2A", "2B"):
        duel = position({"1A": FILLER, "1D": soul(keywords=keywords)}, hand=[shift]).play(shift, "my:1D")
        if duel.question == "move":
            duel.play(slot)
        reached += [slot] * bool(duel.mine[slot])
    assert reached == slots
