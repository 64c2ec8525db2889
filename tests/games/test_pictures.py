"""What the pictures of every game owe to a phone, which shows them 300 px wide."""

import re
import statistics
from collections import defaultdict

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageDraw

from bot.engine.state import Result
from bot.games import registry
from bot.games.faith.view import PieceView
from bot.games.presenting import Held
from bot.render import cache
from bot.render.bars import CORNER, TOP
from bot.render.encoding import encode
from tests.games.recordings import every_game, positions, record

NAMES = ("Marguerite", "Дарья")
PHONE_WIDTH = 300
FIGURE = re.compile(r"[-+]?\d+(/\d+)?|L|\d[A-Z]|[A-Za-z]\d+")
"""A number, or the name of a slot, a square or a card in play."""
CACHES = [kept for kept in vars(cache).values() if isinstance(kept, cache.PictureCache)]


@pytest.fixture
def drawn(monkeypatch):
    """The sizes in which each text is drawn from here on."""
    sizes, draw = defaultdict(set), ImageDraw.ImageDraw.text

    def spy(self, at, text, fill, font, **options):
        sizes[text].add(font.size)
        draw(self, at, text, fill, font, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", spy)
    for kept in CACHES:
        kept.clear()
    return sizes


def views_of(key):
    """Real duels, and positions more crowded than any of them."""
    views = [state.view(None) for _, _, state in positions(key, 4, every=9)]
    return [*views, record(key, 0).end().view(None), *CROWDS[key](views[len(views) // 2])]


def full_trees(view):
    sides = view.sides
    fighter = replace(sides[0].slots[0].fighter, stats=(105, 15, 120), max_hp=120, down=False)

    def filled(slots):
        return tuple(replace(slot, fighter=fighter, ambush=True) for slot in slots)

    yield replace(view, sides=tuple(replace(it, slots=filled(it.slots), realms=filled(it.realms)) for it in sides))


def full_zones(view):
    for count in (6, 8, 12, 16, 24):
        army = tuple(PieceView(tag=f"A{10 + n}", card="david", stats=(12, 10), printed=(3, 2)) for n in range(count))
        yield replace(view, attacks=(), sides=(replace(view.sides[0], battle=army), view.sides[1]))


def largest_court(view):
    strong = [it if it.soul else replace(it, attack=11, health=13, max_health=14) for it in view.pieces]
    yield replace(view, files=8, ranks=8, pieces=tuple(strong))


def evn_figures(view):
    for slot in (slot for side in view.sides for slot in side.slots + side.realms):
        yield slot.name
        if slot.fighter is not None and not slot.fighter.down:
            yield from slot.fighter.stats


def faith_figures(view):
    for piece in (piece for side in view.sides for piece in side.preparation + side.battle):
        yield piece.tag
        if piece.stats is not None:
            yield from (piece.stats[0], max(0, piece.stats[1] - piece.damage))


def orbs_figures(view):
    for piece in view.pieces:
        yield from piece.squares
        if not piece.soul:
            yield from (piece.attack, piece.health)


CROWDS = {"evn": full_trees, "faith": full_zones, "orbs": largest_court}
FIGURES = {"evn": evn_figures, "faith": faith_figures, "orbs": orbs_figures}
bundled_games = pytest.mark.parametrize("key", FIGURES)


@bundled_games
def test_stats_and_places_are_drawn_whole_in_type_of_9_px_on_a_phone(key, drawn):
    painter, views = registry.bundled(key).painter, views_of(key)
    (width,) = {painter.board(view, NAMES).width for view in views}
    assert {str(figure) for view in views for figure in FIGURES[key](view)} <= drawn.keys()
    smallest = {text: min(sizes) for text, sizes in drawn.items() if FIGURE.fullmatch(text)}
    assert {text: size for text, size in smallest.items() if size * PHONE_WIDTH / width < 9} == {}


@bundled_games
def test_no_word_on_a_board_is_tiny_and_most_names_are_whole(key, drawn):
    edition = registry.bundled(key)
    for view in views_of(key):
        edition.painter.board(view, NAMES)
    assert min(min(sizes) for text, sizes in drawn.items() if text.isascii()) >= 18
    words = {word for card in edition.game.catalogue.values() for word in card.name.split()}
    sizes = [size for text in drawn if words & set(text.split()) and "…" not in text for size in drawn[text]]
    assert sum(size >= 21 for size in sizes) > 0.75 * len(sizes)
    assert sum("…" in text for text in drawn) < 0.15 * len(sizes)


@bundled_games
def test_boards_are_of_one_small_size(key):
    boards = [registry.bundled(key).painter.board(view, NAMES) for view in views_of(key)[::3]]
    ((width, height),) = {board.size for board in boards}
    assert width == 800 and height <= 720
    assert statistics.median(len(encode(board)) for board in boards) <= 120_000


@bundled_games
def test_nothing_lies_under_the_download_button(key):
    """Only the edge of a corner mark may reach in, and the result's gold."""
    painter, corner = registry.bundled(key).painter, CORNER.grown(0, -4)._replace(y=0).edges
    playing = [view for view in views_of(key) if view.result is None]
    first, *rest = (painter.board(view, ("W" * 32,) * 2).crop(corner) for view in playing)
    assert not any(ImageChops.difference(first, other).getbbox() for other in rest)
    results = (Result(0, "surrender"), Result(1, "an-ending-with-a-very-long-name-of-its-own"))
    one, other = (painter.board(replace(playing[-1], result=result), ("W" * 32,) * 2) for result in results)
    assert one.crop(corner) == other.crop(corner)
    assert one.crop(TOP.edges) != other.crop(TOP.edges)


@bundled_games
def test_the_key_is_a_few_whole_sentences(key):
    lines = registry.bundled(key).painter.key()
    assert lines and all(line.endswith(".") and "\n" not in line for line in lines)
    assert len("\n".join(lines)) < 700


@every_game
def test_names_and_stats_in_a_hand_of_ten_can_be_read_on_a_phone(key, drawn):
    edition = registry.bundled(key)
    cards = list(edition.game.catalogue.values())
    hands = [[Held(card.id) for card in cards[start : start + 10]] for start in range(0, len(cards), 10)]
    scale = PHONE_WIDTH / max(edition.painter.hand(hand).width for hand in hands)
    words = {word for card in cards for word in card.name.split()}
    assert min(min(sizes) for text, sizes in drawn.items() if FIGURE.fullmatch(text)) * scale >= 9
    assert min(min(sizes) for text, sizes in drawn.items() if words & set(text.split())) * scale >= 7.5
