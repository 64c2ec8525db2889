"""Every screen of random duels is within Discord's limits as it stands, with nothing cut to get there."""

from dataclasses import replace as replace_field

import pytest
from simcord.components import walk_components

from bot.ai.players import RandomPlayer
from bot.chat.api.arguments import to_edit
from bot.chat.api.content import Frame, Picture
from bot.chat.screens import cards_tab, tabs
from bot.chat.screens.board import board_message
from bot.chat.screens.panel import panel_message
from bot.chat.screens.screen import CARDS, RULES, Screen, Tab
from bot.duels.time import DuelTime
from bot.engine.chance import seed_from
from bot.games import registry
from tests.chat.test_controls import assert_readable, moves_to_try
from tests.chat.thumb import after, seated, way_to
from tests.games.recordings import every_game, record, recordings

NAMES = ("*" * 32, "_" * 32)
"""As long as names get, once they are escaped."""
TIME = DuelTime(lambda: 0, None)
PICTURE = Picture("board.jpg", b"", "A board")
NOTE = "-# " + "x" * 200


def assert_within_limits(content):
    parts = list(walk_components(to_edit(content)["view"].to_components()))
    assert len(parts) <= 40
    drawn = "\n".join(part["content"] for part in parts if "content" in part)
    assert sum(len(part.get("content", "")) + len(part.get("label", "")) for part in parts) <= 4000, drawn
    blocks = [inner for block in content.blocks for inner in (block.blocks if isinstance(block, Frame) else [block])]
    assert drawn == "\n".join(block for block in blocks if block and isinstance(block, str))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100


def with_an_offer(duel, seat):
    """Of a draw, made to that seat."""
    offered = duel.record.with_progress(1 - seat, offering=True, offered_in=duel.record.turn)
    return replace_field(duel, record=offered)


def assert_all_screens_fit(duel, seat, drafts):
    for picture in (PICTURE, None):
        assert_within_limits(board_message(duel, TIME, picture, NOTE))
        assert_within_limits(panel_message(duel, 1 - seat, TIME, picture, Screen(), NOTE))
        for draft in drafts:
            for shown in (duel, with_an_offer(duel, seat)):
                assert_within_limits(panel_message(shown, seat, TIME, picture, Screen(draft=draft), NOTE))
        for part, (_, paragraphs) in cards_tab.parts(duel, seat, bool(picture)).items():
            assert max(map(len, paragraphs)) <= tabs.CARDS_PAGE
            tab = Tab(CARDS, part)
            assert_within_limits(tabs.tab_message(duel, seat, TIME, tab, tabs.cards(duel, seat, tab, bool(picture))))


@every_game
@pytest.mark.long
async def test_random_duels_with_random_decks(key):
    edition = registry.bundled(key)
    for recording in recordings(key, 3):
        duel, player = seated(edition, recording.start(), names=NAMES), RandomPlayer(recording.number)
        while not duel.over:
            seat = duel.deciders[0]
            move = player.decide(duel.state, seat)
            if duel.record.version % 4 == 0:
                assert_all_screens_fit(duel, seat, [touch.draft for touch in way_to(duel, seat, move)])
            duel = after(duel, seat, move)
        assert_within_limits(panel_message(duel, seat, TIME, None, Screen(), NOTE))


@every_game
async def test_every_rules_page_fits_a_panel(key):
    duel = seated(registry.bundled(key), next(recordings(key)).start(), names=NAMES)
    for page in range(len(duel.edition.narrator.topics())):
        tab = Tab(RULES, page=page)
        assert_within_limits(tabs.tab_message(duel, 0, TIME, tab, tabs.rules_page(duel, 0, tab)))


@every_game
@pytest.mark.long
async def test_with_a_hand_of_40_every_move_is_reached_and_every_screen_fits(key):
    edition, player = registry.bundled(key), RandomPlayer(0)
    state = edition.game.start(record(key, 1).decks, seed_from("hand"), record(key, 1).options)
    for side in state.table.sides:
        side.hand = type(side.hand)(
            (list(dict.fromkeys([*side.deck, *state.table.sides[1 - side.seat].deck])) * 40)[:40]
        )
    duel, checked = seated(edition, state, names=NAMES), 0
    while not duel.over and checked < 14:
        seat = duel.deciders[0]
        if len(duel.edition.narrator.held(duel.view(seat))) > 30:
            touches = {it.draft: it for move in moves_to_try(duel.state, seat) for it in way_to(duel, seat, move)}
            for touch in touches.values():
                assert_readable(duel, seat, touch)
            assert_all_screens_fit(duel, seat, list(touches)[:30])
            checked += 1
        duel = after(duel, seat, player.decide(duel.state, seat))
    assert checked >= 4
