"""Card files, deck lists, the narrator and the manual."""

import re
from pathlib import Path

import pytest

from bot.engine.cards import PackError
from bot.engine.decklist import read_decklist
from tests.games.faith.positions import ARMOR, EDITION, NAMES, game_with, position, side

CATALOGUE = EDITION.game.catalogue
NARRATOR = EDITION.narrator


def test_each_card_has_its_own_icon():
    assert len({card.icon for card in CATALOGUE.values()}) == len(CATALOGUE)


def test_a_card_that_names_the_sea_says_what_it_is():
    texts = [NARRATOR.explained(card) for card in CATALOGUE.values()]
    assert [text for text in texts if "Sea" in re.findall(r"\w+", text) and "the discard pile" not in text] == []


def test_deck_lists_accept_portuguese_names():
    reading = read_decklist("2 Moisés\n1 Davi, Rei\n1 Os 10 Mandamentos\n2 sarca ardente", CATALOGUE)
    assert reading.deck == {"moses": 2, "david-king": 1, "the-ten-commandments": 1, "burning-bush": 2}
    assert sorted(card.name for card in CATALOGUE.values() if not card.aliases) == ["Abel", "Daniel", "Levi"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('type = "hero"', "field 'stats': is missing"),
        ('type = "hero"\nstats = [1, 1]\nlegendary = true\nbasic = "dave"', "field 'basic': there is no card"),
        ('type = "sin"\neffects = [{ do = "draw" }]', "field 'when': is missing"),
        ('type = "miracle"\neffects = [{ do = "destroy", to = "target" }]', "'target' is not a card on the field here"),
        ('type = "miracle"\neffects = [{ do = "counter" }]', "it has nothing to cancel"),
        ('type = "miracle"\nstats = [1, 1]', "field 'stats': a card of type 'miracle' cannot have it"),
    ],
)
def test_a_mistake_in_a_card_names_file_card_and_field(fields, fault):
    with pytest.raises(PackError, match=f"faith/more.toml: card 'odd': .*{re.escape(fault)}"):
        game_with(f'[odd]\nname = "Odd"\nnumber = 900\ncost = 1\nicon = "help"\n{fields}')


def test_twelve_heroes_a_side_are_all_named_within_the_limits():
    crowd = side(["+".join(["joshua-conqueror", *ARMOR[:5]]), *["abraham"] * 7], ["solomon"] * 4)
    match = position(crowd, crowd)
    alt, described = NARRATOR.alt_text(match.view, NAMES), NARRATOR.describe(match.view, NAMES)
    assert len(alt) <= 1_024
    assert len(described) <= 3_500
    assert all(f"{tag} " in alt and f"{tag} " in described for tag in match.field)


def test_the_manual_describes_each_starter():
    page = (Path(__file__).parents[3] / "docs" / "faith-battle.md").read_text("utf-8")
    assert len(EDITION.starters) == 3
    assert [it.name for it in EDITION.starters.values() if f"| {it.name} | {it.about} |" not in page] == []


def log_of(match):
    return [NARRATOR.tell(event.seen_by(None), NAMES) for event in match.events]


def shelves_of(match, seat=0):
    shelves = NARRATOR.shelves(match.duel.view(seat), NAMES)
    return {shelf.name: [(listed.line, listed.card) for listed in shelf.lines] for shelf in shelves}


@pytest.mark.parametrize(
    ("mine", "why"),
    [
        (side(extra=["david-king"]), "needs David on the field"),
        (side(extra=["david-king"], wisdom=1), "needs David on the field"),
        (side(["david"], extra=["david-king"], wisdom=1), "needs 3 Wisdom"),
        (side(["david"], extra=["david-king"]), "can fuse"),
    ],
)
def test_a_legendary_asks_for_its_basic_version_before_wisdom(mine, why):
    assert shelves_of(position(mine))["Extra deck"] == [(f"**David, King** 4/3 (3 Wisdom): {why}", "david-king")]


def test_a_waiting_seat_has_its_shelves_too():
    theirs = side(["david+shield-of-faith"], extra=["david-king"], sea=["eve", "eve"], hand=["eve"], wisdom=0)
    match = position(side(hand=["noah"]), theirs).play("noah")
    assert shelves_of(match, 1) == {
        "In play": [
            ("Ana just played **Noah**", "noah"),
            ("__Ben's Battle Zone__", ""),
            ("**B1 David** 3/4", "david"),
            ("B1 carries **B2 Shield of Faith**", "shield-of-faith"),
            ("__Ana's Preparation Zone__", ""),
            ("**A1 Noah** 2/1", "noah"),
        ],
        "Piles": [
            ("__Ben__: hand 1, deck 10, Extra 1, Sea (discard pile) 2", ""),
            ("In the Sea: **Eve** ×2", "eve"),
            ("__Ana__: hand 0, deck 10, Extra 0, Sea (discard pile) 0", ""),
        ],
        "Extra deck": [("**David, King** 4/3 (3 Wisdom): only in your Main Phase", "david-king")],
    }


def test_only_their_owner_reads_the_cards_that_they_put_on_top():
    match = position(side(hand=["esther"], deck=["eve", "adam", "noah"])).play("esther").do("noah", "eve")
    assert [card for _, card in shelves_of(match)["Piles"] if card] == ["noah", "eve", "adam"]
    assert [card for _, card in shelves_of(match, 1)["Piles"] if card] == []


def test_the_board_in_words_has_the_last_move_and_who_may_move():
    match = position(side(preparation=["eve", "adam"])).do("advance:A1")
    assert NARRATOR.describe(match.view, NAMES).splitlines()[-2:] == [
        "May change zone: A2",
        "Last move: Ana advanced A1",
    ]


def test_the_log_says_why_a_blocked_hero_dealt_nothing():
    match = position(side(["adam"], hand=["fire-from-heaven"]), side(["mary"])).attack("A1").move("B1")
    assert log_of(match.play("fire-from-heaven", "B1"))[-1] == "A1 Adam is blocked, and no damage is dealt."


def test_the_log_names_the_survivor_and_the_sea():
    match = position(side(hand=["fire-from-heaven", "resurrection"]), side(["adam+noahs-ark"], sea=["noah"]))
    lines = log_of(match.play("fire-from-heaven", "B1").play("resurrection", "sea1:noah", "battle"))
    assert "B1 Adam is Indestructible and stays." in lines
    assert "Ana plays **Resurrection** on Noah in Ben's Sea." in lines
