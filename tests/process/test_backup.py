"""A backup of a bot at work, and going back to it."""

import asyncio
import copy

from tests.process.crowd import decision_in, moves
from tests.process.running import until
from tests.terminal.databases import sql

KEPT = ("SELECT * FROM decks", "SELECT * FROM standings", "SELECT * FROM results")
POSITION = "SELECT length, snapshot FROM duels WHERE id = 2"


async def test_a_duel_goes_on_from_a_backup_that_was_taken_while_it_was_played(rig, tmp_path):
    audit, backup = rig.audit, tmp_path / "backup.db"
    finished = await rig.duel()
    await finished.surrender(finished.people[0])
    await until(lambda: finished.with_button("Rematch"))
    deck = "INSERT INTO decks (user_id, game, name, cards) VALUES (?, 'evn', 'Mine', '{}')"
    sql(rig.bot.database, deck, finished.people[0].id)
    table = await rig.duel(moves=2)
    kept = [audit.rows(query) for query in KEPT]

    copying = asyncio.create_task(rig.bot.command("backup", backup))
    for _ in range(20):
        await table.play()
        if (await asyncio.wait([copying], timeout=0.1))[0]:
            break
    status, output = await copying
    assert status == 0, output
    await table.play(3)
    await rig.duel()
    status, output = await rig.bot.command("restore", backup)
    assert status == 1 and "Stop it" in output
    await rig.settled()
    audit.check()
    assert audit.rows(POSITION) != sql(backup, POSITION)
    ahead = table.asked()
    lost_panel, newest = copy.deepcopy(ahead.panel), max(person.panel.id for person in table.people)
    assert await rig.bot.stop() == 0

    status, output = await rig.bot.command("restore", backup)
    assert status == 0 and "1 running duel" in output, output
    audit.baseline()
    await rig.bot.start()
    await rig.settled()
    assert audit.rows(POSITION) == sql(backup, POSITION)
    assert [audit.rows(query) for query in KEPT] == kept and all(kept)
    fresh = [person for person in table.people if person.panel.id > newest and person.is_asked]
    assert fresh and decision_in(fresh[0].panel)[2] > decision_in(lost_panel)[2]

    click = await ahead.use(lost_panel, moves(lost_panel)[0], ["0"]).waited()
    assert click.callback is not None and audit.rows(POSITION) == sql(backup, POSITION)
    await table.play(4)
    assert audit.rows(POSITION)[0][0] >= sql(backup, POSITION)[0][0] + 4
    await rig.duel()
    assert audit.rows("SELECT id FROM duels") == [(1,), (2,), (4,)]
