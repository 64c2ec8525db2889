"""When failures stop the clocks, and how often the gateway is logged in to. The real process has tests of its own."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.chat.api.gateway import LoginAllowance
from bot.chat.api.health import FRESH_FOR, Health
from bot.duels.outages import Outage
from bot.duels.time import DuelTime

PROBE = "GET", "/api/v10/oauth2/applications/@me"
CLICK = "POST", "/api/v10/interactions/1/token/callback"


def send(channel):
    return "POST", f"/api/v10/channels/{channel}/messages"


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def health(clock):
    return Health(lambda: clock.now)


def fail(health, request, times=2):
    for _ in range(times):
        health.note_failure(*request, "status 503")


def test_a_route_that_fails_again_is_failing_whatever_the_probe_says(health):
    fail(health, send(1), times=1)
    assert health.fault() is None
    fail(health, send(1), times=1)
    health.note_success(*PROBE)
    health.note_success(*CLICK)
    assert health.fault() == "new messages: status 503"


def test_a_channel_that_fails_while_others_work_stops_no_clock_again(health):
    fail(health, send(1))
    health.note_success(*send(2))
    fail(health, send(1))
    assert health.fault() is None
    fail(health, send(2))
    assert health.fault()


def test_a_route_that_nobody_tries_any_more_drops_out(health, clock):
    fail(health, CLICK)
    clock.now += FRESH_FOR
    assert health.fault() is None
    fail(health, CLICK, times=1)
    assert health.fault() is None


def test_when_one_route_mends_the_others_must_fail_anew(health):
    fail(health, CLICK)
    fail(health, send(1))
    health.note_success(*send(1))
    assert health.fault() is None
    fail(health, CLICK)
    assert health.fault() == "answers to clicks: status 503"


@pytest.mark.parametrize(("quiet_for", "given_back"), [(100, 100), (36_000, 180)])
async def test_the_time_since_the_last_success_is_given_back_up_to_a_live_turn(health, clock, quiet_for, given_back):
    time = DuelTime(lambda: clock.now, None)
    outage = Outage("Discord", time, lambda: asyncio.sleep(0), lambda: asyncio.sleep(0))
    clock.now += quiet_for
    fail(health, send(1))
    health.note_success(*PROBE)
    outage.doubt(health)
    outage.begin("status 503")
    await outage.close()
    assert time.stopped and time.now() == quiet_for - given_back


@pytest.mark.parametrize("shards", [1, 16])
def test_sessions_that_end_at_once_all_day_stay_far_from_1000_logins(clock, shards):
    allowance, moments = LoginAllowance(shards, lambda: clock.now), []
    while clock.now < 24 * 60 * 60:
        allowance.spend()
        moments.append(clock.now)
        clock.now += allowance.wait()
    assert sum(moment < 1 for moment in moments) == 2 * shards + 5 and len(moments) <= 540
