"""Ratings cannot be farmed or dodged."""

import json

import pytest

from bot.duels import clocks
from bot.duels.clocks import HOUR, MINUTE
from bot.duels.history import Cause
from bot.duels.ladder import DAY
from bot.games import registry
from bot.store.records import Progress
from tests.chat.people import answer, labels, told, words

ON_HOLD = "deleted their data in the 7 days before"


async def holds(world):
    return await world.services.db.read(lambda db: db.execute("SELECT count(*) FROM holds").fetchone()[0])


async def test_deleting_leaves_ones_duels_unrated_for_a_week(world):
    ann, bob = world.ann, world.bob
    for _ in range(3):
        assert "→" in await world.beat(ann, bob)
    assert "unrated for 7 days" in told(await bob.slash("privacy"))
    assert "unrated until <t:" in await bob.delete_data()
    await world.restart()

    await world.start(ann, bob)
    assert ON_HOLD in words(world.board) and ON_HOLD in words(ann.panel)
    await world.surrender(bob)
    for rival in (ann, world.cy):
        result = await world.beat(rival, bob)
        assert ON_HOLD in result and "→" not in result
    assert "→" in await world.beat(ann, world.cy)
    (file,) = answer(await bob.click(answer(await bob.slash("privacy")), "Export my data")).attachments
    assert json.loads(await file.read())["unrated_until"] > world.now() + 6 * DAY

    await world.env.advance_time(7 * DAY - HOUR)
    await world.start(ann, bob, pace="slow")
    await world.play_quickly(until_turn=4)
    assert await holds(world) == 1
    await world.env.advance_time(HOUR + 5)
    assert await holds(world) == 0, "the hash goes although nobody does anything"
    await world.surrender(ann)
    assert ON_HOLD in world.result.content, "a duel cannot be dragged out until it counts"
    for player in (ann, bob):
        await player.click(world.result, "Rematch")
    await world.surrender(bob)
    assert "bob 1000 → " in world.result.content


async def test_deleting_in_a_duel_pays_the_opponent_first(world):
    await world.start()
    await world.play_quickly(until_turn=4)
    await world.bob.delete_data()
    assert "ann 1000 → **1053**" in world.result.content


async def test_nothing_is_kept_of_somebody_who_never_played_on_a_server(world):
    await world.ann.slash("learn")
    assert await world.ann.delete_data() == "All that I kept of you is deleted."
    assert await holds(world) == 0


async def test_a_new_season_starts_the_days_count_afresh(world, boss):
    for _ in range(3):
        await world.beat(world.ann, world.bob)
    assert "only a pair's first 3" in await world.beat(world.ann, world.bob)
    await boss.click(answer(await boss.slash("manage season")), "Yes, start it")
    assert "ann 1000 → **1053**" in await world.beat(world.ann, world.bob)


async def test_the_daily_limit_is_settled_when_a_duel_begins(world):
    ann, bob = world.ann, world.bob
    await world.start(pace="slow")
    await world.play_quickly(until_turn=4)
    ann.channel = bob.channel = arena = world.guild.create_text_channel("arena")
    for _ in range(2):
        assert "→" in await world.beat(bob, ann)
    await world.start(pace="slow")
    assert "only a pair's first 3" in words(world.board_in(arena))
    await world.play_quickly(until_turn=4)
    await world.env.advance_time(DAY + 1)
    for _ in range(2):
        await world.surrender(bob)
    assert "only a pair's first 3" in world.with_button("Rematch", arena).content, "it does not count after midnight"
    assert "→" in world.result.content, "and later duels do not take the first one's place"


async def play_on_alone(world, present, seconds):
    """Makes the mildest move at once, whenever asked."""
    referee = world.services.referee
    while not (duel := world.latest()).over:
        if (seat := duel.seat_of(present.id)) in duel.deciders:
            with world.env._bot_scope():
                await referee.move(duel.id, seat, duel.progress(seat).decision, duel.state.default_move(seat))
            await world.env.settle()
        else:
            await world.env.advance_time(seconds)


@pytest.mark.parametrize("way_out", ["setting", "closed"])
@pytest.mark.parametrize("channel", ["forbidden", "deleted"])
async def test_whoever_closes_their_own_way_in_runs_out_of_time(world, way_out, channel):
    await world.start(game="orbs")
    await world.play_quickly(until_turn=4)
    await world.bob.set("No DMs") if way_out == "setting" else world.bob.close_dms()
    if channel == "forbidden":
        world.forbid(view_channel=False)
    else:
        world.env.backend.delete_channel(world.channel.id)
    await play_on_alone(world, world.ann, 60)
    assert "bob missed 3 turns" in words(world.ann.panel) and "bob 1000 → **947**" in words(world.ann.panel)
    assert world.strictness.refused <= 1


@pytest.mark.parametrize("way_out", ["setting", "closed"])
async def test_turning_dms_off_and_removing_the_bot_is_no_way_out_either(world, way_out):
    await world.start(game="orbs")
    await world.play_quickly(until_turn=4)
    await world.bob.set("No DMs") if way_out == "setting" else world.bob.close_dms()
    await world.remove_bot()
    await play_on_alone(world, world.ann, 60)
    assert "bob missed 3 turns" in words(world.ann.panel)


async def test_removing_the_bot_from_a_player_who_never_had_dms_calls_the_duel_off(world):
    world.bob.close_dms()
    await world.start(game="orbs")
    await world.remove_bot()
    await play_on_alone(world, world.ann, 60)
    assert "called off" in words(world.ann.panel)


async def test_a_move_that_is_taken_back_does_not_make_up_for_missed_turns(world):
    await world.start(game="orbs")
    await world.play_quickly(until=lambda duel: duel.record.turn > 0 and duel.deciders == (1,))
    missed = []
    for _ in range(2):
        await world.env.advance_time(181)
        while world.latest().deciders == (0,):
            await world.make(world.latest().state.default_move(0))
        await world.make(("orb",))
        assert world.latest().progress(1).missed == 0
        await world.bob.open("Undo")
        missed.append(world.latest().progress(1).missed)
    await world.env.advance_time(181)
    assert missed == [1, 2] and "bob missed 3 turns" in world.result.content


async def test_hand_reaches_a_player_who_has_neither_dms_nor_the_channel(world):
    player = await world.first_turn()
    await player.set("No DMs")
    world.forbid(view_channel=False)
    player.channel = world.guild.create_text_channel("elsewhere")
    assert "Your move" in told(await player.slash("hand"))


async def test_passing_in_the_other_turn_does_not_make_up_for_missed_turns(world):
    await world.start(game="faith")
    await world.play_quickly(until_turn=3)
    await world.go_on_in_words()
    idler, passes = world.bob, 0
    while not (duel := world.latest()).over:
        assert duel.record.turn <= 8
        seat = duel.seat_of(idler.id)
        if seat not in duel.deciders:
            if "I am back" in labels(idler.panel):
                await idler.open("I am back")
            await world.ann.step()
        elif duel.state.window(seat) is not None:
            await world.make(duel.state.default_move(seat))
            passes += 1
        else:
            await world.env.advance_time(181)
    assert passes >= 3 and "bob missed 3 turns in a row" in world.result.content


@pytest.mark.parametrize("game", registry.KEYS)
@pytest.mark.long
async def test_walking_away_from_a_slow_duel_costs_the_other_three_days_and_little_more(world, game):
    await world.start(game=game, pace="slow")
    await world.play_quickly(until_turn=3)
    await world.go_on_in_words()
    began = world.now()
    while not world.latest().over:
        await world.ann.step() if world.ann.is_asked else await world.env.advance_time(31 * MINUTE)
    assert "ann wins" in world.result.content
    assert DAY < world.now() - began < 3.75 * DAY


async def test_after_a_missed_window_i_pass_until_any_click(world):
    def is_asking_in_mid_turn():
        return world.is_asking_off_turn() and world.latest().board.phase == "main"

    await world.play_until(is_asking_in_mid_turn, game="faith", pace="slow")
    away = world.asked()
    seat = world.latest().seat_of(away.id)
    await world.env.advance_time(12 * HOUR + 1)
    missed = world.latest().record.length

    def passed_for():
        return [it for it in world.latest().since(missed) if it.seat == seat and it.cause is Cause.ORDER]

    await world.restart()
    assert "I pass for you until you are back" in words(away.panel)
    await world.other(away).move()
    assert await world.play(players=[world.other(away)], until=passed_for)
    await away.open("Cards", "Back")
    assert "until you are back" not in words(away.panel)
    assert await world.play(until=lambda: away.is_asked_to_answer)
    assert world.latest().progress(seat).deadline == pytest.approx(world.now() + 12 * HOUR, abs=60)


def test_somebody_who_is_away_has_half_an_hour_for_a_block_until_they_click():
    slow, live = clocks.PACES["slow"], clocks.PACES["live"]
    asked = clocks.run_for_answer(Progress(away=True), slow, 0)
    assert asked.deadline == 30 * MINUTE and clocks.come_back(asked, slow, 60).deadline == 60 + 12 * HOUR
    turn = clocks.run_for_turn(clocks.new_turn(Progress(away=True), slow, 5), slow, 0)
    assert turn.deadline == clocks.come_back(turn, slow, DAY - 60).deadline == DAY
    asked = clocks.run_for_answer(Progress(away=True), live, 0)
    assert asked.deadline == clocks.come_back(asked, live, 20).deadline == 30


@pytest.mark.parametrize("options", [{"game": key} for key in registry.KEYS] + [{"game": "faith", "round_limit": 2}])
async def test_a_duel_in_which_nobody_moves_is_called_off(world, options):
    await world.start(**options)
    await world.go_on_in_words()
    await world.env.advance_time(HOUR)
    assert "called off" in world.result.content and "never moved" in world.result.content
    assert "No rated duels yet" in words(answer(await world.ann.slash("leaderboard")))


@pytest.mark.parametrize("mover", ["ann", "bob"])
async def test_a_player_who_never_moved_wins_nothing_by_the_clock(world, mover):
    await world.start()
    await getattr(world, mover).move()
    await world.env.advance_time(HOUR)
    assert "called off" in world.result.content or f"{mover} wins" in world.result.content


async def test_a_live_duel_withdraws_both_players_live_challenges(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    live = [answer(await ann.slash("duel")), answer(await bob.slash("duel", opponent=cy))]
    kept = [answer(await ann.slash("duel", pace="slow")), answer(await cy.slash("duel", opponent=ann))]
    await world.start(pace="slow")
    assert all("Accept" in labels(cy.now(message)) for message in live)
    await world.start()
    for message in live:
        assert "withdrawn, as they have begun a live duel" in cy.now(message).content and not cy.now(message).components
        assert "no longer open" in told(await cy.click_as_it_was(message, "Accept"))
    assert all("Accept" in labels(cy.now(message)) for message in kept)
