"""Entering a finished duel in its server's ladder, and foreseeing that."""

from msgspec.structs import replace

from bot.duels import ratings, scoring
from bot.duels.duel import CALLED_OFF
from bot.engine.state import SURRENDER
from bot.store import duels, holds, ladder, ladder_standings, matches
from bot.store.database import Connection
from bot.store.ladder_records import Bout, Change, Ladder, Stakes
from bot.store.records import DuelRecord

DAY = 24 * 60 * 60


def day_of(moment: float) -> float:
    """When its day began, in UTC."""
    return moment // DAY * DAY


def with_stakes(db: Connection, record: DuelRecord) -> DuelRecord:
    """Whether a duel can be rated is settled when it begins, so that nobody can time its end to decide that."""
    if record.terms.match is not None and record.terms.match.score.duels:
        return record
    guild_id, today = record.place.guild_id, day_of(record.started_at)
    if guild_id is None:
        return replace(record, terms=replace(record.terms, on_hold=False, over_limit=None))
    people = [seat.person.id for seat in record.seats]
    single = [other for other in duels.running_for(db, people[0] or 0) if other.terms.match is None]
    running = [
        other
        for other in (*single, *matches.opening_duels(db, people[0]))
        if {seat.person.id for seat in other.seats} == set(people)
        and (other.place.guild_id, other.terms.game) == (guild_id, record.terms.game)
        and other.started_at >= today
        and ratings.unrated_from_the_start(other.terms) is None
    ]
    begun = len(running) + ladder.rated_since(db, _known_players(db, guild_id, record), record.terms.game, today)
    held = any(holds.until(db, person, record.started_at) for person in people)
    return replace(record, terms=replace(record.terms, on_hold=held, over_limit=begun >= ratings.RATED_A_DAY))


def _known_players(db: Connection, guild_id: int, record: DuelRecord) -> tuple[int, int]:
    """Somebody who has no results yet gets an id that no player has."""
    first, second = (ladder.player_of(db, guild_id, it.person.id or 0) or -1 - n for n, it in enumerate(record.seats))
    return first, second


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
    match = record.terms.match
    if match is not None and stakes is not Stakes.CALLED_OFF:
        stakes = Stakes.IN_MATCH
    decks = ("", "") if match and match.secret_decks else (first.deck.name, second.deck.name)
    _rate(db, into, ladder.add_result(db, record.id, into.id, record.ended_at, players, decks, record.winner, stakes))


def enter_match(db: Connection, match_id: int, winner: int | None) -> None:
    """Part of the transaction that ends the match. It is rated once, with the last duel that was not called off."""
    played = [it for it in duels.several(db, matches.duel_ids(db, match_id)) if it.ending != CALLED_OFF]
    if played and (guild_id := played[-1].place.guild_id) is not None:
        into = ladder.current(db, guild_id, played[-1].terms.game)
        _rate(db, into, ladder.end_match(db, played[-1].id, into.id, winner, ratings.stakes_of_match(played, winner)))


def _rate(db: Connection, into: Ladder, bout: Bout | None) -> None:
    if bout is None or not bout.stakes.rates_loser:
        return
    before = {
        player: standing for player in bout.players if (standing := ladder_standings.get(db, into.ledger, player))
    }
    changes, after = ratings.rate(bout, before)
    ladder_standings.put(db, into.ledger, after.items())
    ladder_standings.put_changes(db, into.ledger, [(bout.number, changes)])


def cost_of_surrender(db: Connection, record: DuelRecord, seat: int, now: float) -> tuple[Stakes, Change | None]:
    """What a running duel would count for, and how it would move that seat's rating. It writes nothing."""
    guild_id, game = record.place.guild_id, record.terms.game
    if guild_id is None:
        return Stakes.NO_OPPONENT, None
    players = _known_players(db, guild_id, record)
    ended = replace(record, winner=1 - seat, ending=SURRENDER)
    winner, stakes = ended.winner, ratings.stakes_of(ended, ladder.rated_since(db, players, game, day_of(now)))
    if match := matches.of_duel(db, record.id):
        score = scoring.after(ended)
        if not scoring.is_complete(score, match.best_of) and record.last_turn is None:
            return Stakes.IN_MATCH, None
        winner = scoring.leader(score)
        stakes = ratings.stakes_of_match([*duels.several(db, matches.duel_ids(db, match.id)[:-1]), ended], winner)
    if not stakes.rates_loser:
        return stakes, None
    into = ladder.find(db, guild_id, game, ladder.season(db, guild_id))
    before = {player: it for player in players if into and (it := ladder_standings.get(db, into.ledger, player))}
    return stakes, ratings.rate(Bout(0, players, winner, stakes), before)[0][seat]
