import pytest

from bot.chat.features import log as log_feature
from bot.games import registry
from tests.chat.people import answer, labels, menus, told, words

every_game = pytest.mark.parametrize("game", registry.KEYS)


@every_game
async def test_card_completes_a_name_and_shows_the_picture_in_private(world, game):
    card = max(registry.bundled(game).game.catalogue.values(), key=lambda card: len(card.text))
    choices = await world.ann.member.autocomplete(world.channel, "card", "name", card.name[:-1].lower())
    choice = next(choice for choice in choices if choice["name"].startswith(card.name))
    shown = answer(await world.ann.slash("card", name=choice["value"]))
    assert shown.flags.ephemeral and card.text in shown.content
    assert card.name in shown.attachments[0].description
    await world.ann.click(shown, "Show to the channel")
    assert world.public()[0].content == shown.content


async def test_card_takes_a_typed_name_and_suggests_for_a_typo(world):
    assert "Chrome Chains" in told(await world.ann.slash("card", name="chrome chains"))
    assert "Close to it: **Chrome Chains**" in told(await world.ann.slash("card", name="crome chans"))
    assert "@everyone" not in told(await world.ann.slash("card", name="@everyone " * 300))
    assert len(await world.ann.member.autocomplete(world.channel, "card", "name", "")) == 25


@every_game
@pytest.mark.long
async def test_rules_finds_every_topic_by_its_title(world, game):
    for number, topic in enumerate(registry.bundled(game).narrator.topics()):
        reader = world.join(f"reader{number}")  # one person may not send so many commands
        assert answer(await reader.slash("rules", topic=topic.title.lower(), game=game)).embeds[0].title == topic.title


async def test_rules_forgives_typos_and_can_be_browsed(world):
    page = answer(await world.ann.slash("rules", topic="defience"))
    assert page.embeds[0].title == "Defiance"
    await world.ann.choose(page, "Taunt")
    assert world.ann.sees[-1].embeds[0].title == "Taunt"
    (choice, *_) = await world.ann.member.autocomplete(world.channel, "rules", "topic", "bers")
    assert answer(await world.ann.slash("rules", topic=choice["value"])).embeds[0].title == "Berserk"
    unknown = answer(await world.ann.slash("rules", topic="qqqq"))
    assert "no rule on" in unknown.content and menus(unknown)


async def test_help_names_every_command(world):
    text = told(await world.ann.slash("help"))
    assert [name for name in (c.name for c in world.env.bot.tree.get_commands()) if f"`/{name}" not in text] == ["help"]


async def test_board_moves_for_a_player_and_is_private_for_a_spectator(world):
    await world.first_turn()
    old = world.board.id
    copy = answer(await world.cy.slash("board"))
    assert copy.flags.ephemeral and copy.attachments and world.board.id == old
    moved = answer(await world.ann.slash("board"))
    assert [message.id for message in world.public()] == [moved.id]
    await world.play(until=lambda: "Turn 2" in words(world.board))
    assert world.board.id == moved.id


async def test_board_in_words(world):
    await world.first_turn()
    shown = answer(await world.cy.slash("board", text=True))
    assert not shown.attachments and world.latest().edition.narrator.describe(
        world.latest().board, ("ann", "bob")
    ) in words(shown)


async def test_the_log_is_whole_and_keeps_each_players_secrets(world, monkeypatch):
    monkeypatch.setattr(log_feature, "PAGE", 400)
    await world.play_until(lambda: "Turn 4" in words(world.board))
    await world.surrender(world.bob)

    async def read(player):
        page = answer(await player.click(world.result, "Log"))
        texts = [words(page)]
        while "Previous" in labels(player.sees[-1]):
            await player.click(player.sees[-1], "Previous")
            texts.insert(0, words(player.sees[-1]))
        return [line for text in texts for line in text.splitlines()[1:]]

    mine, public = await read(world.ann), await read(world.cy)
    assert any("Turn 1" in line for line in public) and "wins" in public[-1]
    secrets = [(own, seen) for own, seen in zip(mine, public, strict=True) if own != seen]
    assert secrets and all("ann" in seen and "bob" not in seen for _, seen in secrets)
    assert told(await world.cy.slash("log")).splitlines()[-1] == public[-1]
