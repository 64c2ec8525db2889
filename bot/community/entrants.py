"""Joining and leaving a tournament, and the deck that each entrant plays."""

from bot.community import matches as match_flow
from bot.community.formats import course
from bot.duels import decks
from bot.duels.refusals import Refusal, Stale
from bot.engine.cards import Deck
from bot.games.edition import Edition
from bot.store import decks as saved_decks
from bot.store import jobs, matches, tournaments
from bot.store.database import Connection
from bot.store.jobs import Kind
from bot.store.records import NamedDeck, Person, Swap
from bot.store.tournaments import Drop, Entrant, Format, News, Plan, Stage, Tournament
from bot.text.language import phrase

OVER = phrase("This tournament is over.")
NO_DECK = phrase("No ready-made deck is legal in this tournament. Build one with `/deck`, then join.")


def is_legal(edition: Edition, plan: Plan, cards: Deck) -> bool:
    return cards.keys().isdisjoint(plan.banned) and not decks.faults(edition.game, cards, plan.terms.options)


def on_offer(db: Connection, edition: Edition, plan: Plan, user_id: int | None) -> dict[str, tuple[NamedDeck, str]]:
    offered = decks.on_offer(db, user_id, edition, plan.terms.options)
    return {key: offer for key, offer in offered.items() if offer[0].cards.keys().isdisjoint(plan.banned)}


class DeckFinder:
    """Finds each entrant's deck, and checks the ready-made ones once for all."""

    def __init__(self, edition: Edition, plan: Plan) -> None:
        self._edition = edition
        self._plan = plan
        made = decks.ready_made_on_offer(edition, plan.terms.options)
        self._pickable = {key: deck for key, (deck, _) in made.items() if deck.cards.keys().isdisjoint(plan.banned)}
        # Nobody gets a deck of the field without choosing it.
        self.ready_made = {key: deck for key, deck in self._pickable.items() if not decks.is_field_key(key)}

    def deck_of(self, db: Connection, entrant: Entrant) -> tuple[NamedDeck | None, Swap | None]:
        """The chosen one, else their default, a ready-made one or any of their own; and which had to be passed over."""
        if entrant.pick in self._pickable:
            return self._pickable[entrant.pick], None
        own = [it for it in saved_decks.of_user(db, entrant.user_id) if it.game == self._edition.game.key]
        picked = [it for it in own if decks.key_of(it) == entrant.pick]
        default = [it for it in own if it.is_default]
        starters = [it for key, it in self.ready_made.items() if key in self._edition.starters]
        spare = starters or list(self.ready_made.values())
        candidates = (*picked, *default, *([] if spare else own))
        found = next((it for it in candidates if is_legal(self._edition, self._plan, it.cards)), None)
        swap = None
        if entrant.pick is not None and found not in picked:
            swap = Swap.PICKED
        elif entrant.pick is None and default and found not in default:
            swap = Swap.DEFAULT
        if found is not None:
            return NamedDeck(found.name, found.cards), swap
        return spare[entrant.id % len(spare)] if spare else None, swap


def join(db: Connection, tournament_id: int, edition: Edition, who: Person, by_organiser: bool = False) -> Entrant:
    """An organiser can also bring back somebody who has dropped from rounds that knock nobody out."""
    tournament, known = tournaments.get(db, tournament_id), tournaments.entrant(db, tournament_id, who.id)
    if known and known.dropped is None and tournament.ended_at is None:
        return known
    _check_open(db, tournament, known, by_organiser)
    if known:
        entrant = tournaments.change_entrant(db, known.id, dropped=None, name=who.name, username=who.username)
    else:
        entrant = tournaments.add_entrant(db, Entrant(0, tournament_id, who.id, who.name, who.username))
    if entrant.deck is None:
        deck, swap = DeckFinder(edition, tournament.plan).deck_of(db, entrant)
        if deck is None:
            raise Refusal(phrase("They have no deck that is legal in this tournament.") if by_organiser else NO_DECK)
        if tournament.stage is Stage.RUNNING:
            seed = 1 + max(it.seed or 0 for it in tournaments.entrants_of(db, tournament_id))
            entrant = tournaments.change_entrant(db, entrant.id, deck=deck, swap=swap, seed=seed)
    if by_organiser:
        tournaments.announce(db, tournament_id, News.ADDED, entrant.id)
    _changed(db, tournament)
    return entrant


def _check_open(db: Connection, tournament: Tournament, known: Entrant | None, by_organiser: bool) -> None:
    if tournament.ended_at is not None:
        raise Stale(OVER)
    if known and known.dropped is Drop.ORGANISER and not by_organiser:
        raise Refusal(
            phrase("An organiser has taken you out of this tournament, and only an organiser can add you again.")
        )
    returning = by_organiser and known is not None and known.seed is not None and tournament.round < tournament.rounds
    if tournament.stage is Stage.RUNNING and not (returning or course.takes_late_entries(tournament)):
        if tournament.plan.format is Format.SWISS:
            raise Refusal(phrase("Entries are closed: a Swiss takes them only until half its rounds have begun."))
        raise Refusal(phrase("Entries are closed, as this tournament has begun."))
    taken = [it for it in tournaments.entrants_of(db, tournament.id) if it != known and (it.seed or not it.dropped)]
    if len(taken) >= tournament.plan.most:
        raise Refusal(phrase("This tournament is full, with {most} players.", most=tournament.plan.most))


def add_computers(db: Connection, tournament_id: int, up_to: int, level: str) -> None:
    if tournaments.get(db, tournament_id).stage is Stage.SIGN_UP:
        entered = [it for it in tournaments.entrants_of(db, tournament_id) if not it.dropped]
        for number in range(1, up_to - len(entered) + 1):
            name = f"Computer {number}"
            tournaments.add_entrant(db, Entrant(0, tournament_id, None, name, name, computer=level))


def may_choose_deck(db: Connection, tournament: Tournament, entrant: Entrant) -> bool:
    """Somebody who joined late may until they are paired."""
    unpaired = tournament.stage is Stage.RUNNING and matches.latest_of(db, tournament.id, entrant.id) is None
    return tournament.stage is Stage.SIGN_UP or (unpaired and tournament.plan.format is Format.SWISS)


def chooser(db: Connection, tournament: Tournament, user_id: int) -> Entrant:
    """Refuses unless they may choose a deck."""
    if tournament.ended_at is not None:
        raise Stale(OVER)
    entrant = tournaments.entrant(db, tournament.id, user_id)
    if entrant is None or entrant.dropped:
        raise Refusal(phrase("Press **Join** first."))
    if not may_choose_deck(db, tournament, entrant):
        raise Stale(phrase("Your deck is locked, as the tournament has begun."))
    return entrant


def choose_deck(db: Connection, tournament_id: int, edition: Edition, user_id: int, key: str) -> Entrant:
    tournament = tournaments.get(db, tournament_id)
    entrant = chooser(db, tournament, user_id)
    if (offer := on_offer(db, edition, tournament.plan, user_id).get(key)) is None:
        raise Refusal(phrase("That deck is no longer on offer. Press Choose deck again."))
    locked = offer[0] if tournament.stage is Stage.RUNNING else None
    return tournaments.change_entrant(db, entrant.id, pick=key, deck=locked, swap=None)


def entered(db: Connection, tournament_id: int, user_id: int) -> Entrant:
    entrant = tournaments.entrant(db, tournament_id, user_id)
    if entrant is None or entrant.dropped:
        raise Refusal(phrase("You are not in this tournament."))
    return entrant


def drop(db: Connection, entrant_id: int, why: Drop) -> None:
    """They lose the match that they are in. A running duel is surrendered first, so that it is rated."""
    entrant = tournaments.get_entrant(db, entrant_id)
    tournament = tournaments.get(db, entrant.tournament_id)
    if tournament.ended_at is not None:
        raise Stale(OVER)
    if entrant.dropped:
        return
    tournaments.change_entrant(db, entrant_id, dropped=why)
    match = matches.latest_of(db, tournament.id, entrant_id)
    if match and match.stage is matches.Stage.PLAYING:
        jobs.add(db, Kind.NEXT_STEP, match.id)
    elif match and not match.over:
        match_flow.forfeit(db, match, (match.sides.index(entrant_id),))
    if why is Drop.ORGANISER:
        tournaments.announce(db, tournament.id, News.DROPPED, entrant_id)
    _changed(db, tournament)


def _changed(db: Connection, tournament: Tournament) -> None:
    tournaments.revise(db, tournament.id)
    jobs.add(db, Kind.SHOW_SIGN_UP, tournament.id)
