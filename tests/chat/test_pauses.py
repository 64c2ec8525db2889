"""Moves that a player's hidden cards leave no choice in."""

import pytest

from bot.duels import clocks
from bot.games import registry
from bot.store.records import NamedDeck, Person, Place, Reason, Seat, Terms
from tests.chat.people import buttons, labels, words
from tests.chat.world import open_world
from tests.games.evn.positions import shipped

LONGEST = clocks.PACES["live"].pause


async def attacked(world, ambush, order):
    await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": ambush}, my_turn=3).state)
    await world.bob.open("Options", order, "Back")
    await world.ann.open("L: 25 damage")


async def test_only_when_i_can_answer_passes_after_a_pause_that_survives_a_restart(world):
    await attacked(world, "mirror-ward", "Only when I can answer")
    await world.env.advance_time(1.9)
    assert "Waiting for **bob**" in words(world.board) and "I pass for you <t:" in words(world.bob.panel)
    await world.restart()
    await world.env.advance_time(LONGEST)
    assert "takes 25 damage" in words(world.board) and "runs out of time" not in words(world.board)
    assert not world.bob.is_asked


async def test_it_sends_no_new_dm_for_that(world):
    await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": "mirror-ward"}, my_turn=3).state)
    panel = await world.bob.open("Options", "Only when I can answer", "Back")
    await world.env.advance_time(61)
    await world.ann.open("L: 25 damage")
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


@pytest.mark.parametrize("hand", [["sunlance", "sunlance"], ["sunlance", "hex-bolt"]])
async def test_the_computer_is_seen_to_decide_whatever_its_hand(world, hand):
    state = shipped(hand=["whisper-thief"], their_hand=hand).play("whisper-thief", "2A").state
    seats = (
        Seat(Person(world.ann.id, "ann", "ann"), NamedDeck("Deck", {})),
        Seat(Person(None, "Computer", "Computer"), NamedDeck("Deck", {}), computer="easy"),
    )
    referee, terms = world.services.referee, Terms("evn", clocks.UNTIMED, casual=True)
    with world.env._bot_scope():
        await referee.start(terms, seats, Place(None, None), prepared=(registry.bundled("evn"), state))
    await world.env.settle()
    deciders = []
    referee.listeners.append(lambda duel, _: deciders.append(duel.deciders))
    await world.make(("Use",))
    assert deciders == [(1,), (0,)]


@pytest.mark.parametrize("by_hand", [True, False])
async def test_the_opponents_panel_follows_at_once_whoever_made_the_pass(tmp_path, by_hand):
    async with open_world(tmp_path, DUELHALL_EDIT_DELAY="2") as world:
        traps = {"ambushes": {"2A": "mirror-ward"}, "their_ambushes": {"L": "iron-jaws"}}
        await world.start_from(shipped({"2A": "cinder-imp"}, my_turn=3, **traps).state)
        await world.ann.open("Options", "Only when I can answer", "Back", "L: 25 damage")
        await world.bob.press(world.bob.panel, next(it for it in buttons(world.bob.panel) if "Spring" in it.label))
        before = words(world.bob.panel)
        if by_hand:
            await world.ann.open("Pass")
        while world.latest().progress(0).pause:
            await world.env.advance_time(0.5)
        assert words(world.bob.panel) != before


async def test_a_duel_that_is_called_off_during_a_pause_says_so_in_a_new_dm(world):
    state = shipped({"2A": "cinder-imp"}, their_ambushes={"L": "mirror-ward"}, my_turn=3).state
    await world.start_from(state, pace="slow")
    panel = await world.bob.open("Options", "Only when I can answer", "Back")
    await world.ann.open("L: 25 damage")
    await world.env.advance_time(100)
    with world.env._bot_scope():
        await world.services.referee.call_off(1, Reason.MANAGER)
    await world.env.settle()
    assert world.bob.panel.id != panel.id and "called off" in words(world.bob.panel)


def test_pauses_differ_as_a_persons_do():
    pauses = [clocks.pause(clocks.PACES["live"]) for _ in range(500)]
    assert 2 <= min(pauses) < 3.5 and 7.5 < max(pauses) <= 10
