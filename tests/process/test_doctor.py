"""`duelhall doctor` with a token, against the stand-in."""

import asyncio

import pytest

from tests.process.rig import open_rig
from tests.process.standin import TOKEN, answer, error

OWNER = {"id": "1", "username": "owner", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "Hall", "description": "", "icon": None, "owner": OWNER, "verify_key": ""}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False}
VERIFIED = 1 << 16


def problems(output):
    return [line for line in output.splitlines() if line.startswith("problem")]


async def test_the_doctor_beside_a_running_bot_finds_all_well_and_disturbs_nothing(rig):
    table = await rig.duel(moves=1)
    logins = rig.discord.gateway.logins
    (status, output), _ = await asyncio.gather(rig.bot.command("doctor"), table.play(2))
    assert status == 0 and TOKEN not in output, output
    for fact in (
        "A bot is using it.",
        "1 running duel and",
        f"The token belongs to {rig.discord.backend.bot_user.name}",
        rig.bot.log.partition("Invite the bot to a server: ")[2].split()[0],
        "Discord recommends 1 shard, and the bot uses 1.",
        f"{1000 - logins} of 1000 gateway logins",
    ):
        assert fact in output
    assert rig.discord.gateway.logins == logins
    await table.play(1)


async def test_a_wrong_token_is_a_problem_and_is_never_shown(tmp_path):
    async with open_rig(tmp_path) as rig:
        wrong = "a-wrong.but-secret.token"
        status, output = await rig.bot.command("doctor", DISCORD_TOKEN=wrong, DUELHALL_SHARDS=wrong)
        misplaced, refused = problems(output)
        assert status == 1 and "DUELHALL_SHARDS" in misplaced and "Discord refused DISCORD_TOKEN" in refused
        assert wrong not in output and "Traceback" not in output
        assert [request.status for request in rig.discord.requests] == [401] and not list(tmp_path.iterdir())


async def test_an_endpoint_that_takes_the_clicks_and_spent_logins_are_problems(tmp_path):
    async with open_rig(tmp_path) as rig:
        limit = {"total": 1000, "remaining": 0, "reset_after": 3 * 3_600_000, "max_concurrency": 1}

        async def with_endpoint():
            return answer(200, {**APPLICATION, "interactions_endpoint_url": "https://example.invalid/clicks"})

        async def spent():
            return answer(200, {"url": rig.discord.gateway.url, "shards": 2, "session_start_limit": limit})

        rig.discord.inject("GET", "*/applications/@me", with_endpoint)
        rig.discord.inject("GET", "/gateway/bot", spent)
        status, output = await rig.bot.command("doctor")
        endpoint, logins = problems(output)
        assert status == 1 and "example.invalid/clicks" in endpoint and "stopped for 3 hours" in logins
        assert "Set DUELHALL_SHARDS=2." in output and {request.method for request in rig.discord.requests} == {"GET"}


@pytest.mark.parametrize(
    ("servers", "flags", "warned"), [(74, 0, False), (75, 0, True), (100, 0, True), (100, VERIFIED, False)]
)
async def test_an_unverified_bot_is_warned_near_100_servers(tmp_path, servers, flags, warned):
    async with open_rig(tmp_path) as rig:
        user = {"id": "1", "username": "Hall", "discriminator": "0", "avatar": None, "public_flags": flags}

        async def in_servers():
            return answer(200, {**APPLICATION, "approximate_guild_count": servers})

        async def itself():
            return answer(200, user)

        rig.discord.inject("GET", "*/applications/@me", in_servers)
        rig.discord.inject("GET", "/users/@me", itself)
        status, output = await rig.bot.command("doctor")
        assert status == 0 and (f"in {servers} servers, and an unverified one stops at 100" in output) is warned


async def test_a_discord_that_fails_is_told_apart_from_a_wrong_token(tmp_path):
    async with open_rig(tmp_path) as rig:
        rig.discord.inject("GET", "/users/@me", error(503))
        status, output = await rig.bot.command("doctor")
        assert status == 1 and "cannot be reached (HTTP 503)" in problems(output)[0] and "Traceback" not in output
