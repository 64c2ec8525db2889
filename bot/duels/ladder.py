"""Entering a finished duel in its server's ladder."""

from bot.duels import ratings
from bot.store import ladder, ladder_standings
from bot.store.database import Connection
from bot.store.records import DuelRecord

DAY = 24 * 60 * 60


def enter(db: Connection, record: DuelRecord) -> None:
    """Part of the transaction that ends the duel."""
    guild_id, game = record.place.guild_id, record.terms.game
    if guild_id is None or record.ended_at is None:
        return
    first, second = record.seats
    into = ladder.current(db, guild_id, game)
    players = ladder.enrol(db, guild_id, first.person), ladder.enrol(db, guild_id, second.person)
    stakes = ratings.stakes_of(record, ladder.rated_since(db, players, game, record.ended_at // DAY * DAY))
    decks = first.deck.name, second.deck.name
    bout = ladder.add_result(db, record.id, into.id, record.ended_at, players, decks, record.winner, stakes)
    if bout is None or not stakes.rates_loser:
        return
    before = {player: standing for player in players if (standing := ladder_standings.get(db, into.ledger, player))}
    changes, after = ratings.rate(bout, before)
    ladder_standings.put(db, into.ledger, after.items())
    ladder_standings.put_changes(db, into.ledger, [(bout.number, changes)])
