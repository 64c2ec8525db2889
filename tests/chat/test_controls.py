"""The moves on a panel, over random duels of every game, most of them with random legal decks."""

import itertools
import random

import pytest

from bot.ai.players import RandomPlayer
from bot.chat.api.content import Select
from bot.chat.screens.asking import POINTER
from bot.chat.screens.controls import controls
from bot.chat.screens.draft import Draft
from bot.chat.screens.offers import Pick
from bot.engine.moves import some_of
from bot.games import registry
from bot.games.presenting import BUTTON_WIDTH
from tests.chat.thumb import decisions, seated, way_to, written
from tests.games.recordings import every_game, positions

pytestmark = every_game

MOST_MOVES = 60


def asked(key, duels=6, every=9):
    for _, _, state in positions(key, duels, every):
        duel = seated(registry.bundled(key), state)
        yield from ((duel, seat) for seat in duel.deciders)


def legal_moves(state, seat, picks=()):
    choice = state.choices(seat, picks)
    if choice is None:
        yield picks
        return
    counts = range(choice.some[0], choice.some[1] + 1) if choice.some else [1]
    for taken in itertools.chain.from_iterable(itertools.combinations(choice.options, count) for count in counts):
        yield from legal_moves(state, seat, (*picks, some_of(taken)))


def moves_to_try(state, seat):
    """All of them, unless a choice of several makes that too many."""
    moves = list(itertools.islice(legal_moves(state, seat), 20 * MOST_MOVES))
    if not any("+" in pick for move in moves for pick in move) or len(moves) <= MOST_MOVES:
        return moves
    return random.Random(0).sample(moves, MOST_MOVES // 2) + [RandomPlayer(n).decide(state, seat) for n in range(10)]


def assert_readable(duel, seat, touch):
    """The screen has its question, every card on offer whole, and no text that a phone would cut."""
    shown, blocks = written(touch.blocks), touch.blocks
    assert blocks[0].startswith("**") and blocks[0].strip("*"), shown
    assert not any(isinstance(block, str) and "…" in block for block in blocks), shown
    for block in blocks:
        if isinstance(block, Select):
            assert block.most > 1 or block.id.startswith("tick"), f"single options belong on buttons: {shown}"
            assert all(len(option.label) <= 100 for option in block.options)
    if touch.draft.choice(duel.state, seat) is None:
        return
    pick = Pick(duel, seat, touch.draft)
    ids = {button.id.split(":")[4] for block in blocks if isinstance(block, list) for button in block}
    for tap in pick.taps:
        if str(tap.draft) in ids and tap.label.card:
            card = duel.edition.game.catalogue[tap.label.card]
            assert card.name in shown
            assert all(line in shown for line in duel.edition.narrator.explained(card).splitlines()), shown
    assert all(len(tap.label.text) <= BUTTON_WIDTH or tap.label.text in tap.notes[0] for tap in pick.taps)


@pytest.mark.long
def test_every_legal_move_is_reached_through_readable_screens(key):
    for duel, seat in asked(key):
        seen = set()
        for move in moves_to_try(duel.state, seat):
            for touch in way_to(duel, seat, move):
                if touch.draft not in seen:
                    seen.add(touch.draft)
                    assert_readable(duel, seat, touch)


@pytest.mark.long
def test_a_phone_shows_all_of_each_button_and_no_two_under_a_heading_are_alike(key):
    for number in range(3):
        for duel, seat, move in decisions(key, number, "random"):
            for touch in way_to(duel, seat, move):
                for is_row, rows in itertools.groupby(touch.blocks, lambda block: isinstance(block, list)):
                    texts = [it.label.removeprefix(f"{POINTER} ") for row in rows for it in row] if is_row else []
                    assert len(set(texts)) == len(texts), written(touch.blocks)
                if touch.draft.choice(duel.state, seat) is not None:
                    pick = Pick(duel, seat, touch.draft)
                    taps = [tap for offer in pick.offers(pick.taps, 100) for tap in offer.taps]
                    assert all(len(tap.label.text) <= BUTTON_WIDTH for tap in taps), written(touch.blocks)


def test_nothing_is_marked_unless_a_move_is_wanted(key):
    for duel, seat in asked(key, 3):
        assert POINTER not in written(controls(duel, seat, Draft()))
