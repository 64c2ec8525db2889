"""The positions that Undo can go back to, and the version of a duel that it leads to."""

from msgspec.structs import replace

from bot.duels.duel import RECENT, Duel, recent_of
from bot.duels.history import Entry
from bot.engine.state import SEATS
from bot.store import duels, undo
from bot.store.database import Connection


def store_points(db: Connection, before: Duel, after: Duel) -> None:
    """Part of the transaction that stores `after`, before the duel advances."""
    if after.over:
        undo.drop_all(db, after.id)
        return
    old, new = ({point.length for seat in SEATS for point in it.progress(seat).undo} for it in (before, after))
    if old - new:
        undo.drop(db, after.id, old - new)
    if new - old:
        undo.keep(db, after.id)


def before_last_move(db: Connection, duel: Duel, seat: int) -> tuple[Duel, bytes]:
    """With its snapshot. The clocks are those of now, and the decision is a new one."""
    game, progress = duel.edition.game, duel.progress(seat)
    *earlier, point = progress.undo
    snapshot, start = undo.snapshot(db, duel.id, point.length), max(0, point.length - RECENT)
    tail = duels.history(db, duel.id, start)[: point.length - start]
    record = duel.record.with_progress(
        seat,
        decision=progress.decision + 1,
        undo=tuple(earlier),
        acted=point.acted,
        missed=point.missed,
        took_back=point.length,
    )
    record = replace(record, version=record.version + 1, length=point.length)
    recent = recent_of([Entry.decode(body, game) for body in tail])
    return Duel(record, duel.edition, game.load(snapshot), recent), snapshot
