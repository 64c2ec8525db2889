"""`python -m tests.store.make_fixture`: saves a database of today's formats, to be kept once they are released."""

import asyncio
import contextlib
import lzma
import sqlite3
import tempfile
from pathlib import Path

from bot.duels import decks
from bot.games import registry
from bot.store import preferences
from tests.chat.world import open_world

FIXTURES = Path(__file__).with_name("fixtures")


async def fill(folder):
    """For each game a finished duel, a running one, a practice and a saved deck; settings, and an open challenge."""
    async with open_world(folder) as world:
        for key in registry.KEYS:
            world.channel = world.guild.create_text_channel(key)
            world.ann, world.bob = (world.join(f"{name}-{key}") for name in ("ann", "bob"))
            await world.start(game=key)
            await world.play_quickly(until_turn=4)
            await world.surrender(world.bob)
            await world.start(game=key, pace="slow")
            await world.play(until=lambda: world.latest().record.turn == 9 or world.is_asking_off_turn())
            await world.ann.slash("practice", game=key)
            starter = registry.bundled(key).starters_for({})[0]
            await world.hall.db.write(decks.create, world.ann.id, key, "Saved", starter.deck)
        await world.hall.db.write(preferences.change_user, world.ann.id, {"text_mode": True})
        await world.cy.slash("duel")


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(fill(Path(folder)))
        with contextlib.closing(sqlite3.connect(Path(folder, "duelhall.db"))) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            db.execute("VACUUM INTO ?", (f"{folder}/copy.db",))
        path = FIXTURES / f"schema-{version}.db.xz"
        path.write_bytes(lzma.compress(Path(folder, "copy.db").read_bytes()))
    print(f"Saved {path.name}")


if __name__ == "__main__":
    main()
