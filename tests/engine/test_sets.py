"""Cards of sets: finding them by code, and yielding their names to an operator's older cards."""

import pytest

from bot.engine.cards import Card, CardInfo, PackError, load_cards
from bot.engine.decklist import read_decklist, write_decklist
from bot.engine.game import Game
from bot.engine.names import find, search
from bot.engine.packs import Pack
from bot.engine.starters import load_published

BUNDLED = """
adam = { name = "Adam", icon = "", set = "APH", number = 10 }
law = { name = "The 10 Laws", icon = "", set = "APH", number = 49 }
isaac = { name = "Isaac", aliases = ["Isaque"], icon = "", set = "GEN", number = 64 }
ishmael = { name = "Ishmael", icon = "", set = "GEN", number = 54 }
genesis = { name = "Genesis", icon = "", set = "FIS", number = 99 }
"""


class Numbered(Card, frozen=True, kw_only=True):
    set: str = ""
    number: int = 0


class Collection(Game):
    start = load = evaluate = None

    def __init__(self, own=""):
        files = {"all.toml": BUNDLED, "own/mine.toml": own, "published/heirs.txt": "2 Isaac"}
        self.pack = Pack("zoo", files)
        plain = {"type": "hero", "text": "", "summary": "", "cost": 0, "icon": ""}
        self.catalogue = {
            key: CardInfo(id=key, name=it.name, aliases=it.aliases, set=it.set, number=it.number, **plain)
            for key, it in load_cards(self.pack, Numbered, lambda card: ()).items()
        }

    def deck_faults(self, deck, options):
        return []


def test_a_set_a_number_or_both_find_cards():
    def found(query):
        return [card.id for card in search(query, Collection().catalogue)]

    assert found("54") == found("#54") == found("GEN 54") == found("gen-054") == ["ishmael"]
    assert found("GEN") == ["ishmael", "isaac", "genesis"] and found("10") == ["adam", "law"]
    assert found("FIS 54") == []


def test_a_list_may_have_the_code_beside_a_name_but_not_in_its_place():
    catalogue = Collection().catalogue
    for line in ("2 Ishmael GEN 54", "2 Ishmael (GEN) 54", "2x Ishmael (GEN 54)", "2 Ishmael #54", "2 Ishmael [gen]"):
        reading = read_decklist(line, catalogue)
        assert (reading.deck, reading.faults) == ({"ishmael": 2}, []), line
    assert read_decklist("2 GEN 54", catalogue).faults


@pytest.mark.parametrize(
    ("own", "typed", "renamed"),
    [
        ('name = "isaac"', "Isaac", "Isaac (GEN)"),
        ('name = "Yitzhak", aliases = ["Isaac"]', "Isaac", "Isaac (GEN)"),
        ('name = "Yitzhak", aliases = ["Isaque"]', "Isaque", "Isaac"),
        ('name = "Isaac (GEN)", aliases = ["Isaac"]', "Isaac", "Isaac (bundled)"),
    ],
)
def test_a_later_set_yields_a_name_to_an_operators_card(own, typed, renamed):
    game = Collection(f'my-isaac = {{ {own}, icon = "" }}')
    catalogue, both = game.catalogue, {"isaac": 1, "my-isaac": 2}
    assert catalogue["isaac"].name == renamed and find(typed, catalogue).id == "my-isaac"
    assert read_decklist(f"2 {typed}", catalogue).deck == {"my-isaac": 2}
    assert read_decklist(write_decklist(both, catalogue), catalogue).deck == both
    assert load_published(game.pack, game)["heirs"].deck == {"isaac": 2}


def test_the_base_set_yields_nothing():
    with pytest.raises(PackError, match="card 'my-adam': field 'name': card 'adam' has this name too"):
        Collection('my-adam = { name = "Adam", icon = "" }')
