import contextlib
import sqlite3

import pytest

from bot.chat.api.content import Private
from tests.chat.people import told, words


async def test_a_deleted_board_or_dm_is_posted_anew(world):
    player = await world.first_turn()
    other = world.other(player)
    for message in (world.board, other.panel):
        world.env.backend.delete_message(message.channel.id, message.id)
    await player.move()
    assert world.board is not None and other.panel is not None


async def test_a_failed_delivery_is_tried_again(world):
    player = await world.first_turn()
    before = world.board.attachments[0].id
    world.env.inject_error("PATCH", "/*", status=503, times=6)
    await player.move()
    assert world.board.attachments[0].id == before
    await world.env.advance_time(10)
    assert world.board.attachments[0].id != before and "Back" not in str(player.panel.components)


async def test_what_a_crash_left_undelivered_goes_out_after_it(world):
    player = await world.first_turn()
    before = world.board.attachments[0].id
    world.env.inject_error("PATCH", "/*", status=503, times=None)
    await player.move()
    assert world.board.attachments[0].id == before
    world.env.backend.faults.clear()
    await world.restart()
    assert world.board.attachments[0].id != before
    assert await player.panel.attachments[0].read() == await world.board.attachments[0].read()


async def test_without_attach_files_the_board_is_told_in_words(world):
    player = await world.first_turn()
    world.forbid(attach_files=False)
    await player.move()
    assert not world.board.attachments and "Front Line" in words(world.board)
    assert "Attach Files" in words(world.board) and "Attach Files" in words(player.panel)
    assert world.strictness.refused == 0


async def test_a_duel_goes_on_by_dm_when_its_channel_is_gone(world):
    await world.first_turn()
    world.env.backend.delete_channel(world.channel.id)
    assert await world.play(until=lambda: "Turn 3" in words(world.ann.panel))
    await world.bob.open("Options", "Surrender", "Yes, surrender")
    assert "ann wins" in words(world.ann.panel)


async def test_private_content_is_refused_by_a_channel(world):
    with pytest.raises(TypeError, match="private"):
        await world.services.sender.send(world.channel.id, Private("a hand"), once="")
    assert world.public() == []


async def test_a_move_is_on_disk_before_it_is_shown(world):
    player = await world.first_turn()
    stored_when_shown = []

    def stored():
        with contextlib.closing(sqlite3.connect(world.environ["DUELHALL_DB"])) as db:
            return db.execute("SELECT version FROM duels").fetchone()[0]

    before = stored()
    world.env.backend.subscribers.append(
        lambda event, payload: (
            event == "MESSAGE_UPDATE" and payload["id"] == board and stored_when_shown.append(stored())
        )
    )
    board = str(world.board.id)
    await player.move()
    assert stored_when_shown == [before + 1]


async def test_the_result_is_stored_and_the_secrets_are_not(world):
    await world.first_turn()
    await world.surrender(world.ann)
    await world.restart()
    with contextlib.closing(sqlite3.connect(world.environ["DUELHALL_DB"])) as db:
        assert db.execute("SELECT winner, ending, snapshot FROM duels").fetchall() == [(1, "surrender", None)]
    assert "ann surrendered" in told(await world.cy.slash("log"))


async def test_many_duels_at_once_keep_apart(world):
    pairs = [(world.join(f"left{n}"), world.join(f"right{n}")) for n in range(4)]
    for pair in pairs:
        await world.start(*pair)
    for _ in range(6):
        for pair in pairs:
            await world.asked(pair).move()
    await pairs[2][0].click((await pairs[2][0].slash("surrender")).response.message, "Yes, surrender")
    assert [world.asked(pair) is not None for pair in pairs] == [True, True, False, True]
    assert all(f"against right{n}" in words(left.panel) for n, (left, _) in enumerate(pairs))


async def test_commands_are_synced_only_when_they_change(world):
    await world.restart()
    assert [request.method for request in world.env.http_requests if request.path.endswith("/commands")] == [
        "PUT",
        "GET",
    ]
