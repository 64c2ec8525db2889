"""What an operator's large pictures cost a new process, against the release, which read them whole for each size."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from bot.games import registry
from bot.render import art
from bot.render.scenery import clouds
from tests.benchmarks import art_worker
from tests.benchmarks.figures import Figure, Stopwatch
from tests.benchmarks.release import ROOT, released_tree

PER_GAME = False
ROUNDS = 3
PHOTO = (4000, 3000)
HUGE = {"jpg": 8000, "png": 8000, "webp": 5000}
"""Sides. The last is the largest that is taken."""
CARDS = list(registry.bundled(art_worker.GAME).game.catalogue)


def measure():
    with released_tree() as release, tempfile.TemporaryDirectory() as folder:
        yield from _first_board(release, Path(folder))
        for ending, side in HUGE.items():
            yield from _peak(release, Path(folder, ending), ending, side)


def _first_board(release, folder):
    packs, bare, copies = _packs(folder / "photos"), _packs(folder / "bare"), folder / "copies"
    grain = Image.effect_noise(PHOTO, 24)
    Image.merge("RGB", [Image.blend(clouds(PHOTO, seed), grain, 0.3) for seed in range(3)]).save(
        photo := folder / "photo.jpg", quality=90
    )
    for card in CARDS:
        os.link(photo, packs / art_worker.GAME / f"{card}.jpg")
    start = Stopwatch()
    with start:
        list(art.keep_copies(registry.art_files(packs), copies))
    art.copies_folder = None
    runs = ((release, "board", packs), (ROOT, "board", packs, copies), (ROOT, "board", packs), (ROOT, "board", bare))
    rounds = [[_cost(*run)["seconds"] for run in runs] for _ in range(ROUNDS)]
    theirs, ours, without_copies, without_art = map(statistics.median, zip(*rounds, strict=True))
    yield Figure("first board with photos in the release, s", theirs)
    yield Figure("first board with photos, s", ours)
    yield Figure("the same / the release's", ours / theirs, at_most=0.25)
    yield Figure("the same without kept copies / the release's", without_copies / theirs, at_most=0.6)
    yield Figure("first board without art, s", without_art)
    yield Figure("shrinking one photo at the first start, s", start.seconds / len(CARDS))


def _peak(release, folder, ending, side):
    path = _packs(folder) / art_worker.GAME / f"{CARDS[0]}.{ending}"
    Image.linear_gradient("L").resize((side, side)).convert("RGB").save(path)
    theirs, ours = (_cost(tree, CARDS[0], folder)["megabytes"] for tree in (release, ROOT))
    yield Figure(f"peak MB for a card from {side:,} px of {ending} in the release", theirs)
    yield Figure("the same today", ours)
    yield Figure("today's / the release's", ours / theirs, at_most=1 if ending == "webp" else 0.5)


def _packs(folder):
    (folder / art_worker.GAME).mkdir(parents=True)
    return folder


def _cost(tree, *arguments):
    command, environ = [sys.executable, art_worker.__file__, *arguments], {**os.environ, "PYTHONPATH": str(tree)}
    return json.loads(subprocess.run(command, env=environ, capture_output=True, check=True).stdout)
