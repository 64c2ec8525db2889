"""What reaches Discord must not depend on a hidden card, down to the last byte of a picture."""

import re
from itertools import permutations

import pytest

from bot.engine.chance import seed_from
from bot.games import registry
from bot.store import duels
from tests.chat.people import answer, buttons, labels, words
from tests.chat.world import open_world
from tests.games.evn.positions import shipped
from tests.languages.labels import find, go, latest_with, start, tap


async def seen_in(messages):
    return [
        (
            words(message),
            [row.to_dict() for row in message.components],
            [(f.description, await f.read()) for f in message.attachments],
        )
        for message in messages
    ]


async def through_the_tabs(player):
    """All that each part of Cards, the Log and the Options show."""
    seen = await seen_in([await go(player, "Cards")])
    for part in [button.label for button in buttons(player.panel) if button.custom_id.endswith(":part")]:
        seen += await seen_in([await player.open(part)])
        while find(player.panel, "Next"):
            seen += await seen_in([await go(player, "Next")])
    for label in ("Log", "Options", "Surrender", "Back"):
        seen += await seen_in([await go(player, label)])
    return seen


async def watch(folder, game, hers, his, redeal):
    """Bob's hidden cards are swapped in one of two duels. Ann begins them, so the channel has her language."""
    folder.mkdir()
    async with open_world(folder) as world:
        world.locales |= {world.ann.id: hers, world.bob.id: his, world.cy.id: his}
        await start(world, game=game)
        assert await world.play(lambda: world.latest().record.turn > 2 and world.ann.is_asked)
        duel = await world.services.referee.get(1)
        if redeal:
            twin = duel.state.redeal(0, seed_from("twin"))
            assert twin.view(1) != duel.state.view(1)
        else:
            twin = duel.state
        await world.services.db.write(lambda db: db.execute("UPDATE duels SET snapshot = ?", (twin.dump(),)))
        assert await world.services.db.read(duels.snapshot, 1) == twin.dump()
        await world.restart()
        for label in ("My hand", "Log"):
            await tap(world.ann, latest_with(world, "Surrender"), label)
        tabs = await through_the_tabs(world.ann)
        await world.cy.slash("board")
        await world.cy.slash("board", text=True)
        await tap(world.bob, latest_with(world, "Surrender"), "My hand")
        assert ("Opções" in labels(world.bob.panel)) == (his == "pt-BR")
        others = await seen_in([*world.ann.sees, *world.ann.dms, *world.cy.sees])
        return [*others, *tabs], await seen_in(world.bob.sees)


@pytest.mark.parametrize(
    ("hers", "his"),
    [("en-US", "en-US"), *(pytest.param(*pair, marks=pytest.mark.long) for pair in permutations(("en-US", "pt-BR")))],
)
@pytest.mark.parametrize("game", registry.KEYS)
async def test_the_opponent_and_spectators_get_the_same_messages_whatever_a_player_holds(tmp_path, game, hers, his):
    others, his_own = await watch(tmp_path / "one", game, hers, his, redeal=False)
    others_in_twin, his_own_in_twin = await watch(tmp_path / "other", game, hers, his, redeal=True)
    if hers != his:  # the two languages' pictures race, which decides the order of Discord's ids
        others, others_in_twin = (re.sub(r"/\d{19}", "/", repr(seen)) for seen in (others, others_in_twin))
    assert others == others_in_twin
    assert his_own != his_own_in_twin


async def watch_an_undo(folder, ambush):
    """Ann sets a card, takes it back and attacks. Bob holds one of that kind too."""
    folder.mkdir()
    async with open_world(folder) as world:
        await world.start_from(shipped({"2A": "cinder-imp"}, hand=[ambush], their_hand=[ambush], my_turn=3).state)
        seen, offered = [], []
        for way in (("Set an Ambush…", "Under 2A", "Do it anyway"), ("Undo",), ("L: 25 damage",), ("Undo",)):
            offered.append("Undo" in labels(await world.ann.open(*way)))
            log = answer(await world.cy.click(world.board, "Log"))
            seen += await seen_in([world.board, log, await world.bob.open("Log")])
            await world.bob.open("Back")
        return seen, offered


async def test_undo_is_offered_alike_and_shows_the_same_whichever_card_was_set(tmp_path):
    seen, offered = await watch_an_undo(tmp_path / "one", "iron-jaws")
    assert (seen, offered) == await watch_an_undo(tmp_path / "other", "mirror-ward")
    assert offered == [True, False, True, False]


async def watch_a_pause(folder, ambush):
    """What ann and the channel see while bob, who asks only when he can answer and takes no DMs, is attacked."""
    folder.mkdir()
    async with open_world(folder) as world:
        world.bob.close_dms()
        await world.start_from(shipped({"2A": "cinder-imp"}, their_ambushes={"L": ambush}, my_turn=3).state)
        await world.bob.open("Options", "Only when I can answer")
        await world.env.advance_time(61)
        await world.ann.open("L: 25 damage")
        return await seen_in([*world.public(), world.ann.panel]), world.latest().progress(1).pause


async def test_a_pause_looks_like_a_player_who_is_thinking(tmp_path):
    thinking, no_pause = await watch_a_pause(tmp_path / "one", "iron-jaws")
    pausing, pause = await watch_a_pause(tmp_path / "other", "mirror-ward")
    assert thinking == pausing and pause and not no_pause
