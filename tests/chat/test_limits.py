"""What one person can take of the bot, and what a duel takes of Discord's limit."""

import asyncio
import threading

import pytest
from PIL import Image

from bot.chat.screens import overload
from bot.duels.challenges import MOST_CHALLENGES
from tests.chat.people import told, words
from tests.chat.world import open_world


async def test_a_spammer_waits_a_minute_but_still_plays_and_nobody_else_waits(world):
    player = await world.first_turn()
    answers = [told(await player.slash("privacy")) for _ in range(32)]
    assert "What I keep" in answers[20] and "Not so fast" in answers[-1]
    assert "What I keep" in told(await world.cy.slash("privacy"))
    before = world.latest().record.version
    await player.move()
    assert world.latest().record.version == before + 1 and "your deck" in told(await player.slash("hand"))
    await world.env.advance_time(61)
    assert "What I keep" in told(await player.slash("privacy"))


async def test_one_person_has_only_a_few_challenges_open(world):
    for _ in range(MOST_CHALLENGES):
        await world.ann.slash("duel", opponent=world.bob)
    assert "Withdraw one" in told(await world.ann.slash("duel", opponent=world.bob))
    assert len(world.public()) == MOST_CHALLENGES
    await world.ann.click(world.with_button("Withdraw"), "Withdraw")
    await world.start()
    assert world.board


async def test_one_person_is_in_only_so_many_duels(world, monkeypatch):
    monkeypatch.setattr("bot.duels.challenges.MOST_DUELS", 2)
    await world.ann.slash("duel", pace="slow")
    own = world.with_button("Accept")
    for rival in (world.bob, world.cy):
        await world.start(rival, world.ann)
    assert "Finish one first" in told(await world.ann.slash("duel"))
    assert "must finish one first" in told(await world.bob.click(own, "Accept"))
    await world.bob.slash("duel")
    assert "Finish one first" in told(await world.ann.click(world.with_button("Accept"), "Accept"))


@pytest.mark.long
async def test_a_duel_takes_less_than_one_counted_request_a_decision(tmp_path):
    async with open_world(tmp_path, DUELHALL_EDIT_DELAY="2") as world:
        before = len(world.env.http_requests)
        await world.start(game="faith")
        await world.go_on_in_words()
        decisions = 0
        while player := world.asked():
            await player.move()
            decisions += 1
            await world.env.advance_time(10)
        requests = world.env.http_requests[before:]
        assert world.result and decisions > 40
        assert sum(not request.path.startswith(("/interactions/", "/webhooks/")) for request in requests) <= decisions


async def test_under_load_the_board_is_in_words_and_its_picture_follows(world):
    player, go_on, draw = await world.first_turn(), threading.Event(), world.services.pictures.draw
    with world.env._bot_scope():  # the wait is timed from the first drawing, by the bot's clock
        world.services.pictures.overload.begin("first")
    crowd = asyncio.gather(*(draw(n, lambda: go_on.wait() and Image.new("RGB", (1, 1))) for n in range(overload.CROWD)))
    try:
        await world.env.advance_time(2 * overload.LONGEST_WAIT)
        await player.move()
    finally:
        go_on.set()
        await crowd
    assert "picture comes later" in words(world.board) and not world.board.attachments
    assert not player.panel.attachments and "Front Line" in words(player.panel)
    await world.env.advance_time(31)
    assert world.board.attachments and world.ann.panel.attachments and world.bob.panel.attachments


async def test_a_finished_duels_pictures_make_room_and_a_running_duels_stay(world, monkeypatch):
    monkeypatch.setattr("bot.chat.screens.pictures.KEPT_ENDED", 1)
    await world.start(world.cy, world.join("di"))
    running, ended = world.latest(), []
    for _ in range(2):
        await world.start()
        await world.surrender(world.ann)
        ended.append(world.latest())
    assert [world.services.pictures.has_board(duel) for duel in (running, *ended)] == [True, False, True]
