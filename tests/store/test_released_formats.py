"""What an earlier release stored opens whole, and plays on."""

import contextlib

import pytest

from bot.ai.players import RandomPlayer
from bot.chat.screens import wording
from bot.duels import decks
from bot.games import registry
from bot.store import ladder, matches, preferences, privacy, tickets, tournaments
from bot.store.database import MIGRATIONS, connect
from tests.chat.world import open_world
from tests.community.event import Event
from tests.store.saved_server import DATABASES, unpack_database


def test_todays_schema_has_a_fixture():
    assert f"schema-{len(list(MIGRATIONS.glob('*.sql')))}" in DATABASES


@pytest.mark.parametrize(
    "fixture", [pytest.param(it, marks=[pytest.mark.long] * (it != "schema-6")) for it in DATABASES]
)
async def test_stored_duels_open_and_play_on(fixture, tmp_path):
    unpack_database(fixture, tmp_path / "duelhall.db")
    async with open_world(tmp_path) as world:
        services, player = world.services, RandomPlayer(0)
        services.referee.listeners.clear()  # their channels are not in this world
        services.db.on_job = services.timekeeper.on_round = lambda: None
        stored = await services.db.read(lambda db: db.execute("SELECT id, ended_at IS NOT NULL FROM duels").fetchall())
        assert {over for _, over in stored} == {True, False}
        for duel_id, over in stored:
            duel = await services.referee.get(duel_id)
            history = await services.referee.history(duel)
            assert duel.over == over and len(history) == duel.record.length
            assert (
                wording.lines(duel, history, None)
                or duel.record.turn == 0
                or (duel.record.terms.lesson and len(history) == 1)
            )
            assert all(duel.edition.narrator.status(entry.board(duel.edition.game)) for entry in history)
            while not duel.over:
                seat = duel.deciders[0]
                move = player.decide(duel.state, seat)
                duel = await services.referee.move(duel_id, seat, duel.progress(seat).decision, move)
            assert duel.record.ending != "called off"


@pytest.mark.parametrize("fixture", DATABASES)
async def test_stored_decks_records_and_settings_open(fixture, tmp_path):
    unpack_database(fixture, tmp_path / "duelhall.db")
    async with open_world(tmp_path) as world:
        read = world.services.db.read
        owners = await read(lambda db: db.execute("SELECT user_id, game FROM decks").fetchall())
        assert len(owners) >= 3
        for user_id, game in owners:
            (deck,) = await read(decks.playable, user_id, registry.bundled(game).game, {})
            won = (await world.services.referee.get((await read(privacy.export, user_id))["duels"][0]["duel"])).record
            changes = (await read(ladder.result, won.place.guild_id, won.id)).changes
            assert deck.name == "Saved" and changes[0].after > changes[0].before
        assert any([(await read(preferences.of_user, user_id)).text_mode for user_id, _ in owners])


def test_a_stored_game_night_opens_and_plays_on(tmp_path):
    unpack_database("schema-10", path := tmp_path / "duelhall.db")
    with contextlib.closing(connect(path)) as db:
        finished, running, later = (tournaments.event(db, number) for number in (1, 2, 3))
        guild_id, champion = finished.tournament.guild_id, finished.entrants[finished.tournament.champion]
        assert tournaments.titles(db, guild_id, champion.user_id) == [finished.tournament]
        assert later.tournament.plan.banned and later.tournament.starts_at and len(later.entrants) == 2
        assert {match.stage for match in matches.unfinished(db)} == set(matches.Stage) - {matches.Stage.OVER}
        settings = preferences.of_server(db, guild_id)
        assert settings.results_channel and settings.queue_role and settings.rank_roles[0].rating == 1600
        assert len(tickets.open_on(db, guild_id)) == 1
        db.execute("BEGIN")
        played = Event(db, running.tournament.id).play_out()
        assert played.tournament.champion and played.matches[:4] == running.matches[:4]
