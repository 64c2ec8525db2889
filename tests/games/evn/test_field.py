"""The tree, lines, recruiting, Leaders and Realms."""

import pytest

from bot.engine.state import Result
from tests.games.evn.positions import (
    FILLER,
    FOE,
    THEM,
    captured,
    do,
    event,
    leader,
    position,
    realm,
    soul,
)


def test_e1_the_field_is_a_binary_tree_of_fourteen_slots_and_the_altar():
    side = position().mine.side
    assert [(slot.name, slot.rank) for slot in side.slots[:4]] == [("L", 3), ("2A", 2), ("2B", 2), ("1A", 1)]
    assert [slot.rank for slot in side.slots[3:]] == [1] * 4 + [0] * 8
    assert [slot.parent for slot in side.slots[7:]] == ["1A", "1A", "1B", "1B", "1C", "1C", "1D", "1D"]
    assert [(slot.name, slot.rank) for slot in side.realms] == [("R1", 1), ("R2", 2), ("R3", 3)]


def test_e2_a_line_is_one_more_than_the_highest_among_the_underlings():
    mine = position({"2A": soul(), "1A": soul(), "0A": soul(), "1B": soul(), "2B": soul()}).mine
    assert [mine[slot].line for slot in ("0A", "1A", "1B", "2A", "2B", "L")] == [1, 2, 1, 3, 1, 4]


def test_e2_underlings_count_beyond_a_captured_or_empty_slot():
    mine = position({"2A": soul(), "1A": captured(), "0A": soul(), "2B": soul(), "0H": soul()}).mine
    assert mine.front_line == ["0A", "0H"]
    assert mine["2A"].line == mine["2B"].line == 2


def test_e2_a_soul_steps_up_only_when_its_last_underling_is_gone():
    duel = position({"2A": soul(atk=50), "2B": soul(atk=50)}, {"2B": soul(), "1C": soul(), "1D": soul()})
    assert duel.attack("2A", "1C").theirs.front_line == ["1D"]
    assert duel.attack("2B", "1D").theirs.front_line == ["2B"]


def test_e2_a_lone_leader_attacks_and_is_attacked():
    assert position().attack("L", "L").theirs.hp("L") == 40


def test_a_recruit_needs_an_empty_slot_of_its_rank_under_an_active_soul():
    small, big = soul(), soul(rank=2)
    duel = position({"2A": soul(), "1A": soul()}, hand=[small, big])
    assert duel.options(small) == ["2B", "1B", "0A", "0B"]
    assert duel.options(big) == ["2B"]


def test_one_soul_is_recruited_a_turn():
    duel = position(hand=[FILLER, FILLER]).play(FILLER, "2A")
    assert FILLER not in duel.options()
    assert FILLER in duel.end_turn(2).options()


def test_a_captured_soul_stays_face_down_and_blocks_its_branch():
    duel = position({"2A": captured()}, hand=[FILLER])
    assert duel.options(FILLER) == ["2B"]
    assert [name for name, slot in duel.mine.slots.items() if slot.blocked] == ["1A", "1B", "0A", "0B", "0C", "0D"]


@pytest.mark.parametrize("gap", [{}, {"2A": captured()}])
def test_e3_a_soul_beyond_a_gap_stays_active_but_gets_no_recruits(gap):
    duel = position({"1A": soul()} | gap, hand=[FILLER])
    assert duel.attackers == ["1A"]
    assert "0A" not in duel.options(FILLER)


def test_e3_nothing_is_recruited_anywhere_under_a_frozen_soul():
    duel = position({"2A": soul(keywords=["frozen"]), "1A": soul()}, hand=[FILLER])
    assert duel.options(FILLER) == ["2B"]


def test_e4_another_leader_card_is_an_ordinary_soul_of_its_rank():
    spare, too_big = leader(rank=2), leader()
    duel = position(theirs={"2A": soul(atk=100)}, hand=[spare, too_big])
    assert too_big not in duel.options()
    duel.play(spare, "2A").end_turn().attack("2A", "2A")
    assert duel.mine.captured == ["2A"]
    assert duel.state.result is None


@pytest.mark.parametrize("effect", [do("capture"), do("move"), do("remove", into="hand"), do("remove", into="exile")])
def test_e4_no_effect_moves_the_leader_or_captures_it_outright(effect):
    card = event(effect, target=FOE)
    duel = position(hand=[card]).play(card, "their:L")
    assert (duel.theirs.hp("L"), duel.question) == (70, "turn")


def test_e4_both_leaders_falling_at_once_is_a_draw():
    duel = position({"L": leader(hp=10)}, {"L": leader(hp=10, defiance=10)}).attack("L", "L")
    assert duel.state.result == Result(None, "capture")


def test_e5_any_number_of_realms_go_on_free_slots_of_their_rank():
    low, high = realm(), realm(rank=2)
    duel = position(hand=[low, high])
    assert duel.options(high) == ["R2", "R3"]
    assert duel.play(high, "R2").options(low) == ["R1", "R3"]
    assert duel.play(low, "R1").end_turn(2).attackers == ["L"]


def test_e5_a_realm_strikes_back_even_if_shattered():
    duel = position({"2A": soul(atk=35, defense=5)}, {"R1": realm(atk=20)}).attack("2A", "R1")
    assert duel.theirs.captured == ["R1"]
    assert duel.mine.hp("2A") == 35


def test_a_realm_can_always_be_attacked():
    assert position(theirs={"2A": soul(), "1A": soul(), "R3": realm()}).targets("L") == ["1A", "R3"]


def test_a_shattered_realm_blocks_its_slot():
    card = realm()
    assert position({"R1": captured(realm())}, hand=[card]).options(card) == ["R2", "R3"]


def test_e6_exile_is_public_and_apart_from_the_elysium():
    banish, recover, victim = event(do("remove", into="exile"), target=FOE), event(do("recover")), soul()
    duel = position(theirs={"2A": victim}, hand=[banish], their_hand=[recover]).play(banish, "their:2A")
    duel.end_turn().play(recover)
    assert duel.view.sides[THEM].exile == (victim,)
    assert victim not in duel.theirs.hand


def test_e6_there_is_no_hand_limit():
    assert len(position(hand=[FILLER] * 40).end_turn(2).mine.hand) == 41
