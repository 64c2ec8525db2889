"""Decks, setting up, the turn and the endings."""

import pytest

from bot.engine.moves import some_of
from bot.engine.state import Result
from tests.games.evn.positions import (
    EDITION,
    FILLER,
    GAME,
    LEADER,
    ME,
    THEM,
    ability,
    ambush,
    armament,
    bolt,
    do,
    event,
    leader,
    new_duel,
    position,
    realm,
    soul,
)

DECK = [LEADER] + [FILLER] * 39
STARTER = dict(EDITION.starters["light"].deck)


def after_leaders(deck=DECK, seed=0):
    return new_duel(deck, seed=seed).play(LEADER).play(LEADER)


def before_redraw(deck=DECK):
    duel = after_leaders(deck)
    for _ in range(7):
        duel.play("Pass")
    return duel


@pytest.mark.parametrize(("size", "fault"), [(29, "add 1"), (30, None), (80, None), (81, "remove 1")])
def test_a_deck_holds_30_to_80_cards_counting_the_leader(size, fault):
    others = [card.id for card in GAME.catalogue.values() if card.type != "leader"] * 3
    deck = {card: others[: size - 1].count(card) for card in others[: size - 1]} | {"karrow-the-unfed": 1}
    assert [text.partition(": ")[2] for text in GAME.deck_faults(deck, {})] == ([f"{fault}."] if fault else [])


def test_a_deck_holds_at_most_three_copies():
    assert GAME.deck_faults(STARTER | {"sunlance": 3}, {}) == []
    assert GAME.deck_faults(STARTER | {"sunlance": 4}, {}) == [
        "The deck has 4 copies of Sunlance, and may have 3: remove 1."
    ]


def test_a_deck_needs_a_leader():
    (fault,) = GAME.deck_faults({card: n for card, n in STARTER.items() if card != "aurel-the-last-dawn"}, {})
    assert "needs a Leader" in fault


def test_a_deck_may_mix_light_and_dark():
    assert GAME.deck_faults(STARTER | {"hex-bolt": 2}, {}) == []


def test_e7_leaders_are_chosen_in_secret_and_shown_together():
    other = leader()
    duel = new_duel([other, *DECK])
    assert duel.state.deciders() == (0, 1)
    duel.play(other, seat=THEM)
    assert (duel.events, duel.theirs["L"], duel.view.sides[THEM].deck) == ([], None, 41)
    duel.play(LEADER)
    assert (duel.mine["L"].card, duel.theirs["L"].card) == (LEADER, other)


def test_chance_decides_who_is_a():
    assert {after_leaders(seed=seed).asked for seed in range(12)} == {ME, THEM}


def test_a_draws_ten_cards_and_b_nine_from_shuffled_decks():
    deck = [LEADER] + [soul() for _ in range(39)]
    duel = after_leaders(deck)
    assert [duel.view.sides[seat].hand for seat in (duel.asked, 1 - duel.asked)] == [10, 9]
    assert duel.mine.hand[:9] != after_leaders(deck, seed=1).mine.hand[:9]


def test_e7_recruits_go_a_b_a_b_a_b_a_and_a_pass_gives_up_one():
    duel = after_leaders()
    a, order = duel.asked, ""
    while duel.question == "set-up":
        order += "A" if duel.asked == a else "B"
        duel.play("Pass") if len(order) == 1 else duel.play(FILLER, duel.options(FILLER)[0])
    assert order == "ABABABA"
    assert len(duel.happened("recruit")) == 6


def test_during_set_up_the_turn_player_is_whoever_acted_last():
    duel = after_leaders()
    for _ in range(4):
        acting = duel.asked
        assert duel.play("Pass").state.turn_player == acting


def test_e7_set_up_recruits_count_as_recruited_earlier():
    duel = after_leaders()
    for slot in ("2A", "2A", "1A", "1A", "0A", "0A", "2B"):
        duel.play(FILLER, slot)
    assert duel.play("").play("").attackers == ["0A"]


def test_e7_both_redraw_at_once_and_only_the_number_is_public():
    duel = before_redraw([LEADER] + [soul() for _ in range(39)])
    hand = duel.mine.hand
    assert duel.state.deciders() == (0, 1)
    assert duel.play(some_of(["0", "2"])).mine.hand == hand
    duel.play("")
    assert duel.happened("redraw") == [(ME, 2), (THEM, 0)]
    assert duel.mine.hand[: len(hand) - 2] == [hand[1], *hand[3:]]
    assert duel.question == "turn"


def test_e7_a_redraw_shuffles_back_before_it_draws():
    duel = before_redraw([LEADER] + [soul() for _ in range(10)])
    a = 1 - duel.state.first_player
    assert duel.view.sides[a].deck == 0
    assert duel.play("0", seat=a).play("").view.sides[a].hand == 10


def test_e7_b_takes_the_first_turn_and_draws_in_it():
    duel = before_redraw().play("").play("")
    ((a,),) = duel.happened("order")
    assert (duel.asked, duel.state.first_player, duel.state.turn) == (1 - a, 1 - a, 1)
    assert duel.view.sides[1 - a].hand == 10


def test_e8_the_spiral_opens_ranks_1_1_2_2_and_then_everything():
    duel = before_redraw()
    b = duel.state.first_player

    def highest(seat):
        side = duel.view.sides[seat]
        assert [slot.proactive for slot in side.realms] == [side.slots[n].proactive for n in (3, 1, 0)]
        return max((slot.rank for slot in side.slots if slot.proactive), default=None)

    duel.play("").play("")
    assert highest(1 - b) is None
    for rank in (1, 1, 2, 2, 3):
        assert highest(b) == rank
        duel.end_turn()
        assert highest(b) == rank
        duel.end_turn()


def test_only_proactive_slots_attack_cast_set_equip_and_activate():
    cards = [event(do("draw")), armament(atk=5), ambush("attacked", do("negate"))]
    field = {"2A": soul(activated=ability(do("draw")))}
    assert position(field, hand=cards, my_turn=2).options() == ["End"]
    assert position(field, hand=cards, my_turn=3).options() == [*cards, "attack:2A", "use:2A", "End"]


def test_recruiting_and_invoking_ignore_the_spiral():
    place = realm(rank=3)
    duel = position(hand=[FILLER, place], my_turn=1).play(FILLER, "2A").play(place, "R3")
    assert (duel.mine["2A"].card, duel.mine["R3"].card) == (FILLER, place)


def test_e8_statics_triggers_and_keywords_work_on_any_slot():
    chief = leader(moral={"atk": 5}, triggers=[ability(do("draw"), when="turn-ends")])
    duel = position({"L": chief, "2A": soul()}, my_turn=1).end_turn()
    assert (duel.mine.atk("2A"), len(duel.mine.hand)) == (25, 1)


def test_a_turn_starts_by_drawing_the_top_card():
    top = soul()
    duel = position(their_deck=[top, FILLER]).end_turn()
    assert (duel.view.phase, duel.theirs.hand) == ("preparation", [top])


def test_e9_phases_only_move_forward():
    trap = ambush("attacked", do("negate"))
    hand = [FILLER, realm(), armament(atk=5), event(do("draw")), trap]
    duel = position({"2A": soul(activated=ability(do("draw"))), "2B": soul()}, hand=hand).attack("2A", "L")
    assert (duel.view.phase, duel.options()) == ("combat", [trap, "attack:2B", "End"])
    duel.play(trap, "2A")
    assert (duel.view.phase, duel.options()) == ("emplacement", ["End"])


def test_a_player_whose_leader_is_captured_loses_at_once():
    duel = position(theirs={"L": leader(hp=30)}).attack("L", "L")
    assert (duel.state.result, duel.state.deciders()) == (Result(ME, "capture"), ())


def test_e10_decked_out_loses_at_the_end_of_the_third_turn():
    duel = position(their_deck=[]).end_turn(5)
    assert (duel.state.result, duel.theirs.side.turns_left, duel.theirs.hand) == (None, 1, [])
    assert duel.end_turn().state.result == Result(ME, "decked-out")


def test_e10_drawing_the_last_card_does_not_start_the_count():
    duel = position(their_deck=[FILLER]).end_turn()
    assert (duel.theirs.side.deck, duel.theirs.side.turns_left) == (0, None)


def test_e10_refilling_the_deck_does_not_stop_the_count():
    refill = event(do("recycle"))
    duel = position(hand=[refill], deck=[], elysium=[FILLER] * 9).end_turn(2).play(refill).end_turn(5)
    assert (duel.mine.side.deck, duel.state.result) == (7, Result(THEM, "decked-out"))


def test_surrender_is_possible_at_any_time():
    card = bolt(10)
    duel = position(hand=[card], their_ambushes={"L": ambush("attacked", do("negate"))}).play(card, "their:L")
    duel.state.concede(ME)
    assert (duel.state.result, duel.mine.elysium) == (Result(THEM, "surrender"), [card])


def test_a_missed_deadline_passes_keeps_the_hand_or_ends_the_turn():
    assert after_leaders().state.default_move(after_leaders().asked) == ("Pass",)
    assert before_redraw().state.default_move(ME) == ("",)
    assert position(hand=[FILLER]).state.default_move(ME) == ("End",)
