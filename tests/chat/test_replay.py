import io

import pytest
from PIL import Image

from bot.games import registry
from tests.chat.people import answer, labels, menus, told, words


async def finished(world, game=None, turn=4):
    await world.start(game=game or registry.KEYS[0])
    await world.play_quickly(until_turn=turn)
    await world.surrender(world.bob)


@pytest.mark.parametrize("game", registry.KEYS)
async def test_a_replay_steps_by_move_and_by_turn_and_survives_a_restart(world, game):
    await finished(world, game)
    cy, last_board = world.cy, await world.public()[0].attachments[0].read()
    replay = answer(await cy.slash("replay"))
    assert replay.flags.ephemeral and "move 0 of" in replay.content and "Previous move" not in labels(replay)
    await cy.click(replay, "Next move")
    assert "move 1 of" in cy.sees[-1].content
    await world.restart()
    for label, turn in [("Next turn", 1), ("Next turn", 2), ("Previous turn", 1)]:
        await cy.click(replay, label)
        assert f"Turn {turn}" in cy.sees[-1].content.splitlines()[0]
    await cy.click(replay, "End")
    assert "ann wins" in cy.sees[-1].content and await cy.sees[-1].attachments[0].read() == last_board


async def test_a_player_sees_no_more_in_a_replay_than_a_spectator(world):
    await finished(world, turn=2)

    async def watch(player):
        replay, seen = answer(await player.slash("replay", duel=1)), []
        while "Next move" in labels(player.sees[-1]):
            await player.click(replay, "Next move")
            seen.append(words(player.sees[-1]))
        return seen

    assert (seen := await watch(world.ann)) == await watch(world.cy) and len(seen) > 5


async def test_an_export_is_an_animation(world):
    await finished(world)
    replay = answer(await world.cy.click(world.result, "Replay"))
    (file,) = answer(await world.cy.click(replay, "Export animation")).attachments
    assert file.filename == "duel-1.gif" and Image.open(io.BytesIO(await file.read())).n_frames > 10


async def test_the_history_opens_a_replay(world):
    await finished(world, turn=1)
    history = answer(await world.ann.slash("history"))
    (menu,) = menus(history)
    assert "Replay of duel 1" in told(await world.ann.select(history, menu, [menu.options[0].value]))


async def test_only_finished_duels_of_this_server_can_be_replayed(world):
    assert "No duel has been finished" in told(await world.cy.slash("replay"))
    await world.start()
    assert "still running" in told(await world.cy.slash("replay", duel=1))
    await world.surrender(world.ann)
    (choice,) = await world.cy.member.autocomplete(world.channel, "replay", "duel", "")
    assert choice == {"name": "1: ann vs bob · EvN", "value": 1}
    outsider = world.join("dee", channel=world.env.create_guild("elsewhere").create_text_channel("duels"))
    assert "no duel 1" in told(await outsider.slash("replay", duel=1))
    assert await outsider.member.autocomplete(outsider.channel, "replay", "duel", "") == []


async def test_a_replay_keeps_odd_names_as_text_after_the_member_has_left(world):
    odd = world.join("odd", nick="@everyone __a__ 决斗")
    await world.start(odd, world.bob)
    await world.surrender(world.bob)
    world.guild.remove_member(odd.member)
    assert "@\u200beveryone \\_\\_a\\_\\_ 决斗" in told(await world.cy.slash("replay"))
