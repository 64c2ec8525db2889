import csv
import random

import pytest
from msgspec.structs import replace

from bot.duels.deck_transfer import as_csv, as_text, read
from bot.engine import deckcode
from bot.engine.decklist import decode_text, read_decklist
from bot.games import registry

EDITIONS = {key: registry.bundled(key) for key in registry.KEYS}


@pytest.mark.parametrize("key", registry.KEYS)
def test_list_table_and_code_bring_the_same_deck_back(key):
    chance, catalogue = random.Random(key), EDITIONS[key].game.catalogue
    picks = [[card] for card in catalogue] + [chance.sample(list(catalogue), chance.randint(2, 23)) for _ in range(20)]
    for cards in picks:
        deck = {card: chance.choice([1, 2, 3, 999]) for card in cards}
        table = decode_text(as_csv(deck, catalogue).encode("utf-8-sig"))
        for text in (as_text(deck, catalogue), table, deckcode.encode(key, deck)):
            game, reading = read(text, EDITIONS, key)
            assert (game, reading.deck, reading.faults) == (key, deck, [])


@pytest.mark.parametrize("key", registry.KEYS)
def test_the_cards_or_the_code_tell_the_game(key):
    for starter in EDITIONS[key].starters.values():
        code = deckcode.encode(key, starter.deck)
        wrapped = f"```\n{code[0].upper()}{code[1:20]}\n{code[20:]}\n```"
        for text in (as_text(starter.deck, EDITIONS[key].game.catalogue), wrapped):
            game, reading = read(text, EDITIONS, None)
            assert (game, reading.deck) == (key, starter.deck)


def test_any_text_gives_a_deck_or_says_what_is_wrong():
    chance = random.Random(0)
    parts = ["evn-", "orbs-", "Ash Warden", "Noah", "3", "x", "0", "9" * 30, *' \n\n,;`"#-\0²龍\ud800', "Name,Count\n"]
    for _ in range(300):
        text = "".join(chance.choices(parts, k=chance.randint(0, 9)))
        game, reading = read(text, EDITIONS, chance.choice([None, *EDITIONS]))
        assert reading.deck or reading.faults, text
        assert reading.deck.keys() <= EDITIONS[game].game.catalogue.keys()
        assert all(len(fault.split()) > 3 for fault in reading.faults), text


@pytest.mark.parametrize("name", ["=Ash", "+Ash", "-Ash", "@Ash"])
def test_no_exported_cell_is_a_formula(name):
    catalogue = {"odd": replace(EDITIONS["evn"].game.catalogue["ash-warden"], id="odd", name=name)}
    for text in (as_csv({"odd": 2}, catalogue), as_text({"odd": 2}, catalogue)):
        assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(text.splitlines()) for cell in row)
        assert read_decklist(text, catalogue).deck == {"odd": 2}


DECK = {"david": 2, "moses": 1, "betrayal": 2}
CODE = deckcode.encode("faith", DECK)


@pytest.mark.parametrize(
    "text",
    [
        *(f"Code: {CODE}", f"{CODE}.", f"({CODE})", f"_{CODE}_", f"try {CODE} and tell me", f"Moses\n\nDeck: {CODE}"),
        f"**Ana** shares **faith-based** · Faith Battle · 5 cards\n✅ Ready to play.\nCode: `{CODE}`\nSave a copy",
        f"Here it is:\n{CODE[:20]}\n{CODE[20:]}\nhave fun",
        CODE.replace("-", "\\-"),
        f"{CODE} {CODE}",
    ],
)
@pytest.mark.parametrize("chosen", [None, "evn"])
def test_a_code_is_found_whatever_stands_round_it(text, chosen):
    game, reading = read(text, EDITIONS, chosen)
    assert (game, reading.deck, reading.faults) == ("faith", DECK, [])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"Code: `{CODE[:-1]}`", "damaged"),
        ("faith-abc", "damaged"),
        (f"{CODE} or {deckcode.encode('faith', {'eve': 1})}", "more than one deck code"),
        (f"Code: {deckcode.encode('faith', {'goliath': 1})}.", "not in the game"),
        (f"2 Eve\n2 Davd\n# {CODE}", "cards that are not in it"),
        ("evn-aggro deck\n\n2 Davd", "Did you mean David?"),
    ],
)
def test_a_doubtful_code_is_refused_with_its_reason(text, says):
    assert says in read(text, EDITIONS, None)[1].faults[0]


def test_a_whole_list_counts_for_more_than_the_code_in_its_comment():
    assert read(f"# {CODE}\n2 Eve\n1 Moses", EDITIONS, None)[1].deck == {"eve": 2, "moses": 1}


def test_a_mistyped_name_tells_the_game_and_a_greeting_gets_no_suggestion():
    game, reading = read("2 Davd", EDITIONS, None)
    assert (game, reading.faults) == ("faith", ["Line 1: no card named 'Davd'. Did you mean David?"])
    assert "Did you mean" not in read("hello", EDITIONS, None)[1].faults[0]
