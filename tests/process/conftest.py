import pytest

from tests.process.rig import open_rig


@pytest.fixture
async def rig(tmp_path):
    async with open_rig(tmp_path) as opened:
        await opened.bot.start()
        yield opened
