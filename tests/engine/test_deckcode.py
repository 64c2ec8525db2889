import hashlib
import itertools

import pytest

from bot.engine.deckcode import BadCode, decode, encode

DECK = {"ash-warden": 3, "rime-snare": 1}


def test_a_released_code_keeps_its_meaning():
    assert decode("evn-IfRAOOZmi9w0iIR5HMN7LIX", DECK) == DECK


def test_order_makes_no_difference():
    assert encode("evn", DECK) == encode("evn", dict(reversed(DECK.items())))
    assert decode(encode("evn", DECK), reversed(DECK)) == DECK


def test_a_new_card_with_the_same_hash_is_never_taken_for_the_old_one():
    def tag(card):
        return hashlib.sha256(card.encode()).digest()[:2]

    twin = next(card for n in itertools.count() if tag(card := f"new-{n}") == tag("ash-warden"))
    assert decode(encode("evn", DECK), [twin, *DECK]) == DECK
    both = {**DECK, twin: 2}
    assert decode(encode("evn", both), both) == both
    with pytest.raises(BadCode, match="not in the game"):
        decode(encode("evn", DECK), [twin, "rime-snare"])


def test_every_slip_and_every_cut_is_noticed():
    code = encode("evn", DECK)
    for at in range(len(code)):
        for damaged in (code[:at], code[:at] + ("x" if code[at] != "x" else "y") + code[at + 1 :]):
            with pytest.raises(BadCode, match="damaged"):
                decode(damaged, DECK)


def test_hundreds_of_different_cards_fit():
    deck = {f"card-{n}": 1 for n in range(300)}
    assert decode(encode("evn", deck), deck) == deck
