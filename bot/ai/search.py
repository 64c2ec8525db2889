"""Trying the likeliest moves in many re-dealt duels, each played on greedily for a few turns."""

import math
import random
from dataclasses import dataclass
from typing import Any

from bot.ai.greedy import WIN, Greedy
from bot.ai.moves import moves_from, only_move
from bot.engine.chance import SEED_BYTES
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.state import State

ALL = 1_000
"""A width that leaves no card or piece out."""


@dataclass(frozen=True)
class Level:
    steps: int
    """The budget of one decision, in moves tried."""
    candidates: int
    turns: int
    """A trial ends when this many more turns have begun."""
    deals: int
    """The most re-deals that one decision uses."""
    width: int
    """How many useful cards or pieces each side compares for a move within a trial."""


NORMAL = Level(steps=100, candidates=3, turns=1, deals=1, width=3)
HARD = Level(steps=2_000, candidates=8, turns=2, deals=24, width=3)


class SearchPlayer:
    def __init__(self, game: Game[Any], seed: bytes, level: Level, effort: float = 1.0) -> None:
        if not 0 < effort <= 1:
            raise ValueError(f"effort must be above 0 and at most 1, not {effort}")
        self._game = game
        self._level = level
        self._budget = level.steps * effort
        self._chance = random.Random(seed)
        self._habits = random.Random()
        self._greedy = Greedy(game, self._habits, keen=True)

    def decide(self, state: State[Any], seat: int) -> Move:
        if move := only_move(state, seat):
            return move
        self._greedy.steps = 0
        self._habits.seed(self._chance.getrandbits(64))
        world = self._deal(state, seat)
        if not world.turn:
            return self._greedy.choose(world, seat, ALL)
        return self._race(state, seat, self._candidates(world, seat))

    def _deal(self, state: State[Any], seat: int) -> State[Any]:
        return state.redeal(seat, self._chance.randbytes(SEED_BYTES))

    def _candidates(self, world: State[Any], seat: int) -> list[Move]:
        """The greedy move first, then others that look good: a spread of cards and pieces, and doing nothing."""
        game, greedy = self._game, self._greedy
        idle, resting = world.default_move(seat), game.at_rest(world)
        values = {
            move: greedy.value(world if resting and move == idle else greedy.after(world, seat, move), seat)
            for move in dict.fromkeys((idle, *moves_from(world, seat)))
        }
        ranked = sorted(values, key=lambda move: -values[move])
        if values[ranked[0]] == WIN and resting:
            return ranked[:1]
        stages = {move: game.stage(world, move[0]) if resting else 0 for move in ranked}
        useful = [move for move in ranked if values[move] > values[idle] + 1e-6]
        first = min(useful, key=stages.__getitem__, default=idle)
        scores: dict[Move, float] = {}
        repeats: dict[str, int] = {}
        for move in ranked:
            repeat = repeats[move[0]] = repeats.get(move[0], -1) + 1
            late = bool(useful) and (move == idle or stages[move] > stages[first])
            scores[move] = values[move] - 0.1 * repeat - 0.5 * late
        others = sorted((move for move in ranked if move != first), key=lambda move: -scores[move])
        return [first, *others][: self._level.candidates]

    def _race(self, state: State[Any], seat: int, moves: list[Move]) -> Move:
        """Every move left meets the same deal and the same luck. The field narrows as the budget is spent."""
        totals = {move: -1e-4 * place for place, move in enumerate(moves)}
        field = len(moves)
        for deal in range(1, self._level.deals + 1):
            if len(moves) == 1 or self._greedy.steps >= self._budget:
                break
            world, luck = self._deal(state, seat), self._chance.getrandbits(64)
            for move in moves:
                totals[move] += self._trial(world, seat, move, luck)
            spent = max(self._greedy.steps / self._budget, deal / self._level.deals)
            moves = sorted(moves, key=lambda move: -totals[move])[: max(2, math.ceil(field * 0.25 ** (1.3 * spent)))]
        return moves[0]

    def _trial(self, world: State[Any], seat: int, move: Move, luck: int) -> float:
        game, greedy = self._game, self._greedy
        twin = world.copy()
        twin.apply(seat, move)
        turn, last = -1, world.turn + self._level.turns
        while (deciders := twin.deciders()) and (twin.turn < last or not game.at_rest(twin)):
            if twin.turn != turn:
                turn = twin.turn
                self._habits.seed(luck + turn)
            who = deciders[0]
            twin.apply(
                who, game.reflex(twin, who) or only_move(twin, who) or greedy.choose(twin, who, self._level.width)
            )
            greedy.steps += 1
        if twin.result is not None:
            return greedy.value(twin, seat) / WIN * (1.2 - 0.03 * (twin.turn - world.turn))
        lead = greedy.value(twin, seat)
        return lead / (2 + abs(lead))
