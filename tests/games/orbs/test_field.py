"""The bundled strong decks are different decks."""

from collections import Counter
from itertools import combinations

from tests.games.orbs.positions import EDITION

DECKS = [Counter(it.deck) for it in EDITION.field.values()]


def test_any_two_share_under_half_their_cards_even_with_the_soul():
    assert len(DECKS) >= 3
    for one, other in combinations(DECKS, 2):
        assert 2 * (one & other).total() < min(one.total(), other.total())


def test_only_the_soul_is_in_more_than_three_quarters_of_them():
    uses = Counter(card for deck in DECKS for card in deck)
    assert [card for card, count in uses.items() if count > 0.75 * len(DECKS)] == ["soul"]


def test_one_is_built_round_the_golem():
    assert any(deck["golem"] == 2 and deck["granite-fists"] and deck["stonemason"] for deck in DECKS)
