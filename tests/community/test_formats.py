"""Worked examples of tie-breaks, pairings and brackets."""

from fractions import Fraction as F

import pytest

from bot.community import entrants, organising, rounds
from bot.community import matches as match_flow
from bot.community.formats import course, swiss, tiebreaks
from bot.duels.refusals import Refusal
from bot.store.matches import Ending, Match, Stage
from bot.store.records import MatchScore
from bot.store.tournaments import Drop
from bot.store.tournaments import Stage as Phase
from tests.community.event import begun


def results(text):
    """Such as "A 2-1 B, C 1-1-1 D, E bye". The entrants are letters, and their seeds follow the alphabet."""
    played = []
    for line in text.split(","):
        first, score, *second = line.split()
        if score == "bye":
            played.append(Match(0, 3, Stage.OVER, None, rounds.BYE, 0, Ending.BYE, first=first))
            continue
        won, lost, *drawn = map(int, score.split("-"))
        winner, score = None if won == lost else int(lost > won), MatchScore((won, lost), *drawn)
        played.append(Match(0, 3, Stage.OVER, None, score, winner, Ending.PLAYED, first=first, second=second[0]))
    return tiebreaks.tally(sorted({entrant for match in played for entrant in match.sides}), played)


def table(text):
    return [(it.entrant, it.points, *it.swiss_rates) for it in tiebreaks.swiss_order(results(text))]


def test_opponents_match_rate_comes_first_and_has_a_floor():
    # Match-win rates: D 1, A and C 1/2, and B 0, which counts as 1/3. In duels D has 4/5, and B 1/5, which is 1/3 too.
    # A and C have met the same two and are level in everything, so their seeds decide.
    assert table("A 2-1 B, D 2-0 C, D 2-1 A, C 2-0 B") == [
        ("D", 6, F(1, 2), F(4, 5), F(1, 2)),
        ("A", 3, F(2, 3), F(1, 2), F(17, 30)),
        ("C", 3, F(2, 3), F(1, 2), F(17, 30)),
        ("B", 0, F(1, 2), F(1, 3), F(1, 2)),
    ]
    # B and C have 3 points each. C lost to the unbeaten F and beat D (0, so 1/3): 2/3.
    # B beat A (1/3) and lost to E (2/3): 1/2. B's better duels do not help.
    order = table("B 2-0 A, F 2-0 C, D 0-2 E, B 1-2 E, C 2-1 D, F 2-0 A, E 0-2 F")
    assert [row[:3] for row in order if row[0] in "BC"] == [("C", 3, F(2, 3)), ("B", 3, F(1, 2))]


def test_the_duel_rate_comes_second():
    # B and C have met the same two. B won 2 duels of 5, and C 3 of 5.
    assert [row[:4] for row in table("A 2-0 B, C 2-0 D, A 2-1 C, B 2-1 D")[1:3]] == [
        ("C", 3, F(2, 3), F(3, 5)),
        ("B", 3, F(2, 3), F(2, 5)),
    ]


def test_the_opponents_duel_rate_comes_third():
    # Two groups that never meet. A and E are both unbeaten without losing a duel, against opponents on 3 points.
    # A's opponents B and C won 2 of 5 duels each, and E's opponents F and G 2 of 4.
    assert table("A 2-0 B, C 2-1 D, A 2-0 C, B 2-1 D, E 2-0 F, G 2-0 H, E 2-0 G, F 2-0 H")[:2] == [
        ("E", 6, F(1, 2), F(1), F(1, 2)),
        ("A", 6, F(1, 2), F(1), F(2, 5)),
    ]


def test_a_bye_is_two_duels_won_and_no_opponent():
    # C: a bye and a 1-2 loss, so 3 of 5 duels, and A alone as an opponent. B: a loss and a bye, 2 of 4.
    assert table("A 2-0 B, C bye, A 2-1 C, B bye") == [
        ("A", 6, F(1, 2), F(4, 5), F(11, 20)),
        ("C", 3, F(1), F(3, 5), F(4, 5)),
        ("B", 3, F(1), F(1, 2), F(4, 5)),
    ]


def test_a_draw_is_a_point_in_a_match_and_in_a_duel():
    # A: a draw and a win are 4 of 6 points. In duels 3 wins, 1 draw and 1 loss are 10 of 15.
    a, b, _ = results("A 1-1-1 B, A 2-0 C")
    assert (a.points, a.match_rate, a.duel_rate) == (4, F(2, 3), F(2, 3))
    assert (b.points, b.match_rate, b.duel_rate, b.opponents_match_rate) == (1, F(1, 3), F(4, 9), F(2, 3))


def test_in_a_round_robin_the_match_between_two_level_players_decides():
    league = results("A 1-2 B, C 2-0 D, A 2-0 C, B 1-2 D, A 2-0 D, B 2-1 C")
    assert league[0].duel_rate > league[1].duel_rate
    assert [(it.entrant, it.points) for it in tiebreaks.league_order(league)] == [
        ("B", 6),
        ("A", 6),
        ("C", 3),
        ("D", 3),
    ]


@pytest.mark.parametrize(("players", "usual"), [(2, 1), (3, 2), (4, 2), (5, 3), (8, 3), (9, 4), (129, 8), (256, 8)])
def test_a_swiss_has_the_ceiling_of_log2_rounds(players, usual):
    assert swiss.usual_rounds(players) == usual


def test_a_swiss_pairs_equal_points_and_leaves_one_unbeaten():
    event = begun("swiss", 16).play_out(lambda first, second: first < second)
    assert [it.wins for it in swiss.table(event)] == [4, *[3] * 4, *[2] * 6, *[1] * 4, 0]
    assert event.tournament.champion == 1


def test_a_swiss_takes_late_entries_until_half_its_rounds_have_begun():
    event = begun("swiss", 9)
    event.step()
    late = event.join()
    for match in event.unfinished:
        event.report(match, 2, 0)
    event.step()
    assert any(late in match.sides for match in event.unfinished)
    with pytest.raises(Refusal, match="until half its rounds have begun"):
        event.join()


def seeds(event, match):
    return tuple(event.entrants[entrant].seed for entrant in match.sides)


def test_the_best_seeds_get_the_byes_and_meet_last():
    event = begun("single", 6).play_out()
    assert [seeds(event, match) for match in event.matches] == [(1,), (4, 5), (2,), (3, 6), (1, 4), (2, 3), (1, 2)]
    assert [place.number for place in course.standings(event)] == [1, 2, 3, 3, 5, 5]


def test_a_top_cut_is_seeded_by_the_standings_without_those_who_have_dropped():
    event = begun("swiss", 8, top_cut=4)
    for _ in range(3):
        event.step()
        for match in event.unfinished:
            event.report(match, 2, 0)
    order = [it.entrant for it in swiss.table(event.stored)]
    entrants.drop(event.db, order[1], Drop.LEFT)
    event.step()
    assert [match.sides for match in event.unfinished] == [(order[0], order[4]), (order[2], order[3])]


@pytest.mark.parametrize(("winners", "played"), [((0, 0), 2), ((0, 1, 0), 3), ((0, 1, 1), 3)])
def test_a_grand_final_is_played_again_only_if_the_unbeaten_player_loses_it(winners, played):
    script = iter(winners)
    event = begun("double", 2).play_out(lambda *_: not next(script))
    assert len(event.matches) == played
    assert event.entrants[event.tournament.champion].seed == 1 + winners[-1]


def test_a_level_match_in_a_bracket_goes_to_the_better_seed():
    event = begun("single", 2)
    event.step()
    event.report(event.unfinished[0], 1, 1, 1)
    event.step()
    assert event.stored.entrants[event.tournament.champion].seed == 1


def test_two_no_shows_leave_their_next_opponent_a_walkover():
    event = begun("single", 4)
    event.step()
    absent, present = event.unfinished
    match_flow.lose_by_absence(event.db, absent, (0, 1))
    event.report(present, 0, 2)
    assert event.play_out().tournament.champion == present.second


def test_if_nobody_comes_it_is_cancelled():
    event = begun("double", 4)
    event.step()
    for match in event.unfinished:
        match_flow.lose_by_absence(event.db, match, (0, 1))
    assert event.play_out().tournament.stage is Phase.CANCELLED


def test_a_pairing_is_thrown_away_if_anything_changed_while_it_was_worked_out():
    event = begun("swiss", 4)
    before = rounds.awaiting_round(event.db, event.id)
    step = course.next_step(before)
    entrants.drop(event.db, 1, Drop.LEFT)
    rounds.take_step(event.db, before.tournament, step, 0, 0)
    assert not event.stored.matches
    before, step = event.step()
    rounds.take_step(event.db, before.tournament, step, 0, 0)
    assert len(event.stored.matches) == 2


@pytest.mark.parametrize(("kind", "stands"), [("swiss", True), ("single", True), ("round-robin", False)])
def test_a_result_can_be_overruled_until_a_pairing_depends_on_it(kind, stands):
    event = begun(kind, 4)
    event.step()
    for match in (first := event.unfinished):
        event.report(match, 2, 0)
    organising.overrule(event.db, first[0].id, 1)
    event.step()
    if stands:
        with pytest.raises(Refusal, match="a later round was paired from its result"):
            organising.overrule(event.db, first[0].id, 0)
    else:
        organising.overrule(event.db, first[0].id, 0)
    assert event.stored.matches[0].winner == int(stands)
