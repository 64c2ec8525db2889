"""`duelhall backup` and `duelhall restore` on files. tests/process/test_backup.py has them beside a real bot."""

import contextlib
import errno
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from bot.duels.clocks import PACES
from bot.store import backups
from bot.store.rewinding import ID_GAP, STEP_GAP
from tests.terminal.databases import FIXTURES, ROOT, SCHEMA, SPOILED, contents, crash_after, damage, sql, stored

COUNTED = {"challenges", "duels", "decks", "kept_imports", "ledgers"} | {
    "tournaments",
    "entrants",
    "matches",
    "announcements",
    "tickets",
}


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    monkeypatch.delenv("DUELHALL_DB", raising=False)
    return stored(tmp_path / "duelhall.db")


@pytest.fixture
def saved(tmp_path):
    return stored(tmp_path / "saved.db")


@pytest.fixture
def refused(duelhall, tmp_path):
    """Runs a command that must fail and change nothing, and returns why."""

    def call(*argv):
        before = contents(tmp_path)
        status, out, err = duelhall(*argv)
        after = {path: data for path, data in contents(tmp_path).items() if path.suffix != ".lock"}
        assert (status, out) == (1, "") and after == before
        return err

    return call


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        return sorted(db.iterdump())


def sequences(path):
    return dict.fromkeys(COUNTED, 0) | dict(sql(path, "SELECT name, seq FROM sqlite_sequence"))


def no_room(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def no_links(*arguments):
    raise OSError(errno.EPERM, "Operation not permitted")


def test_a_backup_is_one_private_file_with_all_that_was_committed(duelhall, db, tmp_path):
    (tmp_path / "out").mkdir()
    with contextlib.closing(sqlite3.connect(db, isolation_level=None)) as writer:
        writer.executescript("INSERT INTO meta VALUES ('in the log', 1); BEGIN IMMEDIATE; DELETE FROM decks;")
        assert duelhall("backup", "out/a b?.db")[:2] == (0, "out/a b?.db\n")
    (copy,) = (tmp_path / "out").iterdir()
    assert rows(copy) == rows(db) and sql(copy, "SELECT value FROM meta WHERE key = 'in the log'") == [(1,)]
    assert copy.stat().st_mode & 0o777 == 0o600 and sql(copy, "PRAGMA journal_mode") == [("delete",)]


def test_a_backup_is_private_and_out_of_sight_while_it_is_written(duelhall, tmp_path, monkeypatch):
    seen, copy = [], backups.copy

    def watched(source, draft):
        seen.append((draft.stat().st_mode & 0o777, (tmp_path / "a.db").exists()))
        copy(source, draft)

    monkeypatch.setattr(backups, "copy", watched)
    assert duelhall("backup", "a.db")[0] == 0 and seen == [(0o600, False)]


def test_a_folder_or_no_argument_gives_dated_names_that_never_clash(duelhall, tmp_path):
    (tmp_path / "out").mkdir()
    names = [duelhall("backup", *target)[1].strip() for target in ([], ["out"], ["out/"], ["out"])]
    assert all(re.fullmatch(r"(out/)?duelhall-\d{4}-\d\d-\d\d-\d{6}(_\d)?\.db", name) for name in names)
    assert sorted(f"out/{path.name}" for path in (tmp_path / "out").iterdir()) == names[1:]


def test_deleted_rows_are_not_in_a_backup(duelhall, db, tmp_path):
    with contextlib.closing(sqlite3.connect(db)) as careless:
        careless.execute("PRAGMA secure_delete = OFF")
        careless.executescript(
            f"INSERT INTO meta VALUES ('x', '{'forget me' * 999}'); DELETE FROM meta WHERE key = 'x'"
        )
    duelhall("backup", "a.db")
    assert b"forget me" in db.read_bytes() and b"forget me" not in (tmp_path / "a.db").read_bytes()


@pytest.mark.parametrize(
    ("target", "why"),
    [
        *((f"duelhall.db{ending}", "is the live database") for ending in ("", "-wal", "-shm", "-journal", ".lock")),
        ("link.db", "is the live database"),
        ("here/duelhall.db-wal", "is the live database"),
        ("saved.db", "never overwrites"),
        ("dangling.db", "never overwrites"),
        ("nowhere/", "There is no folder nowhere"),
        ("nowhere/a.db", "There is no folder nowhere"),
        ("x" * 300, "cannot be written"),
    ],
    ids=lambda value: value[:24],
)
def test_a_backup_harms_no_file(refused, db, saved, tmp_path, target, why):
    for name, to in {"link.db": db, "here": tmp_path, "dangling.db": "gone"}.items():
        (tmp_path / name).symlink_to(to)
    assert why in refused("backup", target)


def test_a_missing_or_empty_database_gives_no_backup(refused, db):
    db.write_bytes(b"")
    assert "duelhall.db is empty. Check DUELHALL_DB." in refused("backup")
    db.unlink()
    assert "duelhall.db does not exist. Check DUELHALL_DB." in refused("backup")


def test_a_damaged_database_gives_no_backup(refused, db):
    damage(db, "seats")
    assert "duelhall doctor" in refused("backup")


def test_a_copy_that_fails_its_check_is_not_kept(refused, monkeypatch):
    copy = backups.copy
    monkeypatch.setattr(backups, "copy", lambda source, draft: (copy(source, draft), damage(draft)))
    assert "the copy of duelhall.db is damaged" in refused("backup")


def test_another_bad_setting_does_not_stop_a_backup(duelhall, monkeypatch):
    monkeypatch.setenv("DUELHALL_SHARDS", "many")
    assert duelhall("backup")[0] == 0


def test_a_name_that_is_taken_meanwhile_is_left_alone(duelhall, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "flush", lambda draft: (tmp_path / "a.db").write_text("another"))
    assert duelhall("backup", "a.db")[0] == 1 and (tmp_path / "a.db").read_text() == "another"


def test_a_disk_that_fills_during_the_copy_leaves_nothing(tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    code, before = f"import sys; from bot.cli import main; {limit}; sys.exit(main(['backup']))", contents(tmp_path)
    done = subprocess.run([sys.executable, "-c", code], env={"PYTHONPATH": ROOT}, capture_output=True, text=True)
    assert done.returncode == 1 and "has room" in done.stderr and contents(tmp_path) == before


@pytest.mark.parametrize("command", [["backup"], ["restore", "saved.db"]])
def test_a_failed_flush_or_a_stop_changes_nothing(duelhall, refused, saved, tmp_path, monkeypatch, command):
    monkeypatch.setattr(backups, "flush", no_room)
    assert "No space left on device" in refused(*command)
    before = contents(tmp_path)
    monkeypatch.setattr(backups, "flush", lambda draft: signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None))
    assert duelhall(*command)[0] == 130 and contents(tmp_path) == before


def test_both_work_on_a_file_system_without_links(duelhall, db, tmp_path, monkeypatch):
    before = rows(db)
    monkeypatch.setattr(os, "link", no_links)
    assert duelhall("backup", "a.db")[0] == duelhall("restore", "a.db")[0] == 0
    assert rows(tmp_path / "a.db") == rows(*tmp_path.glob("*-replaced-*")) == before


@pytest.mark.parametrize("verdict", SPOILED)
def test_a_bad_backup_is_not_restored(refused, saved, verdict):
    SPOILED[verdict](saved)
    assert f"Nothing was restored: saved.db {verdict}" in refused("restore", "saved.db")


def test_only_a_backup_is_restored_and_only_over_a_file(refused, saved, tmp_path, monkeypatch):
    assert "does not exist" in refused("restore", "nothing.db")
    assert "it is a folder" in refused("restore", ".")
    assert "is the live database" in refused("restore", "duelhall.db")
    monkeypatch.setenv("DUELHALL_DB", str(tmp_path))
    assert "Check DUELHALL_DB" in refused("restore", "saved.db")


def test_the_replaced_database_is_kept_in_one_file_with_what_its_log_held(duelhall, db, saved, tmp_path):
    crash_after(db, "DELETE FROM decks")
    saved.chmod(0o444)
    backup, (status, out, _) = saved.read_bytes(), duelhall("restore", "saved.db")
    (aside,) = tmp_path.glob("*-replaced-*")
    assert status == 0 and f"kept as {aside}." in out and saved.read_bytes() == backup
    assert {path.name for path in tmp_path.iterdir()} == {"saved.db", "duelhall.db", "duelhall.db.lock", aside.name}
    assert db.stat().st_mode & 0o777 == aside.stat().st_mode & 0o777 == 0o600
    assert not sql(aside, "SELECT * FROM decks") and sql(db, "SELECT * FROM decks")


@pytest.mark.parametrize("harm", [lambda data: b"garbage" + data[7:], lambda data: data[:20_000]])
def test_a_damaged_database_is_kept_byte_for_byte_with_its_log(duelhall, db, saved, tmp_path, harm):
    crash_after(db, "DELETE FROM decks")
    db.write_bytes(harm(db.read_bytes()))
    before = [db.read_bytes(), Path(f"{db}-wal").read_bytes()]
    status, out, _ = duelhall("restore", "saved.db")
    kept = sorted(tmp_path.glob("*-replaced-*"))
    assert status == 0 and [path.read_bytes() for path in kept] == before and all(str(path) in out for path in kept)
    assert not Path(f"{db}-wal").exists() and not Path(f"{db}-shm").exists() and sql(db, "SELECT * FROM decks")


def test_a_swap_that_fails_puts_everything_back(duelhall, db, saved, tmp_path, monkeypatch):
    crash_after(db, "DELETE FROM decks")
    db.write_bytes(b"garbage")
    log = Path(f"{db}-wal").read_bytes()
    monkeypatch.setattr(Path, "replace", no_room)
    assert duelhall("restore", "saved.db")[0] == 1 and not list(tmp_path.glob("*-replaced-*"))
    assert (db.read_bytes(), Path(f"{db}-wal").read_bytes()) == (b"garbage", log)


def test_a_link_to_the_database_stays_a_link(duelhall, db, saved, tmp_path):
    real = db.rename(tmp_path / "real.db")
    db.symlink_to(real)
    sql(real, "DELETE FROM decks")
    assert duelhall("restore", "saved.db")[0] == 0 and db.is_symlink() and sql(real, "SELECT * FROM decks")


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_root_restores_for_the_databases_owner(duelhall, db, saved):
    os.chown(db, 1234, 1234)
    duelhall("restore", "saved.db")
    assert db.stat().st_uid == Path(f"{db}.lock").stat().st_uid == 1234


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_running_duels_of_any_schema_are_owed_to_everyone_again(duelhall, db, tmp_path, fixture):
    saved = stored(tmp_path / "saved.db", fixture)
    sql(saved, "DELETE FROM outbox")
    assert duelhall("restore", "saved.db")[0] == 0 and sql(db, "PRAGMA user_version") == [(SCHEMA,)]
    running = sql(db, "SELECT id, version FROM duels WHERE ended_at IS NULL ORDER BY id")
    assert sql(db, "SELECT * FROM outbox") == [(duel, who, version) for duel, version in running for who in range(3)]
    posts = sql(db, "SELECT role, shown, decision FROM posts JOIN duels ON id = duel_id WHERE ended_at IS NULL")
    assert (
        {shown for _, shown, _ in posts} == {decision for role, _, decision in posts if role.startswith("panel")} == {0}
    )
    for whole in ("id, snapshot, length FROM duels", "* FROM entries", "* FROM decks", "* FROM standings"):
        assert sql(db, f"SELECT {whole}") == sql(saved, f"SELECT {whole}")
    assert not sql(db, "SELECT * FROM meta WHERE key LIKE 'commands%'")


def test_a_clock_in_its_last_second_gets_a_whole_turn(duelhall, db, saved):
    ((duel, deadline, terms),) = sql(
        saved, "SELECT id, json_extract(progress, '$.deadline') AS at, terms FROM duels JOIN seats ON id = duel_id"
        " WHERE at IS NOT NULL AND ended_at IS NULL LIMIT 1"
    )  # fmt: skip
    sql(saved, "UPDATE meta SET value = ? WHERE key = 'duel time'", deadline - 1)
    duelhall("restore", "saved.db")
    pace = PACES[json.loads(terms)["pace"]]
    assert sql(db, "SELECT wake FROM duels WHERE id = ?", duel) == [(deadline - 1 + pace.turn - pace.warning,)]


def test_numbers_go_on_from_those_of_the_replaced_database(duelhall, db, saved):
    sql(db, "INSERT INTO kept_imports VALUES (77, 1, NULL, 'a', 0, 'b')")
    sql(db, "UPDATE sqlite_sequence SET seq = seq + 50")
    sql(db, "UPDATE seats SET progress = json_set(progress, '$.decision', 500)")
    later = sequences(db)
    duelhall("restore", "saved.db")
    assert sequences(db) == later and later["kept_imports"] == 127
    assert sql(db, "SELECT DISTINCT json_extract(progress, '$.decision') FROM seats WHERE running") == [(501,)]


@pytest.mark.parametrize(
    "lose",
    [Path.unlink, SPOILED["is not an SQLite database"], lambda db: sql(db, "DELETE FROM sqlite_sequence")],
    ids=["missing", "unreadable", "begun anew"],
)
def test_numbers_skip_far_ahead_if_the_later_ones_are_unknown(duelhall, db, saved, lose):
    lose(db)
    duelhall("restore", "saved.db")
    assert sequences(db) == {table: last + ID_GAP for table, last in sequences(saved).items()}
    assert sql(db, "SELECT min(json_extract(progress, '$.decision')) FROM seats WHERE running")[0][0] > STEP_GAP


def test_one_unreadable_duel_does_not_stop_a_restore(duelhall, db, saved):
    ((duel,),) = sql(saved, "SELECT min(id) FROM duels WHERE ended_at IS NULL")
    sql(saved, "UPDATE seats SET progress = '{' WHERE duel_id = ?", duel)
    assert duelhall("restore", "saved.db")[0] == 0 and len(sql(db, "SELECT * FROM outbox WHERE duel_id = ?", duel)) == 3


def test_a_restore_calls_waiting_matches_again_and_empties_the_queue(duelhall, db, saved):
    kept = [f"SELECT * FROM {table}" for table in ("tournaments", "entrants", "announcements")]
    kept.append("SELECT id, stage, score, winner, channel_id FROM matches")
    sql(db, "DELETE FROM announcements")
    assert duelhall("restore", "saved.db")[0] == 0
    assert all(sql(db, query) == sql(saved, query) != [] for query in kept)
    waiting = sql(db, "SELECT id FROM matches WHERE stage = 'waiting' AND deadline IS NULL AND message_id IS NULL")
    assert waiting and waiting == sql(db, "SELECT subject FROM jobs WHERE kind = 'prompt of match'")
    assert sql(saved, "SELECT 1 FROM tickets") and not sql(db, "SELECT 1 FROM tickets")
