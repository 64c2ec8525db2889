"""Whatever one person sends within the limits costs at most three times a usual `duelhall deck check`."""

import hashlib
import itertools
import random
import subprocess
import sys
from pathlib import Path

import pytest

from bot.chat.features.decks.finding import fits
from bot.duels import card_search
from bot.engine import deckcode, names
from bot.engine.decklist import read_decklist
from bot.games import registry
from tests.engine.costly_lists import KNOWN, UNITS, made_up, noise
from tests.engine.work import Work

ROOT = Path(__file__).parents[2]
FAITH = registry.bundled("faith").game.catalogue
EVERY_CARD = {f"{key}/{id}": card for key in registry.KEYS for id, card in registry.bundled(key).game.catalogue.items()}
LONGEST_OPTION = 6_000
COUNTED_CHECK = """
import sys
calls = 0
def count(frame, event, _):
    global calls
    calls += event in ("call", "c_call")
sys.setprofile(count)
from bot.cli import main
assert not main(["deck", "check", "--game", "faith", sys.argv[1]])
print(calls)
"""


@pytest.fixture(scope="module")
def spare():
    """Each check pays once for starting and for loading the cards, which leaves twice that for its input."""
    deck = min((ROOT / "cards/faith/decks").iterdir())
    printed = subprocess.check_output([sys.executable, "-c", COUNTED_CHECK, deck], cwd=ROOT, text=True)
    return 2 * int(printed.split()[-1])


@pytest.fixture
def work(monkeypatch):
    return Work(monkeypatch)


def check(source):
    read_decklist(source, FAITH)
    if isinstance(source, str):
        for code in deckcode.find(source, registry.KEYS):
            deckcode.is_whole(code)


@pytest.mark.parametrize("name", KNOWN)
@pytest.mark.long
def test_a_list_that_is_known_to_be_costly(name, work, spare):
    assert work.steps(check, KNOWN[name]) <= spare
    assert work.longest_backtracked <= 200


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.long
def test_any_list_within_the_limits(seed, work, spare):
    assert work.steps(check, made_up(seed)) <= spare
    assert work.longest_backtracked <= 200


@pytest.mark.parametrize("seed", range(8))
def test_any_bytes_within_the_limit(seed, work, spare):
    assert work.steps(check, noise(seed)) <= spare


@pytest.mark.parametrize("unit", ["\u0316\u0301", "\ufdfa", "\u3316 ", "a ", *random.Random(0).sample(UNITS, 6)])
def test_whatever_is_typed_into_an_option(unit, work, spare):
    def complete(typed):
        names.find(typed, EVERY_CARD)
        names.search(typed, EVERY_CARD)
        card_search.nearest("type", typed, card_search.all_facets(FAITH.values()))
        for number in range(100):
            fits(typed, f"{number} {typed[:37]}")

    # Autocomplete comes with each key that is pressed, so it gets a small share.
    assert work.steps(complete, (unit * LONGEST_OPTION)[:LONGEST_OPTION]) <= spare / 8


def test_a_forged_code_has_no_more_readings_than_a_real_one(work):
    def tag(card):
        return hashlib.sha256(card.encode()).digest()[:2]

    twin = next(card for n in itertools.count() if tag(card := f"new-{n}") == tag("eve"))
    forged = deckcode.encode("faith", type("Repeats", (), {"items": lambda _: [("eve", 1)] * 1_300})())

    def decode():
        with pytest.raises(deckcode.BadCode, match="not in the game"):
            deckcode.decode(forged, [twin, "eve"])

    assert work.steps(decode) < 10 * len(forged)


def test_a_list_of_too_many_words_is_refused_with_the_limit():
    assert read_decklist(KNOWN["numbers"], FAITH).faults == [
        "This has over 8,000 words and marks. Send the list alone."
    ]


def test_folding_in_slices_gives_what_folding_the_whole_does():
    assert names.fold("2 Ada" + "\u0301" * 500 + "\u0316" * 500 + "m " + "é" * 99) == "2 adam " + "e" * 99
