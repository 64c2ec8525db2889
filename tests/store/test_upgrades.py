"""Snapshots, views, history entries and packs of an older format come out as today's."""

import contextlib

import pytest

from bot.ai.players import RandomPlayer
from bot.duels import history
from bot.duels.history import Entry
from bot.engine import formats
from bot.engine.packs import Pack
from bot.games import registry
from bot.games.evn.view import LastingView
from bot.games.traits import Trait
from bot.store import meta
from bot.store.database import connect
from tests.games.recordings import every_game, record
from tests.store.saved_server import stored_duels, unpack_database

NAMES = ("Ann", "Bob")


def released(key):
    """(edition, stored entry) for all that the release stored of a game."""
    duels = stored_duels("schema-6-full")
    return [(edition, body) for edition, bodies in duels if edition.game.key == key for body in bodies]


def boards(key):
    return [Entry.decode(body, edition.game).board(edition.game) for edition, body in released(key)]


def test_evns_events_come_back_as_ids_and_read_as_they_did():
    told = {
        (event.kind, *event.facts[2:]): edition.narrator.tell(event.seen_by(None), NAMES)
        for edition, body in released("evn")
        for event in Entry.decode(body, edition.game).events
    }
    fog = ("atk", 5, "def", -5, "hp", 10, "range", "taunt", 2, 2, "defiance", 10)
    assert told["bonus", "it-leaves", *fog].endswith(": +5 ATK, -5 DEF, +10 HP, Range, Taunt 2, Defiance 10.")
    assert told["bonus", "turn-ends", "half-damage"].endswith(": half damage this turn.")
    assert told["berserk", 32, "atk", 10, "precision"].endswith("gets +10 ATK, Precision through turn 32.")
    assert told["frost", 13].endswith("is Frozen through turn 13.")


def test_evns_views_keep_their_keywords_and_lasting_effects():
    fighters = {slot.fighter for view in boards("evn") for side in view.sides for slot in side.slots if slot.fighter}
    keywords = (Trait("taunt", (0, 1)), Trait("defiance", (5,)), Trait("berserk"))
    assert keywords in {fighter.keywords for fighter in fighters}
    assert any(LastingView(gives=(Trait("cannot-attack"),), until=11) in fighter.lasting for fighter in fighters)
    assert {(13,), ("turn-ends",)} < {fighter.frost for fighter in fighters}


def test_faith_battles_views_keep_their_keywords_and_notes():
    sides = [side for view in boards("faith") for side in view.sides]
    assert {note for side in sides for note in side.notes} == {"shelter", "guard", "passage", "truce"}
    keywords = {keyword for side in sides for piece in side.battle for keyword in piece.keywords}
    assert keywords == {"indestructible", "unblockable", "miracle-ward", "sin-ward"}


def test_orbs_views_keep_their_keywords():
    keywords = {keyword for view in boards("orbs") for piece in view.pieces for keyword in piece.keywords}
    assert {Trait("swift"), Trait("armor", (3,)), Trait("mend", (4,))} < keywords


@every_game
def test_an_old_entry_reads_the_same_without_its_game_and_after_being_stored_again(key):
    for edition, body in released(key)[::3]:
        entry = Entry.decode(body, edition.game)
        assert Entry.decode(body) == Entry.decode(entry.encode(), edition.game) == entry


@every_game
def test_a_snapshot_goes_through_a_later_upgrade_and_plays_on(key, monkeypatch):
    game, state = registry.bundled(key).game, record(key, 0).start()
    kind, number = type(state), type(state).snapshot_format
    # A made-up next format, and an old snapshot whose fields stand the other way round.
    fields = [getattr(state.table, field) for field in kind.snapshot_type.__struct_fields__]
    old = formats.encode(fields[::-1], number)
    monkeypatch.setattr(kind, "snapshot_format", number + 1)
    monkeypatch.setattr(kind.snapshot_type, "upgrades", {number: lambda old: old[::-1]}, raising=False)
    loaded = game.load(old)
    assert loaded.dump() == state.dump() and loaded.dump()[0] == number + 1
    seat = state.deciders()[0]
    move = RandomPlayer(0).decide(state, seat)
    assert loaded.apply(seat, move) == state.apply(seat, move)


def test_an_entry_goes_through_a_later_upgrade(monkeypatch):
    edition, body = released("evn")[20]
    before = Entry.decode(body, edition.game)
    monkeypatch.setitem(Entry.upgrades, history.FORMAT, lambda old: [*old[:-1], old[-1] + 100])
    monkeypatch.setattr(history, "FORMAT", history.FORMAT + 1)
    after = Entry.decode(body, edition.game)
    assert (after.turn, after.events) == (before.turn + 100, before.events)


def test_a_pack_goes_through_a_later_upgrade(tmp_path, monkeypatch):
    with contextlib.closing(connect(unpack_database("schema-6-full", tmp_path / "old.db"))) as db:
        (digest,) = db.execute("SELECT pack FROM duels WHERE id = 1").fetchone()
        before = meta.pack(db, digest)
        monkeypatch.setitem(Pack.upgrades, meta.PACK_FORMAT, lambda old: {**old, "files": {**old["files"], "a": "b"}})
        monkeypatch.setattr(meta, "PACK_FORMAT", meta.PACK_FORMAT + 1)
        assert meta.pack(db, digest) == Pack("evn", {**before.files, "a": "b"}) != before


@every_game
def test_a_view_of_a_later_release_is_unreadable(key):
    game = registry.bundled(key).game
    view = formats.encode(record(key, 0).start().view(None), game.view_format + 1)
    with pytest.raises(formats.Unreadable, match="this release reads"):
        Entry(history.Cause.START, 0, (), (), view).board(game)
