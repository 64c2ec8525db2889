"""Stored duels meet changed cards, damaged bytes and faulty rules."""

import pytest

from bot.engine.packs import Pack
from bot.games import registry
from tests.chat.people import told, words


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE duels SET snapshot = x'01c1'",
        "UPDATE duels SET snapshot = x'63'",
        "UPDATE entries SET body = x''",
        "UPDATE duels SET terms = ''",
        "UPDATE seats SET progress = '{\"order\": 7}', deck = '['",
    ],
)
async def test_a_duel_that_cannot_be_loaded_is_called_off(world, damage):
    player = await world.first_turn()
    await world.services.db.write(lambda db: db.execute(damage))
    await world.restart()
    assert "duel is over" in told(await player.click(player.panel, "End turn"))
    assert "called off" in world.result.content and "called off" in words(world.other(player).panel)
    assert "duel 1: called off" in world.errors.pop()
    await world.restart()
    assert "called off" in told(await player.click(world.result, "Log"))
    world.errors.clear()


async def test_an_engine_error_calls_off_that_duel_alone(world, monkeypatch):
    player = await world.first_turn()
    await world.start(world.cy, dee := world.join("dee"))
    with monkeypatch.context() as patch:
        patch.setattr(type((await world.services.referee.get(1)).state), "_play", lambda *_: 1 / 0)
        await player.move()
    assert "called off" in world.result.content
    assert "ZeroDivisionError" in world.errors.pop()
    await dee.move()
    assert "Waiting for" in words(dee.panel)


async def test_a_picture_that_fails_is_told_in_words(world, monkeypatch):
    player = await world.first_turn()
    with monkeypatch.context() as patch:
        patch.setattr(type(world.latest().edition.painter), "board", lambda *_: 1 / 0)
        await player.move()
    assert "Front Line" in words(world.board) and not world.board.attachments and not player.panel.attachments
    assert all("duel 1" in error for error in world.errors) and world.errors
    world.errors.clear()
    await world.asked().move()
    assert world.board.attachments


async def test_a_duel_whose_panel_cannot_be_made_is_called_off_instead_of_forfeited(world, monkeypatch):
    await world.first_turn()
    monkeypatch.setattr(type(world.latest().edition.narrator), "prompt", lambda *_: 1 / 0)
    await world.asked().move()
    assert "I ran into an error" in world.result.content and "Not rated" in words(world.ann.panel)
    assert "ZeroDivisionError" in world.errors.pop()
    world.errors.clear()


async def test_a_duel_that_has_lost_its_seats_does_not_stop_the_other_clocks(world):
    await world.first_turn()
    await world.start(world.cy, world.join("dee"))
    await world.services.db.write(lambda db: db.execute("DELETE FROM seats WHERE duel_id = 1"))
    await world.restart()
    await world.env.advance_time(400)
    assert "runs out of time" in words(world.cy.panel)
    assert "duel 1: its clocks cannot be kept" in world.errors.pop()


async def test_a_running_duel_keeps_the_cards_that_it_started_with(world, monkeypatch):
    await world.first_turn()
    bundled, key = registry.bundled, registry.KEYS[0]
    files = {name: text.replace("Aurel", "Ariel") for name, text in bundled(key).pack.files.items()}
    changed = registry.open_edition(Pack(key, files))
    monkeypatch.setattr(registry, "bundled", lambda wanted: changed if wanted == key else bundled(wanted))
    await world.restart()
    await world.asked().move()
    assert "Aurel" in told(await world.cy.slash("board", text=True))
    assert "Ariel" in told(await world.cy.slash("card", name="ariel"))
