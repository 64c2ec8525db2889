"""The results channel, and rank roles."""

import discord
import pytest

from bot.duels.ratings import FIRST_RATING
from tests.chat.night import Night
from tests.chat.people import answer, labels, told, words

DAY = 24 * 3600


async def test_results_and_champions_are_collected_once(world, boss):
    results = world.guild.create_text_channel("results")
    await boss.slash("manage results", channel=results)
    await world.beat(world.ann, world.bob)
    await world.start()
    await world.ann.click(answer(await world.ann.slash("surrender")), "Abort instead: not rated")
    night = await Night.begin(world, 2, best_of=3)
    await night.play_out()
    await world.restart()
    duel, match, champion = results.history()
    assert "→" in duel.content and "ann takes the match** 2–0" in match.content and "Replay" in labels(match)
    assert "ann wins Friday Cup" in words(champion)

    await boss.click(answer(await boss.slash("manage void", duel=1)), "Yes, void it")
    assert "→" not in results.history()[0].content
    await boss.slash("manage results", off=True)
    await world.beat(world.ann, world.bob)
    assert len(results.history()) == 3


async def test_a_results_channel_that_cannot_be_used_is_refused_or_passed_over(world, boss):
    barred = {world.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    assert "Send Messages" in told(
        await boss.slash("manage results", channel=world.guild.create_text_channel("x", overwrites=barred))
    )
    await boss.slash("manage results", channel=(results := world.guild.create_text_channel("results")))
    world.env.backend.delete_channel(results.id)
    assert "→" in await world.beat(world.ann, world.bob)
    assert not await world.services.db.read(lambda db: db.execute("SELECT * FROM jobs").fetchall())


def own_role(world):
    backend = world.env.backend
    return backend.get_member(world.guild.id, backend.bot_user.id).role_ids[0]


@pytest.mark.parametrize("command", ["ranks", "queue"])
async def test_a_role_that_cannot_or_must_not_be_given_is_refused_with_the_reason(world, boss, command):
    guild, backend, options = world.guild, world.env.backend, {"rating": 1500} if command == "ranks" else {}
    fine, high, local = (guild.create_role(name, mentionable=True) for name in ("Fine", "High", "Local"))
    backend.edit_role(guild.id, high.id, {"position": 99})
    guild.create_text_channel("mods", overwrites={local: discord.PermissionOverwrite(manage_messages=True)})
    for role, reason in [
        (guild.default_role, "Everybody has"),
        (high, "not below my highest role"),
        (guild.create_role("Bot's", managed=True), "belongs to a bot"),
        (guild.create_role("Mods", permissions=discord.Permissions(kick_members=True)), "**Kick Members**"),
        (guild.create_role("Admins", permissions=discord.Permissions(administrator=True)), "**Administrator**"),
        (local, "**Manage Messages**"),
    ]:
        assert reason in told(await boss.slash(f"manage {command}", role=role, **options))
    granted = discord.Permissions.all() & ~discord.Permissions(manage_roles=True, administrator=True)
    backend.edit_role(guild.id, own_role(world), {"permissions": granted.value})
    assert "I lack **Manage Roles**" in told(await boss.slash(f"manage {command}", role=fine, **options))
    assert "→" in await world.beat(world.ann, world.bob)


async def test_a_rank_cannot_be_the_role_that_members_give_themselves(world, boss):
    rank, pings = world.guild.create_role("Gold", mentionable=True), world.guild.create_role("Pings", mentionable=True)
    await boss.slash("manage ranks", role=rank, rating=1600)
    await boss.slash("manage queue", role=pings)
    assert "is a rank" in told(await boss.slash("manage queue", role=rank))
    assert "cannot be a rank" in told(await boss.slash("manage ranks", role=pings, rating=1700))


async def test_rank_roles_follow_results_voids_seasons_and_deletion(world, boss):
    guild, backend = world.guild, world.env.backend
    bronze, gold, other = (guild.create_role(name) for name in ("Bronze", "Gold", "Other"))
    backend.add_member_role(guild.id, world.ann.id, other.id)
    await boss.slash("manage ranks", role=bronze, rating=0)

    def roles():
        return [set(backend.get_member(guild.id, it.id).role_ids) - {guild.id} for it in (world.ann, world.bob)]

    def changes():
        return [it for it in guild.audit_log() if it.action_type == discord.AuditLogAction.member_role_update.value]

    for number in range(5):
        assert roles() == [{other.id}, set()]
        await world.env.advance_time(DAY * (number == 3))
        await world.beat(world.ann, world.bob)
    assert roles() == [{other.id, bronze.id}, {bronze.id}]
    assert f"{gold.mention} from **{FIRST_RATING}**" in told(
        await boss.slash("manage ranks", role=gold, rating=FIRST_RATING)
    )
    assert roles() == (earned := [{other.id, gold.id}, {bronze.id}])

    await boss.click(answer(await boss.slash("manage void", duel=5)), "Yes, void it")
    assert roles() == [{other.id}, set()]
    await world.beat(world.ann, world.bob)
    before = len(changes())
    await world.restart()
    await world.beat(world.ann, world.bob)
    assert roles() == earned and len(changes()) == before > 0

    await world.bob.delete_data()
    assert roles() == [earned[0], set()]
    await boss.click(answer(await boss.slash("manage season")), "Yes, start it")
    assert roles() == [{other.id}, set()]


async def test_a_role_that_was_out_of_reach_is_given_once_it_is_not(world, boss):
    backend, gold = world.env.backend, world.guild.create_role("Gold")
    await boss.slash("manage ranks", role=gold, rating=0)
    position = backend.get_role(world.guild.id, gold.id).position
    backend.edit_role(world.guild.id, gold.id, {"position": 99})
    for number in range(5):
        await world.env.advance_time(DAY * (number == 3))
        await world.beat(world.ann, world.bob)
    held = backend.get_member(world.guild.id, world.ann.id).role_ids
    assert gold.id not in held and "I cannot give it now" in told(await boss.slash("manage ranks"))
    backend.edit_role(world.guild.id, gold.id, {"position": position})
    await world.env.settle()
    assert gold.id in held
    await boss.slash("manage ranks", role=gold, remove=True)
    assert gold.id not in backend.get_member(world.guild.id, world.ann.id).role_ids


@pytest.mark.parametrize("closed_to", ["everybody", "a role", "a member"])
async def test_results_of_a_channel_that_not_all_can_see_are_not_collected(world, boss, closed_to):
    guild, members = world.guild, world.guild.create_role("Members")
    outsider = {"everybody": guild.default_role, "a role": guild.create_role("Guests"), "a member": world.cy.member}
    rules = {outsider[closed_to]: False, members: True, guild.roles[guild.me.top_role.name]: True}
    overwrites = {who: discord.PermissionOverwrite(view_channel=sees) for who, sees in rules.items()}
    club, hall = (guild.create_text_channel(name, overwrites=overwrites) for name in ("club", "hall"))
    world.env.backend.add_member_role(guild.id, boss.id, members.id)
    players = [world.join(name, channel=club, roles=[members]) for name in ("dee", "eve")]
    for results, posted in ((guild.create_text_channel("results"), 0), (hall, 1)):
        await boss.slash("manage results", channel=results)
        await world.beat(*players)
        assert len(results.history()) == posted
