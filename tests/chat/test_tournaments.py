"""Tournaments from their creation to their champion."""

import re

import pytest

from bot.duels import clocks
from tests.chat.night import Night, pinged
from tests.chat.people import answer, labels, told, words

LIVE = clocks.PACES["live"]


@pytest.mark.parametrize(
    ("options", "players", "matches"),
    [
        ({"format": "swiss", "game": "evn"}, 5, [2, 2, 2]),
        ({"format": "swiss", "game": "faith", "rounds": 1, "top_cut": 2}, 4, [2, 1]),
        ({"format": "single", "game": "faith", "best_of": 3}, 3, [1, 1]),
        ({"format": "double", "game": "orbs"}, 4, [2, 2, 1, 1]),
        ({"format": "round-robin", "game": "evn", "pace": "slow"}, 3, [1, 1, 1]),
    ],
    ids=["swiss", "cut", "single", "double", "round-robin"],
)
async def test_each_format_runs_itself_through_restarts(world, options, players, matches):
    night = await Night.open(world, players, **options)
    await world.restart()
    await night.host.slash("tournament start")
    played = []
    while waiting := night.waiting():
        played.append(len(waiting))
        thread, *pair = waiting[0]
        assert pinged(world, world.with_button("Ready", thread)) == {player.id for player in pair}
        await night.ready(thread, pair[0])
        await world.restart()
        await night.play_round()
    assert played == matches and len(night.channel.threads) == sum(matches)
    assert night.champion is world.ann
    assert len(re.findall("^⚔️", night.said, re.MULTILINE)) == len(matches)
    assert "The champion is **ann**" in words(night.sign_up) and "Join" not in labels(night.sign_up)
    assert "🏆 Friday Cup" in words(answer(await world.bob.slash("profile", player=world.ann)))
    assert "🏆" not in words(answer(await world.bob.slash("profile")))


async def test_a_whole_final_is_played_by_clicks_and_rated_once(world):
    night = await Night.begin(world, 2, format="single")
    ((thread, *pair),) = night.waiting()
    await night.ready(thread, *pair)
    await world.go_on_in_words()
    await world.play()
    winner = pair[world.latest().record.winner]
    assert night.champion is winner
    result = world.with_button("Replay", thread)
    assert f"**{winner.member.name} takes the match** 1–0" in result.content and "→" in result.content
    assert "Rematch" not in labels(result) + labels(winner.panel)
    assert "belongs to a tournament" in told(await winner.send_click(result, f"rematch:{world.latest().id}"))


async def test_the_unbeaten_finalist_must_be_beaten_twice(world):
    night = await Night.begin(world, 2, format="double")
    for winner in (world.ann, world.bob, world.bob):
        assert night.champion is None
        await night.decide(night.waiting()[0][0], winner, world.other(winner))
    assert night.champion is world.bob and "Grand final reset" in night.said


async def test_the_sign_up_holds_the_entrants(world):
    night = await Night.open(world, 2, players=[world.ann, world.bob], best_of=3)
    assert "Players: 2 of 256" in words(night.sign_up) and "ann, bob" in words(night.sign_up)
    assert "You are in **Friday Cup**" in told(await world.ann.click(night.sign_up, "Join"))
    assert "You have left" in told(await world.bob.click(night.sign_up, "Leave"))
    assert "not in this tournament" in told(await world.cy.click(night.sign_up, "Leave"))
    assert "Press **Join** first" in told(await world.cy.click(night.sign_up, "Choose deck"))
    assert "Players: 1 of 256" in words(night.sign_up) and len(world.public()) == 1
    assert "needs 2 players" in told(await night.host.slash("tournament start"))


async def test_ready_is_for_the_two_and_starts_one_duel(world):
    night = await Night.begin(world, 2)
    ((thread, first, second),) = night.waiting()
    prompt = world.with_button("Ready", thread)
    assert "for the two who play" in told(await world.cy.click(prompt, "Ready"))
    await night.ready(thread, first, first)
    assert not world.board_in(thread) and not first.dms
    mine = answer(await second.click(night.sign_up, "My match"))
    assert thread.mention in words(mine)
    await second.click(mine, "Ready")
    assert "already begun" in told(await first.click_as_it_was(prompt, "Ready"))
    assert world.latest().id == 1 and "Friday Cup" in words(world.board_in(thread))
    assert "My hand" in labels(answer(await first.click(night.sign_up, "My match")))


async def test_a_tournament_has_no_abort_and_an_early_surrender_loses(world):
    night = await Night.begin(world, 2)
    ((thread, first, second),) = night.waiting()
    await night.ready(thread, first, second)
    assert "Abort" not in labels(await first.open("Options"))
    question = answer(await first.slash("surrender"))
    assert labels(question) == ["Yes, surrender", "Keep playing"]
    assert "cannot be aborted" in told(await first.send_click(question, "abort:1"))
    await first.click(question, "Yes, surrender")
    assert night.champion is second


async def test_a_no_show_loses_and_two_do_not_stall_the_bracket(world):
    night = await Night.begin(world, 4, format="single")
    (thread, present, absent), (empty, *_) = night.waiting()
    await night.ready(thread, present)
    await world.env.advance_time(LIVE.ready - 20)
    await world.restart()
    assert len(night.waiting()) == 2
    await world.env.advance_time(120)
    assert "did not come, and is dropped" in words(thread.history()[0]) and "Neither came" in words(empty.history()[0])
    assert night.champion is present
    assert "~~" + absent.member.name in words(night.sign_up)


async def test_it_starts_at_its_time_or_is_cancelled_without_players(world):
    night = await Night.open(world, 2, starts="in 1h")
    await night.host.slash("tournament extend", by="30 min")
    await night.host.slash("tournament create", name="Empty", starts="in 1h")
    await world.env.advance_time(3700)
    assert not night.waiting() and "**Empty** is cancelled" in night.said and "put off the start" in night.said
    await world.restart()
    await world.env.advance_time(1750)
    assert len(night.waiting()) == 1


async def test_a_swiss_takes_late_entries_and_dropping_loses_the_running_duel(world):
    night = await Night.begin(world, 5)
    night.players += [late := world.join("late"), later := world.join("later")]
    assert "You are in" in told(await late.click(night.sign_up, "Join"))
    stale = night.sign_up
    thread, stays, leaves = night.waiting()[0]
    await night.ready(thread, stays, leaves)
    await leaves.click(answer(await leaves.slash("tournament leave")), "Yes, drop out")
    assert f"{stays.member.name} takes the match" in world.with_button("Replay", thread).content
    await night.play_round()
    assert late.member.name in words(night.last) and leaves.member.name not in words(night.last)
    assert "Entries are closed" in told(await later.click_as_it_was(stale, "Join"))
    assert await night.play_out() not in (None, leaves)


@pytest.mark.parametrize("how", ["leaves the server", "deletes their data", "deletes their data in a duel"])
async def test_somebody_who_is_gone_is_dropped(world, how):
    night = await Night.begin(world, 4)
    thread, *pair = night.waiting()[0]
    gone, other = night.ranked(*pair)
    if how == "deletes their data in a duel":
        await night.ready(thread, gone, other)
    else:
        await night.decide(thread, gone, other)
    if how == "leaves the server":
        world.guild.remove_member(gone.member)
    else:
        await gone.delete_data()
    await night.play_round()
    assert [gone in pair for _, *pair in night.waiting()] == [False]
    assert await night.play_out() not in (None, gone)
    standings = words(await night.page(other, "As text"))
    assert "dropped" in standings and (gone.member.name in standings) == (how == "leaves the server")


async def keep_moving(world, seconds):
    """Time passes, and nobody misses a deadline."""
    while seconds > 0:
        await world.env.advance_time(20)
        await world.play_quickly(until_turn=world.latest().record.turn + (seconds % 160 == 0))
        seconds -= 20


async def test_at_the_time_limit_a_duel_gets_five_more_turns_and_the_match_goes_by_duels_won(world):
    night = await Night.begin(world, 2, best_of=3, round_time="10 min")
    ((thread, first, second),) = night.waiting()
    await night.ready(thread, first, second)
    await night.lose_duel(thread, first)
    await night.end_break(thread, second, first)
    await world.play_quickly(until_turn=1)
    await keep_moving(world, 620)
    turn = world.latest().record.turn
    assert "Time is up in this round" in night.said
    last = int(re.search(r"end of turn (\d+)", words(world.board_in(thread)))[1])
    assert last - turn in (4, 5)
    await world.restart()
    world._note(await world.services.referee.get(2), ())
    await world.play_quickly()
    assert world.latest().record.turn == last + 1 and world.latest().record.winner is None
    assert "Time is up. **" in world.with_button("Replay", thread).content and night.champion is second


async def test_a_deleted_thread_is_opened_again(world):
    night = await Night.begin(world, 2)
    ((thread, first, _),) = night.waiting()
    world.env.backend.delete_channel(thread.id)
    await first.click(answer(await first.click(night.sign_up, "My match")), "Ready")
    assert await night.play_out() is world.ann


async def test_a_thread_that_is_deleted_unnoticed_makes_nobody_a_no_show(world):
    night = await Night.begin(world, 2)
    world.env.backend.delete_channel(night.waiting()[0][0].id)
    await world.env.advance_time(LIVE.ready + 10)
    assert await night.play_out() is world.ann


async def test_without_threads_it_pauses_and_says_why(world):
    night = await Night.begin(world, 4)
    world.forbid(create_public_threads=False)
    await night.play_round()
    await world.env.advance_time(2 * LIVE.round_time)
    assert night.said.count("is paused, because I cannot open its threads") == 1 and not night.waiting()
    assert "Create Public Threads" in told(await night.host.slash("tournament resume"))
    world.forbid()
    await night.host.slash("tournament resume")
    await world.env.advance_time(LIVE.ready - 10)
    assert await night.play_out() is world.ann


@pytest.mark.parametrize("noticed", [False, True])
async def test_a_locked_thread_is_replaced_and_ends_nothing(world, noticed):
    night = await Night.begin(world, 2)
    ((thread, first, _),) = night.waiting()
    with world.env._bot_scope():
        await world.env.bot.get_channel(thread.id).edit(locked=True)
    world.env.inject_error("*", f"/channels/{thread.id}/messages*", status=403, code=160005, times=None)
    if noticed:
        await first.click(answer(await first.click(night.sign_up, "My match")), "Ready")
    else:
        await world.env.advance_time(LIVE.ready + 10)
    await night.decide(night.waiting()[1][0], world.bob, world.ann)
    assert night.champion is world.bob


async def test_a_thread_whose_name_is_refused_gets_a_plain_one(world):
    night = await Night.open(world, 2)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=20031)
    await night.host.slash("tournament start")
    assert night.waiting()[0][0].name == "match 1"


async def test_discords_trouble_only_delays_a_round(world):
    night = await Night.open(world, 4)
    for path in ("/channels/*/threads", "/channels/*/messages", "/guilds/*/members/*"):
        world.env.inject_error("*", path, status=503, times=3)
    await night.host.slash("tournament start")
    await world.env.advance_time(60)
    assert len(night.waiting()) == 2 and night.said.count("**Round 1 of 2**") == 1


async def test_my_match_tells_each_where_they_stand(world):
    night = await Night.begin(world, 5, format="single")
    ((thread, first, second),) = night.waiting()

    async def mine(player):
        return told(await player.click(night.sign_up, "My match"))

    resting = next(player for player in night.players if player not in (first, second))
    assert "has a bye" in await mine(resting) and "1 unfinished match" in await mine(resting)
    assert "not in this tournament" in await mine(night.host)
    await night.ready(thread, first)
    assert "You are ready" in await mine(first)
    await night.decide(thread, first, second)
    assert "knocked out" in await mine(second)
    assert "joined already" in told(await night.host.slash("tournament add", player=second))


async def test_deleting_ones_data_is_no_way_back_into_a_swiss(world):
    night = await Night.begin(world, 5)
    await night.decide(*(pair := night.waiting()[0]))
    await pair[2].delete_data()
    assert "only an organiser" in told(await pair[2].click(night.sign_up, "Join"))
