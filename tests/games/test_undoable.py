"""The events that a game calls undoable tell nobody anything."""

from collections import Counter

from bot.engine.state import SEATS
from bot.games import registry
from tests.games.recordings import every_game, recordings

pytestmark = every_game


def hidden(key, state):
    """The chance used so far, the decks in their order, and the cards that each seat holds in hand or face down."""
    narrator = registry.bundled(key).narrator
    held = [Counter(card.card for card in narrator.held(state.view(seat))) for seat in SEATS]
    return state.table.chance.count, [list(side.deck) for side in state.table.sides], held


def test_a_move_with_only_undoable_events_leaves_chance_and_hidden_cards_alone(key):
    undoable, tried = registry.bundled(key).game.undoable, 0
    for duel in recordings(key, 12):
        state = duel.start()
        for seat, move in duel.moves:
            before = state.copy()
            events = state.apply(seat, move)
            if before.turn and not state.result and all(event.kind in undoable for event in events):
                assert hidden(key, state) == hidden(key, before), (move, events)
                tried += bool(events)
    assert tried > 50
