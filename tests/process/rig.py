"""A stand-in, people on it, the real process and an audit, set up together."""

import contextlib
from dataclasses import dataclass

from tests.process.audit import Audit
from tests.process.crowd import Crowd
from tests.process.running import BotProcess, until
from tests.process.standin import TOKEN, StandIn


@dataclass
class Rig:
    discord: StandIn
    crowd: Crowd
    bot: BotProcess
    audit: Audit
    expected_errors: tuple[str, ...] = ()

    async def duel(self, moves=0, **options):
        """A table with a running duel."""
        table = self.crowd.table()
        await table.start(**options)
        self.audit.check()
        await table.play(moves)
        await self.settled()
        return table

    async def warm_up(self):
        """The first board waits for its worker to start, which on a busy machine takes several fast turns."""
        await self.duel(pace="slow")

    async def settled(self):
        await until(self.audit.delivered)

    async def restart(self, **settings):
        await self.bot.kill()
        await self.bot.start(**settings)

    def check(self):
        self.audit.check()
        assert not self.discord.strictness.faults, self.discord.strictness.faults[:3]
        assert TOKEN not in self.bot.log and "simcord_interaction" not in self.bot.log, "a token is in the log"
        unexpected = [line for line in self.bot.errors if not any(map(line.__contains__, self.expected_errors))]
        assert not unexpected, "\n".join([*unexpected[:5], "The log ends:", self.bot.log[-6000:]])


@contextlib.asynccontextmanager
async def open_rig(folder, **settings):
    """The bot is not yet started. On leaving, it is killed and everything is audited."""
    async with StandIn().listening() as standin:
        crowd = Crowd(standin)
        bot = BotProcess(standin, folder, **{"DUELHALL_EDIT_DELAY": "0", **settings})
        rig = Rig(standin, crowd, bot, Audit(crowd, bot.database))
        try:
            yield rig
        except BaseException as error:
            error.add_note(f"The bot's log ends:\n{bot.log[-4000:]}")
            raise
        finally:
            if bot.process is not None:
                await bot.kill()
        if bot.process is not None:
            rig.check()
