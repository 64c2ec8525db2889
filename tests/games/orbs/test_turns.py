"""Set-up, drawing, bringing cards in, decks and the limits on a duel."""

from collections import Counter

import pytest

from bot.engine.chance import seed_from
from bot.engine.moves import IllegalMove
from bot.engine.state import Result
from tests.games.orbs.positions import EDITION, GAME, OPEN, STARTER, position, squares, start

HOMES = (squares("a1 b1 c1 d1 e1 f1"), squares("a7 b7 c7 d7 e7 f7"))


def test_the_board_has_six_files_and_seven_ranks():
    view = start().state.view(None)
    assert (view.files, view.ranks) == (6, 7)


@pytest.mark.parametrize("first", [0, 1])
def test_chance_picks_who_places_a_soul_first_and_then_begins(first):
    duel = next(duel for duel in map(start, range(20)) if duel.state.first_player == first)
    for seat in (first, 1 - first):
        assert (duel.state.deciders(), duel.state.turn, duel.options()) == ((seat,), 0, HOMES[seat])
        duel.do(min(HOMES[seat]))
    assert (duel.state.deciders(), duel.state.turn) == ((first,), 1)
    assert [piece.card for piece in duel.state.view(None).pieces] == ["soul", "soul"]


def test_the_starter_deck_is_the_soul_and_five_shuffled_cards_two_of_them_in_hand():
    assert dict.fromkeys(["soul", "skyscraper", "ferret", "page-knight", "golem", "bishop-daneth"], 1) == STARTER
    sides = [start(seed).mine for seed in range(20)]
    assert {(len(side.hand), len(side.deck), side.orbs) for side in sides} == {(2, 3, 0)}
    assert {card for side in sides for card in side.hand} == STARTER.keys() - {"soul"}


def test_counts_and_discard_piles_are_public_but_not_the_cards_held():
    duel = position(hand=["golem"], deck=["ferret"], discard=["page-knight"], orbs=3)
    side = duel.state.view(None).sides[0]
    assert (side.hand, side.deck, side.orbs, side.orb_pile, side.discard) == (1, 1, 3, 5, ("page-knight",))
    assert "golem" in repr(duel.state.view(0))
    assert "golem" not in repr(duel.state.view(1))


@pytest.mark.parametrize(("pick", "hand", "orbs"), [("card", 1, 0), ("orb", 0, 1), ("pass", 0, 0)])
def test_a_turn_begins_with_a_card_or_an_orb_or_neither_but_never_both(pick, hand, orbs):
    duel = position(deck=["golem", "ferret"], phase="draw")
    assert duel.options() == {"card", "orb", "pass"}
    duel.do(pick)
    assert (len(duel.mine.hand), duel.mine.orbs, duel.theirs.orbs) == (hand, orbs, 0)
    assert not duel.options() & {"card", "orb"}


def test_nobody_takes_a_fifth_orb():
    assert position(deck=["golem"], orbs=4, phase="draw").options() == {"card", "pass"}


def test_no_card_is_offered_when_deck_and_discard_pile_are_empty():
    assert position(phase="draw").options() == {"orb", "pass"}


def test_the_draw_is_skipped_when_there_is_nothing_to_take():
    duel = position(orbs=4)
    duel.next_turn()
    duel.do("end")
    assert "move:a1" in duel.options()


def test_drawing_from_an_empty_deck_reshuffles_the_discard_pile():
    cards = ["ferret", "golem", "page-knight"]
    drawn = set()
    for count in range(20):
        duel = position(discard=cards, phase="draw")
        duel.table.chance.count = count
        duel.do("card")
        assert (sorted(duel.mine.hand + duel.mine.deck), duel.mine.discard) == (cards, ())
        drawn.update(duel.mine.hand)
    assert drawn == set(cards)


def test_the_discard_pile_stays_while_the_deck_has_cards():
    duel = position(deck=["golem"], discard=["ferret"], phase="draw")
    duel.do("card")
    assert (duel.mine.hand, duel.mine.discard) == (("golem",), ("ferret",))


def test_an_eliminated_character_returns_undamaged():
    duel = position({"c3": "ferret"}, {"c4": ("page-knight", 3)})
    duel.theirs.orbs = 1
    duel.attack("c3", "c4")
    duel.do("end")
    duel.do("card")
    duel.play("page-knight", "c7")
    assert duel.stats("c7") == (2, 4)


def test_a_character_is_paid_for_with_orbs_that_go_back_to_the_pile():
    assert not position(hand=["bishop-daneth"], orbs=1).places("bishop-daneth")
    duel = position(hand=["bishop-daneth"], orbs=3)
    duel.play("bishop-daneth", "c1")
    side = duel.state.view(None).sides[0]
    assert (side.orbs, side.orb_pile, side.hand) == (1, 7, 0)


def test_a_character_enters_on_a_free_home_square():
    assert position({"c1": "page-knight"}, {"e1": "ferret"}, hand=["ferret"]).places("ferret") == squares("b1 d1 f1")
    assert position(hand=["ferret"], seat=1).places("ferret") == HOMES[1] - {"f7"}


@pytest.mark.parametrize(("first", "square"), [("ferret", "b1"), ("page-knight", "b1"), ("skyscraper", "c1")])
def test_one_new_card_a_turn_even_a_ferret_or_a_spell(first, square):
    duel = position({"c1": "golem+lodestone"} if square == "c1" else {}, hand=[first, "ferret"], orbs=4)
    duel.play(first, square)
    assert not duel.places("ferret")
    duel.next_round()
    assert duel.places("ferret")


def test_a_character_neither_moves_nor_attacks_in_the_turn_it_enters():
    duel = position(theirs={"c2": "page-knight"}, hand=["ferret"])
    duel.play("ferret", "c1")
    assert (duel.reach("c1"), duel.targets("c1")) == (set(), set())
    duel.next_round()
    assert duel.reach("c1")
    assert duel.targets("c1") == {"c2"}


def test_entering_moving_and_attacking_come_in_any_order():
    duel = position({"c3": "ferret"}, {"c4": "page-knight"}, hand=["ferret"])
    duel.move("a1", "a2")
    duel.attack("c3", "c4")
    duel.play("ferret", "a1")
    duel.move("a2", "a3")
    assert [event.kind for event in duel.events] == ["move", "attack", "enter", "move", "turn"]


def test_a_spell_goes_on_your_own_character_at_home_and_not_on_the_soul():
    duel = position({"c1": "ferret", "d2": "page-knight"}, {"e1": "ferret"}, hand=["skyscraper"])
    assert duel.places("skyscraper") == {"c1"}


def test_a_spell_cannot_be_played_on_its_own():
    assert not position(hand=["skyscraper"]).places("skyscraper")


def test_a_character_carries_at_most_two_spells():
    duel = position({"c1": "ferret+skyscraper", "d1": "ferret+skyscraper+lodestone"}, hand=["skyscraper"])
    assert duel.places("skyscraper") == {"c1"}
    duel.play("skyscraper", "c1")
    assert duel.stats("c1") == (6, 3)


def test_spells_move_with_their_character_and_are_discarded_with_it():
    duel = position({"c3": "ferret+skyscraper"}, {"c5": "page-knight"})
    duel.move("c3", "c4")
    assert duel.at("c4").spells == ("skyscraper",)
    duel.next_turn()
    duel.attack("c5", "c4")
    assert duel.mine.discard == ("ferret", "skyscraper")


def test_a_turn_ends_by_itself_only_when_everybody_can_see_it_is_spent():
    empty_handed, holding = position(), position(hand=["bishop-daneth"])
    for duel in (empty_handed, holding):
        duel.move("a1", "a3")
    assert (empty_handed.seat, holding.seat, holding.options()) == (1, 0, {"end"})


def idle(duel):
    while duel.result is None:
        duel.next_turn()
    return duel.state.turn, duel.result


def test_twenty_turns_each_without_damage_are_a_draw_if_the_souls_are_level():
    assert idle(position()) == (40, Result(None, "standstill"))


@pytest.mark.parametrize("winner", [0, 1])
def test_at_a_standstill_the_soul_with_fewer_hits_wins(winner):
    duel = position({"a1": ("soul", winner)}, {"f7": ("soul", 1 - winner)})
    assert idle(duel) == (40, Result(winner, "standstill"))


def test_any_damage_starts_the_twenty_turns_anew():
    duel = position({"c3": "ferret"}, {"c4": "golem"})
    for _ in range(5):
        duel.next_round()
    duel.attack("c3", "c4")
    assert idle(duel) == (11 + 40, Result(None, "standstill"))


def test_sixty_turns_each_end_the_duel_whatever_the_damage():
    duel = position({"f6": "ferret"})
    duel.table.turn = duel.table.last_damage = 117
    duel.attack("f6", "f7")
    assert idle(duel) == (120, Result(0, "turn-limit"))


def test_a_missed_deadline_draws_nothing_and_ends_the_turn():
    assert [position(phase=phase).state.default_move(0) for phase in ("draw", "act")] == [("pass",), ("end",)]
    with pytest.raises(IllegalMove):
        position().state.default_move(1)


def test_the_default_format_takes_only_the_starter_deck():
    boosted = {**STARTER, "dusk-fox": 1, "golem": 0}
    assert GAME.deck_faults(STARTER, {}) == GAME.deck_faults(STARTER, OPEN) == GAME.deck_faults(boosted, OPEN) == []
    fault = (
        "The starter format takes only the starter deck: choose the open format, or add 1 Golem and remove 1 Dusk Fox."
    )
    assert GAME.deck_faults(boosted, {}) == GAME.deck_faults(boosted, {"format": "starter"}) == [fault]
    assert [starter.key for starter in EDITION.starters_for({})] == [next(iter(EDITION.starters))] == ["basic"]


TWELVE = {**dict.fromkeys(STARTER, 2), "soul": 1, "dusk-fox": 2}


@pytest.mark.parametrize(
    ("deck", "fault"),
    [
        ({**STARTER, "soul": 0}, "exactly one Soul: add it"),
        ({**STARTER, "soul": 3}, "exactly one Soul: remove 2"),
        ({**STARTER, "golem": 0}, "has 4: add 1"),
        ({**TWELVE, "moon-hare": 1}, "has 13: remove 1"),
        ({**STARTER, "golem": 3}, "3 copies of Golem, and may have 2: remove 1"),
    ],
)
def test_an_open_deck_is_the_soul_and_5_to_12_cards_with_two_copies_at_most(deck, fault):
    assert GAME.deck_faults(TWELVE, OPEN) == []
    (found,) = GAME.deck_faults(deck, OPEN)
    assert fault in found


@pytest.mark.parametrize("options", [{}, OPEN])
def test_a_redeal_gives_the_opponent_a_deck_of_the_format(options):
    state = start(options=options).state
    decks = [state.redeal(0, seed_from(seed)).census(1) for seed in range(20)]
    assert not any(GAME.deck_faults(deck, options) for deck in decks)
    assert all(deck == Counter(STARTER) for deck in decks) == (options != OPEN)


def test_a_redeal_remembers_which_cards_were_reshuffled():
    pile = ["dusk-fox", "golem", "moon-hare"]
    duel = position(hand=["ferret"], discard=pile, phase="draw")
    duel.do("card")
    for seed in range(20):
        side = duel.state.redeal(1, seed_from(seed)).table.sides[0]
        assert set(side.deck) < set(pile) <= set(side.hand + side.deck)
