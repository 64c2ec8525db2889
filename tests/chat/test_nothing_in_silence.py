"""Nothing changes, or is claimed, without a word."""

import gzip
import json

import pytest

from bot.chat.features import export
from bot.duels import card_search, decks
from bot.games import registry
from tests.chat.people import answer, labels, menus, told, words
from tests.chat.world import open_world

LIGHT = dict(registry.bundled("evn").starters["light"].deck)


async def broken_default(player):
    db = player.world.services.db
    deck = await db.write(decks.create, player.id, "evn", "Mine", LIGHT)
    await player.slash("deck default", deck="Mine")
    await db.write(decks.add_copies, player.id, deck.id, next(iter(LIGHT)), 9)


async def test_an_illegal_default_deck_is_not_swapped_without_a_word(world):
    ann, bob = world.ann, world.bob
    await broken_default(ann)
    challenged = await ann.slash("duel", opponent=bob)
    assert "default deck **Mine** is not legal" in told(challenged)
    assert "**Mine** is not legal" in told(await ann.click(challenged.response.message, "Choose deck"))
    await bob.click(challenged.response.message, "Accept")
    starter = world.latest().record.seats[0].deck.name
    assert f"default deck is not legal in this duel, so you play **{starter}**" in words(ann.panel)
    assert "Abort" in words(ann.panel) and "legal" not in words(bob.panel) + words(world.board)
    await world.play_quickly(until_turn=3)
    assert "legal" not in words(ann.panel)


async def test_nor_for_the_one_who_accepts_or_practises(world):
    await broken_default(world.bob)
    await world.start()
    assert "default deck is not legal" in words(world.bob.panel)
    assert "default deck is not legal" in told(await world.bob.slash("practice"))


async def test_nor_is_a_rematchs_deck_whose_cards_have_changed(world):
    await world.start_from(registry.bundled("evn").game.start((LIGHT, LIGHT), bytes(16), {}))
    await world.surrender(world.bob)
    for player in (world.ann, world.bob):
        await player.click(world.result, "Rematch")
    assert "deck that you chose is no longer legal" in words(world.ann.panel)


async def copy_for(player):
    result = await player.click(answer(await player.slash("privacy")), "Export my data")
    return [it.attachments[0] for it in (result.response.message, *(sent.message for sent in result.followups))]


async def test_the_export_has_ones_moves_and_what_one_saw_but_no_secret_of_the_opponents(world):
    await world.beat(world.ann, world.bob)
    await world.start()
    await world.play_quickly(until_turn=4)
    (file,) = await copy_for(world.ann)
    for exported in json.loads(await file.read())["duels"]:
        duel = await world.services.referee.get(exported["duel"])
        history = (await world.services.referee.history(duel))[1:]
        assert [it["picks"] for it in exported["moves"] if "picks" in it] == [
            list(entry.move) for entry in history if entry.seat == 0
        ]
        read = {line for move in exported["moves"] for line in move["log"]}
        seen = [
            {duel.edition.narrator.tell(event.seen_by(seat), ("ann", "bob")) for it in history for event in it.events}
            for seat in (0, 1)
        ]
        assert set(filter(None, seen[0])) <= read and seen[1] - seen[0] and not (seen[1] - seen[0]) & read


async def test_an_export_past_the_file_limit_comes_in_parts(world, monkeypatch):
    await world.beat(world.ann, world.bob)
    monkeypatch.setattr(export, "FILE_LIMIT", 600)
    parts = [await file.read() for file in await copy_for(world.ann)]
    assert len(parts) > 1 and json.loads(gzip.decompress(b"".join(parts)))["duels"][0]["moves"]


async def test_a_void_is_announced_and_marked_wherever_the_duel_is_shown(world, boss):
    await world.beat(world.ann, world.bob)
    boss.channel = world.guild.create_text_channel("managers")
    await boss.click(answer(await boss.slash("manage void", duel=1)), "Yes, void it")
    for channel in (world.channel, boss.channel):
        assert "voided **duel 1** (EvN, ann beat bob)" in world.public(channel)[-1].content
    assert "voided" in world.result.content and "→" not in world.result.content
    replay = answer(await world.cy.slash("replay"))
    assert "Void" in words(replay) and "Void" in told(await world.cy.slash("log"))
    await world.cy.click(replay, "End")
    assert "Void" in words(world.cy.now(replay))


@pytest.mark.parametrize("set_aside", [True, False])
async def test_a_season_is_announced_once_where_duels_are_played(world, boss, set_aside):
    await boss.slash("manage channels", add=world.channel) if set_aside else await world.beat(world.ann, world.bob)
    boss.channel = world.guild.create_text_channel("managers")
    for question in [answer(await boss.slash("manage season")) for _ in range(2)]:
        await boss.click(question, "Yes, start it")
    for channel in (world.channel, boss.channel):
        assert sum("Season 2 has begun" in message.content for message in world.public(channel)) == 1


SOUL = '[c{0}-{1}]\nname = "Goose {0}"\ntype = "soul"\nrank = 0\nattribute = "light"\nicon = "seagull"\natk = 20\ndef = 0\nhp = 35\n'  # noqa: E501


async def test_the_deck_editor_offers_every_filter_of_a_large_pool(tmp_path, monkeypatch):
    """Each card is given a keyword of its own."""
    facets_of = card_search.facets_of
    monkeypatch.setattr(card_search, "facets_of", lambda it: {*facets_of(it), card_search.Facet("keyword", it.name)})
    (tmp_path / "evn").mkdir()
    (tmp_path / "evn" / "geese.toml").write_text("".join(SOUL.format(n, "x" * 37) for n in range(3)))
    async with open_world(tmp_path, DUELHALL_PACKS=str(tmp_path)) as world:
        ann, catalogue = world.ann, world.services.editions.current["evn"].game.catalogue
        editor, offered = answer(await ann.slash("deck create", game="evn")), []
        while (page := [option.label for option in menus(ann.now(editor))[0].options])[0] not in offered:
            offered += page
            if wanted := [label for label in page if label in ("Type: Soul", "Keyword: Goose 1")]:
                await ann.choose(ann.now(editor), *wanted)
            await ann.click(ann.now(editor), "More filters")
        assert offered[1:] == [facet.label for facet in card_search.all_facets(catalogue.values())]
        assert len(offered) > 150 and "Also filtered by Keyword: Goose 1" in words(ann.now(editor))
        assert [option.label for option in menus(ann.now(editor))[1].options] == ["Goose 1"]
        await ann.choose(ann.now(editor), "Goose 1", menu=menus(ann.now(editor))[1])
        assert "+1" in labels(ann.now(editor))
