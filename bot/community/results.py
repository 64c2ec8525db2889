"""What follows on a server from a duel's or a match's result."""

from bot.store import jobs, preferences
from bot.store.database import Connection
from bot.store.jobs import Kind
from bot.store.records import DuelRecord


def follow_up(db: Connection, record: DuelRecord) -> None:
    """For a match, `record` is its last duel."""
    if record.place.guild_id is None:
        return
    settings = preferences.of_server(db, record.place.guild_id)
    if settings.results_channel is not None:
        jobs.add(db, Kind.COLLECT_RESULT, record.id)
    if any(rank.game == record.terms.game for rank in settings.rank_roles):
        for user_id in filter(None, (seat.person.id for seat in record.seats)):
            jobs.add(db, Kind.MEMBER_RANK, record.place.guild_id, user_id)
