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
