"""Looking one move ahead: the easy player, and the habits that the searching players assume of both sides."""

import random
from typing import Any

from bot.ai.moves import moves_from, only_move, picks_of
from bot.engine.chance import SEED_BYTES
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.state import State

WIN = 1_000.0
"""Beyond any evaluation."""
GAIN = 1e-6
"""A smaller gain is rounding, and no reason to act."""
EASY_WIDTH = 1


class Greedy:
    """Judges moves in re-dealt duels. It sees all of the duel that it is given, so never give it the real one."""

    def __init__(self, game: Game[Any], chance: random.Random | None, *, keen: bool = False) -> None:
        """Without `chance` it looks at cards and pieces in the order of their ids."""
        self.game = game
        self.judge = game.forecast if keen else game.evaluate
        self.chance = chance
        self.steps = 0
        """The moves that it has tried so far, which is how a search counts its budget."""

    def value(self, world: State[Any], seat: int) -> float:
        result = world.result
        if result is None:
            return self.judge(world, seat)
        return 0.0 if result.winner is None else WIN if result.winner == seat else -WIN

    def after(self, world: State[Any], seat: int, move: Move, careful: bool = True) -> State[Any]:
        """The duel at rest after a move that nobody answers. With `careful`, choices on the way are weighed too."""
        game = self.game
        twin = world.copy()
        twin.apply(seat, move)
        self.steps += 1
        while (deciders := twin.deciders()) and not game.at_rest(twin):
            who = deciders[0]
            reply = None
            if twin.window(who) is None:
                reply = game.reflex(twin, who)
                if reply is None and careful:
                    reply = only_move(twin, who) or self._best(twin, who, careful=False)
            twin.apply(who, reply or twin.default_move(who))
            self.steps += 1
        return twin

    def choose(self, world: State[Any], seat: int, width: int) -> Move:
        """In a turn, the best move of the first `width` cards or pieces that it finds a use for, stage by stage."""
        game = self.game
        if (not world.turn or world.window(seat)) and (move := game.reflex(world, seat)):
            return move
        if not game.at_rest(world):
            return self._best(world, seat)
        idle = best = world.default_move(seat)
        level = top = self.judge(world, seat) + GAIN
        useful, last_stage = 0, 0
        for stage, _, pick in self._in_order(world, seat, idle):
            if useful and (useful == width or stage != last_stage):
                break
            last_stage = stage
            helps = False
            for move in moves_from(world, seat, (pick,)):
                value = self.value(self.after(world, seat, move), seat)
                helps |= value > level
                if value > top:
                    best, top = move, value
            useful += helps
        return best

    def candidates(self, world: State[Any], seat: int) -> list[Move]:
        """The reflex is among them even where there are too many moves to list, such as the ways to discard."""
        reflex = self.game.reflex(world, seat)
        return list(dict.fromkeys((*([reflex] if reflex else []), *moves_from(world, seat))))

    def _in_order(self, world: State[Any], seat: int, idle: Move) -> list[tuple[int, float, str]]:
        choice = world.choices(seat)
        assert choice is not None
        stage, fraction = self.game.stage, self.chance.random if self.chance else lambda: 0.0
        return sorted([(stage(world, pick), fraction(), pick) for pick in picks_of(choice) if pick != idle[0]])

    def _best(self, world: State[Any], seat: int, careful: bool = True) -> Move:
        idle = best = world.default_move(seat)
        top = self.value(self.after(world, seat, idle, careful), seat) + GAIN
        for move in self.candidates(world, seat):
            if move != idle and (value := self.value(self.after(world, seat, move, careful), seat)) > top:
                best, top = move, value
        return best


class GreedyPlayer:
    """Takes what looks best right now, without a thought for the reply."""

    def __init__(self, game: Game[Any], seed: bytes) -> None:
        self._chance = random.Random(seed)
        self._greedy = Greedy(game, self._chance)

    def decide(self, state: State[Any], seat: int) -> Move:
        if move := only_move(state, seat):
            return move
        return self._greedy.choose(state.redeal(seat, self._chance.randbytes(SEED_BYTES)), seat, EASY_WIDTH)
