"""Whole duels of every game, by clicks alone."""

import pytest

from bot.games import registry
from tests.chat.people import labels, words

pytestmark = pytest.mark.parametrize("game", registry.KEYS)
both_ways = pytest.mark.parametrize(
    "pictures", [pytest.param(False, id="then in words"), pytest.param(True, id="pictures", marks=pytest.mark.long)]
)


def assert_finished(world):
    assert "wins" in world.result.content or "a draw" in world.result.content
    assert world.board is None
    for player in (world.ann, world.bob):
        assert labels(player.panel) == ["Rematch", "Log"]
        assert words(player.panel).splitlines()[0] == world.result.content.splitlines()[0]


@both_ways
async def test_a_duel_by_dm(world, game, pictures):
    await world.start(game=game)

    async def all_is_pictured():
        for message in (world.public()[0], world.ann.panel, world.bob.panel):
            assert "board.jpg" in [file.filename for file in message.attachments]

    await world.play(until=lambda: world.ann.clicks > 30 and not pictures, between=all_is_pictured)
    if not pictures:
        await world.go_on_in_words()
        await world.play()
    assert_finished(world)
    assert len(world.ann.dms) == len(world.bob.dms) == 1
    assert len(world.public()) == 2


@both_ways
@pytest.mark.long
async def test_a_duel_with_dms_closed(world, game, pictures):
    world.ann.close_dms()
    world.bob.close_dms()
    await world.start(game=game)

    async def no_hand_in_the_channel():
        for message in world.public():
            assert "Your hand" not in words(message)
            assert [file.filename for file in message.attachments] in ([], ["board.jpg"])

    await world.play(until=lambda: world.ann.clicks > 10, between=no_hand_in_the_channel)
    if not pictures:
        await world.go_on_in_words()
    await world.play(between=no_hand_in_the_channel)
    assert_finished(world)
    assert world.ann.dms == world.bob.dms == []
    assert world.strictness.refused == 2, "closed DMs are tried once each"


@both_ways
@pytest.mark.long
async def test_a_duel_with_restarts(world, game, pictures):
    await world.start(game=game)
    if not pictures:
        await world.go_on_in_words()
    clicks, mid_move = 0, 0

    async def sometimes_restart():
        nonlocal clicks, mid_move
        clicks += 1
        asked = world.asked()
        first_half_made = asked and not mid_move and "Back" in labels(asked.panel)
        if asked and (first_half_made or clicks % 11 == 0 or (asked.is_asked_to_answer and clicks % 2)):
            mid_move += "Back" in labels(asked.panel)
            await world.restart()

    await world.play(between=sometimes_restart)
    assert_finished(world)
    assert mid_move
