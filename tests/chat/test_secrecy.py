"""What reaches Discord must not depend on a hidden card, down to the last byte of a picture."""

import pytest

from bot.engine.chance import seed_from
from bot.games import registry
from bot.store import duels
from tests.chat.people import words
from tests.chat.world import open_world


async def seen_in(messages):
    return [
        (
            words(message),
            [row.to_dict() for row in message.components],
            [(f.description, await f.read()) for f in message.attachments],
        )
        for message in messages
    ]


async def watch(folder, game, redeal):
    """Bob's hidden cards are swapped in one of two duels."""
    folder.mkdir()
    async with open_world(folder) as world:
        await world.first_turn(game=game)
        duel = await world.services.referee.get(1)
        if redeal:
            twin = duel.state.redeal(0, seed_from("twin"))
            assert twin.view(1) != duel.state.view(1)
        else:
            twin = duel.state
        await world.services.db.write(lambda db: db.execute("UPDATE duels SET snapshot = ?", (twin.dump(),)))
        assert await world.services.db.read(duels.snapshot, 1) == twin.dump()
        await world.restart()
        await world.ann.click(world.board, "My hand")
        await world.ann.click(world.board, "Log")
        await world.ann.click(world.ann.panel, "Card texts")
        await world.cy.slash("board")
        await world.cy.slash("board", text=True)
        await world.bob.click(world.board, "My hand")
        return await seen_in([*world.ann.sees, *world.ann.dms, *world.cy.sees]), await seen_in(world.bob.sees)


@pytest.mark.parametrize("game", registry.KEYS)
async def test_the_opponent_and_spectators_get_the_same_messages_whatever_a_player_holds(tmp_path, game):
    others, his_own = await watch(tmp_path / "one", game, redeal=False)
    others_in_twin, his_own_in_twin = await watch(tmp_path / "other", game, redeal=True)
    assert others == others_in_twin
    assert his_own != his_own_in_twin
