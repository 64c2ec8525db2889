from tests.process.crashing import MOMENTS, between_sending_and_saving_the_id, crash_again_and_again
from tests.process.crowd import labels, meanwhile
from tests.process.preparing import prepare
from tests.process.rig import open_rig
from tests.process.running import until


async def test_kills_at_every_kind_of_moment_lose_nothing(tmp_path):
    async with open_rig(tmp_path) as rig:
        await crash_again_and_again(rig, len(MOMENTS))
        rig.check()
        assert rig.audit.moves > len(MOMENTS)


async def test_a_result_that_was_sent_and_not_noted_is_neither_sent_nor_rated_again(rig):
    table = await rig.duel(moves=3)

    async def give_up():
        for person in table.people:  # having just clicked, neither is sent a new DM
            await person.told(person.slash("hand"))
        await table.surrender(table.people[0])

    async with meanwhile(give_up()):
        await between_sending_and_saving_the_id(rig, None)
    assert table.with_button("Rematch") and not rig.audit.rows("SELECT * FROM posts WHERE role = 'result'")
    await rig.restart()
    await rig.settled()
    assert len(table.all_with("Rematch")) == 1
    assert rig.audit.rows("SELECT sum(losses), (SELECT count(*) FROM results) FROM standings") == [(1, 1)]


async def test_after_six_hours_down_nobody_has_lost_time_and_nothing_is_sent(tmp_path):
    async with open_rig(tmp_path) as rig:
        tables = await prepare(rig, 5000, shown=3, hours_ago=6, positions=6, deepest=6)
        rig.audit.baseline(only=range(1, 4))
        versions = rig.audit.rows("SELECT version FROM duels")
        await rig.bot.start()
        await rig.bot.ready()
        assert await tables[0].asked().move()
        await rig.settled()
        assert rig.audit.rows("SELECT version FROM duels")[1:] == versions[1:]
        assert len([request for request in rig.discord.requests if "/channels/" in request.path]) <= 4


async def test_a_backlog_is_paced_below_the_limit_with_players_first(tmp_path):
    async with open_rig(tmp_path) as rig:
        tables = await prepare(rig, 40, shown=40, positions=3, deepest=2)
        with rig.audit.database(writing=True) as db:
            db.execute("UPDATE posts SET shown = 0")
            db.execute("INSERT INTO outbox SELECT duels.id, value, version FROM duels, json_each('[2, 0, 1]')")
            db.execute("""INSERT INTO user_settings SELECT user_id, '{"text_mode": true}' FROM seats""")
        rig.audit.baseline()
        await rig.bot.start()
        await rig.settled()
        edits = [request for request in rig.discord.requests if request.method == "PATCH"]
        assert sum(request.status == 429 for request in edits) <= 5, "a stall of the stand-in can bunch a few"
        edited = [int(request.path.split("/")[2]) for request in edits if request.status == 200]
        assert len(edited) == 120
        assert not {table.channel.id for table in tables}.intersection(edited[:40])


async def test_an_ephemeral_practice_that_a_crash_left_waiting_goes_on_with_refresh(rig):
    person = rig.crowd.table().people[0]
    await person.told(person.slash("practice", game="orbs", level="hard"))
    async with meanwhile(_keep_moving(person)):
        await until(lambda: "Refresh" in labels(person.panel))
        await rig.bot.kill()
    await rig.bot.start()
    await rig.settled()
    assert not person.is_asked
    person.press(person.panel, "Refresh")
    await until(lambda: person.is_asked)
    assert await person.move()


async def _keep_moving(person):
    while await person.move():
        pass
