"""The count of lost moves, which `load` reports: it sees one that is lost, and no other."""

import asyncio
import copy

from tests.process.crowd import BUTTON, TOO_LATE, decision_in, meanwhile, moves, words
from tests.process.running import until
from tests.process.standin import hang


def last_pick(panel):
    return next(move for move in moves(panel) if move["type"] == BUTTON and not move["label"].endswith("…"))


def lost(rig):
    rig.check()
    return rig.audit.lost()


async def test_a_move_that_was_taken_and_not_stored_counts(rig):
    person = (await rig.duel()).asked()
    rig.discord.inject("POST", "*/callback", hang, carried_out=True)
    await person.use(person.panel, last_pick(person.panel)).waited()
    await rig.bot.kill()
    assert lost(rig) == 1


async def test_a_click_that_came_after_the_bots_own_move_does_not(rig):
    await rig.restart(DUELHALL_TEST_SPEED="100")
    await rig.warm_up()
    person = await until((await rig.duel()).asked)
    old = copy.deepcopy(person.panel)
    await until(lambda: decision_in(person.panel) != decision_in(old))
    assert TOO_LATE in words(await person.told(person.use(old, last_pick(old))))
    await rig.bot.stop()
    assert lost(rig) == 0


async def test_a_crowd_that_rests_ends_the_moves_under_way_and_begins_none(rig):
    table = await rig.duel()
    rig.discord.latency = 0.2
    async with meanwhile(table.keep_playing()):
        await until(lambda: rig.crowd.moving)
        await rig.crowd.rest()
        clicks = len(rig.crowd.clicks)
        assert len(rig.crowd.shown_after) == 1
        await asyncio.sleep(0.5)
    assert len(rig.crowd.clicks) == clicks and lost(rig) == 0
