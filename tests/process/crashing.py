"""`kill -9` at chosen and at random moments, while people duel, give up, ask for rematches and practise."""

import asyncio
import random

from bot.games import registry
from tests.process.crowd import DEFERRED_UPDATE, decision_in, labels, meanwhile, words
from tests.process.running import PATIENCE, until

TABLES = 3
LIVES_A_TABLE = 5
"""New people keep coming, as only a pair's first duels of a day are rated."""


async def before_a_commit(rig, chance):
    """A last pick is acknowledged before it is stored."""
    taken = asyncio.Event()

    def kill(_, callback):
        if callback == DEFERRED_UPDATE and not taken.is_set():
            rig.bot.process.kill()
            taken.set()

    rig.discord.on_callback.append(kill)
    await taken.wait()
    rig.discord.on_callback.remove(kill)


async def after_a_commit(rig, chance):
    await at_request(rig, "PATCH", "/webhooks/*", carried_out=False)


async def between_sending_and_saving_the_id(rig, chance):
    await at_request(rig, "POST", "/channels/*/messages", carried_out=True)


async def while_the_computer_thinks(rig, chance):
    """Its row in the outbox lasts from the question until its move is stored."""
    query = "SELECT version FROM outbox JOIN seats USING (duel_id) WHERE audience = seat AND computer IS NOT NULL"
    while True:
        asked = await until(lambda: rig.audit.rows(query))
        await asyncio.sleep(0.05)
        if rig.audit.rows(query) == asked:
            return


async def at_any_time(rig, chance):
    await asyncio.sleep(chance.uniform(0, 3))


MOMENTS = (before_a_commit, after_a_commit, between_sending_and_saving_the_id, while_the_computer_thinks, at_any_time)


async def at_request(rig, method, path, carried_out):
    struck = asyncio.Event()

    async def kill():
        rig.bot.process.kill()
        struck.set()

    rig.discord.inject(method, path, kill, carried_out=carried_out)
    await struck.wait()


async def crash_again_and_again(rig, kills, seed=0):
    """Audits after each kill. At the end every duel must be shown as it stands, and playable."""
    chance, tables = random.Random(seed), []
    await rig.bot.start()
    learner = rig.crowd.table().people[0]
    for life in range(kills):
        while len(tables) < TABLES + life // LIVES_A_TABLE:
            tables.append(await rig.duel(game=registry.KEYS[len(tables) % len(registry.KEYS)], pace="slow"))
            if len(tables) % 3 == 0:
                tables[-1].people[0].close_dms()
        playing = (table.keep_playing(0.1, giving_up=0.08) for table in tables[-TABLES:])
        async with meanwhile(_practise(learner), *playing):
            await asyncio.sleep(chance.uniform(0, 0.7))
            await asyncio.wait_for(MOMENTS[life % len(MOMENTS)](rig, chance), PATIENCE)
            await rig.bot.kill()
        rig.check()
        await rig.bot.start()
    await rig.bot.ready()
    await rig.settled()
    await _all_go_on(rig, [learner, *(person for table in tables for person in table.people)])


async def _practise(person):
    while True:
        if person.panel is None or "Rematch" in labels(person.panel):
            await person.slash("practice", by_dm=True, level="normal").waited()
            await asyncio.sleep(1)
        await person.move()
        await asyncio.sleep(0.05)


async def _all_go_on(rig, people):
    by_id = {person.id: person for person in people}
    for (duel_id,) in rig.audit.rows("SELECT id FROM duels WHERE ended_at IS NULL"):
        record, state = rig.audit.position(duel_id)
        seat = state.deciders()[0]
        person = by_id[record.seats[seat].person.id]
        if person.id in rig.discord.strictness.closed_dms:
            await person.told(person.slash("hand"))
        # It need not be their newest message: a crash can leave a stale copy, or delay an earlier duel's last panel.
        theirs, asked = [*person.dms, *person.whispers], (duel_id, seat, record.seats[seat].progress.decision)
        current = [message for message in theirs if decision_in(message) == asked]
        assert current, f"{asked} is not shown among {[(decision_in(m), words(m)) for m in theirs[-5:]]}"
        person.looks_at = current[0]
        assert await person.move()
        person.looks_at = None
    assert not rig.audit.value("SELECT count(*) FROM duels WHERE reason IS NOT NULL AND reason != 'replaced'")
