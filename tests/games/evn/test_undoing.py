"""The moves that can be taken back."""

import pytest

from tests.games.evn.positions import GAME, shipped


def can_undo(duel, *move):
    return all(event.kind in GAME.undoable for event in duel.state.apply(duel.asked, move))


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (("attack:2A", "their:2A"), True),
        (("use:2A", "their:2A"), True),
        (("iron-jaws", "2A"), True),
        (("gate-squire", "2B"), False),
        (("sunlance", "their:2A"), False),
        (("dread-plate", "L"), False),
        (("healing-grove", "R1"), False),
        (("End",), False),
    ],
)
def test_a_move_is_undoable_unless_it_shows_a_card(move, expected):
    hand = ["iron-jaws", "gate-squire", "sunlance", "dread-plate", "healing-grove"]
    assert can_undo(shipped({"2A": "blood-magus"}, {"2A": "cinder-imp"}, hand=hand), *move) == expected


def test_a_sprung_ambush_and_a_draw_stay():
    assert not can_undo(shipped(ambushes={"L": "creeping-dread"}), "spring:L", "their:L")
    assert not can_undo(shipped(hand=["lantern-bearer"]).play("lantern-bearer", "2A"), "Use")
