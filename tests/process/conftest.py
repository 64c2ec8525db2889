import gc

import pytest
import pytest_asyncio

from tests.process.rig import open_rig


@pytest.fixture(autouse=True)
def _short_collections():
    """The stand-in shares its process with earlier tests, and collecting their objects can stop it for a second."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path) as opened:
        await opened.bot.start()
        yield opened


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _module_rig(tmp_path_factory):
    async with open_rig(tmp_path_factory.mktemp("shared"), DUELHALL_TEST_TIMEOUT="1") as opened:
        opened.expected_errors = ("Discord is failing",)
        await opened.bot.start()
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def shared(_module_rig):
    """One process for a module's tests, which keep apart by using tables of their own."""
    yield _module_rig
    _module_rig.discord.heal()
    await _module_rig.settled()
    _module_rig.check()
