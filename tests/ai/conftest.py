import pytest

from bot.ai.players import LEVELS, PLAYERS
from bot.engine.chance import seed_from

EFFORT = 0.2


@pytest.fixture(params=LEVELS)
def play(request):
    """Lets the computer play a seat until the turn is over, or the other player is free to act."""

    def play(game, state, seat=0):
        turn, moves = state.turn, []
        while state.deciders() and state.turn == turn:
            (asked,) = state.deciders()
            if asked == seat:
                moves.append(PLAYERS[request.param](game, seed_from(len(moves)), EFFORT).decide(state, seat))
                state.apply(seat, moves[-1])
            elif game.at_rest(state):
                break
            else:
                state.apply(asked, game.reflex(state, asked) or state.default_move(asked))
        return moves

    return play
