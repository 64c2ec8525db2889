"""When a duel may be aborted, and when a draw may be offered. No I/O."""

from bot.engine.state import SEATS
from bot.store.records import DuelRecord, Progress

ABORTS_A_DAY = 3
MOST_OFFERS = 3
OFFER_TURNS = 2
"""An offer stands for the rest of its turn and all of the next."""
TURNS_BETWEEN_OFFERS = 4


def may_abort(record: DuelRecord) -> bool:
    """Until both have moved in their first turn. Letting that turn run out does not keep the way open.

    Of a match only the first duel can be aborted, and in a tournament none.
    """
    match = record.terms.match
    return is_opening(record) and (match is None or (match.tournament is None and not match.score.duels))


def is_opening(record: DuelRecord) -> bool:
    return record.ended_at is None and record.turn <= len(SEATS) and not all(it.progress.opened for it in record.seats)


def is_offering_draw(progress: Progress, turn: int) -> bool:
    return progress.offering and turn < progress.offered_in + OFFER_TURNS


def next_offer(progress: Progress) -> int | None:
    """The first turn in which they may offer a draw, or None if they have used up their offers."""
    if progress.offers >= MOST_OFFERS:
        return None
    return progress.offered_in + TURNS_BETWEEN_OFFERS if progress.offers else 0
