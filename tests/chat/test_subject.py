"""A command is about the duel and the game that the person is in."""

import pytest

from bot.games import registry
from tests.chat.people import answer, labels, told, words

TITLES = {key: registry.bundled(key).game.title for key in registry.KEYS}


def game_of(page):
    return next(key for key, title in TITLES.items() if page.embeds[0].footer.text.startswith(title))


async def rules(player, topic=""):
    return answer(await player.slash("rules", **({"topic": topic} if topic else {})))


@pytest.mark.parametrize(
    ("game", "topic"), [("orbs", "attack"), ("orbs", "atack"), ("faith", "equip"), ("evn", "hero")]
)
async def test_rules_are_those_of_the_game_being_played(world, game, topic):
    await world.start(game=game)
    page = await rules(world.ann, topic)
    wanted = "faith" if topic == "hero" else game  # a word that the game does not have
    assert game_of(page) == wanted and topic[-3:] in words(page).lower()
    assert (await world.ann.suggestions("rules", "topic", topic))[0]["value"].startswith(wanted)


@pytest.mark.parametrize("game", registry.KEYS)
async def test_the_last_game_wins_and_then_the_servers_default(world, boss, game):
    default = "orbs" if game == "faith" else "faith"
    await boss.slash("manage defaults", game=default)
    assert game_of(await rules(world.ann)) == default
    await world.ann.slash("learn", game=game)
    await world.surrender(world.ann)
    await world.restart()
    page = await rules(world.ann)
    assert (game_of(page), page.embeds[0].title) == (game, registry.bundled(game).narrator.topics()[0].title)
    assert all(it["value"].startswith(game) for it in (await world.ann.suggestions("card", "name"))[:10])
    assert game_of(await rules(world.bob)) == default


async def test_a_practice_left_lying_gives_way_to_the_duel_played_since(world):
    await world.ann.slash("practice", game="orbs")
    await world.env.advance_time(3600)
    assert game_of(await rules(world.ann)) == "orbs"
    await world.start(game="faith")
    await world.surrender(world.bob)
    assert game_of(await rules(world.ann)) == "faith"
    assert "bob surrendered" in told(await world.ann.slash("log"))


async def test_a_rules_page_switches_game_and_keeps_its_subject(world):
    page = await rules(world.ann, "attack")
    await world.ann.click(page, "Orbs rules")
    page = world.ann.now(page)
    assert game_of(page) == "orbs" and "attack" in words(page).lower()
    assert {"EvN rules", "Faith Battle rules"} <= set(labels(page))


async def test_card_shows_one_clear_match_and_offers_the_others(world):
    assert told(await world.ann.slash("card", name="bishop")).startswith("**Bishop Daneth**")
    for typed in ("crome chans", "of"):
        unclear = answer(await world.ann.slash("card", name=typed))
        assert "Close to it" in unclear.content and not unclear.attachments
        name = labels(unclear)[0]
        assert told(await world.ann.click(unclear, name)).startswith(f"**{name}**")


async def test_card_looks_in_the_present_game_first(world):
    names = {key: [card.name for card in registry.bundled(key).game.catalogue.values()] for key in ("evn", "faith")}
    word = next(
        word
        for word in sorted({word for name in names["faith"] for word in name.split() if len(word) > 4})
        if all(sum(word.lower() in name.lower() for name in some) == 1 and word not in some for some in names.values())
    )
    assert "EvN" in told(await world.ann.slash("card", name=word))
    await world.start(game="faith")
    assert "Faith Battle" in told(await world.ann.slash("card", name=word))


@pytest.mark.parametrize("finished", [False, True])
async def test_in_a_practice_log_and_board_are_its_own(world, finished):
    await world.start()
    if finished:
        await world.surrender(world.bob)
    await world.cy.slash("practice", game="orbs")
    for command, options in [("log", {}), ("board", {}), ("board", {"text": True})]:
        assert "**cy** vs **Computer" in told(await world.cy.slash(command, **options))
    await world.env.advance_time(1)
    await world.surrender(world.cy)
    assert ("cy surrendered" if finished else "**ann** vs **bob**") in told(await world.cy.slash("log"))


async def test_hand_reaches_a_practice_beside_ones_duel_in_the_channel(world):
    await world.start(pace="slow")
    await world.env.advance_time(60)
    await world.ann.slash("practice", game="orbs")
    question = answer(await world.ann.slash("hand"))
    assert "Orbs" in told(await world.ann.choose(question, "ann vs Computer"))
    await world.env.advance_time(3600)
    assert "against bob" in told(await world.ann.slash("hand"))


async def test_log_is_of_ones_running_duel_rather_than_the_channels_old_one(world):
    await world.start(world.cy, world.bob)
    await world.surrender(world.bob)
    world.ann.channel = world.bob.channel = world.guild.create_text_channel("arena")
    await world.start()
    world.ann.channel = world.channel
    assert "**ann** vs **bob**" in told(await world.ann.slash("log"))


async def test_log_is_of_the_duel_that_one_is_busy_in_and_else_of_the_one_to_watch(world):
    await world.start(pace="slow")
    await world.start(world.cy, world.join("dee"), pace="slow")
    assert "**cy** vs **dee**" in told(await world.cy.slash("log"))
    await world.env.advance_time(3600)
    assert "**ann** vs **bob**" in told(await world.cy.slash("log"))


async def test_replay_opens_the_duel_that_ended_last(world):
    dee = world.join("dee")
    await world.start(pace="slow")
    await world.start(world.cy, dee)
    await world.surrender(dee)
    await world.env.advance_time(1)
    await world.surrender(world.bob)
    assert "Replay of duel 1" in told(await world.cy.slash("replay"))
    assert [choice["value"] for choice in await world.cy.suggestions("replay", "duel")] == [1, 2]


@pytest.mark.parametrize("dms", [True, False])
async def test_a_warning_names_its_duel(world, dms):
    player = await world.first_turn()
    if not dms:
        await player.set("No DMs")
    await world.env.advance_time(140)
    warning = (player.dms if dms else world.public())[-1].content
    assert warning.startswith("⏰") and f"EvN against **{world.other(player).member.name}**" in warning
