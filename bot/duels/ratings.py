"""What a duel counts for, and how it moves two ratings. No I/O."""

from collections.abc import Sequence

from msgspec.structs import replace
from openskill.models import PlackettLuce

from bot.duels.duel import CALLED_OFF
from bot.engine.state import AGREED, SEATS, SURRENDER
from bot.store.ladder_records import Bout, Change, Stakes, Standing
from bot.store.records import DuelRecord, Terms

RATED_A_DAY = 3
EARLY_TURNS = 2
FIRST_RATING = 1000
POINTS_PER_MU = 20

_MODEL = PlackettLuce()
NEWCOMER = Standing(_MODEL.mu, _MODEL.sigma, FIRST_RATING)


def unrated_from_the_start(terms: Terms) -> Stakes | None:
    if terms.casual:
        return Stakes.CASUAL
    return Stakes.ON_HOLD if terms.on_hold else Stakes.DAILY_LIMIT if terms.over_limit else None


def stakes_of(record: DuelRecord, rated_today: int) -> Stakes:
    """`rated_today` is how many of this pair's duels have been rated."""
    if record.ending == CALLED_OFF:
        return Stakes.CALLED_OFF
    if any(seat.person.id is None for seat in record.seats):
        return Stakes.NO_OPPONENT
    if unrated := unrated_from_the_start(record.terms):
        return unrated
    if record.terms.over_limit is None and rated_today >= RATED_A_DAY:
        return Stakes.DAILY_LIMIT
    if record.ending == SURRENDER and record.turn <= EARLY_TURNS:
        return Stakes.EARLY
    if record.ending == AGREED and (record.turn <= EARLY_TURNS or not all(it.progress.acted for it in record.seats)):
        return Stakes.EARLY_DRAW
    # Otherwise an idle second account would only have to let the clock carry it past turn 2.
    if record.winner is not None and not record.seats[1 - record.winner].progress.acted:
        return Stakes.ABSENT
    return Stakes.RATED


def stakes_of_match(played: Sequence[DuelRecord], winner: int | None) -> Stakes:
    """It counts in full if one of its duels would have. The last of them must not have been called off."""
    stakes = [stakes_of(record, 0) for record in played]
    if Stakes.RATED in stakes:
        return Stakes.RATED
    if stakes[-1] not in (Stakes.EARLY, Stakes.ABSENT, Stakes.EARLY_DRAW):
        return stakes[-1]
    return Stakes.EARLY_DRAW if winner is None else Stakes.ABSENT if stakes[-1] is Stakes.ABSENT else Stakes.EARLY


def rate(bout: Bout, standings: dict[int, Standing]) -> tuple[tuple[Change, Change], dict[int, Standing]]:
    """Both seats' changes, and the new standings of the players for whom the bout counts."""
    before = [standings.get(player, NEWCOMER) for player in bout.players]
    ranks = [float(bout.winner not in (None, seat)) for seat in SEATS]
    teams = _MODEL.rate([[_MODEL.rating(standing.mu, standing.sigma)] for standing in before], ranks=ranks)
    after = {
        player: _moved(before[seat], teams[seat][0].mu, teams[seat][0].sigma, bout.winner, seat)
        for seat, player in enumerate(bout.players)
        if bout.stakes is Stakes.RATED or seat != bout.winner
    }
    first, second = (
        Change(old.rating, after.get(player, old).rating) for player, old in zip(bout.players, before, strict=True)
    )
    return (first, second), after


def _moved(old: Standing, mu: float, sigma: float, winner: int | None, seat: int) -> Standing:
    # From mu alone: with sigma taken off as well, an expected loss could raise the number.
    new = replace(old, mu=mu, sigma=sigma, rating=FIRST_RATING + round(POINTS_PER_MU * (mu - _MODEL.mu)))
    if winner is None:
        return replace(new, draws=old.draws + 1, streak=0)
    if winner == seat:
        return replace(new, wins=old.wins + 1, streak=max(old.streak, 0) + 1)
    return replace(new, losses=old.losses + 1, streak=min(old.streak, 0) - 1)
