"""E7: Reinforcement works during set-up as at any other time."""

import pytest

from bot.ai.players import LEVELS, PLAYERS
from bot.engine.chance import seed_from
from bot.engine.state import Result
from bot.games.evn.duel import Duel
from tests.games.evn.positions import (
    EDITION,
    FOE,
    GAME,
    LEADER,
    NAMES,
    Board,
    ability,
    damage,
    do,
    new_duel,
    shipped,
    soul,
)

AUREL = "aurel-the-last-dawn"


def setting_up(*cards, chief=LEADER):
    """Both hold nothing but these cards, and A is to recruit. Returns the duel, A and B."""
    duel = new_duel([chief, *cards * (36 // len(cards))]).play(chief).play(chief)
    return duel, duel.asked, 1 - duel.asked


def reinforcing(*effects, **fields):
    return soul(reinforcement=ability(*effects, **fields))


def skip_the_rest(duel):
    """The seats that were offered a recruit."""
    asked = []
    while duel.question == "set-up":
        asked.append(duel.asked)
        duel.play("Pass")
    return asked


def test_it_reaches_opposing_souls_and_the_opponents_hand_and_deck():
    card = reinforcing(damage(10, FOE), do("discard", who="opponent"), do("mill", who="opponent"), do("draw"))
    duel, a, b = setting_up(card)
    duel.play(card, "2A").play("Use")
    assert (duel.asked, duel.question) == (b, "discard")
    sides = duel.play(card).view.sides
    assert (sides[a].hand, sides[b].hand, sides[b].elysium) == (10, 8, (card, card))
    assert Board(duel.state, b).hp("L") == 60
    assert skip_the_rest(duel) == [b, a, b, a, b, a]


def test_it_targets_either_front_line():
    card = reinforcing(damage(10), target={"side": "either"})
    assert setting_up(card)[0].play(card, "2A").options() == ["their:L", "my:2A", "Pass"]


def test_unyielding_resists_it():
    card = soul(keywords=["unyielding"], reinforcement=ability(damage(10), target=FOE))
    duel, a, _ = setting_up(card)
    duel.play(card, "2A").play("Pass").play(card, "2A")
    assert (duel.asked, duel.question) == (a, "set-up")


def test_a_soul_that_it_captures_blocks_its_branch_and_sets_off_triggers():
    mourning = [ability(do("draw"), when="your-soul-captured")]
    card = soul(triggers=mourning, reinforcement=ability(damage(50), target=FOE))
    duel, a, _ = setting_up(card)
    for slot in ("2A", "2A", "2B"):
        duel.play(card, slot).play("Pass")
    board = Board(duel.play(card, "2B").play("their:2A").state, a)
    assert (board.captured, len(board.hand), duel.options(card)) == (["2A"], 9, ["1C", "1D"])


def test_capturing_the_leader_ends_the_duel_before_the_first_turn():
    card = reinforcing(damage(70, FOE), do("muster"))
    duel, a, _ = setting_up(card)
    duel.play(card, "2A").play("Use")
    assert (duel.state.result, duel.state.deciders()) == (Result(a, "capture"), ())
    assert EDITION.narrator.status(duel.view) == "Ended in set-up"


@pytest.mark.parametrize(("passes", "last_turn"), [(0, 1), (1, 2)])
def test_frozen_stops_set_up_recruits_and_lasts_through_that_players_first_turn(passes, last_turn):
    card = reinforcing(do("freeze"), target=FOE)
    duel, _, _ = setting_up(card)
    for _ in range(passes):
        duel.play("Pass")
    victim = 1 - duel.asked
    duel.play(card, "2A").play("their:L")
    assert (duel.asked, duel.options()) == (victim, ["Pass"])
    skip_the_rest(duel)
    duel.play("").play("").end_turn(last_turn - 1)
    assert (duel.asked, Board(duel.state, victim)["L"].frozen) == (victim, True)
    assert not Board(duel.end_turn().state, victim)["L"].frozen


@pytest.mark.parametrize("card", [card for card, facts in GAME.pool.cards.items() if facts.reinforcement is not None])
def test_no_shipped_card_keeps_the_opponent_from_recruiting_at_all(card):
    duel, a, b = setting_up(card, chief=AUREL)
    duel.play(card, "2A")
    while duel.question != "set-up" or duel.asked == a:
        duel.play("Pass" if duel.question == "set-up" else duel.options()[0])
    assert (duel.asked, duel.options()) == (b, [card, "Pass"])


def test_what_lasts_this_turn_ends_with_the_set_up():
    card = reinforcing(do("give", to="self", bonus={"atk": 5}, until="turn-ends"))
    duel, a, _ = setting_up(card)
    assert Board(duel.play(card, "2A").play("Use").state, a).atk("2A") == 25
    skip_the_rest(duel)
    assert Board(duel.play("").play("").state, a).atk("2A") == 20


@pytest.mark.parametrize("count", [1, 2])
def test_extra_recruits_come_at_once_and_cost_none_of_the_others(count):
    card = reinforcing(do("muster", count=count))
    duel, a, b = setting_up(card)
    duel.play(card, "2A").play("Use")
    assert duel.state.view(a).secrets.question.count == 3 + count
    assert skip_the_rest(duel) == [a] * count + [b, a, b, a, b, a]


def test_the_last_recruit_brings_its_extra_one_before_the_redraw_and_none_is_left_for_a_turn():
    card = reinforcing(do("muster"))
    duel, a, _ = setting_up(card)
    for _ in range(6):
        duel.play("Pass")
    assert skip_the_rest(duel.play(card, "2A").play("Use")) == [a]
    duel.play("").play("").end_turn().play(card, "2B").play("Pass")
    assert (duel.asked, card in duel.options()) == (a, False)


def test_an_extra_recruit_waits_for_the_rest_of_its_effect_and_outlasts_a_restart():
    card = reinforcing(do("muster"), do("discard", who="opponent"))
    duel, a, b = setting_up(card)
    duel.play(card, "2A").play("Use")
    duel.state = Duel.load(duel.state.table.pool, duel.state.dump())
    assert (duel.asked, duel.question) == (b, "discard")
    assert skip_the_rest(duel.play(card))[:2] == [a, b]


def test_an_extra_recruit_is_offered_whatever_the_hand_holds():
    duel = new_duel([AUREL, "dawn-herald", *["sunlance"] * 8]).play(AUREL).play(AUREL)
    a = duel.asked
    duel.play("dawn-herald", "2A").play("Use")
    assert (duel.asked, duel.question, duel.options()) == (a, "set-up", ["Pass"])


def test_a_leader_on_the_altar_was_not_recruited():
    duel, a, b = setting_up("gate-squire", chief="marshal-oriane")
    assert skip_the_rest(duel) == [a, b, a, b, a, b, a]


def test_its_buttons_say_what_it_does():
    duel, _, _ = setting_up("cinder-imp", "dawn-herald", chief=AUREL)
    assert duel.play("cinder-imp", "2A").labels()["their:L"].text == "Their L: 10 damage"
    duel.play("Pass").play("dawn-herald", "2A")
    assert "you may recruit 1 more" in duel.labels()["Use"].text
    assert duel.play("Use").menu().question == "Whom do you recruit? You have 3 recruits left before the first turn."
    assert "may recruit 1 more Soul" in EDITION.narrator.tell(duel.events[-1].seen_by(None), NAMES)


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_takes_an_extra_recruit_in_set_up_and_in_a_turn(level):
    player = PLAYERS[level](GAME, seed_from(level))
    early, _, _ = setting_up("dawn-herald", chief=AUREL)
    for duel in (early, shipped(hand=["dawn-herald", "gate-squire"])):
        duel.play("dawn-herald", "2A")
        assert player.decide(duel.state, duel.asked) == ("Use",)
