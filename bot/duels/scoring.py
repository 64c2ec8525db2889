"""The score of a match, and when that ends it. No I/O."""

from bot.duels.duel import CALLED_OFF, TIMEOUT
from bot.store.records import DuelRecord, MatchScore

LENGTHS = (1, 3, 5)
MOST_DRAWS = 3
"""The drawn duel that ends a match, which then goes by duels won. Earlier ones are played again."""
EXTRA_TURNS = 5
"""After the one in which time is called."""


def target(best_of: int) -> int:
    return best_of // 2 + 1


def after(record: DuelRecord) -> MatchScore:
    """Of a finished duel of a match. Without a winner it counts as drawn."""
    assert record.terms.match is not None
    before = record.terms.match.score
    if record.winner is None:
        return MatchScore(before.wins, before.draws + 1)
    return MatchScore((before.wins[0] + (record.winner == 0), before.wins[1] + (record.winner == 1)), before.draws)


def is_complete(score: MatchScore, best_of: int) -> bool:
    return max(score.wins) >= target(best_of) or score.draws >= MOST_DRAWS


def leader(score: MatchScore) -> int | None:
    return None if score.wins[0] == score.wins[1] else int(score.wins[1] > score.wins[0])


def conceded(score: MatchScore, best_of: int, winner: int) -> MatchScore:
    """The duels that the winner still needed count as won."""
    wins = [target(best_of) if side == winner else min(won, target(best_of) - 1) for side, won in enumerate(score.wins)]
    return MatchScore((wins[0], wins[1]), score.draws)


def forfeits_match(record: DuelRecord) -> bool:
    """Nobody should have to sit through a second duel against somebody who has walked away."""
    return record.ending == TIMEOUT


def calls_off_match(record: DuelRecord) -> bool:
    """In a tournament such a duel is played again, as the match needs a result."""
    assert record.terms.match is not None
    return record.ending == CALLED_OFF and record.terms.match.tournament is None
