"""What an earlier release stored opens whole, and plays on."""

import pytest

from bot.ai.players import RandomPlayer
from bot.chat.screens import wording
from bot.duels import decks
from bot.games import registry
from bot.store import ladder, preferences, privacy
from bot.store.database import MIGRATIONS
from tests.chat.world import open_world
from tests.store.saved_server import DATABASES, unpack_database


def test_todays_schema_has_a_fixture():
    assert f"schema-{len(list(MIGRATIONS.glob('*.sql')))}" in DATABASES


@pytest.mark.parametrize("fixture", DATABASES)
async def test_stored_duels_open_and_play_on(fixture, tmp_path):
    unpack_database(fixture, tmp_path / "duelhall.db")
    async with open_world(tmp_path) as world:
        services, player = world.services, RandomPlayer(0)
        services.referee.listeners.clear()  # their channels are not in this world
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
