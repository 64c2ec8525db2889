import asyncio
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import discord
import pytest

from bot import app
from bot.chat.client import Duelhall
from bot.settings import Settings, SettingsError, environment


def test_create_bot_needs_no_token_and_touches_no_file(tmp_path):
    bot = app.create_bot({"DUELHALL_DB": str(tmp_path / "a.db"), "DUELHALL_SHARDS": "3"})
    assert isinstance(bot, discord.AutoShardedClient) and bot.shard_count == 3
    assert bot.intents == discord.Intents(guilds=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DUELHALL_SHARDS", "0"),
        ("DUELHALL_SHARDS", "x"),
        ("DUELHALL_EDIT_DELAY", "-1"),
        ("DUELHALL_EDIT_DELAY", "nan"),
        ("DUELHALL_PAINTERS", "-1"),
        ("DUELHALL_TEST_SEED", "x"),
        ("DUELHALL_TEST_SPEED", "0"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SettingsError, match=f"{name} is '{value}'. Set it to"):
        Settings.read({name: value})


def test_the_environment_wins_over_the_env_file_unless_it_is_empty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN='saved'\r\nDUELHALL_SHARDS=2\r\n")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("DUELHALL_SHARDS", "4")
    settings = Settings.read(environment())
    assert (settings.token, settings.shards) == ("saved", 4)
    assert "saved" not in repr(settings)


def test_run_explains_a_missing_token_in_one_line(capsys):
    assert app.run({}) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "DISCORD_TOKEN is not set" in line


def test_run_explains_a_wrong_token_in_one_line(capsys, monkeypatch):
    async def refuse(self, token):
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", refuse)
    assert app.run({"DISCORD_TOKEN": "secret"}) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "refused DISCORD_TOKEN" in line and "secret" not in line


def test_run_prints_the_invite_link(capsys, monkeypatch):
    async def login(self, token):
        self._connection.application_id = 42

    monkeypatch.setattr(Duelhall, "login", login)
    monkeypatch.setattr(Duelhall, "connect", lambda self: asyncio.sleep(0))
    assert app.run({"DISCORD_TOKEN": "secret"}) == 0
    assert "client_id=42&scope=bot+applications.commands&permissions=309237763072" in capsys.readouterr().out


def test_the_playground_serves_a_page_and_leaves_the_real_database_alone(tmp_path):
    command = [sys.executable, "-c", "from bot.cli import main; main(['playground', '--no-browser'])"]
    environ = {"DUELHALL_DB": str(tmp_path / "real.db"), "PYTHONPATH": str(Path(__file__).parents[1])}
    with subprocess.Popen(command, cwd=tmp_path, env=environ, stdout=subprocess.PIPE, text=True) as playground:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", playground.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, timeout=10) as page:
                assert b"<html" in page.read()
        finally:
            playground.send_signal(2)
    assert list(tmp_path.iterdir()) == []
