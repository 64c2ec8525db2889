"""Each error that Discord answers with, in the middle of a duel."""

import asyncio
import math

import pytest

from tests.process.crowd import decision_in, words
from tests.process.running import until
from tests.process.standin import edited_too_often, error, hang, stall, too_many

pytestmark = pytest.mark.asyncio(loop_scope="module")
ALWAYS = math.inf


def version(rig, table):
    return rig.audit.value("SELECT version FROM duels WHERE channel_id = ?", table.channel.id)


def expire_tokens(rig):
    rig.discord.backend.interaction_tokens.clear()


async def play_and_see_the_board_follow(rig, table):
    before = table.board.attachments
    await table.play(2)
    await rig.settled()
    assert len(table.all_with("Surrender")) == 1 and table.board.attachments not in (before, [])


@pytest.mark.parametrize(
    ("route", "status", "code"),
    [
        ("/channels/{inbox}/messages", 403, 50007),
        ("/channels/{inbox}/messages", 403, 50278),
        ("/channels/{inbox}/messages", 403, 20026),
        ("/users/@me/channels", 400, 40003),
        ("/users/@me/channels", 400, 50033),
    ],
)
async def test_a_player_without_dms_is_told_once_and_plays_by_my_hand(shared, route, status, code):
    table = shared.crowd.table()
    first, second = table.people
    inbox = shared.discord.backend.get_dm_channel(first.id).id
    fault = shared.discord.inject("POST", route.format(inbox=inbox), error(status, code), ALWAYS)
    told = set()
    shared.discord.on_message.append(
        lambda m: f"<@{first.id}>" in m.content and "cannot" in m.content and told.add(m.id)
    )
    second.press(await first.told(first.slash("duel", opponent=second, pace="slow")), "Accept")
    await until(lambda: table.board and told)
    for person in table.people:
        await person.told(person.press(table.board, "My hand"))
    await table.play(6)
    assert len(told) == 1 and fault.hits <= 2


async def test_dms_that_close_in_the_middle_lead_to_my_hand(shared):
    table = await shared.duel(moves=2)
    person = table.other(table.asked())
    person.close_dms()
    shared.discord.backend.delete_message(person.panel.channel_id, person.panel.id)
    await table.play()
    mention = await until(lambda: next((m for m in table.public if f"<@{person.id}>" in m.content), None))
    await person.told(person.press(mention, "My hand"))
    await table.play(6)


@pytest.mark.parametrize(
    "strike", [error(404, 10008), error(400, 30046), edited_too_often], ids=["10008", "400", "429"]
)
async def test_what_cannot_be_edited_is_posted_anew_at_once(shared, strike):
    table = await shared.duel()
    await shared.settled()
    shared.discord.inject("PATCH", "*", strike, ALWAYS)
    before = len(shared.discord.requests)
    await play_and_see_the_board_follow(shared, table)
    assert [len(person.dms) for person in table.people] == [1, 1]
    edits = [it.path for it in shared.discord.requests[before:] if it.method == "PATCH" and it.counts]
    assert edits and len(set(edits)) == len(edits)


async def test_where_uploads_are_limited_board_and_hand_are_in_words(shared):
    table = shared.crowd.table()
    table.people[0].close_dms()
    shared.discord.strictness.limited_uploads.add(table.channel.guild_id)
    try:
        await table.start(pace="slow")
        await table.people[0].told(table.people[0].press(table.board, "My hand"))
        await table.play(6)
        await shared.settled()
    finally:
        shared.discord.strictness.limited_uploads.clear()
    assert all("takes no pictures" in words(message) for message in (table.board, table.people[0].panel))


async def test_a_deleted_board_comes_back(shared):
    table = await shared.duel()
    shared.discord.backend.delete_message(table.channel.id, table.board.id)
    await table.play()
    await shared.settled()
    await play_and_see_the_board_follow(shared, table)


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (404, 10004), (403, 50001), (403, 50013), (403, 160005)])
async def test_without_its_channel_a_duel_goes_on_by_dm_and_seldom_knocks(shared, status, code):
    table = await shared.duel(game="orbs")
    expire_tokens(shared)
    fault = shared.discord.inject("*", f"/channels/{table.channel.id}/*", error(status, code), ALWAYS)
    await table.play(8)
    await shared.settled()
    turns = shared.audit.value("SELECT turn FROM duels WHERE channel_id = ?", table.channel.id)
    assert 1 <= fault.hits <= (turns + 1) * (2 if code in (50001, 50013) else 1)
    assert all("View Channel" in words(person.panel) for person in table.people)
    shared.discord.heal()
    await table.surrender(table.people[0])
    await until(lambda: table.with_button("Rematch"))


async def test_when_only_files_are_refused_the_board_is_in_words_and_names_the_permission(shared):
    table = await shared.duel()
    expire_tokens(shared)
    shared.discord.inject("PATCH", f"/channels/{table.channel.id}/*", error(403, 50013))
    await table.play()
    await shared.settled()
    assert not table.board.attachments and "· deck 40" in words(table.board) and "Attach Files" in words(table.board)


async def test_an_archived_thread_is_reopened_by_a_new_board(shared):
    table = await shared.duel()
    expire_tokens(shared)
    shared.discord.strictness.archived.add(table.channel.id)
    await play_and_see_the_board_follow(shared, table)
    assert table.channel.id not in shared.discord.strictness.archived


@pytest.mark.parametrize("strike", [error(404, 10062), error(400, 40060), hang], ids=["10062", "40060", "hung"])
async def test_a_move_stands_although_its_click_could_not_be_answered(shared, strike):
    table = await shared.duel()
    person, before = table.asked(), version(shared, table)
    asked = decision_in(person.panel)
    shared.discord.inject("POST", "/interactions/*", strike)
    person.step()
    await until(lambda: decision_in(person.panel) != asked)
    assert version(shared, table) == before + 1


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_with_a_dead_token_the_bots_own_is_used_or_my_hand_is_pointed_to(shared, status, code):
    table = shared.crowd.table()
    without_dms, with_dms = table.people
    without_dms.close_dms()
    await table.start(pace="slow")
    await without_dms.told(without_dms.press(table.board, "My hand"))
    await shared.settled()
    shared.discord.inject("PATCH", "/webhooks/*", error(status, code), ALWAYS)
    before, called = table.board.attachments, {message.id for message in table.public}
    stored = version(shared, table)
    without_dms.step()
    await until(lambda: version(shared, table) > stored)
    await shared.settled()
    while with_dms.is_asked:
        assert await with_dms.move()
        await shared.settled()
    (mention,) = (message for message in table.all_with("My hand") if message.id not in called)
    assert f"<@{without_dms.id}>" in mention.content and table.board.attachments != before


@pytest.mark.parametrize(
    "strike",
    [too_many(0.3), too_many(0.3, everywhere=True), error(429), error(502), error(503), hang, stall],
    ids=["429", "global 429", "429 of a ban", "502", "503", "hung", "stalled"],
)
async def test_passing_trouble_only_delays(shared, strike):
    table = await shared.duel()
    expire_tokens(shared)
    faults = [shared.discord.inject("PATCH", path, strike) for path in ("/webhooks/*", "/channels/*")]
    await play_and_see_the_board_follow(shared, table)
    assert all(fault.hits for fault in faults)


async def test_when_only_interaction_tokens_fail_the_bots_own_is_used(shared):
    table = await shared.duel()
    fault = shared.discord.inject("PATCH", "/webhooks/*", error(429), ALWAYS)
    await play_and_see_the_board_follow(shared, table)
    assert fault.hits


async def test_messages_that_keep_failing_stop_everybodys_clocks_at_most_once(shared):
    tables = [await shared.duel() for _ in range(3)]
    expire_tokens(shared)
    outages = shared.bot.log.count("Discord is failing")
    faults = [shared.discord.inject("PATCH", f"/channels/{table.channel.id}/*", error(503), 3) for table in tables]
    await asyncio.gather(*(table.play() for table in tables))
    await shared.settled()
    assert [fault.hits for fault in faults] == [3] * 3 and shared.bot.log.count("Discord is failing") <= outages + 1


@pytest.mark.parametrize("strike", [error(502), error(503), hang], ids=["502", "503", "hung"])
async def test_a_message_whose_answer_is_lost_is_not_sent_twice(shared, strike):
    fault = shared.discord.inject("POST", "/channels/*/messages", strike, times=2, carried_out=True)
    table = await shared.duel()
    assert fault.hits == 2 and [len(person.dms) for person in table.people] == [1, 1]


async def test_a_duel_is_called_off_unrated_when_the_bot_is_removed(shared):
    table = await shared.duel(moves=2)
    shared.discord.backend.remove_guild(table.channel.guild_id)
    mover = table.asked()
    away = table.other(mover)
    inbox = shared.discord.backend.get_dm_channel(away.id).id
    expire_tokens(shared)
    shared.discord.inject("*", f"/channels/{inbox}/*", error(403, 50278), ALWAYS)
    assert await mover.move()
    await until(lambda: "called off" in words(mover.panel))
    assert "neither by DM nor in the channel" in words(mover.panel) and "Not rated" in words(mover.panel)
