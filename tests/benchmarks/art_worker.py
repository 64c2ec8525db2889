"""`art_worker.py TASK PACKS [COPIES]`, in today's tree or a release's: one task in a new process, and what it cost."""

import json
import sys
import time
from pathlib import Path

from bot.ai.players import RandomPlayer
from bot.engine.chance import seed_from
from bot.games import registry

GAME, DECISIONS = "faith", 80


def board(edition):
    deck = edition.starters_for({})[0].deck
    state, player = edition.game.start((deck, deck), seed_from("art", 0), {}), RandomPlayer(0)
    for _ in range(DECISIONS):
        state.apply(seat := state.deciders()[0], player.decide(state, seat))
    return lambda: edition.painter.board(state.view(None), ("Marguerite", "Bartholomew"))


def main(task, packs, copies=None):
    edition = registry.editions(Path(packs))[GAME]
    if copies:
        from bot.render import art

        art.copies_folder = Path(copies)
    work = board(edition) if task == "board" else lambda: edition.painter.card(task)
    began = time.process_time()
    work()
    seconds = time.process_time() - began
    # getrusage would include the peak of the parent that this was forked from.
    kilobytes = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
    print(json.dumps({"seconds": seconds, "megabytes": kilobytes * 1024 / 1e6}))


if __name__ == "__main__":
    main(*sys.argv[1:])
