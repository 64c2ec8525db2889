"""Clicks that reach the bot in the same instant."""

import asyncio

import pytest

from bot.duels.history import Cause
from tests.process.crowd import Table, labels, meanwhile, moves, words
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.running import until
from tests.process.standin import hang

pytestmark = pytest.mark.asyncio(loop_scope="module")


def duels_of(rig, table):
    return rig.audit.rows("SELECT id, channel_id FROM duels WHERE guild_id = ? ORDER BY id", table.channel.guild_id)


async def test_of_two_accepts_one_starts_the_duel_and_the_other_is_told(shared):
    table = shared.crowd.table()
    challenger, *rivals = *table.people, shared.crowd.person(table.channel)
    challenge = await challenger.told(challenger.slash("duel"))
    clicks = [rival.press(challenge, "Accept") for rival in rivals * 2]
    await until(lambda: sum(len(click.record.followup_ids) for click in clicks) == 3 and table.board)
    await shared.settled()
    assert len(duels_of(shared, table)) == 1
    assert sorted(rival.panel is not None for rival in rivals) == [False, True]
    assert all("no longer open" in words(message) for rival in rivals for message in rival.whispers)


async def test_two_rematches_make_one_duel(shared):
    table = await shared.duel()
    await table.surrender(table.people[0])
    result = await until(lambda: table.with_button("Rematch"))
    clicks = [person.press(result, "Rematch") for person in table.people * 2]
    await until(lambda: sum(len(click.record.followup_ids) for click in clicks) == 2 and table.board)
    await table.play()
    assert len(duels_of(shared, table)) == 2 and not table.with_button("Accept")


async def test_of_two_challenges_in_one_channel_one_gets_it_and_one_a_thread(shared):
    one = shared.crowd.table()
    two = Table(shared.crowd, one.channel, (shared.crowd.person(one.channel), shared.crowd.person(one.channel)))
    pairs = one.people, two.people
    offers = await asyncio.gather(*(first.told(first.slash("duel", opponent=second)) for first, second in pairs))
    for (_, second), offer in zip(pairs, offers, strict=True):
        second.press(offer, "Accept")
    await asyncio.gather(one.play(), two.play())
    await until(lambda: not one.with_button("Accept"))
    (thread,) = shared.discord.backend.get_guild(one.channel.guild_id).thread_ids
    assert {channel for _, channel in duels_of(shared, one)} == {one.channel.id, thread}


async def test_both_players_at_once_both_count_and_a_doubled_click_once(shared):
    table = await shared.duel()
    ((duel_id, _),) = duels_of(shared, table)
    clicks = []
    for person in table.people * 2:
        control = moves(person.panel)[0]
        clicks.append(person.use(person.panel, control, [option["value"] for option in control.get("options", [])[:1]]))
    await until(lambda: sum(len(click.record.followup_ids) for click in clicks) == 2)
    assert sorted(entry.seat for entry in shared.audit.history(duel_id) if entry.cause is Cause.PLAYER) == [0, 1]


async def test_two_surrenders_give_one_result(shared):
    table = await shared.duel(moves=4)
    questions = [await person.told(person.press(table.board, "Surrender")) for person in table.people]
    clicks = [person.press(asked, "Yes, surrender") for person, asked in zip(table.people, questions, strict=True)]
    await until(lambda: sum(len(click.record.followup_ids) for click in clicks) == 1)
    await shared.settled()
    assert len(table.all_with("Rematch")) == 1 and all("Rematch" in labels(person.panel) for person in table.people)


async def test_one_persons_flood_is_turned_away_and_other_duels_go_on(shared):
    table, pest = await shared.duel(), shared.crowd.table().people[0]
    async with meanwhile(pest.spam(("duel", "help", "practice"), 0.01)):
        await table.play(8)
        await until(lambda: sum("Your moves in a duel still work" in words(message) for message in pest.whispers) > 50)
    assert shared.audit.value("SELECT count(*) FROM challenges WHERE challenger_id = ?", pest.id) <= 5


async def test_a_click_in_time_beats_its_deadline_although_its_answer_is_slow(tmp_path):
    """Only the bot's own timers count: it is ready 2 s after the click, and gives up on the answer after 3 s."""
    async with open_rig(tmp_path) as rig:
        (table,) = await prepare(rig, 1, shown=1, deepest=1)
        rig.audit.baseline()
        with rig.audit.database(writing=True) as db:
            (soon,) = db.execute("SELECT value + 0.1 FROM meta").fetchone()
            db.execute("UPDATE seats SET progress = json_set(progress, '$.deadline', ?, '$.warning', null)", (soon,))
            db.execute("UPDATE duels SET wake = ?", (soon,))
        rig.discord.inject("POST", "/interactions/*", hang)
        rig.discord.gateway.on_login.append(table.people[0].step)
        await rig.bot.start()
        await until(lambda: len(rig.audit.history(1)) >= 3)
        made = [(entry.seat, entry.cause) for entry in rig.audit.history(1)[1:3]]
        assert made == [(0, Cause.PLAYER), (1, Cause.CLOCK)]
