"""Schema 7 gave each meaning of a post's mark a field. Old rows and old programs keep theirs."""

import contextlib

import pytest
from msgspec.structs import replace

from bot.store import posts
from bot.store.database import connect, migrate
from bot.store.records import Post
from tests.store.saved_server import unpack_database

MARKS = [
    ("board", 7, {"turn": 7}),
    ("panel 1", 12, {"decision": 12}),
    ("nudge 0", 24, {"decision": 12}),
    ("nudge 1", 25, {"decision": 12, "warned": True}),
    ("lost", 7, {"refused_in": 7}),
    ("lost", posts.FOUND, {"refused_in": posts.FOUND}),
    ("lost", 0, {}),
    ("result", 0, {}),
]


@pytest.fixture
def old_db(tmp_path):
    with contextlib.closing(connect(unpack_database("schema-6", tmp_path / "old.db"))) as db:
        yield db


@pytest.mark.parametrize(("role", "mark", "fields"), MARKS)
def test_a_stored_mark_becomes_its_field(old_db, tmp_path, role, mark, fields):
    old_db.execute("INSERT OR REPLACE INTO posts VALUES (1, ?, 10, 20, 3, ?)", (role, mark))
    migrate(old_db, tmp_path / "old.db")
    assert posts.by_role(old_db, 1)[role] == Post(10, 20, 3, **fields)
    assert posts.of_duel(old_db, 1)[role] == Post(10, 20, 3, mark)


@pytest.mark.parametrize(("role", "mark", "fields"), MARKS)
def test_a_program_may_still_give_a_mark(old_db, tmp_path, role, mark, fields):
    migrate(old_db, tmp_path / "old.db")
    posts.keep(old_db, 1, role, Post(10, 20, 3, mark))
    assert posts.by_role(old_db, 1)[role] == Post(10, 20, 3, **fields)
    assert posts.of_duel(old_db, 1)[role] == Post(10, 20, 3, mark)


def test_a_program_may_change_a_mark_that_it_read(old_db, tmp_path):
    migrate(old_db, tmp_path / "old.db")
    posts.keep(old_db, 1, "panel 0", Post(decision=4))
    posts.keep(old_db, 1, "panel 0", replace(posts.of_duel(old_db, 1)["panel 0"], mark=9))
    assert posts.by_role(old_db, 1)["panel 0"] == Post(decision=9)
