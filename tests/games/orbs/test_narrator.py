"""Menus say what their options do, and the words and the manual stay true to the game."""

from pathlib import Path

import pytest

from bot.engine.state import Result
from tests.games.orbs.positions import EDITION, GAME, NAMES, NARRATOR, position
from tests.games.recordings import positions, recordings

PAGE = (Path(__file__).parents[3] / "docs" / "orbs.md").read_text("utf-8")


def test_a_destination_says_what_the_card_could_hit_from_there():
    duel = position({"c2": "page-knight"}, {"c5": "soul", "b5": "ferret"})
    labels = duel.labels("move:c2")
    assert labels["c4"].text == "To c4: can hit Soul, b5"
    assert labels["c4"].detail == "c5 Soul: 1 more to win; eliminates b5 Ferret"
    assert labels["b3"].text == "To b3"
    assert duel.labels()["move:c2"].note == "After moving, c2 could hit Soul or b5."


def test_destinations_stand_by_the_steps_that_they_take():
    labels = position(seat=1).labels("move:f7")
    assert [(labels[to].group, labels[to].text) for to in ("f6", "e6")] == [("1 step", "To f6"), ("2 steps", "To e6")]


def test_each_pick_asks_its_question_on_its_own_screen_and_in_its_heading():
    duel = position({"c1": "golem"}, hand=["ferret", "skyscraper"])

    def asked(pick):
        menu = NARRATOR.menu(duel.state.view(0), (pick,), duel.state.choices(0, (pick,)))
        return duel.labels()[pick].heading, duel.labels()[pick].card, menu.question

    assert asked("play:ferret") == ("**Ferret** 2/1 (free) enters where?", "ferret", "Ferret: where does it enter?")
    assert asked("play:skyscraper") == ("**Skyscraper** (free): who gets it?", "skyscraper", "Skyscraper: who gets it?")
    assert asked("move:c1") == ("**b1-c1 Golem** moves where?", "", "b1-c1 Golem: where does it move?")


def test_a_card_does_not_shield_a_target_from_itself():
    duel = position({"c3": "bishop-daneth"}, {"e5": "ferret"})
    assert duel.labels("move:c3")["b2"].text == "To b2: can hit e5"


def test_an_entering_card_says_what_it_could_hit_next_turn():
    duel = position(theirs={"c2": "page-knight"}, hand=["ferret"])
    assert duel.labels("play:ferret")["c1"].text == "On c1: threatens c2"


def test_a_spell_says_what_its_character_becomes():
    duel = position({"c1": "golem"}, {"b2": "ferret"}, hand=["skyscraper"])
    label = duel.labels("play:skyscraper")["c1"]
    assert (label.text, label.note) == ("On b1-c1 Golem → 2/11", "c1 can then hit b2 Ferret.")


def test_an_attack_says_its_outcome_and_who_guards():
    duel = position({"f6": "ferret"}, {"f7": ("soul", 1), "d6": "golem", "c6": "ferret"})
    label = duel.labels()["attack:f6:f7"]
    assert (label.heading, label.text, label.strong) == ("**f6 Ferret** attacks", "Hit f7 Soul: you win", True)
    duel = position({"f6": "ferret"}, {"d7": "golem+lodestone"})
    label = duel.labels()["attack:f6:f7"]
    assert (label.text, label.note) == (
        "Hit f7: Guard takes 2",
        "A Guard shields f7 Soul: 2 damage to d7-e7 Golem (10 left).",
    )
    duel.attack("f6", "f7")
    assert duel.log() == [
        "Ben's **Golem** takes the hit aimed at **Soul**.",
        "Ana's f6 **Ferret** hits d7 **Golem** for 2: 10 health left.",
    ]


def test_ending_a_turn_asks_with_an_attack_unused():
    duel = position({"f5": "ferret"})
    duel.move("f5", "f6")
    assert duel.labels()["end"].confirm == "You can still attack with f6 Ferret. End your turn?"


@pytest.mark.parametrize(
    ("given", "question"),
    [
        ({"mine": {"f5": "ferret"}}, "You still have both steps. End your turn?"),
        ({"hand": ["ferret"]}, "You can still bring in a card. End your turn?"),
        (
            {"mine": {"f5": "ferret"}, "hand": ["ferret"]},
            "You can still bring in a card and take both steps. End your turn?",
        ),
        ({"theirs": {"d4": "bishop-daneth"}}, "You still have both steps. End your turn?"),
        ({"hand": ["golem"]}, ""),
    ],
)
def test_ending_a_turn_asks_with_everything_unused_unless_only_a_safe_soul_could_move(given, question):
    assert position(**given).labels()["end"].confirm == question


def test_ending_a_turn_that_was_used_does_not_ask():
    duel = position({"c3": "ferret"}, hand=["ferret"])
    duel.move("c3", "c4")
    assert duel.labels()["end"].confirm == ""


def test_drawing_nothing_asks_and_says_what_is_left():
    assert (
        position(deck=["golem"], phase="draw").labels()["pass"].confirm
        == "You can still draw a card or take an Orb. Draw nothing?"
    )
    assert position(phase="draw").labels()["pass"].confirm == "You can still take an Orb. Draw nothing?"


@pytest.mark.parametrize(
    ("phase", "move", "undoable"),
    [
        ("draw", ("orb",), True),
        ("draw", ("pass",), True),
        ("draw", ("card",), False),
        ("act", ("move:c3", "b3"), True),
        ("act", ("attack:c3:c4",), True),
        ("act", ("play:ferret", "c1"), False),
        ("act", ("play:skyscraper", "e1"), False),
    ],
)
def test_a_move_can_be_undone_unless_it_draws_or_shows_a_card(phase, move, undoable):
    mine = {"c3": "ferret", "e1": "page-knight"}
    duel = position(mine, {"c4": "ferret"}, hand=["ferret", "skyscraper"], deck=["golem"], phase=phase)
    duel.do(*move)
    assert ({event.kind for event in duel.events} <= GAME.undoable) is undoable


def test_a_waiting_seat_reads_the_cards_in_play_and_the_piles():
    duel = position({"c1": "ferret"}, hand=["skyscraper", "golem"], discard=["ferret"], orbs=1)
    duel.play("skyscraper", "c1")
    in_play, piles = NARRATOR.shelves(duel.state.view(1), NAMES)
    assert [(listed.line, listed.card) for listed in in_play.lines] == [
        ("Ana just played **Skyscraper** on c1", "skyscraper"),
        ("__Ben's cards__", ""),
        ("**f7 Soul** 2 hits left", "soul"),
        ("__Ana's cards__", ""),
        ("**a1 Soul** 2 hits left", "soul"),
        ("**c1 Ferret** 4/2", "ferret"),
        ("c1 carries **Skyscraper**", "skyscraper"),
    ]
    assert [listed.line for listed in piles.lines[1:]] == [
        "__Ana__: 1 of 4 Orbs, Orb pile 7, hand 1, deck 0, discarded 1",
        "Discarded: **Ferret**",
    ]


def test_a_card_that_cannot_be_played_says_why():
    def reasons(duel):
        return [card.why_not for card in NARRATOR.held(duel.state.view(0))]

    duel = position(hand=["ferret", "golem", "skyscraper"], orbs=1)
    assert reasons(duel) == ["", "needs 1 more Orb", "no character at home can take it"]
    duel.play("ferret", "c1")
    assert reasons(duel) == ["one new card a turn"] * 2
    assert reasons(position({"c1": "ferret", "e1": "ferret"}, hand=["golem"], orbs=2)) == ["no room on your home rank"]


def test_only_the_drawer_reads_which_card_was_drawn():
    duel = position(deck=["golem"], phase="draw")
    duel.do("card")
    assert (duel.log(0), duel.log(1)) == (["Ana draws **Golem**."], ["Ana draws a card."])


def test_the_prompt_warns_of_a_pattern_on_the_soul():
    assert "pattern of d4 Bishop Daneth" in NARRATOR.prompt(position({}, {"d4": "bishop-daneth"}).state.view(0), NAMES)
    assert "pattern" not in NARRATOR.prompt(position({}, {"d5": "bishop-daneth"}).state.view(0), NAMES)


def test_the_status_counts_down_to_the_limit():
    duel = position()
    assert NARRATOR.status(duel.state.view(None)) == "Turn 1 · 2 steps left"
    duel.table.turn = 40
    assert NARRATOR.status(duel.state.view(None)) == "Turn 40 · 2 steps left · 1 turn to the limit"


def test_each_ending_has_its_own_sentence():
    results = [Result(0, "soul"), *(Result(who, how) for who in (0, None) for how in ("standstill", "turn-limit"))]
    assert len({NARRATOR.ending(result, NAMES) for result in results}) == len(results)


def test_every_event_has_words():
    for duel in recordings("orbs"):
        state = duel.start()
        for seat, move in duel.moves:
            assert all(NARRATOR.tell(event.seen_by(None), NAMES) for event in state.apply(seat, move))


def test_a_destination_promises_exactly_the_attacks_that_follow():
    promised = 0
    for _, _, state in positions("orbs", 8, every=5):
        seat = state.turn_player
        for preview in state.view(seat).secrets.previews:
            if len(preview.move) == 2 and preview.ready:
                after = state.copy()
                after.apply(seat, preview.move)
                offered = after.view(seat).secrets.previews
                hits = [it.hits[0] for it in offered if it.move[0].startswith(f"attack:{preview.move[1]}:")]
                assert tuple(hits) == preview.hits
                promised += len(hits)
    assert promised


def test_the_manual_lists_every_topic_deck_and_card():
    assert [topic.title for topic in NARRATOR.topics() if topic.title not in PAGE.partition("## Topics")[2]] == []
    assert [it.name for it in EDITION.starters.values() if f"| {it.name} | {it.about} |" not in PAGE] == []
    assert [card.name for card in GAME.catalogue.values() if card.name not in PAGE] == []
