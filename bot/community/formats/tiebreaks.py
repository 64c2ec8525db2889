"""Points and tie-breaks by the Magic Tournament Rules, in exact fractions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from bot.store.matches import Ending, Match

WIN, DRAW = 3, 1
FLOOR = Fraction(1, 3)


@dataclass(eq=False)
class Tally:
    entrant: int
    wins: int = 0
    losses: int = 0
    draws: int = 0
    byes: int = 0
    """They are among the wins."""
    duel_points: int = 0
    duels: int = 0
    opponents: list["Tally"] = field(default_factory=list, repr=False)
    points_against: Counter[int] = field(default_factory=Counter)

    @property
    def points(self) -> int:
        return WIN * self.wins + DRAW * self.draws

    @cached_property
    def match_rate(self) -> Fraction:
        return _rate(self.points, self.wins + self.losses + self.draws)

    @cached_property
    def duel_rate(self) -> Fraction:
        return _rate(self.duel_points, self.duels)

    @cached_property
    def opponents_match_rate(self) -> Fraction:
        return _mean([opponent.match_rate for opponent in self.opponents])

    @cached_property
    def opponents_duel_rate(self) -> Fraction:
        return _mean([opponent.duel_rate for opponent in self.opponents])

    @property
    def swiss_rates(self) -> tuple[Fraction, ...]:
        """In the order in which they break ties."""
        return self.opponents_match_rate, self.duel_rate, self.opponents_duel_rate


def _rate(points: int, played: int) -> Fraction:
    return max(FLOOR, Fraction(points, WIN * played)) if played else FLOOR


def _mean(rates: Sequence[Fraction]) -> Fraction:
    return sum(rates, Fraction()) / len(rates) if rates else FLOOR


def tally(seeded: Iterable[int], matches: Iterable[Match]) -> list[Tally]:
    """Of the finished matches, in the order of the seeds."""
    tallies = {entrant: Tally(entrant) for entrant in seeded}
    for match in (match for match in matches if match.over and match.ending is not Ending.CALLED_OFF):
        for side, entrant in enumerate(match.sides):
            mine, won = tallies[entrant], match.winner == side
            mine.wins += won
            mine.draws += match.drawn
            mine.losses += not (won or match.drawn)
            mine.duel_points += WIN * match.score.wins[side] + DRAW * match.score.draws
            mine.duels += match.score.duels
            if match.second is None:
                mine.byes += 1
            else:
                mine.opponents.append(tallies[match.sides[1 - side]])
                mine.points_against[match.sides[1 - side]] += WIN * won + DRAW * match.drawn
    return list(tallies.values())


def swiss_order(tallies: Sequence[Tally]) -> list[Tally]:
    """Those who are level in everything stay in the order of their seeds."""
    return sorted(tallies, key=lambda it: (it.points, it.swiss_rates), reverse=True)


def league_order(tallies: Sequence[Tally]) -> list[Tally]:
    """Where all meet all, opponents' rates tell nothing, so the matches between those who are level come first."""
    points = {it.entrant: it.points for it in tallies}

    def among_equals(mine: Tally) -> int:
        return sum(won for other, won in mine.points_against.items() if points[other] == mine.points)

    return sorted(tallies, key=lambda it: (-it.points, -among_equals(it), -it.duel_rate))
