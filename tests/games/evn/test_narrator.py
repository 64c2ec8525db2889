"""The words that players read, and that previews come true."""

import random
import re

import pytest

from bot.ai.players import RandomPlayer
from bot.engine.chance import seed_from
from bot.games.evn.cards.keywords import KEYWORDS
from bot.games.evn.previews import FORESEEABLE
from bot.games.presenting import BUTTON_WIDTH
from tests.games.evn.positions import (
    EDITION,
    GAME,
    ME,
    NAMES,
    THEM,
    armed,
    captured,
    do,
    event,
    position,
    shipped,
    wounded,
)

NARRATOR = EDITION.narrator


def test_a_preview_names_no_hidden_card():
    views = [
        shipped(
            hand=["rot-the-roots", "blood-bargain"], deck=[top] * 3, their_deck=[top] * 3, their_ambushes={"L": top}
        )
        for top in ("iron-jaws", "rime-snare")
    ]
    assert views[0].state.view(ME) == views[1].state.view(ME)


@pytest.mark.parametrize(
    ("card", "setting", "why"),
    [
        ("dusk-reaver", {"mine": {"2A": "cinder-imp", "2B": "cinder-imp"}}, "no open slot of rank 2+"),
        ("ashfall", {"my_turn": 2}, "no Front Line Soul can act from a slot of rank 2+"),
        ("second-sunrise", {}, "it has no target"),
        ("blood-bargain", {"mine": {"2A": wounded("cinder-imp", 25)}}, "too little HP to pay for it"),
        ("dread-plate", {"my_turn": 4}, "no Soul can act from a slot of rank 2+"),
        ("sunlance", {"my_turn": 1}, "no Front Line Soul can act yet"),
        ("iron-jaws", {"ambushes": {"L": "rime-snare"}}, "every Soul that could take it has an Ambush"),
        ("ember-throne", {"mine": {"R3": "healing-grove"}}, "no free realm slot of rank 3+"),
        ("sunlance", {}, ""),
    ],
)
def test_a_card_that_cannot_be_played_says_why(card, setting, why):
    assert shipped(hand=[card], **setting).why_not(card) == why


def test_the_log_tells_a_battle():
    duel = shipped({"2A": "crypt-hound"}, {"2A": "cinder-imp"}).attack("2A", "2A")
    assert [NARRATOR.tell(event.seen_by(None), NAMES) for event in duel.events] == [
        "Ana's 2A Crypt Hound attacks Ben's 2A Cinder Imp.",
        "Ben's 2A Cinder Imp takes 30 damage (0 HP left).",
        "Ben's 2A Cinder Imp is **captured**.",
        "Berserk: Ana's 2A Crypt Hound gets +10 ATK.",
    ]


def test_the_text_board_says_what_the_picture_shows():
    duel = shipped(
        {"2A": armed(wounded("ash-warden", 10), "grave-dagger"), "2B": captured("cinder-imp")},
        ambushes={"2A": "iron-jaws"},
    )
    lines = NARRATOR.describe(duel.view, NAMES).splitlines()
    assert lines[1:9] == [
        "**Ana** · hand 0 · deck 5 · Elysium 0",
        "Front Line:",
        "`2A` Ash Warden 35/5/55 (of 65), Precision, Taunt 0-2, with Grave Dagger, can attack, over an Ambush",
        "Second Line:",
        "`L` Aurel, the Last Dawn 40/0/65",
        "Other slots:",
        "`2B` Cinder Imp captured",
        "Blocked for recruits by a captured Soul: 1C 1D 0E 0F 0G 0H",
    ]
    assert lines[-1].startswith("-# Each side has 2A/2B in front of L, ") and "0G/0H in front of 1D" in lines[-1]


def test_a_full_board_fits_the_text_board_and_the_alt_text():
    field = {slot: armed("ysolde-of-the-still-lake", "mirror-shield") for slot in GAME.pool.tree.names[:15]}
    view, names = shipped(field, field, elysium=list(GAME.catalogue)).view, ("A" * 64, "B" * 64)
    text = NARRATOR.describe(view, names)
    assert (len(text) <= 3500, text.count("`0H`"), len(NARRATOR.alt_text(view, names)) <= 1024) == (True, 2, True)


def test_every_keyword_has_a_topic():
    assert set(KEYWORDS.values()) <= {topic.title for topic in NARRATOR.topics()}


@pytest.mark.parametrize("seed", range(8))
def test_previews_come_true_with_any_cards(seed):
    rng, player = random.Random(seed), RandomPlayer(seed)
    decks = [dict.fromkeys([*rng.sample(sorted(GAME.catalogue), 50), rng.choice(GAME.pool.leaders)], 1) for _ in "ab"]
    state, checked = GAME.start(decks, seed_from(seed), {}), 0
    while state.deciders():
        seat = state.deciders()[0]
        view, move = state.view(seat), player.decide(state, seat)
        for length in range(len(move)):
            menu = NARRATOR.menu(view, move[:length], state.choices(seat, move[:length]))
            assert not any(re.search(r"[{}]|None", label.text + label.note) for label in menu.labels)
            assert all(len(label.text) <= BUTTON_WIDTH for label in menu.labels) or menu.shortcuts
        preview = next((it for it in view.secrets.previews if it.move == move), None)
        # Waiting triggers may still join the chain, so only actions and answers promise an exact outcome.
        if preview and view.secrets.question.kind in ("turn", "answer"):
            foreseen = [seen for seen in preview.outcome + preview.then if seen.kind in FORESEEABLE]
            if not any(seen.kind.startswith("will-") for seen in preview.outcome + preview.then):
                assert unanswered(state.copy(), seat, move) == foreseen
                checked += 1
        for happened in state.apply(seat, move):
            assert NARRATOR.tell(happened.seen_by(seat), NAMES)
    assert checked > 10


def unanswered(state, seat, move):
    """What a move really does if everyone passes, up to the next chain or turn."""
    events = state.apply(seat, move)
    while state.deciders() and state.window(asked := state.deciders()[0]):
        events += state.apply(asked, ("Pass",))
    end = next((place for place, it in enumerate(events) if it.kind in ("triggered", "turn")), len(events))
    return [it.seen_by(None) for it in events[:end] if it.kind in FORESEEABLE]


def test_a_preview_does_not_name_a_card_that_would_be_milled_and_recovered():
    card = event(do("mill"), do("recover"))
    one, other = (position(hand=[card], deck=[top]).state.view(ME) for top in ("sunlance", "hex-bolt"))
    assert one == other
    assert [seen.kind for seen in one.secrets.previews[0].outcome] == ["mill", "will-recover"]


@pytest.mark.parametrize(
    ("card", "lines"),
    [
        ("marble-colossus", ["Unyielding: immune to opposing effects of rank 2 or less."]),
        ("needle-fiend", ["Dual Wielding: two attacks a turn.", "Precision: its attacks ignore DEF."]),
        ("lantern-bearer", ["Reinforcement (when recruited): Draw a card."]),
        (
            "ley-seer",
            [
                "Reinforcement (when recruited): Return an Event from your Elysium to your hand.",
                "Elysium: the discard pile.",
            ],
        ),
        ("banner-saint", ["Moral: +5 ATK for Souls in front of it."]),
        (
            "pit-ravager",
            ["Berserk: Dual Wielding this turn whenever it captures.", "Dual Wielding: two attacks a turn."],
        ),
        (
            "mirror-shield",
            ["Its Soul gets +5 DEF, +20 HP and Defiance 10.", "Defiance 10: its attackers take 10 damage."],
        ),
    ],
)
def test_a_keyword_is_explained_with_the_cards_own_numbers(card, lines):
    assert NARRATOR.explained(GAME.catalogue[card]).splitlines() == lines


def test_the_shelves_have_each_side_and_the_chain_for_a_seat_that_waits():
    mine = {"2A": armed(wounded("ash-warden", 10), "grave-dagger")}
    duel = shipped(mine, {"2A": "cinder-imp"}, their_ambushes={"2A": "iron-jaws"}, elysium=["sunlance"] * 2)
    own, other, played = NARRATOR.shelves(duel.attack("2A", "2A").state.view(ME), NAMES)
    assert (duel.asked, own.name, other.name, played.name) == (THEM, "Your side", "Their side", "Just played")
    assert [(it.line, it.card) for it in own.lines] == [
        ("**Ana** · hand 0 · deck 5 · Elysium 2", ""),
        ("__Front Line__", ""),
        ("2A **Ash Warden** 35/5/55 (of 65), Precision, Taunt 0-2, with Grave Dagger", "ash-warden"),
        ("Armament: **Grave Dagger**", "grave-dagger"),
        ("__Second Line__", ""),
        ("L **Aurel, the Last Dawn** 40/0/65", "aurel-the-last-dawn"),
        ("__Elysium (used cards)__: Sunlance ×2", ""),
    ]
    assert (other.lines[2].line, other.lines[2].card) == ("2A **Cinder Imp** 25/0/30, over an Ambush", "cinder-imp")
    assert [(it.line, it.card) for it in played.lines] == [
        ("Chain 1: Ana's attack by Ash Warden (2A) on Ben's 2A Cinder Imp", "ash-warden")
    ]


def test_only_the_page_on_the_spiral_says_proactive():
    assert [topic.title for topic in NARRATOR.topics() if "proactive" in topic.text] == ["Escalation Spiral"]
    assert "only slots numbered 0 or 1 act" in NARRATOR.describe(shipped(my_turn=2).view, NAMES)
