"""The normal and hard players: plan the rest of the turn from several first moves, then try the best plans out."""

import math
import random
import statistics
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from bot.ai.greedy import GAIN, WIN, Greedy
from bot.ai.moves import is_legal, only_move
from bot.engine.chance import SEED_BYTES
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.state import State, Window

ALL = 1_000
"""A width that leaves no card or piece out."""
_REPEAT, _OUT_OF_ORDER = 0.1, 0.5
"""How far a move falls in the shortlist for each better use of the same card, and for skipping a useful stage."""


@dataclass(frozen=True)
class Level:
    steps: int
    """The budget of one decision, in moves tried. The plan or re-deal under way is finished."""
    plans: int
    finalists: int
    """How many plans are tried against the opponent's reply. With 1 there is nothing to try."""
    studied: bool = False
    """Whether it knows the game's openings."""


NORMAL = Level(steps=300, plans=3, finalists=1)
HARD = Level(steps=5_000, plans=16, finalists=4, studied=True)


@dataclass
class Plan:
    first: Move
    then: list[Move]
    """The free actions that follow in the same turn."""
    promise: float
    """The score after them, if nobody answers."""
    scores: list[float] = field(default_factory=list)
    """After the opponent's reply, for each re-deal so far."""

    def total(self) -> float:
        return self.promise + sum(self.scores)

    def is_beaten_by(self, other: "Plan") -> bool:
        """By two standard errors, over the same re-deals."""
        gaps = [theirs - own for own, theirs in zip(self.scores, other.scores, strict=True)]
        return len(gaps) > 2 and statistics.fmean(gaps) >= 2 * statistics.stdev(gaps) / math.sqrt(len(gaps))


class SearchPlayer:
    def __init__(self, game: Game[Any], seed: bytes, level: Level, effort: float = 1.0) -> None:
        if not 0 < effort <= 1:
            raise ValueError(f"effort must be above 0 and at most 1, not {effort}")
        self._game = game
        self._level = level
        self._budget = level.steps * effort
        self._chance = random.Random(seed)
        self._greedy = Greedy(game, None, keen=True)

    def decide(self, state: State[Any], seat: int) -> Move:
        if move := only_move(state, seat):
            return move
        self._greedy.steps = 0
        world = self._deal(state, seat)
        if not world.turn:
            # Looking past the set-up could tell who is to start.
            opening = self._game.opening(world, seat) if self._level.studied else None
            return opening or self._greedy.choose(world, seat, ALL)
        if world.window(seat) and (move := self._game.reflex(world, seat)):
            return move
        moves = self._shortlist(world, seat)
        return moves[0] if len(moves) == 1 else self._race(state, seat, self._plans(world, seat, moves))

    def _deal(self, state: State[Any], seat: int) -> State[Any]:
        return state.redeal(seat, self._chance.randbytes(SEED_BYTES))

    def _shortlist(self, world: State[Any], seat: int) -> list[Move]:
        """The greedy move, then others that look good, spread over different cards and pieces."""
        game, greedy = self._game, self._greedy
        idle, resting = world.default_move(seat), game.at_rest(world)
        values = {
            move: greedy.value(world if resting and move == idle else greedy.after(world, seat, move), seat)
            for move in dict.fromkeys((idle, *greedy.candidates(world, seat)))
        }
        ranked = sorted(values, key=lambda move: -values[move])
        if resting and values[ranked[0]] == WIN:
            return ranked[:1]
        stages = {move: game.stage(world, move[0]) if resting else 0 for move in ranked}
        useful = [move for move in ranked if values[move] > values[idle] + GAIN]
        first = min(useful, key=stages.__getitem__, default=idle)
        uses: Counter[str] = Counter()
        for move in ranked:
            skips = resting and first != idle and (move == idle or stages[move] > stages[first])
            values[move] -= _REPEAT * uses[move[0]] + _OUT_OF_ORDER * skips
            uses[move[0]] += 1
        return sorted(ranked, key=lambda move: (move != first, -values[move]))[: self._level.plans]

    def _plans(self, world: State[Any], seat: int, moves: list[Move]) -> list[Plan]:
        """The best first. Plans that promise the same are taken for the same moves in another order, and count once."""
        plans: dict[float, Plan] = {}
        share = 1 if self._level.finalists == 1 else 0.5
        for place, move in enumerate(moves):
            if place > 1 and self._greedy.steps > share * self._budget:
                break
            plan = self._plan(world, seat, move)
            plans.setdefault(round(plan.promise, 9), plan)
        return sorted(plans.values(), key=lambda plan: -plan.promise)[: self._level.finalists]

    def _plan(self, world: State[Any], seat: int, first: Move) -> Plan:
        twin, then = world.copy(), []
        twin.apply(seat, first)
        while deciders := self._deciders_before(twin, world.turn + 1):
            who = deciders[0]
            move = twin.default_move(who) if who != seat and twin.window(who) else self._habit(twin, who)
            if who == seat and self._game.at_rest(twin) and move != twin.default_move(seat):
                then.append(move)
            twin.apply(who, move)
        return Plan(first, then, self._score(twin, seat, world.turn))

    def _race(self, state: State[Any], seat: int, plans: list[Plan]) -> Move:
        """Every plan left meets the same re-deals. The field narrows as the budget is spent."""
        starters = len(plans)
        while len(plans) > 1 and self._greedy.steps < self._budget:
            world = self._deal(state, seat)
            for plan in plans:
                plan.scores.append(self._trial(world, seat, plan))
            best, *rest = sorted(plans, key=lambda plan: -plan.total())
            room = max(1, math.ceil((starters - 1) * (1 - self._greedy.steps / self._budget)))
            plans = [best, *[plan for plan in rest if not plan.is_beaten_by(best)][:room]]
        return plans[0].first

    def _trial(self, world: State[Any], seat: int, plan: Plan) -> float:
        """Follow the plan while this re-deal allows it, and play on through the next turn. Both sides answer."""
        twin, to_do = world.copy(), plan.then[::-1]
        twin.apply(seat, plan.first)
        self._greedy.steps += 1
        while deciders := self._deciders_before(twin, world.turn + 2):
            who = deciders[0]
            if to_do and who == seat and self._game.at_rest(twin):
                move = to_do.pop()
                if twin.turn == world.turn and is_legal(twin, seat, move) and self._still_good(twin, seat, move):
                    twin.apply(seat, move)
                    continue
                to_do.clear()
            # Weighing the windows in which nothing new has happened is slow, and seldom finds a play.
            idle = twin.window(who) is Window.CHANCE and (who != seat or twin.turn != world.turn)
            twin.apply(who, twin.default_move(who) if idle else self._habit(twin, who))
        return self._score(twin, seat, world.turn)

    def _still_good(self, world: State[Any], seat: int, move: Move) -> bool:
        greedy = self._greedy
        return greedy.value(greedy.after(world, seat, move), seat) > greedy.value(world, seat)

    def _deciders_before(self, world: State[Any], turn: int) -> tuple[int, ...]:
        """Nobody, once the duel is over or has come to rest in that turn."""
        deciders = world.deciders()
        return () if deciders and world.turn >= turn and self._game.at_rest(world) else deciders

    def _habit(self, world: State[Any], seat: int) -> Move:
        self._greedy.steps += 1
        return self._game.reflex(world, seat) or only_move(world, seat) or self._greedy.choose(world, seat, ALL)

    def _score(self, world: State[Any], seat: int, since: int) -> float:
        """A lead counts between -1 and 1. A result counts for more, and the sooner the more."""
        value = self._greedy.value(world, seat)
        if world.result is not None:
            return value / WIN * (1.2 - 0.03 * (world.turn - since))
        return value / (2 + abs(value))
