import asyncio
import multiprocessing

import pytest

from bot.games import lessons, registry
from tests.chat.people import answer, labels, move_menus, told, words
from tests.chat.world import open_world

every_game = pytest.mark.parametrize("game", registry.KEYS)


@pytest.fixture
def solo(world):
    """Plays in the ephemeral panel."""
    world.ann.close_dms()
    return world.ann


@every_game
async def test_a_whole_practice_duel_in_a_channel_is_private_and_unrated(world, solo, game):
    await solo.slash("practice", game=game)
    assert "Computer" in words(solo.panel) and "<t:" not in words(solo.panel)
    await world.play(players=[solo])
    assert labels(solo.panel) == ["Rematch", "Log"] and world.latest().record.ending != "called off"
    assert world.public() == [] and world.strictness.refused == 0
    assert "Computer" not in words(answer(await solo.slash("history")))
    await solo.click(solo.panel, "Rematch")
    assert solo.is_asked and world.latest().record.terms.game == game


async def test_practice_in_dms_tells_the_computers_turn_and_survives_a_restart(world):
    ann = world.ann
    await ann.member.user.slash("practice", level="normal")
    await world.play(players=[ann], until=lambda: world.latest().record.turn >= 2)
    await world.restart()
    await ann.move()
    await world.play(players=[ann], until=lambda: "Computer \\(normal\\) recruits" in words(ann.panel))
    assert "Computer \\(normal\\) recruits" in words(ann.panel) and not ann.panel.flags.ephemeral


async def test_a_move_that_the_computer_owed_is_made_after_a_restart(world, solo, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(world.services.practice, "answer", lambda *_: asyncio.sleep(10**6))
        await solo.slash("practice")
        await solo.move()
    assert world.latest().deciders == (1,)
    await world.restart()
    assert (await world.services.referee.get(1)).deciders == (0,)


async def test_a_killed_worker_is_replaced(world, solo):
    before = set(multiprocessing.active_children())
    await solo.slash("practice")
    for worker in set(multiprocessing.active_children()) - before:
        worker.kill()
        worker.join()
    assert await world.play(players=[solo], until=lambda: world.latest().record.turn >= 2)


async def test_a_hint_names_an_option_of_the_panel_and_makes_no_move(world, solo):
    await solo.slash("practice")
    await world.play(players=[solo], until=lambda: "End turn" in labels(solo.panel))
    panel, version = solo.panel, world.latest().record.version
    first = told(await solo.click(panel, "Hint")).splitlines()[1].split("**")[1]
    assert first in labels(panel) + [option.label for menu in move_menus(panel) for option in menu.options]
    assert world.latest().record.version == version


async def test_there_are_no_hints_against_people(world):
    await world.start()
    assert "Hint" not in labels(world.ann.panel)
    assert "`/practice` only" in told(await world.ann.send_click(world.ann.panel, "hint:1"))


async def test_a_deck_can_be_chosen_and_a_new_practice_replaces_the_last(world, solo):
    choice = (await solo.member.autocomplete(world.channel, "practice", "deck", "", game="faith"))[-1]
    await solo.slash("practice", game="faith", deck=choice["value"])
    assert choice["name"].startswith(world.latest().record.seats[0].deck.name)
    assert "no deck “nope”" in told(await solo.slash("practice", deck="nope"))
    await solo.slash("practice", game="orbs")
    assert await world.services.practice.running_for(solo.id) == [2]
    assert "Orbs" in told(await solo.slash("hand"))


async def test_the_computers_answer_keeps_to_a_beat(tmp_path):
    async with open_world(tmp_path, DUELHALL_EDIT_DELAY="1") as world:
        solo = world.ann
        solo.close_dms()
        await solo.slash("practice", game="faith")
        await world.play(players=[solo], until=lambda: world.latest().deciders == (1,))
        duel = world.latest()
        assert duel.state.window(1) is not None
        await world.env.advance_time(1)
        assert world.latest().record.version > duel.record.version


async def test_under_load_the_computer_thinks_less(world, solo):
    await solo.slash("practice")
    thinkers, duel = world.services.practice.thinkers, world.latest()
    questions = [asyncio.create_task(thinkers.decide(duel, 0, "hard")) for _ in range(16)]
    await asyncio.sleep(0)
    assert thinkers.effort <= 0.5
    assert all(duel.state.choices(0, move) is None for move in await asyncio.gather(*questions))
    assert thinkers.effort == 1


@every_game
async def test_a_lesson_is_won_by_following_it(world, solo, game):
    lesson, read = lessons.of(game), []
    await solo.click(answer(await solo.slash("help")), f"Learn {registry.bundled(game).game.title}")
    await world.restart()
    while solo.is_asked:
        read.append(words(solo.panel))
        await solo.follow_the_pointer()
        if not solo.panel:
            break
    assert all(any(step.text in shown for shown in read) for step in lesson.steps)
    assert "step 1 of" in read[0]
    (end,) = [message for message in solo.sees if "ann wins" in message.content]
    assert lesson.closing in words(end)
    await solo.click(end, "Play the computer")
    assert "Hint" in labels(solo.panel)


async def test_another_move_in_a_lesson_is_gently_refused(world, solo):
    await solo.slash("learn")
    assert "marked 👉" in told(await solo.click(solo.panel, "End turn"))
    assert world.latest().record.version == 1
