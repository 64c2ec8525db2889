"""The bundled strong decks are different decks, which between them use most of the set."""

from collections import Counter
from itertools import combinations

from bot.games import registry

EDITION = registry.bundled("evn")
DECKS = [Counter(it.deck) for it in EDITION.field.values()]
USES = Counter(card for deck in DECKS for card in deck)


def test_each_has_a_leader_of_its_own():
    leaders = {EDITION.game.deck_leader(deck) for deck in DECKS} - {None}
    assert len(leaders) == len(DECKS) >= 5


def test_any_two_share_under_half_their_cards():
    for one, other in combinations(DECKS, 2):
        assert 2 * (one & other).total() < min(one.total(), other.total())


def test_no_card_is_in_more_than_three_quarters_of_them():
    assert [card for card, count in USES.items() if count > 0.75 * len(DECKS)] == []


def test_they_hold_three_fifths_of_the_set():
    assert len(USES) >= 0.6 * len(EDITION.game.catalogue)
