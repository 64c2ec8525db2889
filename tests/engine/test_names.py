import pytest

from bot.engine.names import find, fold, search
from tests.engine.catalogue import CATALOGUE, card


@pytest.mark.parametrize("typed", ["Noé's Ark", "NOE’S  ARK", " noes\u00a0ark! ", "Noe\u0301´s-Ark", "Ｎoes\u200b Ark"])
def test_folding_forgets_case_accents_quotes_spacing_and_punctuation(typed):
    assert fold(typed) == "noes ark"


@pytest.mark.parametrize("typed", ["orin-king", "orin king", "ORIN, KING", "Orin, Rei"])
def test_a_card_is_found_by_id_name_or_alias(typed):
    assert find(typed, CATALOGUE).id == "orin-king"


@pytest.mark.parametrize("typed", ["", "!", "Ash", "Ash Wardn"])
def test_find_never_guesses(typed):
    assert find(typed, CATALOGUE) is None


def test_a_name_beats_another_cards_alias_or_id():
    pool = {"ida": card("ida", "Other", "hero", "Ida"), "real": card("real", "Ida")}
    assert find("ida", pool).id == "real"


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("orin", "orin"),
        ("ash wardn", "ash-warden"),
        ("wrad", "ash-warden"),
        ("warden ash", "ash-warden"),
        ("guardiao", "ash-warden"),
        ("king", "orin-king"),
        ("zoe", "zoe"),
        ("12", "laws"),
        ("willowisp", "will"),
    ],
)
def test_search_forgives_typos_and_parts_of_names(typed, best):
    assert search(typed, CATALOGUE, 5)[0].id == best


def test_an_empty_search_lists_cards_by_name():
    assert [info.name for info in search(" ", CATALOGUE, 3)] == ["7 Seals", "Ash Warden", "Ida"]


def test_nonsense_finds_nothing():
    assert search("qqqqqq" * 10_000, CATALOGUE, 5) == []
