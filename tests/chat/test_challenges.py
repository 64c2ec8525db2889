import pytest

from bot.games import registry
from tests.chat.people import answer, labels, menus, told, words
from tests.chat.world import open_world


async def test_a_challenge_pings_its_opponent_and_says_that_playing_means_dms(world):
    challenge = answer(await world.ann.slash("duel", opponent=world.bob))
    assert labels(challenge) == ["Accept", "Choose deck", "Decline", "Withdraw"]
    assert "by DM" in challenge.content
    assert world.env.backend.get_message(world.channel.id, challenge.id).ping_user_ids == [world.bob.id]
    assert world.bob.dms == []


async def test_accept_alone_turns_the_challenge_into_the_board(world):
    challenge = answer(await world.ann.slash("duel", opponent=world.bob))
    await world.bob.click(challenge, "Accept")
    assert world.board.id == challenge.id
    assert labels(world.board) == ["My hand", "Log", "Surrender"]
    assert [file.filename for file in world.board.attachments] == ["board.jpg"]
    assert world.ann.is_asked and world.bob.is_asked


async def test_anyone_but_the_challenger_may_accept_an_open_challenge(world):
    challenge = answer(await world.ann.slash("duel"))
    assert "your own challenge" in told(await world.ann.click(challenge, "Accept"))
    await world.cy.click(challenge, "Accept")
    assert "**ann** vs **cy**" in words(world.board)


@pytest.mark.parametrize("label", ["Accept", "Choose deck", "Decline", "Withdraw"])
async def test_a_stranger_cannot_touch_a_challenge(world, label):
    challenge = answer(await world.ann.slash("duel", opponent=world.bob))
    assert told(await world.cy.click(challenge, label))
    assert world.with_button("Accept").content == challenge.content


async def test_decline_and_withdraw_close_a_challenge(world):
    await world.bob.click(answer(await world.ann.slash("duel", opponent=world.bob)), "Decline")
    await world.ann.click(answer(await world.ann.slash("duel", opponent=world.bob)), "Withdraw")
    declined, withdrawn = world.public()
    assert "**bob** declined" in declined.content and "**ann** withdrew" in withdrawn.content
    assert labels(declined) == labels(withdrawn) == []


async def test_a_challenge_expires_even_across_a_restart(world):
    await world.ann.slash("duel", opponent=world.bob)
    await world.restart()
    await world.env.advance_time(599)
    assert world.with_button("Accept")
    await world.env.advance_time(2)
    assert "expired" in world.public()[0].content
    assert world.with_button("Accept") is None


async def test_a_second_accept_starts_no_second_duel(world):
    challenge = answer(await world.ann.slash("duel"))
    await world.bob.click(challenge, "Accept")
    assert "no longer open" in told(await world.cy.click_as_it_was(challenge, "Accept"))
    assert world.channel.threads == [] and world.cy.dms == []


async def test_each_side_picks_a_deck_in_private(world):
    wanted = list(registry.bundled(registry.KEYS[0]).starters.values())[1].name
    challenge = answer(await world.ann.slash("duel", opponent=world.bob))
    for player in (world.ann, world.bob):
        picker = answer(await player.click(challenge, "Choose deck"))
        assert picker.flags.ephemeral and len(menus(picker)[0].options) >= 2
        await player.choose(picker, wanted)
    await world.bob.click(challenge, "Accept")
    assert wanted not in words(world.board)
    await world.surrender(world.ann)
    assert f"ann ({wanted}) vs bob ({wanted})" in world.result.content


async def test_challenging_yourself_or_a_bot_is_explained(world):
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert "cannot duel yourself" in told(await world.ann.slash("duel", opponent=world.ann))
    assert "Bots cannot" in told(await world.ann.slash("duel", opponent=robot))
    assert world.public() == []


@pytest.mark.parametrize(
    ("permission", "name"),
    [("attach_files", "Attach Files"), ("embed_links", "Embed Links"), ("send_messages", "Send Messages")],
)
async def test_a_missing_permission_is_named(world, permission, name):
    world.forbid(**{permission: False})
    assert name in told(await world.ann.slash("duel"))
    assert world.public() == []


async def test_a_duel_in_a_busy_channel_opens_a_thread(world):
    await world.start()
    dee = world.join("dee")
    await world.start(world.cy, dee)
    (thread,) = world.channel.threads
    assert "**cy** vs **dee**" in words(world.board_in(thread))
    assert "**ann** vs **bob**" in words(world.board)
    assert any(f"played in {thread.mention}" in message.content for message in world.public())


async def test_a_duel_in_a_busy_thread_opens_another_beside_it(world):
    await world.start()
    await world.start(world.cy, world.bob)
    world.ann.channel = world.cy.channel = world.channel.threads[0]
    await world.start(world.ann, world.cy)
    assert [bool(world.board_in(thread)) for thread in world.channel.threads] == [True, True]


async def test_a_busy_channel_without_the_thread_permission_is_explained(world):
    await world.start()
    world.forbid(create_public_threads=False)
    assert "Create Public Threads" in told(await world.cy.slash("duel"))


async def test_rematch_challenges_the_same_opponent_at_the_same_pace(world):
    await world.start(pace="slow")
    await world.surrender(world.ann)
    result = world.result
    assert "between ann and bob" in told(await world.cy.click(result, "Rematch"))
    await world.ann.click(result, "Rematch")
    assert "already asked" in told(await world.ann.click(result, "Rematch"))
    challenge = world.with_button("Accept")
    assert f"<@{world.bob.id}> to a rematch" in challenge.content and "Slow pace" in challenge.content
    await world.bob.click(challenge, "Accept")
    assert world.board.id == challenge.id


async def test_when_both_press_rematch_it_starts_even_from_a_dm(world):
    await world.start()
    await world.surrender(world.ann)
    await world.ann.click(world.ann.panel, "Rematch")
    await world.bob.click(world.result, "Rematch")
    assert world.board is not None and world.with_button("Accept") is None
    assert world.ann.is_asked


@pytest.mark.parametrize("nick", ["__a__", "@everyone", "<@1>", "[x](https://a.b)", "决斗者", "# big"])
async def test_names_stay_text(world, nick):
    player = world.join("odd", nick=nick)
    await world.start(player, world.bob)
    await world.surrender(world.bob)
    for message in world.public() + world.bob.dms:
        shown = words(message)
        assert nick in shown.replace("\\", "").replace("\u200b", "")
        assert not nick.isascii() or (f" {nick}" not in shown and f"*{nick}" not in shown)
        stored = world.env.backend.get_message(message.channel.id, message.id)
        assert not stored.mention_everyone and not stored.ping_user_ids


@pytest.mark.parametrize(("seed", "alike"), [("7", True), ("", False)])
async def test_deals_repeat_only_under_a_seed_for_tests(tmp_path, seed, alike):
    deals = []
    for run in ("one", "other"):
        async with open_world(tmp_path / run, DUELHALL_TEST_SEED=seed) as world:
            await world.start()
            deals.append(world.latest().state.dump())
    assert (deals[0] == deals[1]) is alike
