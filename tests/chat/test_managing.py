import discord

from tests.chat.people import answer, told, words


async def test_duels_are_kept_to_the_chosen_channels_and_their_threads(world, boss):
    arena = world.guild.create_text_channel("arena")
    assert arena.mention in told(await boss.slash("manage channels", add=arena))
    assert f"played in {arena.mention}" in told(await world.ann.slash("duel"))
    world.ann.channel = world.bob.channel = world.cy.channel = arena
    await world.start()
    await world.start(world.cy, world.bob)
    world.ann.channel = arena.threads[0]
    assert "challenges" in answer(await world.ann.slash("duel")).content
    assert "any channel" in told(await boss.slash("manage channels", remove=arena))


async def test_defaults_hold_unless_a_challenge_says_otherwise(world, boss):
    await boss.slash("manage defaults", game="orbs", pace="slow")
    await boss.slash("manage defaults", casual=True)
    await world.restart()
    usual = answer(await world.ann.slash("duel")).content
    assert "a casual duel of **Orbs**" in usual and "Slow pace" in usual
    chosen = answer(await world.bob.slash("duel", game="evn", pace="live", casual=False)).content
    assert "a duel of **EvN**" in chosen and "Live pace" in chosen


async def test_a_stuck_duel_is_ended_after_one_question(world, boss):
    assert "No duel is running" in told(await boss.slash("manage end"))
    await world.start()
    question = answer(await boss.slash("manage end"))
    assert world.result is None
    await boss.click(question, "Yes, call it off")
    assert "called off" in world.result.content and "called off" in words(world.ann.panel)


async def test_only_a_manager_of_that_server_can_end_a_duel(world, boss):
    await world.start()
    assert "Manage Server" in told(await world.cy.send_click(world.board, "call-off:1"))
    elsewhere = world.env.create_guild("elsewhere")
    role = elsewhere.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    outsider = world.join("dee", channel=elsewhere.create_text_channel("duels"), roles=[role])
    assert "no duel 1" in told(await outsider.slash("manage end", duel=1))
    assert world.result is None
