"""The shipped cards and starter decks as a whole."""

import importlib
import inspect
from collections import Counter
from itertools import combinations, permutations

import pytest

from bot.games.evn.cards.keywords import KEYWORDS
from tests.games.evn.cards.outclassing import outclasses
from tests.games.evn.positions import EDITION, FOE, GAME, ability, bolt, damage, do, event, made, soul

CARDS = [facts.card for facts in GAME.pool.cards.values()]


def test_every_card_has_a_test_that_uses_it():
    def tested(card):
        plural = "ambushes" if card.kind == "ambush" else f"{card.kind}s"
        tests = importlib.import_module(f"tests.games.evn.cards.test_{plural}")
        test = getattr(tests, f"test_{card.id.replace('-', '_')}", None)
        return test is not None and f'"{card.id}"' in inspect.getsource(test)

    assert [card.id for card in CARDS if not tested(card)] == []


@pytest.mark.parametrize("attribute", ["light", "dark"])
def test_every_type_and_keyword_comes_in_both_attributes(attribute):
    cards = [card for card in GAME.catalogue.values() if card.attribute == attribute]
    assert {card.type for card in cards} == {"leader", "soul", "event", "armament", "ambush", "realm"}
    assert {keyword for card in cards for keyword in card.keywords} == set(KEYWORDS.values())


def test_the_set_has_120_cards_8_leaders_and_no_icon_twice():
    assert len({card.icon for card in CARDS}) == len(CARDS) >= 120
    assert len(GAME.pool.leaders) >= 8


def test_no_card_is_strictly_worse_than_another_of_its_type_rank_and_attribute():
    assert [(better.id, worse.id) for better, worse in permutations(CARDS, 2) if outclasses(better, worse)] == []


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (soul(hp=55), soul()),
        (soul(keywords=["range"]), soul()),
        (soul(taunt=[0, 2]), soul(taunt=[0, 1])),
        (soul(berserk={"atk": 10}), soul(berserk={"atk": 5})),
        (soul(reinforcement=ability(do("draw"))), soul(atk=15)),
        (bolt(20), bolt(15)),
        (bolt(15), bolt(15, pay_hp=5)),
        (bolt(15), bolt(15, condition="behind")),
        (event(do("draw"), damage(15), target=FOE), bolt(15)),
    ],
)
def test_weaker_numbers_fewer_abilities_or_a_price_make_a_card_worse(better, worse):
    assert outclasses(made(better), made(worse))
    assert not outclasses(made(worse), made(better))


@pytest.mark.parametrize(
    "pair",
    [(soul(atk=25, hp=45), soul()), (bolt(20, pay_hp=5), bolt(15)), (soul(hp=55, rank=1), soul())],
)
def test_a_trade_off_makes_neither_card_worse(pair):
    assert not any(outclasses(made(one), made(other)) for one, other in permutations(pair))


def test_there_are_six_starters_of_40_cards_and_dark_and_light_come_first():
    assert [sum(starter.deck.values()) for starter in EDITION.starters.values()] == [40] * 6
    assert [starter.key for starter in EDITION.starters_for({})][:2] == ["dark", "light"]


def test_no_two_starters_share_a_leader_or_a_third_of_their_cards():
    for one, other in combinations(EDITION.starters.values(), 2):
        shared = Counter(one.deck) & Counter(other.deck)
        assert shared.total() <= 13, (one.key, other.key)
        assert shared.keys().isdisjoint(GAME.pool.leaders)
