"""The bot as an operator runs it: a process of its own, with a database and a log."""

import asyncio
import contextlib
import os
import re
import signal
import sys
import time
from pathlib import Path

from tests.process.standin import TOKEN

ROOT = Path(__file__).parents[2]
PATIENCE = 40
"""A bound on every wait, far above what a slow machine needs."""
_ORPHANED_WORKER = re.compile(
    r"""^Traceback\ .*\n
        \ \ File\ "<string>",.*\n
        \ \ File\ ".*multiprocessing.spawn\.py",.*\ in\ spawn_main\n
        (?:\ {4}.*\n|\ \ File\ ".*multiprocessing.\w+\.py",.*\n)*
        (?:EOFError|FileNotFoundError|_pickle\.UnpicklingError)\b.*$""",
    re.MULTILINE | re.VERBOSE,
)
"""A worker whose parent is killed as it starts fails within multiprocessing, before any code of ours runs."""


def errors_in(log):
    """What was logged as an error, and every traceback but an orphaned worker's."""
    return [line for line in _ORPHANED_WORKER.sub("", log).splitlines() if " ERROR " in line or "Traceback (" in line]


async def until(condition, patience=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"never came true: {condition.__code__}"
        await asyncio.sleep(0.01)
    return value


class BotProcess:
    def __init__(self, standin, folder, **settings):
        self.standin = standin
        self.database = folder / "duelhall.db"
        self._launch = ["-m", "tests.process.launch", standin.url.rpartition(":")[2]]
        self.settings = {"DISCORD_TOKEN": TOKEN, "DUELHALL_DB": str(self.database), **settings}
        self.log = ""
        """Of all its runs."""
        self.process = None
        self._folder = folder
        self._reading = None

    async def _spawn(self, arguments, settings):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("DUELHALL", "DISCORD"))}
        return await asyncio.create_subprocess_exec(
            *map(str, (sys.executable, *self._launch, *arguments)),
            cwd=self._folder,
            env={**inherited, "PYTHONPATH": str(ROOT), **self.settings, **settings},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def command(self, *arguments, **settings):
        """Run another `duelhall` command with the same settings to its end. Returns its status and output."""
        process = await self._spawn(arguments, settings)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return process.returncode, output.decode()

    async def start(self, **settings):
        """Returns once it takes clicks."""
        gateway = self.standin.gateway
        logins, self.process = gateway.logins, await self._spawn(["run"], settings)
        self._reading = asyncio.create_task(self._read(self.process.stdout))
        await until(lambda: (gateway.logins > logins and gateway.connected) or self._reading.done())
        assert not self._reading.done(), self.log

    async def ready(self):
        """Wait until this run's clocks are running."""
        await until(lambda: "the clocks run" in self.log.rpartition("Invite the bot")[2])

    async def _read(self, output):
        while chunk := await output.read(65536):
            self.log += chunk.decode(errors="replace")

    async def ended(self):
        """Its exit status. The output ends only when its workers have gone too."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.process.pid, how)
        return await self.ended()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    @property
    def errors(self):
        return errors_in(self.log)

    def megabytes(self):
        """Resident memory, with that of its workers."""
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self._family())
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self):
        """With that of its workers."""
        ticks = 0
        for pid in self._family():
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def workers(self):
        return [pid for pid in self._family() if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]

    def _family(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return self.process.pid, *(int(child) for file in lists for child in file.read_text().split())
