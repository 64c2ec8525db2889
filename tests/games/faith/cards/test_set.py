"""The bundled cards as a whole."""

import importlib
import inspect

from tests.games.faith.positions import EDITION

POOL, CATALOGUE = EDITION.game.pool, EDITION.game.catalogue


def test_there_are_142_cards_of_which_46_are_the_base_set_and_one_token():
    assert (len(CATALOGUE), len(POOL.base & CATALOGUE.keys()), len(POOL.cards)) == (142, 46, 143)


def test_every_card_has_a_test_that_names_it():
    def tested(card):
        plural = "heroes" if card.type == "hero" else f"{card.type}s"
        # The one token is made by a card of FIS.
        file = "fis_artifacts" if card.token else "base" if card.id in POOL.base else f"{card.set.lower()}_{plural}"
        tests = importlib.import_module(f"tests.games.faith.cards.test_{file}")
        test = getattr(tests, f"test_{card.id.replace('-', '_')}", None)
        return test is not None and card.id in inspect.getsource(test)

    assert [card.id for card in POOL.cards.values() if not tested(card)] == []
