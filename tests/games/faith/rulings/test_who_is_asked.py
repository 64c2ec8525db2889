"""Who is asked, and all else that an opponent sees, depends on public facts only."""

import pytest

from bot.engine.chance import seed_from
from bot.engine.state import Window
from tests.games.faith.positions import EDITION, ME, THEM, position, side, windows


def is_asked(theirs, **options):
    return position(side(hand=["noah"]), theirs, **options).move("play:noah").asked == 1


def test_a_hidden_list_may_hold_protoevangelium_which_needs_no_wisdom_but_a_second_card():
    def spent(hand, **more):
        match = position(side(hand=["noah"]), side(hand=hand, wisdom=0, **more))
        match.duel.table.sides[1].has_played = True
        return match.move("play:noah").asked == 1

    assert [spent(["eve", "eve"]), spent(["eve"])] == [True, False]
    assert not spent(["eve", "eve"], sea=["protoevangelium"] * 2)


def test_a_hidden_list_may_hold_genesis_of_all_until_its_player_has_played_a_card():
    assert is_asked(side(hand=["eve"], wisdom=0))


def test_the_base_set_option_leaves_later_cards_out():
    assert not is_asked(side(hand=["eve", "eve"], wisdom=0), base_only=True)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({}, False),
        ({"deck": ["burning-bush"]}, True),
        ({"deck": ["burning-bush"], "wisdom": 1}, False),
        ({"sea": ["burning-bush"]}, False),
        ({"deck": ["rebekah"]}, True),
        ({"deck": ["protoevangelium"], "wisdom": 0}, True),
        ({"deck": ["betrayal", "seth", "naphtali"]}, False),
    ],
)
def test_with_a_known_list_only_its_unseen_cards_open_a_window(more, expected):
    assert is_asked(side(hand=["eve", "eve"], listed=True, **more)) == expected


@pytest.mark.parametrize(
    ("card", "move"),
    [
        ("brothers-envy", ("advance:A1",)),
        ("corruption", ("play:bread-from-heaven", ME)),
        ("doubting-the-promise", ("play:bread-from-heaven", ME)),
        ("selling-the-blessing", ("play:fire-from-heaven", "B1")),
        ("seth", ("play:fire-from-heaven", "B1")),
    ],
)
def test_a_cue_opens_a_window_if_the_list_has_a_card_for_it_whether_or_not_it_is_held(card, move):
    def asked(hand, deck):
        mine = side(preparation=["eve"], hand=["bread-from-heaven", "fire-from-heaven"], wisdom=3, listed=True)
        return windows(position(mine, side(["mary"], hand=[hand], deck=[deck], listed=True)).move(*move))

    assert asked(card, "eve") == asked("eve", card) == [(1, Window.ACTION)]
    assert asked("eve", "eve") == []


def test_a_bundled_list_is_known_and_any_list_is_when_lists_are_open():
    def known(options):
        bundled = EDITION.starters["legends"].deck
        duel = EDITION.game.start((bundled, {**bundled, "tithe": 1}), seed_from(0), options)
        return [duel.view(1 - seat).secrets.unseen is not None for seat in (0, 1)]

    assert (known({}), known({"lists": "open"})) == ([True, False], [True, True])


def test_the_base_set_option_reaches_the_table():
    deck = EDITION.starters["legends"].deck
    started = [EDITION.game.start((deck, deck), seed_from(0), {"cards": cards}) for cards in ("all", "base")]
    assert [duel.table.base_only for duel in started] == [False, True]


def seen_by_the_opponent(match):
    """While seat 0 declines all that it can, until its Main Phase or the next goes on."""
    seen = [(match.duel.view(1), match.window)]
    while match.window or match.options()[-1] != "end":
        match.move(*match.duel.default_move(match.asked)[:-1], *_mildest(match))
        seen.append((match.view, match.window))
    return seen, [(event.kind, event.seat, event.facts) for event in match.events]


def _mildest(match):
    return ("nothing",) if "nothing" in match.options() else match.duel.default_move(match.asked)[-1:]


@pytest.mark.parametrize(
    ("battle", "move"),
    [
        ([], ("play:hagar",)),
        ([], ("play:rescue-of-the-righteous",)),
        (["adam"], ("play:fitting-helper", "A1")),
        (["adam"], ("alt:fitting-helper", "A1")),
        (["adam"], ("play:child-of-the-promise", "A1")),
        (["adam", "eve"], ("play:prosperity",)),
        (["dinah"], ("play:simeon",)),
        (["leah-faithful-wife"], ("play:safe-passage", THEM)),
        (["rebekahs-jars"], ("use:A1:1:rebekahs-jars",)),
        (["isaac-heir"], ("end",)),
    ],
    ids=lambda it: it[0] if it else "",
)
@pytest.mark.parametrize("listed", [False, True])
def test_an_effect_asks_the_same_whatever_the_hidden_cards_are(battle, move, listed):
    def played(hand, deck):
        card = [move[0].partition(":")[2]] if move[0].startswith(("play", "alt")) else []
        mine = side(battle, hand=card + hand, deck=deck, listed=listed)
        return seen_by_the_opponent(position(mine, side(hand=["eve"])).move(*move))

    useful, useless = ["eve", "rebekah", "poplar-rod"], ["betrayal", "betrayal", "idolatry"]
    assert played(useful, useless) == played(useless, useful)


def test_rachel_is_asked_whether_or_not_the_deck_has_an_artifact_and_only_she_sees_it():
    match = position(side(hand=["rachel"]), side(deck=["eve", "mary"])).play("rachel")
    assert (match.options(), match.told("saw-deck")) == (("nothing",), [("rachel",)])
    assert match.duel.view(0).secrets.question.cards == ("eve", "mary")


def test_an_ability_that_costs_a_discard_asks_by_the_size_of_the_hand():
    def asked(card):
        match = position(side(hand=["silver-cup"], listed=True), side(["david"], hand=[card], listed=True))
        return windows(match.play("silver-cup").do("B1").move("end"))

    assert asked("moses") == asked("eve") == [(1, Window.CHANCE)]


def test_an_answer_whose_cue_reopened_the_window_leaves_no_window_owed():
    def after_the_attack(answer, *picks):
        mine = side(["asher", "eve"], hand=["seth"], listed=True)
        match = position(mine, side(hand=[answer, "burning-bush"], listed=True)).declare("A1")
        return windows(match.play(answer, *picks).move("end"))

    assert after_the_attack("fire-from-heaven", "A2") == after_the_attack("safe-passage", THEM)
