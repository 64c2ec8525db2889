"""Ending a duel early: a draw by agreement, Abort, and what a surrender costs."""

import pytest

from bot.games import registry
from bot.store import privacy
from tests.chat.people import answer, labels, told, words

DAY = 24 * 3600


async def offer(player):
    await player.open("Options", "Offer draw")


async def end_turns(world, count):
    await world.play_quickly(until_turn=world.latest().record.turn + count)


@pytest.mark.parametrize("game", registry.KEYS)
async def test_an_accepted_offer_is_a_rated_draw(world, game):
    await world.start(game=game)
    await end_turns(world, 3)
    await offer(world.ann)
    assert "You have offered a draw" in words(world.ann.panel) and "ann offers a draw" in words(world.bob.panel)
    await world.restart()
    await world.bob.open("Accept the draw")
    assert "agreed to a draw" in world.result.content and "1000 → **1000**" in world.result.content
    assert all("agreed to a draw" in words(player.panel) for player in (world.ann, world.bob))
    replay = answer(await world.cy.click(world.result, "Replay"))
    await world.cy.click(replay, "End")
    assert "agreed to a draw" in words(world.cy.sees[-1])


async def test_an_offer_cannot_be_spammed(world):
    await world.first_turn(game="orbs")
    for _ in range(3):
        messages = [message.id for message in world.bob.dms + world.public()]
        options = await world.ann.open("Options")
        await world.ann.click(options, "Offer draw")
        assert [message.id for message in world.bob.dms + world.public()] == messages, "it notifies nobody"
        await world.bob.open("Decline")
        assert "a draw" not in words(world.ann.panel) + words(world.bob.panel)
        assert "offer" in told(await world.ann.click_as_it_was(options, "Offer draw"))
        assert "Offer draw" not in labels(await world.ann.open("Options"))
        await world.ann.open("Back")
        await end_turns(world, 4)
    assert "3 times in a duel" in told(await world.ann.click_as_it_was(options, "Offer draw"))
    assert "Offer draw" in labels(await world.bob.open("Options"))


async def test_an_offer_lapses_and_a_button_accepts_only_the_one_it_was_shown_for(world):
    await world.first_turn(game="orbs")
    await offer(world.ann)
    offered = world.bob.panel
    await end_turns(world, 1)
    assert "Accept the draw" in labels(world.bob.panel)
    await end_turns(world, 1)
    assert "Accept the draw" not in labels(world.bob.panel)
    assert "no longer stands" in told(await world.bob.click_as_it_was(offered, "Accept the draw"))
    await end_turns(world, 2)
    await offer(world.ann)
    assert "no longer stands" in told(await world.bob.click_as_it_was(offered, "Accept the draw"))
    assert "no longer stands" in told(await world.ann.send_click(world.ann.panel, "draw-accept:1:0:2"))
    assert world.result is None


async def test_offers_that_cross_are_a_draw(world):
    await world.start()
    await offer(world.ann)
    await offer(world.bob)
    assert "agreed to a draw" in world.result.content


async def test_abort_ends_a_duel_unrated_until_both_have_moved_in_their_first_turn(world):
    await world.start(game="orbs")
    await end_turns(world, 2)
    await world.bob.open("Options", "Abort", "Yes, abort")
    assert "bob aborted the duel" in world.result.content and "Not rated" in world.result.content
    await world.start(game="orbs")
    await end_turns(world, 2)
    second = world.asked()
    question = await world.other(second).open("Options", "Abort")
    await second.move()
    assert "Abort" not in labels(await second.open("Options"))
    assert "too late" in told(await world.other(second).click_as_it_was(question, "Yes, abort"))
    assert not world.latest().over


async def test_letting_the_first_turn_run_out_does_not_keep_abort_open(world):
    await world.first_turn()
    await world.env.advance_time(2 * 181)
    assert "Abort" not in labels(await world.ann.open("Options"))


async def test_one_person_aborts_three_duels_a_day(world):
    for _ in range(3):
        await world.start()
        await world.ann.open("Options", "Abort", "Yes, abort")
    await world.restart()
    await world.start(pace="slow")
    question = await world.ann.open("Options", "Abort")
    assert "aborted 3 duels today" in told(await world.ann.click(question, "Yes, abort"))
    assert not (await world.services.referee.get(4)).over
    await world.bob.click(answer(await world.bob.click(world.board, "Surrender")), "Abort instead: not rated")
    assert "bob aborted" in world.result.content
    await world.env.advance_time(DAY)
    await world.start()
    assert "ann aborted" in words(await world.ann.open("Options", "Abort", "Yes, abort"))


async def test_the_surrender_question_foretells_the_rating(world):
    for _ in range(3):
        await world.start(game="orbs")
        await end_turns(world, 3)
        on_the_board = told(await world.ann.click(world.board, "Surrender"))
        cost = words(await world.ann.open("Options", "Surrender")).rpartition("your rating goes ")[2].rstrip(".")
        await world.ann.open("Yes, surrender")
        assert "(−" in cost and cost in on_the_board and f"ann {cost}" in world.result.content
    await world.start(game="orbs")
    assert "costs no rating" in told(await world.ann.click(world.board, "Surrender"))


async def test_a_casual_duel_or_a_practice_costs_nothing(world):
    await world.start(casual=True)
    assert "costs no rating. Not rated: it was a casual duel" in words(await world.ann.open("Options", "Surrender"))
    await world.cy.member.user.slash("practice")
    assert not {"Abort", "Offer draw"} & set(labels(await world.cy.open("Options")))
    assert "costs nothing" in words(await world.cy.open("Surrender"))


async def test_an_early_draw_moves_no_rating(world):
    await world.start(game="orbs")
    await world.surrender(world.ann)
    await world.start(world.ann, world.cy, game="orbs")
    await offer(world.ann)
    await world.cy.open("Accept the draw")
    assert "Not rated: it was agreed in the first 2 turns" in world.result.content and "→" not in world.result.content
    assert "early draw" in told(await world.ann.slash("history"))


async def test_an_offer_shows_on_an_open_tab(world):
    await world.first_turn(game="orbs")
    await world.bob.open("Options")
    await offer(world.ann)
    assert "agreed to a draw" in words(await world.bob.open("Accept the draw"))


async def test_a_surrender_that_was_said_to_be_free_is_refused_once_it_would_cost(world):
    for _ in range(3):
        await world.start(game="orbs")
        await world.surrender(world.bob)
    await world.env.advance_time(DAY - 60)  # the simulated day began at 00:00 UTC
    await world.start(game="orbs", pace="slow")
    # As a duel that was begun before schema 9, whose limit is counted at its end.
    await world.services.db.write(lambda db: db.execute("UPDATE duels SET terms = json_remove(terms, '$.over_limit')"))
    await world.restart()
    question = answer(await world.ann.click(world.board, "Surrender"))
    assert "costs no rating" in words(question)
    await world.env.advance_time(120)
    assert "would now cost rating" in told(await world.ann.click(question, "Yes, surrender"))
    assert not world.latest().over


async def test_the_export_says_who_aborted(world):
    await world.start()
    await world.ann.open("Options", "Abort", "Yes, abort")
    exports = [await world.services.db.read(privacy.export, player.id) for player in (world.ann, world.bob)]
    assert [(it["reason"], it["aborted_by_you"]) for data in exports for it in data["duels"]] == [
        ("aborted", 1),
        ("aborted", 0),
    ]
