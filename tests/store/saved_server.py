"""A simulated server on disk: the bot's database, and the people, channels and messages that Discord would keep."""

import contextlib
import functools
import json
import lzma
import sqlite3
import tempfile
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import discord

from bot.games import registry
from bot.store import duels, meta
from bot.store.database import connect
from tests.chat.people import Player
from tests.chat.world import open_world

FIXTURES = Path(__file__).with_name("fixtures")
PACKS = FIXTURES / "packs"
SERVERS = sorted(path.name.removesuffix(".json.xz") for path in FIXTURES.glob("*.json.xz"))
DATABASES = sorted(path.name.removesuffix(".db.xz") for path in FIXTURES.glob("*.db.xz"))
_KEPT_OF_A_MESSAGE = ("content", "flags", "embeds", "components", "attachments", "interaction_metadata")


@dataclass
class Scene:
    channel: object
    ann: Player
    """Has Manage Server."""
    bob: Player


def save_database(world, ending=""):
    """Returns its name, which has today's schema in it."""
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.closing(sqlite3.connect(world.environ["DUELHALL_DB"])) as db:
            name = f"schema-{db.execute('PRAGMA user_version').fetchone()[0]}{ending}"
            db.execute("VACUUM INTO ?", (f"{folder}/copy.db",))
        (FIXTURES / f"{name}.db.xz").write_bytes(lzma.compress(Path(folder, "copy.db").read_bytes()))
    return name


def save(world, scenes):
    name, backend = save_database(world, "-full"), world.env.backend
    server = {
        "seconds": backend.clock.elapsed,
        "guild": world.guild.id,
        "scenes": {name: [part.id for part in parts] for name, parts in scenes.items()},
        "dms": list(backend.dm_channels.items()),
        "closed_dms": sorted(world.strictness.closed_dms),
        "messages": [
            {field: getattr(message, field) for field in ("id", "channel_id", *_KEPT_OF_A_MESSAGE)}
            for channel in backend.messages.values()
            for message in channel.values()
        ],
    }
    (FIXTURES / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(server).encode()))
    return name


def read(name):
    return json.loads(lzma.decompress((FIXTURES / f"{name}.json.xz").read_bytes()))


def unpack_database(name, path):
    path.write_bytes(lzma.decompress((FIXTURES / f"{name}.db.xz").read_bytes()))
    return path


@functools.cache
def stored_duels(name):
    """(edition, history entries as stored) for each duel."""
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(connect(unpack_database(name, Path(folder, "saved.db")))) as db,
    ):
        rows = db.execute("SELECT id, pack FROM duels").fetchall()
        editions = {pack: registry.open_edition(meta.pack(db, pack)) for pack in {pack for _, pack in rows}}
        return [(editions[pack], duels.history(db, duel_id)) for duel_id, pack in rows]


@contextlib.asynccontextmanager
async def reopened(name, folder, **settings):
    """Today's bot, started a minute later on that server. Yields the world and its scenes by name."""
    server = read(name)
    async with open_world(folder, **settings) as world:
        await world.env.advance_time(server["seconds"] + 60)
        scenes = _rebuild(world, server)
        world.environ["DUELHALL_DB"] = str(unpack_database(name, folder / "saved.db"))
        await world.restart()
        yield world, scenes


def _rebuild(world, server):
    env, backend = world.env, world.env.backend

    def with_id(known, create, *args, **more):
        with mock.patch.object(backend, "snowflake", lambda: known):
            return create(*args, **more)

    guild = world.guild = env.create_guild(id=server["guild"])
    managers = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    scenes = {}
    for name, (channel_id, ann_id, bob_id) in server["scenes"].items():
        world.channel = with_id(channel_id, guild.create_text_channel, name)
        ann = guild.add_member(with_id(ann_id, env.create_user, f"ann-{name}"), roles=[managers])
        bob = guild.add_member(with_id(bob_id, env.create_user, f"bob-{name}"))
        scenes[name] = Scene(world.channel, Player(world, ann, 0), Player(world, bob, 1))
    for user_id, channel_id in server["dms"]:
        with_id(channel_id, backend.get_dm_channel, user_id)
    world.strictness.closed_dms.update(server["closed_dms"])
    for message in server["messages"]:
        parts = {field: message[field] for field in _KEPT_OF_A_MESSAGE}
        with_id(message["id"], backend.create_message, message["channel_id"], backend.bot_user.id, **parts)
    return scenes
