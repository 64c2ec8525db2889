from bot.chat.screens.markdown import escape
from bot.store import ladder, preferences
from bot.store.records import Person
from tests.chat.people import answer, buttons, labels, menus, told, words
from tests.duels.results import GAME, enter_all, finished, random_duels


async def fill(world, *duels, **facts):
    records = [finished(*duel, guild=world.guild.id, **facts) for duel in duels]
    await world.services.db.jot(enter_all, records)
    return records


async def test_the_result_shows_how_ratings_moved_or_why_they_did_not(world):
    await world.start()
    await world.play(lambda: world.latest().record.turn > 2)
    await world.surrender(world.bob)
    assert "ann 1000 → **1053** (+53)\nbob 1000 → **947** (−53)\n-#" in world.result.content
    assert world.result.content.endswith("duel 1")
    assert "replay:1" in [button.custom_id for button in buttons(world.result)]
    await world.restart()
    for _ in range(2):
        await world.start()
        await world.surrender(world.bob)
        assert "ann 1053 → **1053** (±0)" in world.result.content and "earns the winner nothing" in world.result.content
    await world.start()
    await world.surrender(world.bob)
    assert "Not rated: only a pair's first 3" in world.result.content and "→" not in world.result.content
    await world.start(casual=True)
    await world.surrender(world.bob)
    assert "Not rated: it was a casual duel" in world.result.content


async def test_the_leaderboard_pages_finds_your_place_and_outlives_a_restart(world):
    ann, bob = world.ann, world.bob
    assert "No rated duels yet" in words(answer(await ann.slash("leaderboard")))
    await world.services.db.jot(enter_all, random_duels(150, 24, guild=world.guild.id))
    await fill(world, (Person(ann.id, "ann", "ann"), 1))
    message = answer(await ann.slash("leaderboard"))
    assert not message.flags.ephemeral and "ann: provisional, 1 of 5" in message.content
    assert "leaderboard. 1: Name" in message.attachments[0].description
    await world.restart()
    await ann.click(message, "As text")
    assert "**#1** Name" in words(ann.now(message)) and not ann.now(message).attachments
    await ann.click(ann.now(message), "My place")
    assert "1 of 5 duels ◀" in words(ann.now(message)) and "Next" not in labels(ann.now(message))
    assert "**#11**" in told(await bob.click(bob.now(message), "Previous"))
    assert "◀" in words(ann.now(message))
    await ann.choose(ann.now(message), "Orbs")
    assert "Orbs leaderboard" in words(ann.now(message)) and "No rated duels" in words(ann.now(message))


async def test_names_stay_text_and_members_who_left_still_show(world):
    ann, names = world.ann, ["__a__", "@everyone", "山田太郎"]
    for number, name in enumerate(names):
        rival = world.join(f"rival{number}", nick=name)
        await fill(world, (ann.id, Person(rival.id, name, f"rival{number}")), decks=(name, name))
        world.guild.remove_member(rival.member)
    alt = answer(await ann.slash("leaderboard")).attachments[0].description
    assert all(name in alt for name in names)
    await world.services.db.write(preferences.change_user, ann.id, {"text_mode": True})
    for command in ("leaderboard", "profile", "history"):
        text = words(answer(await ann.slash(command)))
        assert all(escape(name) in text for name in names) and "@everyone" not in text and "__a__" not in text
    assert "**Lost**" in told(await ann.slash("history", player=rival.member.user))
    assert "Streak **1 loss**" in words(answer(await ann.slash("profile", player=rival.member.user)))


async def test_a_profile_shows_rating_record_streak_decks_and_rivals(world):
    ann, bob = world.ann, world.bob
    await fill(world, (ann.id, bob.id, 1), (ann.id, bob.id, None), *[(ann.id, 7)] * 3)
    await fill(world, (bob.id, ann.id, 1), casual=True)
    message = answer(await bob.slash("profile", player=ann))
    for fact in (
        "place 1 of 1",
        "Rated record **3–1–1**",
        "Streak **3 wins**",
        "rated or not **4–1–1**",
        "Red · **3–1–1** (60% won)\nBlue · **1–0**",
        "Name 7 · **3–0**",
        "**1–1–1** (33% won) against bob",
    ):
        assert fact in words(message)
    assert "not rated (casual)" in told(await bob.click(message, "History"))
    assert "has finished no Orbs duel" in told(await ann.slash("profile", game="orbs"))


async def test_history_is_paged_newest_first_and_offers_replays(world):
    ann = world.ann
    ids = [str(record.id) for record in await fill(world, *[(ann.id, 7)] * 12)][::-1]
    message = answer(await ann.slash("history"))
    (menu,) = menus(message)
    assert menu.custom_id == "replay" and [option.value for option in menu.options] == ids[:10]
    await world.restart()
    await ann.click(message, "Next")
    assert f"`{ids[-1]}` **Won** against Name 7 · 1053 (+53)" in words(ann.now(message))
    assert "finished no Orbs duel" in told(await ann.slash("history", game="orbs"))


async def test_one_server_never_sees_anothers_records(world, boss):
    (duel,) = records = [finished(world.ann.id, world.bob.id, guild=world.env.create_guild().id)]
    await world.services.db.jot(enter_all, records)
    assert "No rated duels" in words(answer(await world.ann.slash("leaderboard")))
    assert "finished no" in told(await world.ann.slash("profile"))
    assert "finished no" in told(await world.ann.slash("history"))
    assert "no finished duel" in told(await boss.slash("manage void", duel=duel.id))
    question = answer(await boss.slash("manage season"))
    assert "no finished duel" in told(await boss.send_click(question, f"ladder-void:{duel.id}"))


async def test_a_manager_voids_a_result_after_being_asked(world, boss):
    ann = world.ann
    first, _ = await fill(world, (ann.id, 7, 1), (ann.id, 7, 0))
    await boss.click(answer(await boss.slash("manage void", duel=first.id)), "Cancel")
    assert "**1–1**" in words(answer(await ann.slash("profile")))
    question = answer(await boss.slash("manage void", duel=first.id))
    public = answer(await ann.slash("profile"))
    for forged in (f"ladder-void:{first.id}", "ladder-start:2"):
        assert "Manage Server" in told(await ann.send_click(public, forged))
    await world.restart()
    await boss.click(question, "Yes, void it")
    assert "worked out again" in boss.now(question).content
    profile = words(answer(await ann.slash("profile")))
    assert "Rating **1053**" in profile and "1–1" not in profile
    assert "· void" in told(await ann.slash("history"))
    assert "void already" in told(await boss.slash("manage void", duel=first.id))


async def test_a_new_season_starts_once_and_the_old_one_stays_readable(world, boss):
    ann = world.ann
    await fill(world, (ann.id, 7))
    for question in [answer(await boss.slash("manage season")) for _ in range(2)]:
        await boss.click(question, "Yes, start it")
    assert "started already" in boss.now(question).content
    assert await world.services.db.read(ladder.season, world.guild.id) == 2
    await fill(world, (ann.id, 7, 1))
    message = answer(await ann.slash("leaderboard", text=True))
    assert "Season 2" in message.content and "rated **947**" in message.content
    await ann.choose(message, "Season 1")
    assert "Season 1 (ended)" in ann.now(message).content and "rated **1053**" in ann.now(message).content
    assert "Rating **1053**" in words(answer(await ann.slash("profile", game=GAME, season=1)))
    assert "no season 3" in told(await ann.slash("leaderboard", season=3))
