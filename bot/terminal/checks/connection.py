"""Checking the token, and the application's settings at Discord."""

import asyncio
import math
from collections.abc import Mapping

from bot.chat.api.account import ACTIVITIES_ON, PORTAL, WRONG_TOKEN, Account, TokenRefused, Unreachable, look_up
from bot.terminal.checks import settings
from bot.terminal.checks.findings import Findings, Level
from bot.text import counted

SERVERS_TO_A_SHARD = 2500
UNVERIFIED_SERVERS, NEARLY_FULL = 100, 75


def check(environ: Mapping[str, str]) -> Findings:
    if not (token := environ.get("DISCORD_TOKEN", "").strip()):
        yield Level.NOTE, "Skipped, as DISCORD_TOKEN is not set. Only the playground runs without it."
        return
    try:
        account = asyncio.run(look_up(token))
    except TokenRefused:
        yield Level.PROBLEM, WRONG_TOKEN
    except Unreachable as error:
        yield Level.PROBLEM, str(error)
    else:
        chosen = settings.usable(environ, "DUELHALL_SHARDS")
        yield from judge(account, chosen.shards if chosen else None)


def judge(account: Account, shards: int | None) -> Findings:
    """`shards` is None if that setting is wrong."""
    yield Level.OK, f"The token belongs to {account.name}."
    if account.needs_code_grant:
        yield Level.WARNING, f"No invite link works. Turn off Requires OAuth2 Code Grant on the Bot page at {PORTAL}."
    else:
        yield Level.OK, f"Invite link: {account.invite_link}"
    if account.endpoint:
        advice = f"Clear Interactions Endpoint URL under General Information at {PORTAL}."
        yield Level.PROBLEM, f"Commands and clicks go to {account.endpoint}, not to the bot. {advice}"
    else:
        yield Level.OK, "No interactions endpoint takes the clicks."
    if account.has_entry_point:
        yield Level.WARNING, f"The bot cannot change its slash commands. {ACTIVITIES_ON}"
    if not account.verified and NEARLY_FULL <= account.servers <= UNVERIFIED_SERVERS:
        limit = f"The bot is in {account.servers} servers, and an unverified one stops at {UNVERIFIED_SERVERS}."
        yield Level.WARNING, f"{limit} Have the application verified at {PORTAL}."
    yield _shards(account, shards)
    yield _logins(account, shards or 1)


def _shards(account: Account, shards: int | None) -> tuple[Level, str]:
    recommended = f"Discord recommends {counted(account.recommended_shards, 'shard')}"
    advice = f"Set DUELHALL_SHARDS={account.recommended_shards}."
    if shards is None:
        return Level.NOTE, f"{recommended}."
    if account.servers > shards * SERVERS_TO_A_SHARD:
        return Level.PROBLEM, f"{account.servers} servers are too many for {counted(shards, 'shard')}. {advice}"
    if shards < account.recommended_shards:
        return Level.WARNING, f"{recommended}, and the bot uses {shards}. {advice}"
    return Level.OK, f"{recommended}, and the bot uses {shards}."


def _logins(account: Account, shards: int) -> tuple[Level, str]:
    left = f"{account.logins_left} of {account.logins_a_day} gateway logins are left today."
    if account.logins_left < shards:
        wait = counted(max(1, math.ceil(account.seconds_to_reset / 3600)), "hour")
        return Level.PROBLEM, f"{left} Keep the bot stopped for {wait}, or Discord resets the token."
    if account.logins_left < account.logins_a_day / 2:
        return Level.WARNING, f"{left} Look in the log for why the bot keeps starting or reconnecting."
    return Level.OK, left
