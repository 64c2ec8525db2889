"""Mistyped settings, options and packs: each command gives its result, or says where the mistake is."""

import os
from pathlib import Path

import pytest

from bot import app
from bot.engine.cards import card_tables
from bot.engine.packs import StoredPack
from bot.settings import Settings, SettingsError, environment

TOKEN = "MTIzNDU2Nzg5.not-a-real-token.but-as-long-as-one-of-those-would-be"
LONG = "9" * 5000
NEED_THE_DATABASE = [["run"], ["doctor"], ["playground", "--no-browser"], ["backup"], ["restore", "a.db"], []]
NEED_THE_PACKS = [["run"], ["doctor"], ["playground", "--no-browser"], ["sim"], ["balance"], ["meta"]]
NEED_THE_PACKS += [["deck", "check", "-"]] + [["cards", action] for action in ("list", "check", "sheet")]


@pytest.fixture(autouse=True)
def plain_host(monkeypatch):
    async def never(*_):
        pytest.fail("it went on to connect")

    for name in [name for name in os.environ if name.startswith(("DUELHALL", "DISCORD"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", "/home/ana")
    monkeypatch.setattr(app, "_connect", never)
    monkeypatch.setattr(app.logs, "start", lambda token: None)
    monkeypatch.setattr("bot.playground._open", never)
    monkeypatch.setattr("bot.terminal.checks.connection.check", lambda environ: iter(()))
    monkeypatch.setattr("bot.terminal.checks.cards._drawing", lambda edition, own: ("ok", edition.game.title))


def save_env(text):
    Path(".env").write_text(text, newline="")
    Path(".env").chmod(0o600)


@pytest.fixture
def refusal(duelhall):
    def call(*command):
        status, out, err = duelhall(*command)
        said = "\n".join(line for line in out.splitlines() if line.startswith("problem")) + err
        assert status in (1, 2) and TOKEN not in out + err, said
        return said

    return call


@pytest.mark.parametrize(
    ("line", "database"),
    [
        (r"DUELHALL_DB=C:\new\bot.db", r"C:\new\bot.db"),
        (r"DUELHALL_DB='C:\new\bot.db'", r"C:\new\bot.db"),
        (r'DUELHALL_DB="C:\\new\\bot.db"', r"C:\new\bot.db"),
        (r'DUELHALL_DB="D:\games\hall.db"', r"D:\games\hall.db"),
        (r"DUELHALL_DB=\\nas\share\bot.db", r"\\nas\share\bot.db"),
        ('export DUELHALL_DB = "my hall.db"  # here\r', "my hall.db"),
        ("DUELHALL_DB=${HOME}/x.db", "/home/ana/x.db"),
        ("DATA=/srv\nDUELHALL_DB=${DATA}/x.db", "/srv/x.db"),
        ("DUELHALL_DB=${NO_SUCH:-/srv}/x.db", "/srv/x.db"),
        ("DUELHALL_DB=cash$box/50%.db", "cash$box/50%.db"),
        ("DUELHALL_DB=~/x.db", "/home/ana/x.db"),
        ('DUELHALL_DB="a\\tb"\nDUELHALL_DB=x.db', "x.db"),
        ('KEY="two\nlines\\n${NO_SUCH}"\nDISCORD_TOKEN\nDUELHALL_DB=x.db', "x.db"),
    ],
)
def test_a_line_that_means_what_it_says_is_taken(line, database):
    save_env(f"{line}\n")
    assert Settings.read(environment()).database == Path(database)


BAD_LINES = [
    (r'NAME="C:\new\bot.db"', ".env line 3: NAME is in quotes"),
    (r'NAME="\temp"', ".env line 3: NAME is in quotes"),
    (r"NAME='\\nas\share\bot.db'", ".env line 3: NAME is in quotes"),
    ('NAME="x.db\nOTHER="', ".env line 3: NAME runs on into the next line"),
    ('NAME="x.db', ".env line 3, with NAME, cannot be read"),
    ("NAME x.db", ".env line 3, with NAME, cannot be read"),
    ("NAME:x.db", ".env line 3, with NAME, cannot be read"),
    ("set NAME=x.db", ".env line 3, with NAME, cannot be read"),
    ("NAME=${NO_SUCH}/x.db", ".env line 3: NAME uses ${NO_SUCH}, which is not set"),
    ("NAME=$HOME/x.db", "Write ${HOME}."),
    (r"NAME=%HOME%\x.db", "Write ${HOME}."),
    ("NAME=x\0.db", ".env line 3 holds a NUL byte"),
    ("NAME=~nosuch/x.db", "NAME begins with the home folder of an unknown user"),
    (f"NAME={LONG}", "NAME is too long for a path"),
    (f"NAME={TOKEN}", "NAME holds the bot's token"),
]


@pytest.mark.parametrize(("line", "says"), BAD_LINES, ids=[line[:24] for line, _ in BAD_LINES])
@pytest.mark.parametrize(("name", "commands"), [("DUELHALL_DB", NEED_THE_DATABASE), ("DUELHALL_PACKS", NEED_THE_PACKS)])
def test_a_spoiled_path_stops_each_command_that_needs_it(refusal, monkeypatch, name, commands, line, says):
    monkeypatch.setattr("bot.terminal.checks.cards.check", lambda environ: iter(()))
    save_env(f"DISCORD_TOKEN={TOKEN}\n\n{line.replace('NAME', name)}\n")
    for command in commands:
        assert says.replace("NAME", name) in refusal(*command), command
    assert os.listdir() == [".env"]  # noqa: PTH208


def test_a_spoiled_setting_stops_no_command_that_does_without_it_or_overrides_it(duelhall, monkeypatch):
    save_env('DUELHALL_DB="C:\\new\\bot.db"\n')
    assert duelhall("cards", "list")[0] == 0
    assert "Skipped until DUELHALL_DB is put right" in duelhall("doctor")[1]
    monkeypatch.setenv("DUELHALL_DB", "x.db")
    assert environment()["DUELHALL_DB"] == "x.db"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        (f'DISCORD_TOKEN="{TOKEN}', ".env line 1, with DISCORD_TOKEN, cannot be read"),
        (f"DISCORD_TOKEN: {TOKEN}", ".env line 1, with DISCORD_TOKEN, cannot be read"),
        (f"DISCORD_TOKEN=x${{{TOKEN}}}", "which is not set"),
        (f"DUELHALL_SHARDS={TOKEN}", f"DUELHALL_SHARDS is {len(TOKEN)} characters long"),
        (f"DUELHALL_EDIT_DELAY={TOKEN}", f"DUELHALL_EDIT_DELAY is {len(TOKEN)} characters long"),
        (f"DUELHALL_SHARDS={LONG}", "DUELHALL_SHARDS is 5,000 characters long. Set it to a whole number from 1 to"),
        (f"DUELHALL_EDIT_DELAY={LONG}", "DUELHALL_EDIT_DELAY is 5,000 characters long"),
        ("DUELHALL_PAINTERS=99999999999", "from 0 to 256"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_value_is_named_and_a_token_is_not_shown(refusal, line, says):
    save_env(line)
    assert says in refusal("run") and says in refusal("doctor")


@pytest.mark.parametrize(
    ("value", "says"),
    [("a\0b", "control character"), ("C:\new\bot.db", "control character"), ("\ud800", "locale")],
    ids=["NUL", "escapes", "unencodable"],
)
def test_a_path_that_no_file_can_have_is_refused_from_the_environment_too(value, says):
    with pytest.raises(SettingsError, match=f"DUELHALL_DB .*{says}"):
        app.create_bot({"DUELHALL_DB": value})


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("my own notes", ".env line 2 cannot be read, and is ignored"),
        (TOKEN, ".env line 2 cannot be read, and is ignored"),
        ("DUELHALL_PACKS=${NO_SUCH}", ".env line 2: DUELHALL_PACKS uses ${NO_SUCH}, which is not set"),
        ("DUELHALL_PACK=packs", "Did you mean DUELHALL_PACKS?"),
        ("DUELHAL_DB=x.db", "Did you mean DUELHALL_DB?"),
        (f"discord_token={TOKEN}", "Did you mean DISCORD_TOKEN?"),
    ],
    ids=lambda text: text[:24],
)
def test_what_is_ignored_is_told_by_every_command(duelhall, line, says):
    save_env(f"# mine\n{line}\nDUELHALL_SHARDS=2")
    status, _, err = duelhall("cards", "list")
    assert status == 0 and err.count(says) == 1 and TOKEN not in err and environment()["DUELHALL_SHARDS"] == "2"
    assert says in duelhall("run")[2]
    status, out, err = duelhall("doctor")
    (told,) = (line for line in out.splitlines() if "settings" in line.split()[:2])
    assert status == 0 and told.startswith("warning") and says in told and not err and TOKEN not in out


def test_a_folder_named_env_is_no_file_of_settings():
    Path(".env").mkdir()
    assert Settings.read(environment()) == Settings()


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("run --packs ~nosuch/x", "--packs begins with the home folder"),
        ("cards list --packs LONG", "--packs is too long"),
        ("sim --seed LONG", "--seed"),
        ("sim --duels LONG", "--duels"),
        ("playground --port LONG", "--port"),
        ("sim --game faith --option round_limit=LONG", "round_limit takes a whole number"),
        ("sim --decks LONG,LONG", "too long"),
        ("balance LONG", "too long"),
        ("balance --out LONG/a.png", "too long"),
        ("deck check LONG", "too long"),
        ("restore LONG", "too long"),
    ],
)
def test_a_bad_option_is_named(refusal, command, says):
    assert says in refusal(*command.replace("LONG", LONG).split())


CARD = '[ruth]\nname = "Ruth"\nnumber = 90\ntype = "hero"\nicon = "shield"\nstats = [1, 2]\n'
OVERFLOWS = {
    "2,000 arrays": (f"cost = {'[' * 2000}{']' * 2000}", "line 8: brackets or dotted names are nested more than 32"),
    "2,000 tables": (f"cost = {'{a = ' * 2000}1{'}' * 2000}", "line 8: brackets or dotted names are nested"),
    "100 arrays": (f"cost = {'[' * 100}{']' * 100}", "field 'ruth.cost': brackets or dotted names are nested"),
    "2,000 dots": (f"cost{'.a' * 2000} = 1", "line 8: brackets or dotted names are nested"),
    "5,000 digits": (f"cost = {LONG}", "line 8: a number has more than 18 digits"),
    "5,000 hex digits": (f"cost = 0x{LONG}", "field 'ruth.cost': a number has more than 18 digits"),
    "30 digits": (f"cost = -{LONG[:30]}", "field 'ruth.cost': a number has more than 18 digits"),
}


@pytest.mark.parametrize("file", ["mine.toml", "rules.toml", "pack.toml"])
@pytest.mark.parametrize(("line", "says"), OVERFLOWS.values(), ids=OVERFLOWS)
def test_toml_past_the_limits_names_its_file_and_place(refusal, packs, file, line, says):
    folder = packs({f"faith/{file}": f"{CARD}\n{line}\n\n[other]\n"})
    save_env(f"DISCORD_TOKEN={TOKEN}")
    for command in (["run"], ["cards", "check", "--game", "faith"], ["sim", "--game", "faith"]):
        assert f"{folder / 'faith' / file}: {says}" in refusal(*command, "--packs", folder)


def test_a_stored_pack_is_not_held_to_the_limits():
    pack = StoredPack("faith", {"old.toml": f"[ruth]\nnumber = {10**20}"})
    assert card_tables(pack) == ({"old.toml": {"ruth": {"number": 10**20}}}, {})
