import discord
import msgspec
import pytest

from bot.engine.packs import Pack
from bot.games import registry
from tests.chat.world import open_world


@pytest.fixture
async def world(tmp_path):
    async with open_world(tmp_path) as opened:
        yield opened


@pytest.fixture
def boss(world):
    role = world.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    return world.join("boss", roles=[role])


@pytest.fixture
def huge_hands(monkeypatch):
    edition = registry.bundled("evn")
    cards = sorted(edition.game.catalogue.values(), key=lambda card: card.type != "leader")[:80]
    files = dict(edition.pack.files)
    files.update(dict.fromkeys(dict(edition.pack.deck_files()), "\n".join(f"1 {card.name}" for card in cards)))
    changed, bundled = registry.open_edition(Pack("evn", files)), registry.bundled
    msgspec.structs.force_setattr(changed.game.pool.rules, "opening_hands", (40, 40))
    monkeypatch.setattr(registry, "bundled", lambda key: changed if key == "evn" else bundled(key))
