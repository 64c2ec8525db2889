"""`kill -9` while rounds are being paired."""

import asyncio
from functools import partial

from tests.process.crashing import at_request
from tests.process.crowd import meanwhile
from tests.process.night import Night, get_ready
from tests.process.running import PATIENCE, until

PLAYERS, MATCHES = 10, 5


def moments(rig, night):
    async def once_it_is_paired():
        (paired,) = rig.audit.rows("SELECT round FROM tournaments")
        await until(lambda: rig.audit.rows("SELECT round FROM tournaments") != [paired])
        rig.bot.process.kill()

    async def a_little_later():
        await until(night.waiting)
        await asyncio.sleep(0.02)
        rig.bot.process.kill()

    async def when_a_prompt_is_sent():
        struck = asyncio.Event()

        def kill(message):
            if "pressed **Ready**" in message.content and not struck.is_set():
                rig.bot.process.kill()
                struck.set()

        rig.discord.on_message.append(kill)
        await struck.wait()

    announcing = f"/channels/{night.hall.channel.id}/messages"
    return [
        partial(at_request, rig, "POST", "/channels/*/threads", carried_out=True),
        partial(at_request, rig, "GET", "/guilds/*/members/*", carried_out=False),
        once_it_is_paired,
        partial(at_request, rig, "POST", "/channels/*/threads", carried_out=False),
        when_a_prompt_is_sent,
        partial(at_request, rig, "POST", announcing, carried_out=True),
        a_little_later,
        partial(at_request, rig, "POST", announcing, carried_out=True),  # the champion
    ]


async def test_no_round_is_paired_twice_stuck_or_announced_twice(rig):
    night = Night(rig.crowd, PLAYERS)
    kills = moments(rig, night)
    rounds = len(kills) - 1
    await night.sign_up(game="orbs", rounds=rounds, pace="slow")
    tables = []

    def is_idle():
        return rig.audit.delivered() and not rig.audit.rows("SELECT 1 FROM jobs WHERE due = 0")

    async def finish_the_round():
        if not tables:
            await night.host.slash("tournament start").waited()
        for table in tables:
            await table.surrender(table.people[0])

    for number, kill in enumerate(kills, 1):
        async with meanwhile(finish_the_round()):
            await asyncio.wait_for(kill(), PATIENCE)
        await rig.restart()
        if number > rounds:
            break
        await until(lambda: len(night.waiting()) == MATCHES and is_idle())
        tables = night.waiting()
        assert {person for table in tables for person in table.people} == set(night.players.values())
        assert all(len(table.all_with("Ready")) == 1 for table in tables)
        assert len(night.threads) == rig.audit.value("SELECT count(*) FROM matches") == MATCHES * number
        assert len(night.announced(f"**Round {number} of {rounds}**")) == 1
        for table in tables:
            await get_ready(table)
        await until(is_idle)
        rig.check()

    await until(is_idle)
    assert len(night.announced("wins Cup")) == 1 and len(night.announced("⚔️")) == rounds
