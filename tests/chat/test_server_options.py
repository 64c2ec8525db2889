"""A server's defaults for the games' own options."""

from bot.games import registry
from bot.store import preferences
from tests.chat.people import answer, labels, told, words
from tests.chat.world import open_world


async def challenge(world, **options):
    message = answer(await world.ann.slash("duel", **options))
    await world.ann.click(message, "Withdraw")
    await world.env.advance_time(20)
    return message.content


async def test_defaults_are_set_seen_overruled_and_cleared(world, boss):
    await boss.slash("manage options", round_limit=8, cards="base")
    await boss.slash("manage options", format="open")
    seen = told(await boss.slash("manage options"))
    assert "Faith Battle have **Round limit: 8** and **Cards: Base set only**" in seen and "Format: Open" in seen
    usual = await challenge(world, game="faith", lists="open")
    assert "Round limit: 8. After that many turns each" in usual and "only the 46 cards" in usual
    assert "Lists: Open. Both players can read" in usual
    assert "Round limit: none.\nCards: All sets.\n" in await challenge(world, round_limit=0, cards="all")
    assert "Round limit" not in told(await boss.slash("manage options", round_limit=0))
    left = told(await boss.slash("manage options", game="faith", clear=True))
    assert "Faith Battle have" not in left and "Format: Open" in left
    assert "No game's own options" in told(await boss.slash("manage options", clear=True))


async def test_practice_takes_the_defaults_but_a_lesson_and_a_rematch_do_not(world, boss):
    await world.start(game="faith")
    await world.ann.open("Options", "Surrender", "Yes, surrender")
    await boss.slash("manage options", round_limit=8)
    await world.ann.click(world.result, "Rematch")
    assert "Round limit" not in world.with_button("Accept").content
    await world.ann.slash("practice", game="faith")
    assert world.latest().record.terms.options == {"round_limit": 8}
    await world.bob.click(answer(await world.bob.slash("help")), "Practise Faith Battle")
    assert world.latest().record.terms.options == {"round_limit": 8}
    await world.cy.slash("learn", game="faith")
    assert world.latest().record.terms.lesson and not world.latest().record.terms.options


async def test_the_practice_chooser_begins_with_the_servers_format(world, boss):
    await boss.slash("manage options", format="open")
    page = answer(await world.ann.slash("help"))
    for label in ("Choose a level and deck…", "Orbs"):
        await world.ann.click(page, label)
    assert "Format: Open" in words(world.ann.now(page)) and "Start" in labels(world.ann.now(page))


async def test_a_default_that_the_game_no_longer_takes_is_ignored(world):
    stored = {"faith": {"round_limit": 99, "lists": "open", "weather": "rain"}, "chess": {"clock": 5}}
    await world.services.db.write(preferences.change_server, world.guild.id, {"options": stored})
    message = await challenge(world, game="faith")
    assert "Lists: Open" in message and "Round limit" not in message


async def test_a_format_without_a_legal_starter_is_no_default_and_says_so(tmp_path):
    (tmp_path / "packs/orbs").mkdir(parents=True)
    (tmp_path / "packs/orbs/rules.toml").write_text("deck_size = [60, 60]")
    (tmp_path / "packs/orbs/pack.toml").write_text("bundled_decks = false")
    (tmp_path / "packs/orbs/decks").mkdir()
    (tmp_path / "packs/orbs/decks/basic.txt").write_text(registry.bundled("orbs").pack.files["decks/basic.txt"])
    async with open_world(tmp_path, DUELHALL_PACKS=str(tmp_path / "packs")) as world:
        stored = {"orbs": {"format": "open"}}
        await world.services.db.write(preferences.change_server, world.guild.id, {"options": stored})
        assert "Format" not in await challenge(world, game="orbs")
        assert "the computer has none" in told(await world.ann.slash("practice", format="open"))
        offer = answer(await world.ann.slash("duel", format="open"))
        assert "a deck of their own" in told(await world.bob.click(offer, "Accept"))
