"""A duel that was saved at any kind of pause plays on, and the buttons that were on screen for it do what they did."""

import lzma

import msgspec
import pytest

from bot.ai.players import RandomPlayer
from bot.ai.simulation import play_out
from bot.engine.packs import StoredPack
from bot.games.faith.game import FaithBattle
from bot.games.faith.rules.redeal import SNAPSHOT_FORMAT
from tests.games.faith.make_snapshots import FIXTURES

RENAMED = {"evading": "given", "shelter": "granted", "guard": "granted", "passage": "granted", "truce": "granted"}


def is_corrected(state, seat):
    """Format 1 offered a Sin that answers an attack even after the blocks."""
    return state.table.phase == "blocked" and seat != state.turn_player


@pytest.mark.parametrize("number", range(1, SNAPSHOT_FORMAT + 1))
def test_each_snapshot_format_plays_on(number):
    saved = msgspec.msgpack.decode(lzma.decompress((FIXTURES / f"faith-snapshots-{number}.msgpack.xz").read_bytes()))
    game, compared = FaithBattle(StoredPack("faith", saved["files"])), 0
    for place, case in enumerate(saved["cases"]):
        state, seat, move = game.load(case["snapshot"]), case["seat"], ()
        assert [list(side.notes) for side in state.view(None).sides] == case["notes"]
        if number > 1 or not is_corrected(state, seat):
            for pick in case["places"]:
                move += (pick if isinstance(pick, str) else state.choices(seat, move).options[pick],)
            event, (kind, _, facts, _) = state.apply(seat, move)[0], case["event"]
            assert event.kind == RENAMED[kind] if kind in RENAMED else (event.kind, list(event.facts)) == (kind, facts)
            compared += 1
        if place % 10 == 0:
            owned = [state.census(0), state.census(1)]
            play_out(state, [RandomPlayer(place)] * 2)
            assert [state.census(0), state.census(1)] == owned
    assert compared > 50
