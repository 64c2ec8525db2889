import pytest

from bot.duels.refusals import Stale
from tests.chat.people import labels, words
from tests.chat.world import open_world

HOUR = 3600


async def test_a_live_turn_warns_and_then_ends_itself(world):
    player = await world.first_turn()
    await world.env.advance_time(134)
    assert len(player.dms) == 1
    await world.env.advance_time(2)
    assert player.dms[-1].content.startswith("⏰")
    await world.env.advance_time(45)
    assert "Turn 2" in words(world.board) and "runs out of time" in words(world.board)
    assert len(player.dms) == 1, "the warning is tidied away"


async def test_moves_do_not_win_time_within_a_turn(world):
    player = await world.first_turn()
    await world.env.advance_time(100)
    await player.move()
    await world.env.advance_time(79)
    assert "Turn 1" in words(world.board)
    await world.env.advance_time(2)
    assert "Turn 2" in words(world.board)


async def test_an_answer_has_30_seconds(world):
    await world.play_until(world.is_asking_off_turn)
    player = world.asked()
    await world.env.advance_time(29)
    assert player.is_asked_to_answer and player.dms[-1].content.startswith("⏰")
    await world.env.advance_time(2)
    assert (await world.services.referee.get(1)).since(0)[-1].cause in ("clock", "order")


async def test_a_slow_turn_has_a_day(world):
    await world.first_turn(pace="slow")
    await world.env.advance_time(24 * HOUR - 5)
    assert "Turn 1" in words(world.board)
    await world.env.advance_time(10)
    assert "Turn 2" in words(world.board)


async def test_three_missed_turns_in_a_row_forfeit(world):
    first = await world.first_turn()
    await world.env.advance_time(5 * 180 - 5)
    assert world.result is None
    await world.env.advance_time(10)
    assert f"{first.member.name} missed 3 turns in a row" in world.result.content


async def test_a_move_clears_the_missed_turns(world):
    first = await world.first_turn()
    await world.env.advance_time(4 * 180 + 5)
    await first.move()
    await world.env.advance_time(2 * 180 + 100)
    assert f"{first.member.name} wins" in world.result.content


async def test_time_that_the_bot_was_down_is_given_back(world):
    player = await world.first_turn()
    await world.env.advance_time(100)
    await world.env.bot.close_services()
    world.env.backend.advance_clock(6 * HOUR)
    requests = len(world.env.http_requests)
    await world.restart()
    assert {request.method for request in world.env.http_requests[requests:]} == {"GET"}
    await world.env.advance_time(79)
    assert player.is_asked and "Turn 1" in words(world.board)
    await world.env.advance_time(45)
    assert "Turn 2" in words(world.board)


async def test_clocks_stand_while_the_gateway_is_cut_off(world):
    await world.first_turn()
    await world.gateway("shard_disconnect", 0)
    await world.env.advance_time(HOUR)
    await world.gateway("shard_resumed", 0)
    await world.env.advance_time(179)
    assert "Turn 1" in words(world.board)
    await world.env.advance_time(2)
    assert "Turn 2" in words(world.board)


async def test_a_player_who_has_looked_away_gets_a_new_dm(world):
    player = await world.first_turn()
    other = world.other(player)
    old = other.panel.id
    await world.env.advance_time(61)
    await world.play(until=lambda: other.is_asked)
    assert [message.id > old for message in other.dms] == [True]


async def test_with_closed_dms_a_player_who_has_looked_away_is_mentioned(world):
    world.ann.close_dms()
    world.bob.close_dms()
    await world.start()
    calls = [message for message in world.public() if "I cannot send you DMs" in message.content]
    assert len(calls) == 2
    await world.play(until=lambda: "Turn 1" in words(world.board))
    assert len(world.public()) == 1
    other = world.other(world.asked())
    await world.env.advance_time(61)
    await world.play(until=lambda: other.is_asked)
    call = world.public()[-1]
    assert world.env.backend.get_message(world.channel.id, call.id).ping_user_ids == [other.id]
    assert labels(call) == ["My hand"] and "cannot send" not in call.content


async def test_an_old_board_is_posted_anew_when_a_turn_starts(world):
    player = await world.first_turn(pace="slow")
    old = world.board.id
    await world.env.advance_time(HOUR)
    await player.move()
    assert world.board.id == old
    await world.play(until=lambda: "Turn 2" in words(world.board))
    assert [message.id > old for message in world.public()] == [True]


async def test_board_edits_are_gathered_and_prompts_are_not(tmp_path):
    async with open_world(tmp_path, DUELHALL_EDIT_DELAY="2") as world:
        await world.start()
        first_board = world.board.attachments[0].id
        for _ in range(4):
            await world.asked().move()
        assert world.asked() is not None and world.board.attachments[0].id == first_board
        requests = len(world.env.http_requests)
        await world.env.advance_time(2)
        assert world.board.attachments[0].id != first_board
        assert len(world.env.http_requests) - requests == 1


async def test_a_move_for_a_decision_that_the_clock_has_made_is_refused(world):
    await world.first_turn(game="orbs")
    before = world.latest()
    (seat,) = before.deciders
    await world.env.advance_time(2 * 181)
    now = world.latest()
    assert now.deciders == (seat,)
    with pytest.raises(Stale, match="already been made"):
        await world.services.referee.move(now.id, seat, before.progress(seat).decision, now.state.default_move(seat))
    assert world.latest() is now


async def test_a_deadline_is_put_off_while_the_panel_does_not_get_through(world):
    player = await world.first_turn()
    world.env.inject_error("*", f"/channels/{player.panel.channel.id}/*", status=503, times=None)
    await world.env.advance_time(180 + 100)
    assert "Turn 1" in words(world.board)
    world.env.backend.faults.clear()
    await world.env.advance_time(70)
    assert "Turn 1" in words(world.board), "they get a turn's time, not an answer's"
    await world.env.advance_time(200)
    assert "Turn 2" in words(world.board)


async def test_a_duel_whose_panel_never_gets_through_is_called_off_instead_of_forfeited(world):
    player = await world.first_turn()
    world.env.inject_error("*", f"/channels/{player.panel.channel.id}/*", status=503, times=None)
    await world.env.advance_time(HOUR)
    assert world.result is None and "Turn 1" in words(world.board)
    await world.env.advance_time(2 * 180)
    assert "called off" in world.result.content
    world.errors[:] = [error for error in world.errors if "giving up" not in error]
