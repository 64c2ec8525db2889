"""Small positions with one right answer, which every level finds. The computer has seat 0 unless it is attacked."""

import pytest

from bot.ai.players import LEVELS, PLAYERS
from bot.engine.chance import seed_from
from bot.engine.state import Result
from tests.games.evn import positions as evn
from tests.games.faith import positions as faith
from tests.games.orbs import positions as orbs

EFFORT = 0.2
FAITH = faith.EDITION.game


def test_evn_captures_the_last_guard_and_then_the_leader(play):
    theirs = {"L": evn.wounded(evn.LEADER, 60), "2A": evn.wounded(evn.soul(), 40)}
    duel = evn.position({"2A": evn.soul(), "2B": evn.soul()}, theirs)
    play(evn.GAME, duel.state)
    assert duel.state.result == Result(0, "capture")


def test_evn_springs_the_ambush_that_saves_its_leader(play):
    trap = evn.ambush("attacked", evn.do("negate"))
    duel = evn.position(theirs={"L": evn.wounded(evn.LEADER, 60)}, their_ambushes={"L": trap}).attack("L", "L")
    assert play(evn.GAME, duel.state, 1) == [("spring:L",)]
    assert duel.state.result is None


def test_evn_equips_before_it_attacks_and_sets_an_ambush_afterwards(play):
    sword, trap = evn.armament(atk=15), evn.ambush("opponent-attacks", evn.damage(30, "attacker"))
    duel = evn.position({"2A": evn.soul()}, {"2A": evn.soul()}, hand=[trap, sword])
    assert [move[0] for move in play(evn.GAME, duel.state)] == [sword, "attack:2A", trap, "End"]


def test_faith_advances_a_hero_and_attacks_for_the_win(play):
    match = faith.position(faith.side(battle=["jacob"], preparation=["noah"]), faith.side(faith=4))
    play(FAITH, match.duel)
    assert match.duel.result == Result(0, "faith")


def test_faith_blocks_lethal_damage_at_the_cost_of_a_hero(play):
    match = faith.position(faith.side(battle=["noah", "samson"]), faith.side(battle=["jacob"], faith=5))
    play(FAITH, match.attack("A1", "A2").duel, 1)
    assert (match.duel.result, match.theirs.faith) == (None, 3)


def test_faith_answers_a_lethal_attack_with_a_miracle(play):
    match = faith.position(faith.side(battle=["samson"]), faith.side(hand=["divine-protection"], faith=5))
    play(FAITH, match.declare("A1").duel, 1)
    assert (match.duel.result, match.theirs.faith) == (None, 5)


def test_faith_completes_the_armor(play):
    *worn, last = faith.ARMOR
    match = faith.position(faith.side(preparation=["+".join(["noah", *worn])], hand=[last]))
    play(FAITH, match.duel)
    assert match.duel.result == Result(0, "armor")


@pytest.mark.parametrize("level", LEVELS)
def test_faith_mulligans_without_knowing_who_starts(level):
    for seed in range(5):
        moves = set()
        for first in (0, 1):
            duel = faith.new_duel(seed).duel
            duel.apply(1, ("",))
            duel.table.first_player = first
            moves.add(PLAYERS[level](FAITH, seed_from(seed), EFFORT).decide(duel, 0))
        assert len(moves) == 1


def test_faith_hard_keeps_strong_cards_that_are_not_cheap_heroes():
    duel = faith.new_duel().duel
    duel.table.sides[0].hand = ["elijah", "forbidden-fruit", "the-flood", "noah", "staff-of-moses"]
    assert PLAYERS["hard"](FAITH, seed_from(0), EFFORT).decide(duel, 0) == ("2:the-flood+4:staff-of-moses",)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_faith_does_not_spend_a_miracle_on_a_scratch(level):
    match = faith.position(faith.side(battle=["adam"]), faith.side(hand=["lamb-of-god"]))
    assert PLAYERS[level](FAITH, seed_from(0), EFFORT).decide(match.declare("A1").duel, 1) == ("pass",)


def test_orbs_steps_up_to_the_soul_and_wins(play):
    duel = orbs.position({"c4": "page-knight"}, {"c7": ("soul", 1)})
    play(orbs.GAME, duel.state)
    assert duel.result == Result(0, "soul")


def test_orbs_takes_a_wounded_soul_out_of_reach(play):
    duel = orbs.position({"c1": ("soul", 1)}, {"c4": "ferret"}, hand=["golem"], orbs=0)
    play(orbs.GAME, duel.state)
    play(orbs.GAME, duel.state, 1)
    assert duel.result is None


def test_orbs_takes_the_orb_that_it_needs_and_brings_the_card_in(play):
    duel = orbs.position(hand=["bishop-daneth"], orbs=1, phase="draw")
    assert {"orb", "play:bishop-daneth"} <= {move[0] for move in play(orbs.GAME, duel.state)}
