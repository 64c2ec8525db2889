"""Whenever people cannot play, the clocks stand still."""

import asyncio
import math
import resource
import signal

import pytest

from bot.duels.history import Cause
from bot.store.database import side_file
from tests.process.crowd import words
from tests.process.long_outage import TROUBLES, sit_out
from tests.process.rig import open_rig
from tests.process.running import until
from tests.process.standin import error

SPEED = 120
TURN = 180 / SPEED
"""Seconds."""


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path, DUELHALL_TEST_SPEED=str(SPEED)) as opened:
        await opened.bot.start()
        await opened.bot.ready()
        yield opened


def missed(rig):
    return sum(entry.cause is Cause.CLOCK for entry in rig.audit.history(rig.audit.value("SELECT max(id) FROM duels")))


async def clocks_wait_for(rig, recovery):
    await asyncio.sleep(0.3)  # for a deadline that was already being kept
    before = missed(rig)
    await asyncio.sleep(1.5 * TURN)
    assert missed(rig) == before
    recovery()
    await until(lambda: missed(rig) > before)


async def test_a_full_disk_says_not_saved_and_stops_the_clocks(rig):
    rig.expected_errors = ("the database is failing",)
    table = await rig.duel(pace="slow")
    await rig.duel(game="orbs")
    person, pid, unlimited = table.asked(), rig.bot.process.pid, resource.RLIM_INFINITY
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (side_file(rig.bot.database, "-wal").stat().st_size, unlimited))
    assert "not saved" in words(await person.told(person.step()))
    assert person.is_asked and "Your move" in words(await person.told(person.slash("hand")))
    await clocks_wait_for(rig, lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited)))
    assert len(rig.audit.history(1)) == 1
    await table.play(3)


@pytest.mark.parametrize("status", [503, 429], ids=["down", "banned"])
async def test_the_clocks_stop_while_discord_answers_nothing_but_errors(rig, status):
    rig.expected_errors = ("Discord is failing",)
    await rig.warm_up()
    await rig.duel(game="orbs")
    rig.discord.inject("*", "*", error(status), math.inf)
    await until(lambda: "Discord is failing" in rig.bot.log)
    await clocks_wait_for(rig, rig.discord.heal)
    await rig.settled()


@pytest.mark.parametrize("resumable", [True, False], ids=["resumed", "logged in anew"])
async def test_the_clocks_stop_while_the_gateway_is_away(rig, resumable):
    table, gateway = await rig.duel(pace="slow"), rig.discord.gateway
    await rig.duel(game="orbs")
    gateway.open.clear()
    await gateway.drop(resumable=resumable)
    await clocks_wait_for(rig, gateway.open.set)
    assert (gateway.logins, gateway.resumes) == ((1, 1) if resumable else (2, 0))
    await table.play(3)


async def test_time_in_which_the_machine_was_paused_is_given_back(tmp_path):
    async with open_rig(tmp_path, DUELHALL_TEST_SPEED="60") as rig:
        await rig.bot.start()
        await rig.warm_up()
        await rig.bot.ready()
        await rig.duel()
        rig.bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(2 * 180 / 60 + 3)
        rig.bot.process.send_signal(signal.SIGCONT)
        await until(lambda: "the clocks go back" in rig.bot.log)
        await asyncio.sleep(0.5)
        assert not missed(rig)


async def test_a_player_who_has_gone_forfeits_and_the_channel_is_told_why(rig):
    await rig.warm_up()
    table = await rig.duel(game="orbs")
    gone = await until(table.asked)
    rig.discord.backend.remove_member(table.channel.guild_id, gone.id)
    rig.discord.inject("*", f"/channels/{gone.panel.channel_id}/*", error(403, 50278), math.inf)
    while not (result := table.with_button("Rematch")):
        if (staying := table.other(gone)).is_asked:
            staying.step()
        await asyncio.sleep(0.05)
    assert f"{rig.discord.backend.users[gone.id].name} missed 3 turns in a row" in result.content


@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
async def test_twenty_minutes_of_503_cost_no_duel_no_turn_and_no_time(tmp_path, trouble):
    outcome = await sit_out(tmp_path, trouble, speed=20, duels=3)
    assert (outcome.ended, outcome.missed, outcome.finished) == (0, 0, 3)
    if trouble.is_total:
        assert outcome.clock_seconds < 180 / 20 / 2, "the time until the first warning was lost"
