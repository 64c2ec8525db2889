"""The CPU time of the costliest deck lists, against that of a usual `duelhall deck check`."""

import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bot.duels import deck_transfer
from bot.engine.decklist import read_decklist
from bot.games import registry
from tests.benchmarks.figures import Figure, Stopwatch
from tests.engine.costly_lists import KNOWN, made_up, noise

PER_GAME = False
ROOT = Path(__file__).parents[2]
SEEDS = 300
FINALISTS = 5
RUNS = 5


def measure():
    editions = {key: registry.bundled(key) for key in registry.KEYS}
    texts = [*KNOWN.values(), *map(made_up, range(SEEDS))]
    files = [*(text.encode() for text in texts), *map(noise, range(8))]
    faith = editions["faith"].game.catalogue
    files.sort(key=lambda data: -_seconds(read_decklist, data, faith))
    texts.sort(key=lambda text: -_seconds(deck_transfer.read, text, editions, None))
    usual = min((ROOT / "cards/faith/decks").iterdir()).read_bytes()
    rounds = [
        [_check(data) for data in (usual, *files[:FINALISTS])]
        + [_seconds(deck_transfer.read, text, editions, None) for text in texts[:FINALISTS]]
        for _ in range(RUNS)
    ]
    plain, *costly = map(statistics.median, zip(*rounds, strict=True))
    yield Figure("a usual deck check, ms", plain * 1e3)
    yield Figure("the costliest deck check against it", max(costly[:FINALISTS]) / plain, at_most=3)
    yield Figure("the costliest import in the chat against it", max(costly[FINALISTS:]) / plain, at_most=3)


def _seconds(job, *arguments):
    with (watch := Stopwatch()):
        job(*arguments)
    return watch.seconds


def _check(data):
    command = [sys.executable, "-c", "from bot.cli import main; main()", "deck", "check", "--game", "faith"]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "deck.txt")).write_bytes(data)
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = subprocess.run([*command, file], cwd=ROOT, capture_output=True, check=False)
    assert b"Traceback" not in done.stderr, done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
