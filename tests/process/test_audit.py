"""Which lines of the bot's output fail the audit."""

import pytest

from tests.process.running import errors_in

ORPHAN = """\
Traceback (most recent call last):
  File "<string>", line 1, in <module>
  File "/python/multiprocessing/spawn.py", line 122, in spawn_main
    exitcode = _main(fd, parent_sentinel)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/python/multiprocessing/spawn.py", line 132, in _main
    self = reduction.pickle.load(from_parent)
EOFError: Ran out of input
"""
OURS = 'Traceback (most recent call last):\n  File "/bot/app.py", line 1, in run\nEOFError\n'


def test_an_orphaned_workers_traceback_passes():
    assert errors_in(f"2026-01-01 INFO bot: started\n{ORPHAN}2026-01-01 INFO bot: started\n") == []


@pytest.mark.parametrize(
    "log",
    [
        OURS,
        ORPHAN + OURS,
        ORPHAN.replace("EOFError: Ran out of input", "KeyError: 'x'"),
        ORPHAN.replace('multiprocessing/spawn.py", line 132', 'bot/duels/thinking.py", line 132'),
        f"Exception in thread Thread-1:\n{OURS}",
        "2026-01-01 ERROR bot: failed\n",
    ],
)
def test_any_other_traceback_and_any_logged_error_fail(log):
    assert len(errors_in(log)) == 1
