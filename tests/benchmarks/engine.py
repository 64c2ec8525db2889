"""Random duels as `duelhall sim` plays them, against python-chess playing random games."""

import copy
import gc
import random

import chess
import msgspec

from bot.ai.simulation import rotation, simulate
from bot.engine.chance import SEED_BYTES
from bot.games import registry
from tests.benchmarks.figures import Figure, Stopwatch
from tests.games.recordings import positions

DUELS = 200
COPIES = 20


def measure(key):
    edition = registry.bundled(key)
    yield from _decisions(edition.game, edition.starters_for({}), "", 2)
    if edition.published:
        yield from _decisions(edition.game, edition.published_for({}), "published decks: ", 1.5)
    yield from _copies(key)


def _decisions(game, decks, prefix, least):
    pairings = rotation([starter.deck for starter in decks])
    game.start(pairings[0], bytes(SEED_BYTES), {})  # a game's first duel may read its deck lists
    duels = simulate(game, ("random", "random"), pairings, DUELS, seed=0)
    rng = random.Random(0)
    ours, theirs = Stopwatch(), Stopwatch()
    decisions = moves = 0
    for _ in range(DUELS):
        with ours:
            decisions += next(duels).decisions
        with theirs:
            moves += _random_chess_game(rng)
    yield Figure(f"{prefix}decisions a second", decisions / ours.seconds)
    yield Figure(f"{prefix}python-chess moves a second", moves / theirs.seconds)
    ratio = decisions / ours.seconds / (moves / theirs.seconds)
    yield Figure(f"{prefix}decisions / chess moves", ratio, at_least=least)


def _random_chess_game(rng):
    """Like a duel, it is played until its rules end it."""
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def _copies(key):
    game = registry.bundled(key).game
    by_hand, deep = Stopwatch(), Stopwatch()
    count = 0
    for _, _, position in positions(key, 4, every=25):
        state = game.load(position.dump())
        pool = _shared(state, game.load(position.dump()))
        with by_hand:
            for _ in range(COPIES):
                state.copy()
        with deep:
            for _ in range(COPIES):
                copy.deepcopy(state, dict(pool))
        count += COPIES
    yield Figure("copy, µs", by_hand.seconds / count * 1e6)
    yield Figure("deepcopy / copy", deep.seconds / by_hand.seconds, at_least=10)


def _shared(one, other):
    """What two loads of a snapshot have in common, by address: the card pool, which deepcopy must leave alone."""
    if one is other:
        return {id(one): one}
    shared = {}
    for part, twin in zip(_parts(one), _parts(other), strict=False):
        shared |= _shared(part, twin)
    return shared


def _parts(value):
    if isinstance(value, msgspec.Struct):
        return [getattr(value, field) for field in value.__struct_fields__]
    return [part for part in gc.get_referents(value) if not isinstance(part, type)]
