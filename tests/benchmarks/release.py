"""Today's code against a release's, which is taken from git. Two processes take turns at the same seeded work."""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure

RELEASE = "316e678"
ROOT = Path(__file__).parents[2]
ROUNDS, PAIRS = 12, 5
"""A process keeps its luck with memory layout, so several pairs of them share the rounds."""
NOISE = 1.03
"""What the release can show against itself."""
COSTS = {
    "engine": "CPU for a decision in the engine",
    "commit": "time to commit a move",
    "commit_cpu": "CPU to commit a move",
}
DEARER = {"faith": {"engine": 1.4, "commit": 1.12, "commit_cpu": 1.12, "bytes": 1.02}}
"""Faith Battle's rules and views serve three times the release's cards. 1.4 is what its `engine` target leaves."""


def measure(key, today=ROOT):
    """With `today=None` the release meets itself, which shows the noise."""
    with released_tree() as folder:
        rounds = [costs for pair in range(PAIRS) for costs in _take_turns(key, (today or folder, folder), pair)]
    most = DEARER.get(key, {})
    for name, about in COSTS.items():
        ratio = statistics.median(ours[name] / theirs[name] for ours, theirs in rounds)
        yield Figure(f"{about} / the release's", ratio, at_most=most.get(name, NOISE))
    ours, theirs = map(_bytes_for_a_move, zip(*rounds, strict=True))
    yield Figure("bytes stored for a move / the release's", ours / theirs, at_most=most.get("bytes", 1))


def _bytes_for_a_move(rounds):
    """Where a rule or a card differs, a seed plays another duel, of another length."""
    return sum(costs["bytes"] for costs in rounds) / sum(costs["moves"] for costs in rounds)


@contextlib.contextmanager
def released_tree():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield folder


def _take_turns(key, trees, pair):
    with contextlib.ExitStack() as stack:
        workers = [stack.enter_context(_start(tree, key)) for tree in trees]
        _costs(workers, -1)  # warms up, and stores the pack
        return [_costs(workers, pair * ROUNDS + number) for number in range(ROUNDS)]


def _start(tree, key):
    command = [sys.executable, Path(__file__).with_name("release_worker.py"), key]
    environ = {**os.environ, "PYTHONPATH": str(tree)}
    return subprocess.Popen(command, env=environ, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _costs(workers, seed):
    costs = {}
    for worker in workers[:: 1 if seed % 2 else -1]:
        print(seed, file=worker.stdin, flush=True)
        costs[worker] = json.loads(worker.stdout.readline())
    return [costs[worker] for worker in workers]
