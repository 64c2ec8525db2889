import asyncio
import multiprocessing

import pytest

from bot.ai.players import LEVELS
from bot.games import lessons, registry
from tests.chat.people import answer, buttons, labels, told, words
from tests.chat.world import open_world

every_game = pytest.mark.parametrize("game", registry.KEYS)


@pytest.fixture
def solo(world):
    """Plays in the ephemeral panel."""
    world.ann.close_dms()
    return world.ann


@every_game
@pytest.mark.long
async def test_a_whole_practice_duel_in_a_channel_is_private_and_unrated(world, solo, game):
    await solo.slash("practice", game=game)
    assert "Computer" in words(solo.panel) and "<t:" not in words(solo.panel)
    await world.play(players=[solo])
    assert labels(solo.panel) == ["Rematch", "Level and deck…", "Log"] and world.latest().record.ending != "called off"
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
    await world.play(players=[ann], until=lambda: "Computer \\(normal\\)'s" in words(ann.panel))
    assert "Computer \\(normal\\)'s" in words(ann.panel) and not ann.panel.flags.ephemeral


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


@every_game
async def test_a_hint_marks_the_way_to_a_move_and_makes_none(world, solo, game):
    await solo.slash("practice", game=game)
    for _ in range(8):
        version, panels = world.latest().record.version, len(solo.sees)
        await solo.open("Hint")
        assert world.latest().record.version == version and len(solo.sees) == panels
        while world.latest().record.version == version:
            assert "💡" in words(solo.panel)
            await solo.follow_the_pointer()
        assert "👉" not in str(solo.panel.components) + words(solo.panel)


async def test_there_are_no_hints_against_people(world):
    await world.start()
    assert "Hint" not in labels(world.ann.panel)
    assert "`/practice` only" in told(await world.ann.send_click(world.ann.panel, "hint:1"))


async def test_a_deck_can_be_chosen_and_a_new_practice_replaces_the_last(world, solo):
    (choice,) = await solo.member.autocomplete(world.channel, "practice", "deck", "zelo imp", game="faith")
    await solo.slash("practice", game="faith", deck=choice["value"])
    assert choice["name"].startswith(world.latest().record.seats[0].deck.name)
    assert "no deck “nope”" in told(await solo.slash("practice", deck="nope"))
    await solo.click(answer(await solo.slash("practice", game="orbs")), "End it and start anew")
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
    (end,) = [message for message in solo.sees if "ann wins" in words(message)]
    assert lesson.closing in words(end)
    await solo.click(end, "Play the computer")
    assert "Hint" in labels(solo.panel)


async def test_another_move_in_a_lesson_is_gently_refused(world, solo):
    await solo.slash("learn")
    assert "marked 👉" in told(await solo.click(solo.panel, "End turn"))
    assert world.latest().record.version == 1


@pytest.mark.parametrize("command", ["practice", "learn"])
@pytest.mark.parametrize("running", ["practice", "learn"])
async def test_a_new_practice_or_lesson_asks_before_it_ends_a_running_one(world, solo, running, command):
    await solo.slash(running, game="orbs")
    question = answer(await solo.slash(command, game="faith"))
    assert "Orbs is still running" in words(question) and await world.services.practice.running_for(solo.id) == [1]
    assert "Orbs" in told(await solo.click(question, "Go on with it"))
    assert "Faith Battle" in told(await solo.click(question, "End it and start anew"))
    assert await world.services.practice.running_for(solo.id) == [2]
    assert (await world.services.referee.get(2)).record.terms.lesson == (command == "learn")
    assert "Faith Battle is still running" in told(await solo.click(question, "End it and start anew"))


async def test_the_question_keeps_the_level_deck_and_options_that_were_asked_for(world, solo):
    await solo.slash("learn")
    deck = (await solo.member.autocomplete(world.channel, "practice", "deck", "", game="faith"))[-1]
    question = answer(await solo.slash("practice", level="hard", deck=deck["value"], round_limit=7))
    await solo.click(question, "End it and start anew")
    record = (await world.services.referee.get(2)).record
    assert (record.terms.options, record.seats[1].computer) == ({"round_limit": 7}, "hard")
    assert deck["name"].startswith(record.seats[0].deck.name)


@every_game
async def test_buttons_reach_every_level_and_deck(world, solo, game):
    edition = registry.bundled(game)
    for number, starter in enumerate(edition.starters.values()):
        level = LEVELS[number % len(LEVELS)]
        page = answer(await solo.slash("help"))
        for wanted in ("Choose a level and deck…", edition.game.title, level.capitalize(), starter.name):
            await solo.click(page, next(it for it in labels(solo.sees[-1]) if it.removeprefix("✓ ") == wanted))
        await solo.click(page, "Start")
        seats = world.latest().record.seats
        assert (seats[0].deck.cards, seats[1].computer) == (starter.deck, level)
        assert f"your deck: {starter.name}" in words(solo.panel)
        await solo.open("Options", "Surrender", "Yes, surrender")
    assert "Start" in labels(answer(await solo.click(solo.panel, "Level and deck…")))


async def test_the_rules_that_help_opens_lead_back_to_it(world):
    page = answer(await world.ann.slash("help"))
    await world.ann.press(page, next(button for button in buttons(page) if button.label == "Rules"))
    await world.ann.click(page, "Next")
    await world.ann.choose(world.ann.sees[-1], "Taunt")
    await world.ann.click(page, "Back")
    assert [(words(it), labels(it)) for it in world.ann.sees] == [(words(page), labels(page))]
