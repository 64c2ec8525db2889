"""What Discord may answer at the login, at the gateway and to the list of commands."""

import asyncio
import itertools
import math

import pytest

from tests.process.gateway import INVALID_SESSION, RECONNECT
from tests.process.rig import open_rig
from tests.process.running import until
from tests.process.standin import TOKEN, error, hang, too_many

COMMANDS = "/applications/*/commands"


def gaps(moments):
    return [later - earlier for earlier, later in itertools.pairwise(moments)]


def lines_with(words, log):
    return [line for line in log.splitlines() if words in line]


async def with_changed_commands(rig):
    """A table with a running duel, and the bot stopped as for an upgrade."""
    await rig.bot.start()
    table = await rig.duel(pace="slow")
    await rig.bot.kill()
    with rig.audit.database(writing=True) as db:
        db.execute("UPDATE meta SET value = 'older' WHERE key LIKE 'commands of %'")
    rig.bot.log = ""
    return table


async def test_a_first_connection_is_tried_until_hello_comes_and_spends_one_login(tmp_path):
    async with open_rig(tmp_path) as rig:
        gateway = rig.discord.gateway
        gateway.greetings += [RECONNECT, 502, 4000]
        await rig.bot.start()
        await rig.duel(moves=1)
        assert gateway.logins == 1
        assert all(gap >= least for gap, least in zip(gaps(gateway.attempts), (1, 2, 4), strict=True))


@pytest.mark.parametrize(
    ("greetings", "logins", "resumes"),
    [([RECONNECT, RECONNECT], 1, 1), ([503, RECONNECT], 2, 0), ([INVALID_SESSION, RECONNECT], 2, 0)],
    ids=["on a resume", "on a new login", "after the session ended"],
)
async def test_a_reconnect_before_hello_only_delays(rig, greetings, logins, resumes):
    table, gateway = await rig.duel(pace="slow"), rig.discord.gateway
    gateway.greetings += greetings
    await gateway.drop()
    await until(lambda: len(gateway.attempts) == 4 and gateway.connected)
    await table.play(2)
    assert (gateway.logins, gateway.resumes) == (logins, resumes)
    assert min(gaps(gateway.attempts[1:])) >= 1


async def test_each_shard_comes_back_by_itself(tmp_path):
    async with open_rig(tmp_path, DUELHALL_SHARDS="2") as rig:
        gateway = rig.discord.gateway
        await rig.bot.start()
        await rig.bot.ready()
        table = await rig.duel(pace="slow")
        gateway.greetings += [RECONNECT, RECONNECT]
        await gateway.drop()
        await until(lambda: rig.bot.log.count("the clocks run") == 2)
        await table.play(2)
        assert (gateway.logins, gateway.resumes) == (2, 2)


async def test_sigterm_is_heeded_while_the_gateway_is_away(rig):
    gateway = rig.discord.gateway
    gateway.open.clear()
    await gateway.drop()
    await asyncio.sleep(2)
    assert await rig.bot.stop() == 0 and rig.bot.log.endswith("stopped\n")


@pytest.mark.parametrize(("code", "advice"), [(4010, "Set DUELHALL_SHARDS"), (4013, "Upgrade"), (4014, "Upgrade")])
async def test_a_close_that_is_final_says_what_to_do(rig, code, advice):
    await rig.discord.gateway.drop(code=code)
    assert await rig.bot.ended() == 1 and advice in rig.bot.log.splitlines()[-1]


@pytest.mark.parametrize(
    ("route", "strike", "said"),
    [
        ("/users/@me", too_many(3600), "limiting this bot's requests (HTTP 429). Try again in 60 minutes."),
        ("/users/@me", error(429), "blocked this machine's address"),
        ("/users/@me", error(403, 40333), "refused the login (HTTP 403, code 40333)"),
        ("*/applications/@me", error(503), "The trouble is on its side"),
        ("*/applications/@me", error(401), "refused DISCORD_TOKEN"),
    ],
    ids=["long 429", "ban", "403", "503", "401"],
)
async def test_a_failed_login_is_explained_alike_by_run_and_doctor(tmp_path, route, strike, said):
    async with open_rig(tmp_path) as rig:
        rig.discord.inject("GET", route, strike, math.inf)
        for status, output in await asyncio.gather(rig.bot.command("run"), rig.bot.command("doctor")):
            assert status == 1 and len(lines_with(said, output)) == 1, output
            assert "Traceback" not in output and "Check the network" not in output and TOKEN not in output


@pytest.mark.parametrize(
    ("strike", "said"),
    [(too_many(600), "limits how often they change"), (error(503), "status 503"), (hang, "TimeoutError")],
    ids=["long 429", "503", "hung"],
)
async def test_duels_go_on_while_the_commands_cannot_be_registered_and_they_follow_later(tmp_path, strike, said):
    async with open_rig(tmp_path) as rig:
        table = await with_changed_commands(rig)
        rig.discord.inject("PUT", COMMANDS, strike, math.inf)
        await rig.bot.start(DUELHALL_TEST_SPEED="60")
        await table.play(2)
        person = table.people[0]
        await person.told(person.slash("help"))
        (first, *_) = await until(lambda: lines_with("slash commands stay as they were", rig.bot.log))
        assert said in first and "it tries again in" in first
        rig.discord.heal()
        await until(lambda: "the slash commands are registered" in rig.bot.log)
        if "limits" in said:
            assert min(gaps([it.at for it in rig.discord.requests if it.method == "PUT"][1:])) >= 600 / 60


async def test_activities_are_named_as_what_keeps_the_old_commands(tmp_path):
    async with open_rig(tmp_path) as rig:
        rig.expected_errors = ("Turn off Activities",)
        table = await with_changed_commands(rig)
        rig.discord.activities = True
        await rig.bot.start()
        await table.play(2)
        assert len(rig.bot.errors) == 1 and "network" not in rig.bot.log
        status, output = await rig.bot.command("doctor")
        assert status == 0 and lines_with("Turn off Activities", output)[0].startswith("warning")


async def test_an_entry_point_is_no_reason_to_register_unchanged_commands_again(rig):
    rig.discord.activities = True
    await rig.restart()
    assert [request.status for request in rig.discord.requests if request.method == "PUT"] == [200]
