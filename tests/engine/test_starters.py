import pytest

from bot.engine.cards import PackError
from bot.engine.game import DuelOption, Game
from bot.engine.packs import Pack
from bot.engine.starters import Starter, bundled_lists, load_field, load_published, load_starters, own_field_faults
from tests.engine.catalogue import CATALOGUE


class Zoo(Game):
    catalogue = CATALOGUE
    start = load = evaluate = None
    options = (DuelOption("format", "", {"plain": "Plain", "wild": "Wild"}),)

    def deck_faults(self, deck, options):
        return ["Add Ida."] * ("ida" not in deck) + ["No Lynx."] * (deck.get("lynx", 0) > 2 and not options)


GAME = Zoo()


def test_a_starter_is_named_and_described_by_its_first_comments():
    pack = Pack("zoo", {"decks/tide.txt": "# High Tide\n# Slow, then sudden.\n2 Ida"})
    assert load_starters(pack, GAME) == {"tide": Starter("tide", "High Tide", "Slow, then sudden.", {"ida": 2})}


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"decks/a.txt": "2 Linx"}, "zoo/decks/a.txt: Line 1: no card named 'Linx'"),
        ({"decks/a.txt": "2 Lynx"}, "zoo/decks/a.txt: Add Ida."),
        ({}, "no starter deck"),
        ({"decks/a.txt": "2 Ida\n3 Lynx"}, "no starter deck for a plain duel"),
    ],
)
def test_a_pack_needs_starters_that_can_be_played(files, says):
    with pytest.raises(PackError, match=says):
        load_starters(Pack("zoo", files), GAME)


def test_a_starter_may_be_for_another_format():
    pack = Pack("zoo", {"decks/plain.txt": "2 Ida", "decks/wild.txt": "2 Ida\n3 Lynx"})
    assert list(load_starters(pack, GAME)) == ["plain", "wild"]


def test_a_published_deck_that_cannot_be_played_or_has_a_starters_key_is_left_out():
    files = {f"published/{key}.txt": "2 Ida" for key in ("b", "a", "tide")}
    files |= {"published/typo.txt": "2 Linx", "published/illegal.txt": "2 Lynx", "own/decks/tide.txt": "1 Ida"}
    pack = Pack("zoo", files)
    assert list(load_published(pack, GAME)) == ["a", "b"] and list(load_starters(pack, GAME)) == ["tide"]
    assert [one.key for one in bundled_lists(pack, GAME)] == ["tide", "a", "b"]


def test_a_field_deck_that_cannot_be_played_is_left_out_and_only_an_operators_is_a_fault():
    lists = {"b.txt": "2 Ida", "a.txt": "# Ace\n# Quick.\n1 Ida", "typo.txt": "2 Linx", "illegal.txt": "2 Lynx"}
    bundled, own = (Pack("zoo", {f"{at}field/{name}": lists[name] for name in lists}) for at in ("", "own/"))
    field = [Starter("a", "Ace", "Quick.", {"ida": 1}), Starter("b", "b", "", {"ida": 2})]
    assert list(load_field(bundled, GAME).values()) == list(load_field(own, GAME).values()) == field
    assert own_field_faults(bundled, GAME) == []
    illegal, typo = own_field_faults(own, GAME)
    assert illegal == "zoo/own/field/illegal.txt: Add Ida." and typo.startswith("zoo/own/field/typo.txt: Line 1")


def test_a_field_deck_takes_no_other_decks_key_and_is_no_bundled_list():
    files = {"own/decks/Tide.txt": "1 Ida", "published/ebb.txt": "2 Ida"}
    pack = Pack("zoo", files | {f"field/{key}.txt": "3 Ida" for key in ("ebb", "surf", "tide")})
    field = load_field(pack, GAME)
    assert list(field) == [one.key for one in field.values()] == ["field/ebb", "surf", "field/tide"]
    assert [one.key for one in bundled_lists(pack, GAME)] == ["tide", "ebb"]


def test_an_option_that_narrows_is_not_the_freest_format_and_one_that_leaves_decks_alone_is_none():
    class Narrow(Zoo):
        options = (
            DuelOption("cards", "", {"all": "All", "base": "Base"}, allows="fewer"),
            DuelOption("lists", "", {"hidden": "Hidden", "open": "Open"}, allows="same"),
        )

        def deck_faults(self, deck, options):
            return ["Add Ida."] + ["No Lynx."] * bool(options)

    assert Narrow().formats() == [{}, {"cards": "base"}]
    assert Narrow().faults_in_every_format({"lynx": 1}) == ["Add Ida."]
