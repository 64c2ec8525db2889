"""Moves that a player's hidden cards leave no choice in."""

import pytest

from bot.duels import clocks
from tests.chat.people import labels, words
from tests.games.evn.positions import shipped

LONGEST = clocks.PACES["live"].pause


async def attacked(world, ambush, order):
    await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": ambush}, my_turn=3).state)
    await world.bob.open("Options", order, "Back")
    await world.ann.open("L: 20 damage")


async def test_only_when_i_can_answer_passes_after_a_pause_that_survives_a_restart(world):
    await attacked(world, "mirror-ward", "Only when I can answer")
    await world.env.advance_time(1.9)
    assert "Waiting for **bob**" in words(world.board) and "I pass for you in a moment" in words(world.bob.panel)
    await world.restart()
    await world.env.advance_time(LONGEST)
    assert "takes 20 damage" in words(world.board) and "runs out of time" not in words(world.board)
    assert not world.bob.is_asked


async def test_it_sends_no_new_dm_for_that(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": "mirror-ward"}, my_turn=3).state)
    panel = await world.bob.open("Options", "Only when I can answer", "Back")
    await world.env.advance_time(61)
    await world.ann.open("L: 20 damage")
    await world.env.advance_time(LONGEST)
    assert [message.id for message in world.bob.dms] == [panel.id]


@pytest.mark.parametrize(
    ("ambush", "order"), [("iron-jaws", "Only when I can answer"), ("mirror-ward", "At every chance")]
)
async def test_an_answer_is_waited_for_and_so_is_a_lone_pass_under_any_other_order(world, ambush, order):
    await attacked(world, ambush, order)
    await world.env.advance_time(2 * LONGEST)
    assert world.bob.is_asked_to_answer


async def test_changing_the_order_during_a_pause_ends_it(world):
    await attacked(world, "mirror-ward", "Only when I can answer")
    await world.bob.open("Options", "After their actions", "Back")
    await world.env.advance_time(2 * LONGEST)
    assert "Pass" in labels(world.bob.panel)


@pytest.mark.parametrize(("hand", "made"), [(["sunlance", "sunlance"], True), (["sunlance", "hex-bolt"], False)])
async def test_a_discard_from_cards_that_are_all_the_same_is_made_after_a_pause(world, hand, made):
    await world.start_from(shipped(hand=["whisper-thief"], their_hand=hand).play("whisper-thief", "2A").state)
    await world.make(("Use",))
    await world.env.advance_time(1.9)
    assert "Waiting for **bob**" in words(world.board)
    await world.env.advance_time(LONGEST)
    assert ("discards Sunlance" in words(world.board)) == made and world.bob.is_asked != made


def test_pauses_differ_as_a_persons_do():
    pauses = [clocks.pause(clocks.PACES["live"]) for _ in range(500)]
    assert 2 <= min(pauses) < 3.5 and 7.5 < max(pauses) <= 10
