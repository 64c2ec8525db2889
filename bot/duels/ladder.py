"""Entering a finished duel in its server's ladder, and foreseeing that."""

from msgspec.structs import replace

from bot.duels import ratings
from bot.engine.state import SURRENDER
from bot.store import holds, ladder, ladder_standings
from bot.store.database import Connection
from bot.store.ladder_records import Bout, Change, Stakes
from bot.store.records import DuelRecord

DAY = 24 * 60 * 60


def day_of(moment: float) -> float:
    """When its day began, in UTC."""
    return moment // DAY * DAY


def with_hold(db: Connection, record: DuelRecord) -> DuelRecord:
    """Settled when a duel begins, so that nobody can time its end to have it count or not."""
    held = record.place.guild_id is not None and any(
        holds.until(db, seat.person.id, record.started_at) for seat in record.seats
    )
    return replace(record, terms=replace(record.terms, on_hold=held))


def enter(db: Connection, record: DuelRecord) -> None:
    """Part of the transaction that ends the duel."""
    guild_id, game = record.place.guild_id, record.terms.game
    if guild_id is None or record.ended_at is None:
        return
    first, second = record.seats
    into = ladder.current(db, guild_id, game)
    one, other = (ladder.enrol(db, guild_id, seat.person, record.started_at) for seat in record.seats)
    players = one, other
    stakes = ratings.stakes_of(record, ladder.rated_since(db, players, game, day_of(record.ended_at)))
    decks = first.deck.name, second.deck.name
    bout = ladder.add_result(db, record.id, into.id, record.ended_at, players, decks, record.winner, stakes)
    if bout is None or not stakes.rates_loser:
        return
    before = {player: standing for player in players if (standing := ladder_standings.get(db, into.ledger, player))}
    changes, after = ratings.rate(bout, before)
    ladder_standings.put(db, into.ledger, after.items())
    ladder_standings.put_changes(db, into.ledger, [(bout.number, changes)])


def cost_of_surrender(db: Connection, record: DuelRecord, seat: int, now: float) -> tuple[Stakes, Change | None]:
    """What a running duel would count for, and how it would move that seat's rating. It writes nothing."""
    guild_id, game = record.place.guild_id, record.terms.game
    if guild_id is None:
        return Stakes.NO_OPPONENT, None
    # Somebody who has no results yet gets an id that no player has.
    first, second = (ladder.player_of(db, guild_id, it.person.id or 0) or -1 - n for n, it in enumerate(record.seats))
    players = first, second
    ended = replace(record, winner=1 - seat, ending=SURRENDER)
    stakes = ratings.stakes_of(ended, ladder.rated_since(db, players, game, day_of(now)))
    if not stakes.rates_loser:
        return stakes, None
    into = ladder.find(db, guild_id, game, ladder.season(db, guild_id))
    before = {player: it for player in players if into and (it := ladder_standings.get(db, into.ledger, player))}
    return stakes, ratings.rate(Bout(0, players, 1 - seat, stakes), before)[0][seat]
