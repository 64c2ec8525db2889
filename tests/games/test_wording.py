"""Every game's words and pictures keep the limits of `bot.games.presenting`."""

import re

import pytest

from bot.engine.names import fold
from bot.engine.state import SEATS
from bot.games import registry
from tests.games.recordings import asked, every_game, positions, recordings

pytestmark = every_game

NAMES = ("A" * 32, "B" * 32)
"""As long as Discord allows."""


def assert_fits(text, limit, *, may_be_empty=False):
    assert text.strip() or may_be_empty
    assert len(text) <= limit, text
    assert len(text) < 0.8 * limit or not text.endswith(("…", "...")), f"cut to fit: {text}"


def test_rules_topics_fit_and_cover_every_keyword(key):
    edition = registry.bundled(key)
    topics = edition.narrator.topics()
    assert len({topic.title for topic in topics}) == len(topics) > 0
    for topic in topics:
        assert_fits(topic.title, 100)
        assert_fits(topic.text, 3_500)
    known = [fold(name) for topic in topics for name in (topic.title, *topic.aliases)]
    for card in edition.game.catalogue.values():
        for keyword in card.keywords:
            assert any(f"{fold(keyword)} ".startswith(f"{name} ") for name in known), keyword


def test_every_event_is_told_in_one_line_and_every_ending_in_a_sentence(key):
    narrator = registry.bundled(key).narrator
    for duel in recordings(key):
        state = duel.start()
        for seat, move in duel.moves:
            for event in state.apply(seat, move):
                for viewer in (event.seat, None):
                    assert "\n" not in narrator.tell(event.seen_by(viewer), NAMES), event
        assert_fits(narrator.ending(state.result, NAMES), 300)


def test_the_board_in_words_fits(key):
    edition = registry.bundled(key)
    narrator = edition.narrator
    views = [state.view((0, 1, None)[index % 3]) for _, index, state in positions(key, every=4)]
    for view in views + [duel.end().view(None) for duel in recordings(key)]:
        assert_fits(narrator.status(view), 100)
        assert_fits(narrator.alt_text(view, NAMES), 1_024)
        assert_fits(narrator.describe(view, NAMES), 3_500)
        face_up = narrator.face_up(view)
        assert len(set(face_up)) == len(face_up)
        assert set(face_up) <= set(edition.game.catalogue)


def test_a_seat_holds_cards_that_it_owns_with_the_hand_first(key):
    narrator = registry.bundled(key).narrator
    for duel, _, state in positions(key, 6, every=5):
        for seat in SEATS:
            held = narrator.held(state.view(seat))
            assert all(card.card in duel.decks[seat] for card in held)
            assert list(held) == sorted(held, key=lambda card: bool(card.where))
            assert seat in state.deciders() or not any(card.why_not for card in held)


@pytest.mark.long
def test_prompts_and_menus_fit_and_tell_options_apart(key):
    narrator = registry.bundled(key).narrator
    for duel, index, state in positions(key):
        seat, move = duel.moves[index]
        view = state.view(seat)
        assert_fits(narrator.prompt(view, NAMES), 800, may_be_empty=True)
        for picks, choice in asked(state, seat, move):
            menu = narrator.menu(view, picks, choice)
            labels = menu.labels
            assert_fits(menu.question, 150)
            assert_fits(menu.empty, 80)
            assert len(labels) == len(choice.options)
            assert len({(label.group, label.heading, label.card, label.text) for label in labels}) == len(labels), menu
            assert sum(label.button for label in labels) <= 3, menu
            assert len({label.folder for label in labels}) <= 3, menu
            for label in labels:
                assert_fits(label.text, 80 if label.button else 100)
                for text in (label.group, label.confirm, label.heading, label.detail, label.note):
                    assert_fits(text, 400, may_be_empty=True)


def test_every_keyword_comes_with_its_meaning(key):
    edition = registry.bundled(key)
    for card in edition.game.catalogue.values():
        explained = edition.narrator.explained(card)
        assert len(explained) > len(card.text) + 10 if card.keywords else explained.startswith(card.text), explained
        assert set(re.findall(r"\w+", card.text)) <= set(re.findall(r"\w+", explained))


def test_the_shelves_have_every_face_up_card(key):
    narrator = registry.bundled(key).narrator
    for _, index, state in positions(key, 6, every=5):
        view = state.view(index % 2)
        shelves = narrator.shelves(view, NAMES)
        assert 0 < len(shelves) <= 3
        assert set(narrator.face_up(view)) <= {listed.card for shelf in shelves for listed in shelf.lines}


def test_boards_are_landscape_pictures_from_start_to_end(key):
    edition = registry.bundled(key)
    views = [state.view(None) for _, _, state in positions(key, 2, every=60)]
    for view in [*views, next(recordings(key)).end().view(None)]:
        board = edition.painter.board(view, NAMES)
        assert board.mode == "RGB"
        assert board.width == 800
        assert 560 <= board.height <= 720
