"""The course of a tournament in any format: its next step, its standings, and which results can still change."""

from typing import NamedTuple

from bot.community.formats import round_robin, swiss, tiebreaks
from bot.community.formats.bracket import Bracket
from bot.community.formats.steps import Finish, Round, Step
from bot.community.formats.tiebreaks import Tally
from bot.store.matches import Match
from bot.store.tournaments import Event, Format, Plan, Stage, Tournament

ELIMINATIONS = (Format.SINGLE, Format.DOUBLE)


class Place(NamedTuple):
    number: int
    """Those who left a bracket in the same round share one."""
    tally: Tally
    knocked_out: bool = False


def rounds_before_bracket(plan: Plan, entrants: int) -> int:
    if plan.format in ELIMINATIONS:
        return 0
    all_meet = round_robin.rounds(entrants)
    return min(all_meet, plan.rounds or swiss.usual_rounds(entrants)) if plan.format is Format.SWISS else all_meet


def takes_late_entries(tournament: Tournament) -> bool:
    """A Swiss does until half its rounds have begun."""
    running = tournament.stage is Stage.RUNNING and tournament.plan.format is Format.SWISS
    return running and 2 * tournament.round < tournament.rounds


def has_bracket(tournament: Tournament) -> bool:
    """It has begun one."""
    return tournament.round > tournament.rounds


def bracket_of(event: Event) -> Bracket:
    plan = event.tournament.plan
    ranked = [it.id for it in event.field] if plan.format in ELIMINATIONS else [it.entrant for it in swiss.table(event)]
    return Bracket(event, ranked, plan.top_cut or len(ranked), plan.format is Format.DOUBLE)


def next_step(event: Event) -> Step:
    """When all its matches are over."""
    tournament, left = event.tournament, [entrant.id for entrant in event.field if entrant.dropped is None]
    if not has_bracket(tournament) and len(left) < 2:
        return Finish(left[0] if left else None)
    rules = round_robin if tournament.plan.format is Format.ROUND_ROBIN else swiss
    if tournament.round < tournament.rounds:
        return Round(rules.pair(event))
    if tournament.plan.format in ELIMINATIONS or tournament.plan.top_cut:
        return bracket_of(event).next_step()
    return Finish(next(it.entrant for it in rules.table(event) if event.is_in(it.entrant)))


def is_settled(event: Event, match: Match) -> bool:
    """Whether a later pairing depends on its result."""
    if match.slot is not None:
        return bracket_of(event).depends_on(match)
    return event.tournament.plan.format is Format.SWISS and match.round < event.tournament.round


def standings(event: Event) -> list[Place]:
    """The champion comes first, also past somebody with more points who has dropped.

    A bye shows when its round is over, or it would lead the table until then.
    """
    tournament = event.tournament
    if not all(match.over for match in event.matches):
        shown = [it for it in event.matches if it.second or it.slot is not None or it.round < tournament.round]
        event = Event(tournament, event.entrants, shown)
    if tournament.plan.format in ELIMINATIONS:
        played = (match for match in event.matches if match.second is not None)
        table = tiebreaks.tally((entrant.id for entrant in event.field), played)
    else:
        table = (swiss if tournament.plan.format is Format.SWISS else round_robin).table(event)
    table.sort(key=lambda it: it.entrant != tournament.champion)
    if not has_bracket(tournament):
        return [Place(number, tally) for number, tally in enumerate(table, 1)]

    bracket = bracket_of(event)
    exits = bracket.exits()
    reached = {it: exits.get(it, tournament.round + 1) for it in bracket.seeded}
    places: list[Place] = []
    for number, tally in enumerate(sorted(table, key=lambda it: -reached.get(it.entrant, -1)), 1):
        shares = tally.entrant in exits and places and exits[tally.entrant] == exits.get(places[-1].tally.entrant)
        out = tally.entrant in exits or tally.entrant not in reached
        places.append(Place(places[-1].number if shares else number, tally, out))
    return places
