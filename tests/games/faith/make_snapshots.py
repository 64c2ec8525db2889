"""Saves Faith Battle duels at every kind of pause, with how they went on: `python -m tests.games.faith.make_snapshots`.

Run it once for each snapshot format.
"""

import lzma
import random
from pathlib import Path

import msgspec

from bot.ai.players import RandomPlayer
from bot.engine.chance import seed_from
from bot.games import registry
from tests.games.recordings import asked, random_deck

FIXTURES = Path(__file__).parents[2] / "store" / "fixtures"
DUELS = 150


def kinds_of(state, seat, move):
    """A position is kept if it is the first to have one of these."""
    view = state.view(seat)
    pieces = [piece for side in view.sides for piece in side.battle]
    return {
        *(("step", type(step).__name__) for step in state.table.stack),
        *(("choice", choice.kind) for _, choice in asked(state, seat, move)),
        *(("note", note, view.turn_player == n) for n, side in enumerate(view.sides) for note in side.notes),
        *(("keyword", word) for piece in pieces for word in piece.keywords),
        *(("link", link.card, link.kind, len({tag[0] for tag in link.targets})) for link in view.queue),
    }


def cases(edition):
    seen = set()
    for number in range(DUELS):
        rng, player = random.Random(number), RandomPlayer(number)
        state = edition.game.start([random_deck(edition, rng, {}) for _ in range(2)], seed_from("saved", number), {})
        while deciders := state.deciders():
            seat = deciders[0]
            move = player.decide(state, seat)
            kinds, before = kinds_of(state, seat, move), state.copy()
            events = state.apply(seat, move)
            if kinds - seen and events:
                seen |= kinds
                places = [
                    it.options.index(pick) if not it.some else pick
                    for pick, (_, it) in zip(move, asked(before, seat, move), strict=True)
                ]
                notes = [side.notes for side in before.view(None).sides]
                yield {"snapshot": before.dump(), "seat": seat, "places": places, "notes": notes, "event": events[0]}


if __name__ == "__main__":
    edition = registry.bundled("faith")
    found = list(cases(edition))
    path = FIXTURES / f"faith-snapshots-{found[0]['snapshot'][0]}.msgpack.xz"
    path.write_bytes(lzma.compress(msgspec.msgpack.encode({"files": edition.pack.files, "cases": found})))
    print(f"{path.name}: {len(found)} positions")
