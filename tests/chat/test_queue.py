"""Finding an opponent: `/queue`, its role, and `/live`."""

import discord
from simcord.backend.models import Overwrite

from bot.community import queue
from bot.duels import clocks
from tests.chat.night import pinged
from tests.chat.people import answer, labels, told, words
from tests.chat.strictness import PRIVATE_THREAD

LIVE = clocks.PACES["live"]


async def enter(player, **options):
    return answer(await player.slash("queue", **options))


async def test_two_are_paired_and_see_each_other_when_both_are_ready(world):
    first = await enter(world.ann, game="faith")
    assert "looking for an opponent" in words(first) and "Play the computer" in labels(first)
    await enter(world.cy, game="orbs")
    await enter(world.join("dee"), game="faith", pace="slow")
    await world.env.advance_time(30)
    assert "Ready" not in labels(world.ann.now(first))
    second = await enter(world.bob, game="faith")
    await world.restart()
    await world.bob.click(world.bob.now(second), "Ready")
    (call,) = world.ann.dms
    assert "bob" not in words(call) + words(world.ann.now(first)) and "ann" not in words(world.bob.now(second))
    assert not world.public()
    await world.ann.click(call, "Ready")
    assert "Faith Battle" in words(world.board) and "**ann** vs **bob**" in words(world.board)
    assert "has begun" in words(world.bob.now(second)) and world.ann.panel


async def test_near_ratings_come_first_and_the_reach_widens(world):
    for _ in range(3):
        await world.beat(world.ann, world.bob)
    high, low = await enter(world.ann), await enter(world.bob)
    assert "Ready" not in labels(world.bob.now(low))
    await world.env.advance_time(3 * LIVE.widening + 1)
    assert "Ready" in labels(world.ann.now(high)) and "Ready" in labels(world.bob.now(low))


async def test_whoever_is_not_ready_is_out_and_the_other_waits_on(world):
    first, second = await enter(world.ann), await enter(world.bob)
    await world.ann.click(world.ann.now(first), "Ready")
    await world.env.advance_time(LIVE.queue_ready + 1)
    assert "did not press Ready" in words(world.bob.now(second))
    assert "That opponent is gone" in words(world.ann.now(first))
    assert "no longer in the queue" in told(await world.bob.send_click(second, "queue-ready:2"))
    assert "no longer in the queue" in told(await world.bob.send_click(second, "queue-leave:1"))
    assert "Ready" in labels(await enter(world.cy))


async def test_an_entry_outlasts_a_practice_and_expires(world):
    waiting = await enter(world.ann)
    await world.ann.click(waiting, "Play the computer")
    await world.env.advance_time(LIVE.challenge - 5)
    assert world.latest().against_computer and "looking" in words(world.ann.now(waiting))
    await world.env.advance_time(10)
    assert "out of the queue" in words(world.ann.now(waiting))
    assert "Ready" not in labels(await enter(world.bob))


async def test_leaving_a_live_duel_or_deleting_ones_data_ends_an_entry(world):
    await world.ann.click(await enter(world.ann), "Leave the queue")
    await enter(world.bob)
    await world.start()
    await enter(world.cy)
    await world.cy.delete_data()
    assert "Ready" not in labels(await enter(world.join("dee")))


async def test_in_a_busy_channel_the_duel_gets_a_thread(world):
    await world.start(world.cy, world.join("dee"))
    for player, message in [(it, await enter(it)) for it in (world.ann, world.bob)]:
        await player.click(player.now(message), "Ready")
    assert "**ann** vs **bob**" in words(world.board_in(world.channel.threads[0]))


async def test_the_duel_is_played_where_both_can_see_it(world):
    hidden = {world.bob.member: discord.PermissionOverwrite(view_channel=False)}
    world.ann.channel = club = world.guild.create_text_channel("club", overwrites=hidden)
    for player, message in [(it, await enter(it)) for it in (world.ann, world.bob)]:
        await player.click(player.now(message), "Ready")
    assert world.board and not world.board_in(club)

    await world.surrender(world.bob)
    world.env.backend.set_overwrite(
        world.channel.id, Overwrite(world.ann.id, 1, 0, discord.Permissions(view_channel=True).value)
    )
    for player, message in [(it, await enter(it)) for it in (world.ann, world.bob)]:
        await player.click(player.now(message), "Ready")
    assert "no channel that you can both see" in words(world.bob.now(message))


async def test_somebody_whom_nothing_private_reaches_is_called_without_a_name(world):
    world.ann.close_dms()
    await enter(world.ann)
    await world.restart()
    second = await enter(world.bob)
    (notice,) = world.public()
    assert "ann" not in words(notice).split() and not pinged(world, notice)
    assert "It is not you" in told(await world.cy.click(notice, "Is it me?"))
    await world.ann.click(answer(await world.ann.click(notice, "Is it me?")), "Ready")
    await world.bob.click(second, "Ready")
    assert world.board and not world.with_button("Is it me?")


async def test_a_role_is_pinged_once_in_a_while_and_members_take_it_themselves(world, boss):
    role = world.guild.create_role("Duellists", mentionable=True)
    await boss.slash("manage queue", role=role)
    offer = world.public()[-1]
    assert not pinged(world, offer)
    for held in (True, False):
        await world.cy.click(offer, "Queue pings: on or off")
        assert (role.id in world.env.backend.get_member(world.guild.id, world.cy.id).role_ids) == held

    await enter(world.ann, game="orbs")
    await enter(world.bob, game="faith")
    (ping,) = world.public()[1:]
    assert pinged(world, ping) == {role.id} and "ann" not in words(ping)
    assert "Ready" in labels(answer(await world.cy.click(ping, "Join the queue")))
    await world.env.advance_time(queue.PING_EVERY)
    await enter(world.bob)
    assert len(world.public()) == 3

    world.env.backend.edit_role(world.guild.id, role.id, {"permissions": discord.Permissions(ban_members=True).value})
    assert "Ban Members" in told(await world.cy.click(offer, "Queue pings: on or off"))


async def test_live_lists_the_duels_that_the_asker_can_see(world):
    assert "No duel is running" in told(await world.cy.slash("live"))
    hidden = {world.cy.member: discord.PermissionOverwrite(view_channel=False)}
    club = world.guild.create_text_channel("club", overwrites=hidden)
    members = [world.join(name, channel=club) for name in ("dee", "eve", "fay", "gus", "hal", "ida")]
    await world.start(*members[:2])
    await world.start(*members[2:4])
    secret = world.env.backend.create_thread(world.channel.id, "secret", members[4].id, type=PRIVATE_THREAD)
    for member in members[4:]:
        world.env.backend.add_thread_member(secret.id, member.id)
        member.channel = world.channel.threads[0]
    await world.start(*members[4:])
    await world.start()
    await world.ann.slash("practice")

    listed = told(await world.cy.slash("live"))
    assert "1 running duel" in listed and f"**ann vs bob** · {world.channel.mention}" in listed
    assert "3 running duels" in told(await world.bob.slash("live"))
    assert "4 running duels" in told(await members[4].slash("live"))


async def test_with_closed_dms_the_call_is_a_mention_that_only_they_see(world):
    world.ann.close_dms()
    await enter(world.ann, game="orbs")
    await enter(world.ann, game="faith")
    await world.env.advance_time(30)
    assert "Ready" not in labels(await enter(world.cy, game="orbs"))
    await enter(world.bob, game="faith")
    assert pinged(world, world.ann.sees[-1]) == {world.ann.id} and not world.public()


async def test_somebody_who_has_left_the_server_is_not_played(world):
    first, second = await enter(world.ann), await enter(world.bob)
    await world.ann.click(world.ann.now(first), "Ready")
    world.guild.remove_member(world.ann.member)
    await world.bob.click(second, "Ready")
    assert not world.board and "That opponent is gone" in words(world.bob.now(second))
