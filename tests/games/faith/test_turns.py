"""Decks, set-up, the turn and the four endings."""

import pytest

from bot.engine.state import Result
from bot.games.registry import bundled
from tests.games.faith.positions import ARMOR, EDITION, ME, game_with, new_duel, position, side

DAWN = """
[watchman]
name = "Watchman"
number = 900
type = "hero"
cost = 1
stats = [1, 1]
icon = "tower"
abilities = [
  { when = "turn-start", effects = [{ do = "gain" }] },
  { when = "turn-start", effects = [{ do = "draw" }] },
  { when = "turn-start", effects = [{ do = "damage", to = "opponent" }] },
  { when = "turn-end", effects = [{ do = "draw", amount = 8 }] },
]

[calamity]
name = "Calamity"
number = 901
type = "miracle"
cost = 1
icon = "skull"
effects = [{ do = "damage", amount = 15 }, { do = "damage", amount = 15, to = "opponent" }]
"""


def faults(**changes):
    deck = {**EDITION.starters["legends"].deck, **{card.replace("_", "-"): n for card, n in changes.items()}}
    return " ".join(EDITION.game.deck_faults(deck, {}))


def started(**options):
    return new_duel(**options).move("").do("")


def test_a_deck_has_30_to_60_cards_without_its_legendary_heroes():
    assert faults() == ""
    assert "has 29: add 1" in faults(noah=1)
    pool = EDITION.game.pool
    deck = {card: 2 for card in pool.playable if card in pool.base and not pool.cards[card].legendary}
    assert "remove 14" in EDITION.game.deck_faults(deck, {})[0]


def test_a_deck_has_two_copies_of_a_card_and_one_of_a_legendary():
    assert "3 copies of Noah" in faults(noah=3)
    assert "2 copies of Shield of Faith" in faults(shield_of_faith=2)


def test_the_extra_deck_holds_ten():
    assert "Extra deck holds 10" in faults(david_king=9)


@pytest.mark.parametrize("copies", [0, 2])
def test_a_legendary_hero_needs_exactly_one_basic_version(copies):
    assert "David, King needs exactly 1 copy of David" in faults(david=copies, eve=2)


def test_players_start_with_15_faith_five_cards_and_their_legends_apart():
    assert [(it.faith, it.hand, it.deck, it.extra) for it in new_duel().view.sides] == [(15, 5, 25, 3)] * 2


def test_there_are_two_mulligans_and_the_third_hand_is_kept():
    match = new_duel()
    for _ in range(2):
        assert match.duel.deciders() == (0, 1)
        kept = match.hand()[2:]
        match.move("+".join(match.options()[:2]))
        assert (match.hand()[:3], match.mine.hand) == (kept, 5)
    assert match.duel.deciders() == (1,)


def test_a_mulligan_shuffles_back_before_it_draws():
    match = new_duel()
    match.duel.table.sides[0].deck.clear()
    before = sorted(match.hand())
    assert sorted(match.move("+".join(match.options())).hand()) == before


def test_who_starts_is_told_after_the_mulligans():
    assert new_duel().move("").view.first_player is None
    assert {started(seed=seed).view.first_player for seed in range(8)} == {0, 1}


def test_only_the_first_turn_has_no_draw():
    match = started()
    first = match.view.first_player
    assert match.view.sides[first].hand == 5
    assert match.end_turns().view.sides[1 - first].hand == 6
    assert match.end_turns().view.sides[first].hand == 6


def test_both_players_gain_wisdom_each_round_up_to_ten():
    match = started()
    seen = [(match.mine.wisdom, match.theirs.wisdom)]
    seen += [(match.end_turns().mine.wisdom, match.theirs.wisdom) for _ in range(2)]
    assert seen == [(1, 1), (1, 1), (2, 2)]
    assert position(side(hand=["solomon"])).play("solomon").end_turns(2).mine.wisdom == 10


def test_spent_wisdom_is_readied_only_at_the_start_of_its_owners_turn():
    match = position(side(hand=["david"], wisdom=4)).play("david")
    assert match.end_turns().mine.ready == 1
    assert match.end_turns().mine.ready == 5


def test_a_card_needs_its_wisdom():
    match = position(side(hand=["david", "jacob"], wisdom=2))
    assert match.options() == ("play:jacob", "end")
    assert [card.why_not for card in bundled("faith").narrator.held(match.duel.view(0))] == ["needs 3 Wisdom", ""]


def test_a_player_orders_their_start_of_turn_triggers_unseen_until_finished():
    match = position(theirs=side(["watchman"]), game=game_with(DAWN)).end_turns()
    before, told = match.view, len(match.events)
    assert (match.asked, match.options(), match.window) == (1, ("0", "1", "2"), None)
    assert (match.move("2").view, len(match.events)) == (before, told)
    match.do("0")
    assert [event.kind for event in match.events[told:] if event.kind != "triggered"] == ["hurt", "gained", "drew"]


def test_end_of_turn_triggers_come_before_discarding_down_to_seven():
    match = position(side(["watchman"], hand=["eve"]), game=game_with(DAWN)).end_turns()
    assert match.duel.choices(0).some == (2, 2)
    match.do("0:eve+1:noah")
    assert (match.mine.hand, match.mine.sea, match.view.turn) == (7, ("eve", "noah"), 4)


def test_a_player_without_faith_loses():
    assert position(side(["samson"]), side(faith=4)).attack("A1").view.result == Result(0, "faith")


def test_both_out_of_faith_at_once_is_a_draw():
    assert position(side(hand=["calamity"]), game=game_with(DAWN)).play("calamity").view.result == Result(None, "faith")


def test_only_the_turns_own_draw_can_lose_the_game():
    match = position(side(hand=["bread-from-heaven"], deck=["eve"])).play("bread-from-heaven", ME)
    assert (match.hand(), match.end_turns().view.result) == (["eve"], None)
    assert match.end_turns().view.result == Result(1, "deck")


def test_the_armor_of_god_must_be_on_one_hero():
    match = position(side(preparation=["+".join(["eve", *ARMOR[:5]]), "adam", ARMOR[5]])).do("equip:A8", "A7")
    assert match.view.result is None
    assert match.do("equip:A8", "A1").view.result == Result(0, "armor")


def test_after_the_last_round_more_faith_wins():
    match = started(round_limit=1)
    match.duel.table.sides[1].faith = 16
    assert match.end_turns().view.result is None
    assert match.end_turns().view.result == Result(1, "rounds")


def test_a_tie_at_the_round_limit_adds_a_round():
    match = started(round_limit=1).end_turns(2)
    match.duel.table.sides[0].faith = 16
    assert match.end_turns().view.result is None
    assert match.end_turns().view.result == Result(0, "rounds")


def test_there_is_no_round_limit_by_default():
    assert position(side(faith=1, deck=["eve"] * 3)).end_turns(6).view.result is None
    assert started().view.round_limit is None
