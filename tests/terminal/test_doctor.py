"""`duelhall doctor` without a token. tests/process/test_doctor.py has the connection."""

import dataclasses
import os
import re
from types import SimpleNamespace

import pytest

from bot.chat.api.account import Account
from bot.store import inspection
from bot.terminal.checks import cards, connection, database, settings
from tests.terminal.databases import FIXTURES, ROOT, SPOILED, contents, crash_after, sql, stored

DRAWING = cards._drawing


@pytest.fixture(autouse=True)
def plain_host(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("DUELHALL", "DISCORD"))]:
        monkeypatch.delenv(name)
    free(monkeypatch, 10**10)
    monkeypatch.setattr(cards, "_drawing", lambda edition, own: ("ok", edition.game.title))


def free(monkeypatch, room):
    monkeypatch.setattr(database.shutil, "disk_usage", lambda folder: SimpleNamespace(free=room))


@pytest.fixture
def doctor(duelhall):
    def call(*options):
        status, out, err = duelhall("doctor", *options)
        found = {"ok": [], "note": [], "warning": [], "problem": []}
        for line in out.splitlines()[:-1]:
            level, _, text = line.split(maxsplit=2)
            found[level].append(text)
        assert status == bool(found["problem"]) and not err and "broke off" not in out
        assert "DISCORD_TOKEN is not set" in found["note"][-1], "the last check did not run"
        return SimpleNamespace(out=out, **found)

    return call


@pytest.fixture
def db(tmp_path):
    return stored(tmp_path / "duelhall.db")


def test_a_new_installation_is_healthy_and_nothing_is_created(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr(cards, "_drawing", DRAWING)
    monkeypatch.setenv("DUELHALL_DB", "data/hall.db")
    report = doctor()
    assert report.out.endswith("0 problems and 0 warnings.\n") and report.out.count("its board draws") == 3
    assert "data/hall.db does not exist" in report.out and not contents(tmp_path)


def test_each_bad_setting_is_named(doctor, monkeypatch):
    bad = {"DUELHALL_DB": "~nobody-at-all/a.db", "DUELHALL_SHARDS": "two", "DUELHALL_EDIT_DELAY": "-1"}
    for name, value in bad.items():
        monkeypatch.setenv(name, value)
    assert [problem.split()[0] for problem in doctor().problem] == list(bad)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("DUELHALL_SHARD", "DUELHALL_SHARDS?"),
        ("DUELHALL_TOKEN", "DISCORD_TOKEN?"),
        ("DUELHALL_DATABASE", "DUELHALL_DB?"),
        ("duelhall_db", "DUELHALL_DB?"),
        ("DUELHALL_COLOUR", "Remove it"),
    ],
)
def test_an_unknown_name_gets_a_suggestion_and_its_value_is_not_shown(doctor, monkeypatch, name, hint):
    monkeypatch.setenv(name, "a-secret")
    report = doctor()
    assert name in report.warning[0] and hint in report.warning[0] and "a-secret" not in report.out


@pytest.mark.parametrize("name", settings.FOR_TESTS)
def test_a_setting_for_tests_is_a_problem(doctor, monkeypatch, name):
    monkeypatch.setenv(name, "41")
    report = doctor()
    assert f"{name} is for tests" in report.problem[0]


@pytest.mark.parametrize(
    ("file", "known"), [("bot/settings.py", [*settings.NAMES, *settings.FOR_TESTS]), (".env.example", settings.NAMES)]
)
def test_the_doctor_knows_every_setting(file, known):
    assert set(re.findall(r"\b(?:DUELHALL|DISCORD)_[A-Z_]+", (ROOT / file).read_text())) == set(known)


def test_an_env_file_that_is_exposed_or_unreadable_is_named(doctor, tmp_path):
    (tmp_path / ".env").write_bytes(b"DUELHALL_SHARDS=\xff")
    (tmp_path / ".env").chmod(0o644)
    report = doctor()
    assert "Save it as UTF-8" in report.problem[0] and report.warning[0].endswith("chmod 600 .env")


def test_a_sound_database_is_counted_and_left_as_it_was(doctor, db, tmp_path):
    sql(db, "DELETE FROM outbox")
    sql(db, "INSERT INTO outbox VALUES (1, 2, 1)")
    ((running,),), before = sql(db, "SELECT count(*) FROM duels WHERE ended_at IS NULL"), contents(tmp_path)
    report = doctor()
    assert f"{running} running duels and 1 undelivered message." in report.ok
    assert not report.problem + report.warning and "A bot is using" not in report.out
    assert contents(tmp_path) == before


def test_the_log_of_a_crash_is_read_and_left_as_it_was(doctor, db, tmp_path):
    crash_after(db, "UPDATE duels SET ended_at = 1")
    before = contents(tmp_path)
    assert "0 running duels" in doctor().out and contents(tmp_path) == before


@pytest.mark.parametrize("lose", [lambda db: db.write_bytes(b""), lambda db: db.unlink()])
def test_a_log_without_its_database_is_a_problem_and_is_kept(doctor, db, tmp_path, lose):
    crash_after(db, "UPDATE duels SET ended_at = 1")
    lose(db)
    before = contents(tmp_path)
    assert "-wal" in doctor().problem[0] and contents(tmp_path) == before


@pytest.mark.parametrize("verdict", SPOILED)
def test_a_database_that_cannot_be_used_is_a_problem(doctor, db, tmp_path, verdict):
    SPOILED[verdict](db)
    before = contents(tmp_path)
    (problem,) = doctor().problem
    assert problem.startswith(f"duelhall.db {verdict}") and re.search("restore|DUELHALL_DB", problem)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("path", [".", "file/a.db"])
def test_a_path_that_can_hold_no_database_is_a_problem(doctor, tmp_path, monkeypatch, path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DUELHALL_DB", path)
    assert "Check DUELHALL_DB" in doctor().problem[0]


def test_a_folder_that_cannot_be_written_is_a_problem(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # no mode stops root
    assert doctor().problem[0].startswith(f"This user cannot write to {tmp_path}.")


def test_an_older_database_is_checked_and_not_migrated(doctor, tmp_path):
    stored(tmp_path / "duelhall.db", FIXTURES[0])
    before, report = contents(tmp_path), doctor()
    assert "The next start migrates it" in report.warning[0] and "running duels" in report.out and not report.problem
    assert contents(tmp_path) == before


def test_an_exposed_database_gets_the_command_that_hides_it(doctor, db):
    db.chmod(0o640)
    assert doctor().warning[0].endswith(f"chmod 600 {db}")


def test_little_room_is_a_warning_and_none_is_a_problem(doctor, monkeypatch):
    free(monkeypatch, 100_000_000)
    assert "Only 100.0 MB free" in doctor().warning[0]
    free(monkeypatch, 0)
    assert "Make room" in doctor().problem[0]


def test_an_old_sqlite_is_a_problem(doctor, monkeypatch):
    monkeypatch.setattr(inspection, "SQLITE", (3, 31, 1))
    assert doctor().problem == ["SQLite 3.31.1 is too old. Use a Python with SQLite 3.35 or later."]


def test_duels_that_cannot_be_loaded_are_named(doctor, db):
    (first,), (second,), (third,), *_ = sql(db, "SELECT id FROM duels WHERE ended_at IS NULL ORDER BY id")
    sql(db, "UPDATE duels SET snapshot = substr(snapshot, 1, 40) WHERE id = ?", first)
    sql(db, "UPDATE entries SET body = x'00' WHERE duel_id = ?", second)
    sql(db, "UPDATE seats SET progress = '{' WHERE duel_id = ?", third)
    assert doctor().problem[0].startswith(f"Duels {first}, {second}, {third} cannot be loaded.")


def test_a_card_that_stops_the_bot_is_a_problem_and_stray_art_is_a_warning(doctor, packs):
    report = doctor("--packs", packs({"evn/mine.toml": "[broken", "orbs/nobody.gif": b""}))
    assert [len(report.problem), len(report.warning)] == [1, 1]
    assert "mine.toml" in report.problem[0] and "nobody.gif" in report.warning[0]


def test_a_mistake_in_the_field_is_a_warning(doctor, packs):
    report = doctor("--packs", packs({"orbs/field/rush.txt": "2 Nobody"}))
    assert not report.problem and "rush.txt: Line 1" in report.warning[0]


def test_a_missing_pack_folder_is_told_once(doctor, monkeypatch):
    monkeypatch.setenv("DUELHALL_PACKS", "nowhere")
    (problem,) = doctor().problem
    assert "nowhere" in problem and not doctor("--packs", "").problem


def test_a_board_that_cannot_be_drawn_is_a_problem(doctor, monkeypatch):
    def no_codec(picture):
        raise OSError("encoder jpeg not available")

    monkeypatch.setattr(cards, "_drawing", DRAWING)
    monkeypatch.setattr(cards, "encode", no_codec)
    assert sum("encoder jpeg not available" in problem for problem in doctor().problem) == 3


def test_a_check_that_breaks_does_not_stop_the_others(duelhall, monkeypatch):
    monkeypatch.setattr(inspection, "examine", lambda path: 1 / 0)
    status, out, err = duelhall("doctor")
    assert (status, err) == (1, "") and "broke off (ZeroDivisionError" in out and "Orbs" in out


@pytest.mark.parametrize(
    ("facts", "level", "advice"),
    [
        ({"recommended_shards": 2, "servers": 1500}, "warning", "Set DUELHALL_SHARDS=2."),
        ({"recommended_shards": 3, "servers": 2501}, "problem", "Set DUELHALL_SHARDS=3."),
        ({"logins_left": 400}, "warning", "Look in the log"),
        ({"logins_left": 0}, "problem", "stopped for 2 hours"),
        ({"endpoint": "https://example.invalid"}, "problem", "Clear Interactions Endpoint URL"),
        ({"needs_code_grant": True}, "warning", "Turn off Requires OAuth2 Code Grant"),
    ],
)
def test_what_discord_says_is_judged(facts, level, advice):
    account = dataclasses.replace(Account("Hall", "a link", False, None, 10, 1, 1000, 1000, 4000), **facts)
    ((found, text),) = [finding for finding in connection.judge(account, 1) if finding[0] != "ok"]
    assert found == level and advice in text


def test_tournaments_and_matches_are_counted_and_their_troubles_named(doctor, db):
    assert "2 tournaments and 4 matches under way." in doctor().ok
    sql(db, "UPDATE entrants SET deck = '{' WHERE tournament_id = 2")
    sql(db, "UPDATE jobs SET failures = 3 WHERE kind = 'start of tournament'")
    report = doctor()
    assert report.problem == ["Tournament 2 cannot be loaded. Stop the bot, and restore a backup."]
    assert report.warning[0].startswith("The start of tournament 3 has failed")
