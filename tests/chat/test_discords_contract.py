"""What Discord's documentation says will happen, and SimCord does not do by itself."""

import asyncio

import pytest

from bot.chat.api import replies
from bot.duels import decks
from bot.duels.challenges import Challenges
from bot.games import registry
from tests.chat.people import answer, buttons, is_panel, labels, move_ids, told, words
from tests.chat.strictness import PRIVATE_THREAD

INVITE = "https://discord.com/oauth2/authorize?client_id="


async def test_where_the_bot_is_absent_it_gives_the_invite_link(world):
    await world.start()
    await world.surrender(world.bob)
    challenge = answer(await world.ann.slash("duel"))
    await world.remove_bot()
    for refused in (
        await world.cy.slash("duel"),
        await world.cy.slash("help"),
        await world.cy.click(challenge, "Accept"),
        await world.bob.click(world.bob.panel, "Rematch"),
    ):
        assert INVITE in told(refused) and "scope=bot" in told(refused)
    assert world.latest().id == 1 and world.strictness.refused == 0
    assert move_ids(answer(await world.cy.slash("learn")))


async def private_thread(world, *members):
    backend = world.env.backend
    world.forbid(manage_threads=False)  # the invite link does not ask for it
    thread = backend.create_thread(world.channel.id, "secret", world.ann.id, type=PRIVATE_THREAD)
    for player in members:
        backend.add_thread_member(thread.id, player.id)
        player.channel = next(it for it in world.channel.threads if it.id == thread.id)
    await world.env.settle()
    return thread


async def test_a_private_thread_must_take_the_bot_in_and_gets_no_public_sister(world):
    dee = world.join("dee")
    thread = await private_thread(world, world.ann, world.bob, world.cy, dee)
    assert f"Mention <@{world.env.backend.bot_user.id}>" in told(await world.ann.slash("duel"))
    world.env.backend.add_thread_member(thread.id, world.env.backend.bot_user.id)
    second = answer(await world.cy.slash("duel"))
    await world.start()
    assert world.board_in(world.ann.channel)
    for refused in (await dee.click(second, "Accept"), await dee.slash("duel")):
        assert "private thread" in told(refused)
    assert len(world.channel.threads) == 1

    await world.surrender(world.bob)
    await dee.click(second, "Accept")
    assert "private thread" in told(await world.ann.click(world.ann.panel, "Rematch"))
    await world.surrender(dee)
    world.env.backend.remove_thread_member(thread.id, world.bob.id)
    assert "no longer start duels" in told(await world.bob.click(world.bob.panel, "Rematch"))
    assert "is waiting" in told(await world.ann.click(world.ann.panel, "Rematch"))


async def test_in_an_announcement_channel_the_thread_is_made_from_the_challenge(world):
    news, dee = world.guild.create_news_channel("news"), world.join("dee")
    for player in (world.ann, world.bob, world.cy, dee):
        player.channel = news
    await world.start()
    await world.start(world.cy, dee)
    (thread,) = news.threads
    assert thread.id in [message.id for message in world.public(news)] and world.board_in(thread)


async def test_too_many_threads_leave_the_challenge_open(world):
    dee = world.join("dee")
    await world.start()
    challenge = answer(await world.cy.slash("duel"))
    world.strictness.full_of_threads.add(world.guild.id)
    refusal = told(await dee.click(challenge, "Accept"))
    assert "as many active threads" in refusal and "another channel" in refusal
    await world.surrender(world.bob)
    await dee.click(challenge, "Accept")
    assert "**cy** vs **dee**" in words(world.board)


@pytest.mark.parametrize(
    ("command", "option", "typed"),
    [
        ("card", "name", "a"),
        ("rules", "topic", "turn"),
        ("deck show", "deck", ""),
        ("deck export", "deck", ""),
        ("deck delete", "deck", ""),
    ],
)
async def test_a_choices_label_does_what_its_value_does(world, command, option, typed):
    for number, name in enumerate(["Mine", "Mine · EvN", "דוד", "x" * decks.LONGEST_NAME]):
        game = registry.KEYS[number % 3]
        await world.services.db.write(decks.create, world.ann.id, game, name, {next(iter(catalogue(game))): 1 + number})
    await world.ann.set("Text mode")
    choices = await world.ann.suggestions(command, option, typed)
    assert len(choices) >= 4
    for choice in choices[:10]:
        by_label, by_value = [told(await world.ann.slash(command, **{option: choice[it]})) for it in ("name", "value")]
        assert by_label == by_value and not by_label.startswith(("No card", "You have no", "I have no"))


async def test_an_outdated_label_finds_its_deck_and_a_similar_name_finds_none(world):
    deck = await world.services.db.write(decks.create, world.ann.id, "evn", "Aggro · v1", {})
    (choice,) = await world.ann.suggestions("deck rename", "deck")
    await world.services.db.write(decks.add_copies, world.ann.id, deck.id, next(iter(catalogue("evn"))), 1)
    assert "no deck named" in told(await world.ann.slash("deck rename", deck="Aggro · v2", name="Wrong"))
    assert "is now **Right**" in told(await world.ann.slash("deck rename", deck=choice["name"], name="Right"))


@pytest.mark.parametrize("slow", [False, True])
async def test_after_a_restart_no_first_answer_waits_for_a_duel_to_load(world, monkeypatch, slow):
    await world.first_turn()
    monkeypatch.setattr(replies, "PATIENCE", 0 if slow else replies.PATIENCE)
    for way, wanted in [("My hand", "your deck"), ("Log", "Turn 1"), ("Surrender", "Surrender to")]:
        await world.restart()
        assert wanted in told(await world.ann.click(world.board, way))
    for command in ("hand", "board", "log"):
        await world.restart()
        assert "Turn 1" in words(answer(await world.ann.slash(command)))


def catalogue(game):
    return registry.bundled(game).game.catalogue


async def test_a_label_tells_ones_own_deck_from_the_starter_of_that_name(world):
    ann, (starter, other, *_) = world.ann, registry.bundled("evn").starters.values()
    await world.services.db.write(decks.create, ann.id, "evn", starter.name, other.deck)
    for choice, cards in zip(await ann.suggestions("practice", "deck", starter.name), (other, starter), strict=True):
        await ann.slash("practice", deck=choice["name"])
        assert world.latest().record.seats[0].deck.cards == cards.deck
        await world.surrender(ann)
    for choice, cards in zip(await ann.suggestions("deck copy", "deck", starter.name), (starter, other), strict=True):
        await ann.slash("deck copy", deck=choice["name"], name=cards.key)
        copy = await world.services.db.read(decks.playable, ann.id, registry.bundled("evn").game, {})
        assert next(deck.cards for deck in copy if deck.name == cards.key) == cards.deck


async def test_where_uploads_are_limited_a_duel_is_played_in_words_and_seldom_knocks(world):
    world.strictness.limited_uploads.add(world.guild.id)
    world.ann.close_dms()
    await world.first_turn()
    for message in (world.board, world.ann.panel):
        assert not message.attachments and "Front Line" in words(message) and "takes no pictures" in words(message)
    assert "Your hand (" in words(await world.ann.open("Cards"))
    await world.ann.open("Back")
    assert await world.play(until=lambda: "Turn 3" in words(world.board))
    assert world.bob.panel.attachments and world.strictness.refused <= 3
    world.strictness.limited_uploads.clear()
    await world.env.advance_time(600 + 180)
    assert world.board.attachments


async def test_where_uploads_are_limited_every_command_still_answers(world):
    ann = world.ann
    await world.beat(ann, world.bob)
    await world.first_turn()
    await ann.slash("deck copy", deck="evn/light", name="Mine")
    world.strictness.limited_uploads.add(world.guild.id)
    card = answer(await ann.slash("card", name="Chrome Chains"))
    for message, wanted in [
        (card, "Chrome Chains"),
        (answer(await ann.click(card, "Show to the channel")), "Chrome Chains"),
        (answer(await ann.slash("leaderboard")), "ann, 1053"),
        (answer(await ann.slash("deck show", deck="Mine")), "Mine. EvN"),
        (answer(await ann.slash("replay")), "Replay of duel 1"),
        (answer(await world.cy.slash("board")), "Front Line"),
        (answer(await ann.slash("board")), "Front Line"),
        (answer(await ann.slash("deck export", deck="Mine")), "did not take the file"),
        (answer(await ann.click(answer(await ann.slash("privacy")), "Export my data")), "did not take the file"),
        (answer(await world.cy.slash("learn")), "🎓"),
    ]:
        assert wanted in words(message) and not message.attachments


async def test_dms_that_were_opened_too_fast_come_a_few_minutes_later(world):
    world.strictness.hurried_dms.add(world.ann.id)
    await world.start(pace="slow")
    await world.env.advance_time(300)
    assert ["try again in a few minutes" in message.content for message in world.public()[1:]] == [True]
    assert sum(request.path == "/users/@me/channels" for request in world.env.http_requests) <= 4
    world.strictness.hurried_dms.clear()
    await world.env.advance_time(180)
    assert world.ann.is_asked


@pytest.mark.parametrize("command", ["learn", "practice"])
async def test_in_dms_that_refuse_messages_the_panel_is_the_answer(world, command):
    world.ann.close_dms()
    user = world.ann.member.user
    panel = answer(await user.slash(command))
    assert is_panel(panel) and move_ids(panel)
    pointed = [button.custom_id for button in buttons(panel) if button.label.startswith("👉")]
    await user.click(panel, custom_id=[*pointed, *move_ids(panel)][0])
    (after,) = user.dm_channel.history(viewer=user)
    assert move_ids(after) and move_ids(after) != move_ids(panel)


async def test_a_challenge_that_is_slow_to_save_is_answered_in_time_and_still_notifies(world, monkeypatch):
    save = Challenges.open

    async def slowly(*args):
        await asyncio.sleep(0.0005)
        return await save(*args)

    monkeypatch.setattr(Challenges, "open", slowly)
    monkeypatch.setattr(replies, "PATIENCE", 0)
    result = await world.ann.slash("duel", opponent=world.bob)
    (challenge,) = world.public()
    assert result.response.ephemeral and "Accept" in labels(challenge)
    assert world.env.backend.get_message(world.channel.id, challenge.id).ping_user_ids == [world.bob.id]
