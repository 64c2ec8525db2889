"""Joining matches, tournaments and the queue to the referee, and the jobs that need no message."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from bot.community import entrants, queue, ranks, results, rounds
from bot.community import matches as match_flow
from bot.community.formats import course
from bot.community.formats.steps import Finish
from bot.duels import scoring
from bot.duels.challenges import Challenges
from bot.duels.editions import Editions
from bot.duels.referee import Referee
from bot.duels.refusals import Stale
from bot.duels.time import DuelTime
from bot.games.edition import Edition
from bot.store import matches, tickets, tournaments
from bot.store.database import Connection, Database
from bot.store.jobs import Job, Kind
from bot.store.matches import Match, Stage
from bot.store.records import DuelRecord, Reason
from bot.store.tickets import Closed
from bot.store.tournaments import Drop, Tournament

Handler = Callable[[Job], Awaitable[None]]
RollCall = Callable[[int, Collection[int]], Awaitable[Collection[int]]]
"""Which of those users have left that server."""


class Director:
    def __init__(
        self,
        db: Database,
        time: DuelTime,
        editions: Editions,
        referee: Referee,
        challenges: Challenges,
        roll_call: RollCall,
    ) -> None:
        self.handlers: dict[Kind, Handler] = {
            Kind.NEXT_STEP: self._step_match,
            Kind.START: self._start_on_time,
            Kind.PAIR: self._pair,
            Kind.ROUND_DEADLINE: lambda job: db.write(rounds.keep_deadline, job.subject, time.now()),
            Kind.QUEUE: lambda job: db.write(queue.attend, job.subject, time.now()),
            Kind.RANKS: lambda job: db.write(ranks.review_server, job.subject),
        }
        self._db = db
        self._time = time
        self._editions = editions
        self._referee = referee
        self._challenges = challenges
        self._roll_call = roll_call
        referee.on_start, referee.on_end = _on_duel_start, _on_duel_end

    async def edition_of(self, tournament: Tournament) -> Edition:
        game = tournament.plan.terms.game
        return await self._editions.of(game, tournament.pack) if tournament.pack else self._editions.current[game]

    async def _start_on_time(self, job: Job) -> None:
        edition = await self.edition_of(await self._db.read(tournaments.get, job.subject))
        await self._db.write(rounds.start_on_time, job.subject, edition, self._time.wall())

    async def _pair(self, job: Job) -> None:
        """Discord tells a bot of no member who leaves, so it is asked about those whom the step would name."""
        event = await self._db.read(rounds.awaiting_round, job.subject)
        if event is None:
            return
        step = await asyncio.to_thread(course.next_step, event)
        named = [step.champion] if isinstance(step, Finish) else [it for pair in step.pairings for it in pair[:2]]
        by_user = {user: it for it in named if it and (user := event.entrants[it].user_id)}
        if gone := await self._roll_call(event.tournament.guild_id, by_user):
            with contextlib.suppress(Stale):
                for user_id in gone:
                    await self._db.write(entrants.drop, by_user[user_id], Drop.GONE)
        else:
            await self._db.write(rounds.take_step, event.tournament, step, self._time.now(), self._time.wall())

    async def _step_match(self, job: Job) -> None:
        """Makes its duel follow the match: start it, stop it, or call time."""
        match = await self._db.read(matches.get, job.subject)
        with contextlib.suppress(Stale):
            if match.over and match.duel_id is not None:
                await self._referee.call_off(match.duel_id, Reason.ORGANISER)
            elif match.stage is Stage.PLAYING:
                await self._steer_duel(match)
            elif not match.over and all(match.ready):
                await self._start_duel(match)

    async def _steer_duel(self, match: Match) -> None:
        assert match.duel_id is not None
        if gone := await self._db.read(match_flow.dropped_sides, match):
            await self._referee.concede(match.duel_id, gone[0])
        elif tournament := await self._db.read(tournaments.find, match.tournament_id):
            await self._referee.call_time(match.duel_id, scoring.EXTRA_TURNS if tournament.overtime else None)

    async def _start_duel(self, match: Match) -> None:
        terms, seats, place, pack = await self._db.read(match_flow.next_duel, match)
        if place.channel_id is None and not all(seat.computer for seat in seats):
            return  # its thread comes first
        edition, state = self._referee.deal(await self._editions.of(terms.game, pack), terms, seats)
        if match.starter is not None:
            edition.game.let_start(state, match.starter)
        if terms.match and terms.match.secret_decks:
            edition.game.hide_lists(state)
        claim = partial(match_flow.take_duel, waiting=match)
        await self._challenges.begin(terms, seats, place, claim, (edition, state))


def _on_duel_start(db: Connection, record: DuelRecord, now: float) -> None:
    match_flow.on_duel_start(db, record)
    queue.on_duel_start(db, record, now)


def _on_duel_end(db: Connection, record: DuelRecord, now: float) -> None:
    if record.terms.match is not None:
        match_flow.on_duel_end(db, record, now)
    else:
        results.follow_up(db, record)


def withdraw(db: Connection, user_id: int, now: float) -> None:
    """From every tournament and queue, and from each match that is between duels."""
    for entrant in tournaments.open_entries_of(db, user_id):
        entrants.drop(db, entrant.id, Drop.LEFT)
    for ticket in tickets.open_for(db, user_id):
        queue.close(db, ticket, Closed.LEFT, now)
    for match in matches.begun_by(db, user_id):
        if match.stage is Stage.BREAK:
            match_flow.forfeit(db, match, ([it.id for it in match_flow.people_of(db, match)].index(user_id),))
