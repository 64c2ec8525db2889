"""A control acts on the situation that it was shown for, or says that this has passed."""

import datetime

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.chat.people import answer, labels, told, words


def remove(world, player):
    world.guild.remove_member(player.member)


def hide_the_channel(world, player):
    hidden = discord.Permissions(view_channel=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(player.id, 1, 0, hidden))


def mute(world, player):
    muted = discord.Permissions(send_messages=True).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(player.id, 1, 0, muted))


def time_out(world, player):
    until = discord.utils.utcnow() + datetime.timedelta(days=1)
    world.env.backend.edit_member(world.guild.id, player.id, {"timed_out_until": until.isoformat()})


@pytest.mark.parametrize("shut_out", [remove, hide_the_channel, mute, time_out])
async def test_rematch_in_dms_posts_nothing_for_somebody_who_may_not(world, shut_out):
    await world.start()
    await world.surrender(world.bob)
    shut_out(world, world.bob)
    await world.env.settle()
    before = len(world.public())
    assert "no longer" in told(await world.bob.click(world.bob.panel, "Rematch"))
    assert len(world.public()) == before


async def test_nor_does_rematch_in_the_channel(world):
    await world.start()
    await world.surrender(world.bob)
    mute(world, world.bob)
    assert "no longer start duels" in told(await world.bob.click(world.result, "Rematch"))


async def test_nobody_is_drawn_into_a_duel_with_somebody_who_has_left(world):
    await world.start()
    await world.surrender(world.bob)
    challenge = answer(await world.bob.slash("duel"))
    remove(world, world.bob)
    assert "bob is no longer on the server" in told(await world.ann.click(world.result, "Rematch"))
    assert "no longer on this server" in told(await world.cy.click(challenge, "Accept"))
    assert world.board is None and "withdrawn" in world.cy.now(challenge).content


async def test_rematch_from_dms_opens_a_thread_in_a_busy_channel(world):
    await world.start()
    await world.surrender(world.bob)
    await world.start(world.cy, world.join("dee"))
    for player in (world.ann, world.bob):
        await player.click(player.panel, "Rematch")
    assert [thread.name for thread in world.channel.threads] == ["ann vs bob"]


async def test_not_until_my_next_turn_does_nothing_once_that_turn_has_begun(world):
    player = world.other(await world.first_turn())
    seat, options = world.latest().seat_of(player.id), await player.open("Options")
    for turn in (2, 3):
        await world.play_quickly(until_turn=turn)
        late = await player.click_as_it_was(options, "Not until my next turn")
        assert "has begun since" in told(late) and not world.latest().progress(seat).muted


async def test_not_until_my_next_turn_still_holds_if_only_my_own_turn_has_ended(world):
    player = await world.first_turn()
    options = await player.open("Options")
    await world.play_quickly(until_turn=2)
    await player.click_as_it_was(options, "Not until my next turn")
    assert world.latest().progress(world.latest().seat_of(player.id)).muted


async def test_keep_playing_says_if_the_duel_is_over(world):
    await world.start()
    early, late, released = [answer(await world.ann.slash("surrender")) for _ in range(3)]
    await world.ann.click(early, "Keep playing")
    await world.surrender(world.bob)
    await world.ann.send_click(released, "stay")
    await world.start()
    await world.ann.click(late, "Keep playing")
    assert [words(world.ann.now(it)) for it in (early, late, released)] == [
        "The duel goes on.",
        *["This duel is already over."] * 2,
    ]


async def test_deleting_takes_ones_challenges_off_the_screen(world):
    by_ann, to_ann = answer(await world.ann.slash("duel")), answer(await world.bob.slash("duel", opponent=world.ann))
    await world.ann.delete_data()
    for message in map(world.cy.now, (by_ann, to_ann)):
        assert message.content.startswith("This challenge is withdrawn") and not message.components


async def test_deleting_asks_again_if_it_would_forfeit_a_duel_that_the_question_did_not_name(world):
    page = answer(await world.ann.slash("privacy"))
    await world.ann.click(page, "Delete my data")
    await world.start()
    await world.ann.click(page, "Yes, delete everything")
    assert "You forfeit your running duel" in words(world.ann.now(page)) and world.result is None
    await world.ann.click(page, "Yes, delete everything")
    assert "Rematch" in labels(world.result)
