"""The words that players read, and that previews come true."""

import random
import re

import pytest

from bot.ai.players import RandomPlayer
from bot.engine.chance import seed_from
from bot.games.evn.cards.keywords import KEYWORDS
from bot.games.evn.previews import FORESEEABLE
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
    wounded,
)

NARRATOR = EDITION.narrator


def labels(duel, *picks):
    choice = duel.state.choices(duel.asked, picks)
    menu = NARRATOR.menu(duel.state.view(duel.asked), picks, choice)
    return dict(zip(choice.options, menu.labels, strict=True))


def shipped(mine=(), theirs=(), **setting):
    """A position of shipped cards only, which the narrator can name."""
    chief = {"L": "aurel-the-last-dawn"}
    decks = {"deck": ["sunlance"] * 5, "their_deck": ["sunlance"] * 5}
    return position(chief | dict(mine), chief | dict(theirs), **decks | setting)


def test_an_attack_says_its_damage_capture_defiance_and_strike():
    theirs = {"1B": wounded("ash-warden", 35), "2B": "thornback-brute", "R1": "charnel-field"}
    assert labels(shipped({"2A": "marble-colossus"}, theirs), "attack:2A")["their:1B"].text == (
        "1B Ash Warden: 25 damage, captures"
    )
    del theirs["1B"]
    assert [label.text for label in labels(shipped({"2A": "marrow-leech"}, theirs), "attack:2A").values()] == [
        "2B Thornback Brute: 30 damage; your 2A: 10 from Defiance",
        "R1 Charnel Field: 25 damage; your 2A: 15 from the strike",
    ]


def test_an_answer_says_what_is_answered_and_what_each_choice_would_do():
    duel = shipped({"2A": "dusk-reaver"}, {"2A": "cinder-imp"}, their_ambushes={"2A": "iron-jaws"}).attack("2A", "2A")
    prompt = NARRATOR.prompt(duel.state.view(THEM), NAMES)
    assert "Ana's attack by Dusk Reaver (2A) on Ben's 2A Cinder Imp" in prompt
    assert "If nobody answers: your 2A: 35 damage, captured" in prompt
    spring, passing = labels(duel).values()
    assert spring.text == "Spring Iron Jaws (2A): their 2A: 15 damage"
    assert spring.detail.startswith("Then your 2A: 35 damage, captured")
    assert (passing.text, passing.button) == ("Pass", True)


def test_an_option_says_when_it_leaves_a_phase_behind():
    duel = shipped({"2A": "cinder-imp", "2B": "cinder-imp"}, hand=["iron-jaws"])
    assert labels(duel)["attack:2A"].text.endswith("(ends Preparation)")
    assert labels(duel)["iron-jaws"].text.endswith("(ends Preparation and Combat)")
    duel.attack("2A", "L")
    assert labels(duel)["attack:2B"].text == "Attack with 2B Cinder Imp"
    assert labels(duel)["iron-jaws"].text.endswith("(ends Combat)")


def test_ending_a_turn_asks_only_if_an_attack_is_unused():
    duel = shipped()
    assert labels(duel)["End"].confirm == "L can still attack. End your turn anyway?"
    assert labels(duel.attack("L", "L"))["End"].confirm == ""


def test_a_recruit_warns_that_its_superior_steps_back():
    label = labels(shipped({"2A": "dusk-reaver"}, hand=["cinder-imp"]), "cinder-imp")["1A"]
    assert (label.text, label.detail) == ("1A, under 2A Dusk Reaver", "2A leaves the Front Line")


def test_an_armament_says_the_stats_that_it_leads_to():
    assert labels(shipped(hand=["dread-plate"]), "dread-plate")["L"].text.endswith("becomes 50/5/70")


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
        ("ashfall", {"my_turn": 2}, "no Front Line Soul on a proactive slot of rank 2+"),
        ("second-sunrise", {}, "it has no target"),
        ("blood-bargain", {"mine": {"2A": wounded("cinder-imp", 15)}}, "too little HP to pay for it"),
        ("dread-plate", {"my_turn": 4}, "no Soul on a proactive slot of rank 2+"),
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
        "Ben's 2A Cinder Imp takes 25 damage (0 HP left).",
        "Ben's 2A Cinder Imp is **captured**.",
        "Berserk: Ana's 2A Crypt Hound gets +10 ATK.",
    ]


def test_the_text_board_says_what_the_picture_shows():
    duel = shipped(
        {"2A": armed(wounded("ash-warden", 10), "grave-dagger"), "2B": captured("cinder-imp")},
        ambushes={"2A": "iron-jaws"},
    )
    lines = NARRATOR.describe(duel.view, NAMES).splitlines()
    assert (
        "`2A` Ash Warden · 25/5/45 (max HP 55), Precision, Taunt 0-2, with Grave Dagger"
        " · Front Line · can attack · Ambush" in lines
    )
    assert {"`2B` Cinder Imp · captured", "Blocked: 1C, 1D, 0E, 0F, 0G, 0H"} <= set(lines)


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
            assert not any(re.search(r"[{}]|None", label.text) for label in menu.labels)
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


def test_a_long_preview_groups_like_fates_and_runs_on_into_the_second_line():
    weak = wounded("cinder-imp", 15)
    theirs = {"1A": weak, "1B": "cinder-imp", "1C": weak, "1D": "cinder-imp", "R1": wounded("charnel-field", 20)}
    label = labels(shipped(theirs=theirs, hand=["ashfall"]))["ashfall"]
    assert label.text == "Cast Ashfall: their 1A, 1C: 10 damage, captured; their 1B, 1D: 10 damage"
    assert label.detail == "their R1: 10 damage, shattered"


def test_the_turn_prompt_says_when_nothing_is_left_to_do():
    duel = shipped({"2A": "cinder-imp"})
    assert "nothing more" not in NARRATOR.prompt(duel.state.view(ME), NAMES)
    assert "nothing more" in NARRATOR.prompt(duel.attack("2A", "L").state.view(ME), NAMES)
    duel = shipped({"2A": "cinder-imp"}, hand=["iron-jaws"]).attack("2A", "L")
    assert "nothing more" not in NARRATOR.prompt(duel.state.view(ME), NAMES)


def test_the_turn_prompt_says_when_the_spiral_holds_a_front_line_soul_back():
    early, later = (shipped({"2A": "cinder-imp"}, my_turn=turn).state.view(ME) for turn in (2, 3))
    assert "only Souls on slots of rank 0-1" in NARRATOR.prompt(early, NAMES)
    assert "Spiral" not in NARRATOR.prompt(later, NAMES)
