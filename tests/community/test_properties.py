"""Whole tournaments of 2 to 64 entrants, with random results, draws, no-shows, drops, rulings and late joins."""

import contextlib
import itertools
import random
from collections import Counter

import pytest

from bot.community import entrants, organising
from bot.community import matches as match_flow
from bot.community.formats import course, swiss
from bot.community.formats.steps import Round
from bot.duels.refusals import Refusal
from bot.store import matches
from bot.store.tournaments import Drop, Format, Stage
from tests.community.event import begun

SCORES = ((2, 0), (2, 1), (0, 2), (1, 2), (1, 0), (0, 1), (1, 1), (0, 0, 3))
PLANS = {
    "swiss": ("swiss", {}),
    "swiss with a cut": ("swiss", {"top_cut": 8}),
    "long swiss": ("swiss", {"rounds": 9}),
    "single": ("single", {}),
    "double": ("double", {}),
    "round robin": ("round-robin", {}),
}
QUICK = (*range(2, 12), 16, 17)
SIZES = [pytest.param(QUICK, id="quick"), pytest.param(range(2, 65), id="all", marks=pytest.mark.long)]


def run(kind, plan, size, seed, trouble):
    """Checks each round as it is paired. `trouble` is the chance of each thing that can go wrong."""
    chance, event = random.Random(f"{kind} {size} {seed}"), begun(kind, size, seed, **plan)
    for _ in range(2 * size + 20):
        before, step = event.step()
        if event.tournament.ended_at is not None:
            return event.stored
        check_round(before, step)
        for match in event.unfinished:
            if chance.random() < trouble:
                match_flow.lose_by_absence(event.db, match, chance.choice([(0,), (1,), (0, 1)]))
            elif chance.random() < trouble:
                entrants.drop(event.db, chance.choice(list(before.entrants)), Drop.LEFT)
            if not matches.get(event.db, match.id).over:
                event.report(match, *chance.choice(SCORES))
        with contextlib.suppress(Refusal):
            if chance.random() < 3 * trouble and size < 64:
                event.join()
        with contextlib.suppress(Refusal):
            if chance.random() < 3 * trouble and (played := [it for it in event.stored.matches if it.second]):
                organising.overrule(event.db, chance.choice(played[-size:]).id, chance.choice([0, 1, None]))
    raise AssertionError(f"{kind} of {size} did not end")


def check_round(before, step):
    assert isinstance(step, Round)
    playing = [entrant for pairing in step.pairings for entrant in pairing[:2] if entrant]
    assert len(playing) == len(set(playing)), "somebody plays twice at once"
    assert all(map(before.is_in, playing)), "somebody who has dropped is paired"
    tournament = before.tournament
    if tournament.plan.format is Format.SWISS and tournament.round < tournament.rounds:
        table = [it for it in swiss.table(before) if before.is_in(it.entrant)]
        assert sorted(playing) == sorted(it.entrant for it in table)
        byes = [pairing.first for pairing in step.pairings if pairing.second is None]
        assert len(byes) == len(table) % 2
        had = {it.entrant: it.byes for it in table}
        assert all(had[entrant] == min(had.values()) for entrant in byes), "a second bye before somebody's first"
    else:
        lost = losses(before)
        lives = 2 if tournament.plan.format is Format.DOUBLE else 1
        assert all(lost[entrant] < lives for entrant in playing), "somebody who is knocked out is paired"


def losses(event):
    """In the bracket."""
    played = (match for match in event.matches if match.slot is not None and match.over)
    return Counter(entrant for match in played for entrant in match.sides if entrant != match.victor)


@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("name", PLANS)
def test_every_event_ends_with_a_champion_who_has_not_dropped_or_is_cancelled(name, sizes):
    endings = Counter()
    for size, trouble in itertools.product(sizes, (0.03, 0.3)):
        event = run(*PLANS[name], size, len(sizes), trouble)
        tournament, places = event.tournament, course.standings(event)
        endings[tournament.stage] += 1
        assert all(match.over for match in event.matches)
        assert sorted(place.tally.entrant for place in places) == sorted(it.id for it in event.field)
        if tournament.stage is Stage.FINISHED:
            assert event.is_in(tournament.champion)
            assert [place.tally.entrant for place in places if place.number == 1] == [tournament.champion]
        else:
            lost, lives = losses(event), 2 if name == "double" else 1
            contenders = course.bracket_of(event).seeded if course.has_bracket(tournament) else event.entrants
            assert not [it for it in contenders if event.is_in(it) and lost[it] < lives], "cancelled needlessly"
    assert endings[Stage.FINISHED] > len(sizes) and endings.keys() <= {Stage.FINISHED, Stage.CANCELLED}


@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("trouble", [0, 0.1])
@pytest.mark.parametrize(("kind", "lives"), [("single", 1), ("double", 2)])
def test_it_takes_one_loss_to_leave_a_single_elimination_and_two_to_leave_a_double(kind, lives, trouble, sizes):
    for size in sizes:
        event = run(kind, {}, size, 1, trouble)
        lost, champion = losses(event), event.tournament.champion
        assert {lost[it] for it in event.entrants if it != champion and event.is_in(it)} <= {lives}
        assert lost[champion] < lives and (trouble or champion)
        assert all(match.winner is not None for match in event.matches if all(map(event.is_in, match.sides)))


@pytest.mark.parametrize("size", range(2, 14))
def test_in_a_round_robin_all_meet_once(size):
    event = run("round-robin", {}, size, 0, 0)
    met = sorted(tuple(sorted(match.sides)) for match in event.matches)
    assert met == list(itertools.combinations(range(1, size + 1), 2))
    assert event.tournament.round == size - 1 + size % 2


def all_pairings(players):
    """None stands for the bye."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in all_pairings([it for it in players[1:] if it != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", range(3, 11))
def test_a_swiss_has_no_rematch_that_could_be_avoided_and_its_bye_is_as_low_as_can_be(size):
    rematches = 0
    for seed in range(6):
        chance, event = random.Random(seed), begun("swiss", size, seed, rounds=size)
        while isinstance((taken := event.step())[1], Round):
            before, step = taken
            table = [it for it in swiss.table(before) if before.is_in(it.entrant)]
            order, fewest = [it.entrant for it in table], min(it.byes for it in table)
            met = Counter(frozenset(match.sides) for match in before.matches if match.second)

            def cost(pairs, order=order, met=met):
                height = [order[::-1].index(one) for one, other in pairs if other is None]
                return sum(met[frozenset(pair)] for pair in pairs), height

            may_rest = {it.entrant for it in table if it.byes == fewest}
            every = all_pairings(order + [None] * (len(order) % 2))
            best = min(cost(pairs) for pairs in every if all(other or one in may_rest for one, other in pairs))
            chosen = cost([pairing[:2] for pairing in step.pairings])
            assert chosen == best or not before.matches
            rematches += chosen[0]
            for match in event.unfinished:
                event.report(match, *chance.choice(SCORES))
            if seed % 2 and before.tournament.round == 1:
                entrants.drop(event.db, order[0], Drop.LEFT)
                entrants.drop(event.db, order[-1], Drop.LEFT)
    assert rematches or size < 5, "no case came up in which a rematch was forced"
