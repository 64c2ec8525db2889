"""A best of three or five outside a tournament."""

import pytest

from bot.duels import clocks
from tests.chat.people import answer, labels, told, words

BREAK = clocks.PACES["live"].match_break


def result(world):
    return world.with_button("Replay")


async def win(world, winner):
    await world.play_quickly(until_turn=4)
    await world.surrender(world.other(winner))


async def draw(world):
    await world.play_quickly(until_turn=4)
    await world.ann.open("Options", "Offer draw")
    await world.bob.open("Accept the draw")


async def rated(world):
    return await world.services.db.read(
        lambda db: [it[0] for it in db.execute("SELECT wins + losses + draws FROM standings")]
    )


@pytest.mark.parametrize("game", ["evn", "faith"])
async def test_a_best_of_three_goes_on_in_its_channel_and_is_rated_once(world, game):
    await world.start(game=game, best_of=3)
    await win(world, world.ann)
    assert "ann leads 1–0" in result(world).content and "Rematch" not in labels(result(world))
    await world.ann.click(result(world), "Next duel")
    assert "for the two who play" in told(await world.cy.click(result(world), "Next duel"))
    assert not world.board
    await world.bob.open("Next duel")
    assert "Best of 3, duel 2 · ann **1–0** bob" in words(world.board)
    assert "Abort" not in labels(await world.ann.open("Options"))
    await win(world, world.bob)
    assert await rated(world) == []

    await world.restart()
    await world.env.advance_time(BREAK + 1)
    assert "duel 3 · ann **1–1** bob" in words(world.board)
    await world.play_quickly(until_turn=4)
    assert "It ends the match" in told(await world.ann.slash("surrender"))
    await win(world, world.bob)
    assert "**bob takes the match** 2–1" in world.result.content and await rated(world) == [1, 1]
    assert not [it for it in world.public() if "Next duel" in labels(it)]
    assert told(await world.bob.slash("history")).count("for the match") == 1
    await world.ann.click(world.result, "Rematch")
    assert "Best of 3" in world.with_button("Accept").content


@pytest.mark.parametrize(("label", "starter"), [("I go first", 1), ("ann goes first", 0), (None, 1)])
async def test_in_orbs_the_loser_chooses_who_starts(world, label, starter):
    await world.start(game="orbs", best_of=5)
    await win(world, world.ann)
    assert "lost the last duel chooses" in told(await world.ann.click(result(world), "ann goes first"))
    if label:
        await world.bob.open(label)
    await world.env.advance_time(BREAK + 1)
    assert world.latest().id == 2 and world.latest().deciders == (starter,)


async def test_draws_are_played_again_up_to_the_third(world):
    await world.start(best_of=3)
    for end in (draw, lambda world: win(world, world.bob), draw, draw):
        assert world.board
        await end(world)
        await world.env.advance_time(BREAK + 1)
    assert "**bob takes the match** 1–0 (3 draws)" in world.result.content and not world.board
    assert "place" not in world.result.content and await rated(world) == [1, 1]
    assert "1–0" in words(answer(await world.bob.slash("profile")))


async def test_a_match_is_one_of_the_pairs_three_for_the_day(world):
    await world.beat(world.ann, world.bob)
    await world.start(best_of=3)
    for _ in range(2):
        await win(world, world.ann)
        await world.env.advance_time(BREAK + 1)
    assert "→" in await world.beat(world.ann, world.bob)
    assert "first 3" in await world.beat(world.ann, world.bob) and await rated(world) == [3, 3]


async def test_its_channel_is_kept_during_a_break(world):
    await world.start(best_of=3)
    await win(world, world.ann)
    await world.start(world.cy, world.join("dee"))
    await world.env.advance_time(BREAK + 1)
    assert "duel 2" in words(world.board) and "**cy** vs **dee**" in words(world.board_in(world.channel.threads[0]))


async def test_with_closed_dms_the_panel_goes_on_into_the_next_duel(world):
    world.ann.close_dms()
    await world.start(best_of=3)
    await win(world, world.ann)
    await world.ann.open("Next duel")
    await world.bob.open("Next duel")
    assert "duel 2" in words(world.ann.panel)


async def test_whoever_walks_away_forfeits_the_match(world):
    await world.start(game="orbs", best_of=5)
    await world.play_quickly(until_turn=4)
    for _ in range(30):
        await world.env.advance_time(60)
    assert "forfeits" in world.result.content and world.latest().id == 1 and await rated(world) == [1, 1]


async def test_aborting_the_first_duel_calls_the_match_off(world):
    await world.start(best_of=3)
    await world.ann.click(answer(await world.ann.slash("surrender")), "Abort instead: not rated")
    await world.env.advance_time(BREAK + 1)
    assert "match is called off" in world.result.content and not world.board and await rated(world) == []


@pytest.mark.parametrize("in_a_break", [False, True])
async def test_deleting_ones_data_forfeits_the_match(world, in_a_break):
    await world.start(best_of=3)
    await (win(world, world.ann) if in_a_break else world.play_quickly(until_turn=4))
    assert "deleted" in await world.ann.delete_data()
    await world.env.advance_time(BREAK + 1)
    assert "**bob takes the match**" in result(world).content and not world.board
    assert "1–0" in words(answer(await world.bob.slash("profile")))


async def test_a_void_of_its_last_duel_takes_the_rating_back(world, boss):
    await world.start(best_of=3)
    for _ in range(2):
        await win(world, world.ann)
        await world.env.advance_time(BREAK + 1)
    assert "rated with its last duel" in told(await boss.slash("manage void", duel=1))
    await boss.click(answer(await boss.slash("manage void", duel=2)), "Yes, void it")
    assert await rated(world) == [] and "→" not in world.result.content
