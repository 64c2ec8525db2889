"""Each game's guided first duel, played through on the real engine."""

import importlib
import re

import pytest

from bot.engine.state import SEATS
from bot.games.lessons import LEARNER, TEACHER
from bot.games.registry import KEYS, bundled
from tests.chat.thumb import after, seated, way_to

every_game = pytest.mark.parametrize("key", KEYS)


def lesson_of(key):
    return importlib.import_module(f"bot.games.{key}.lesson").lesson(bundled(key).game)


def walk(key):
    """Each step, with the duel as it stands before it."""
    lesson = lesson_of(key)
    state = lesson.start()
    for step in lesson.steps:
        yield step, state.copy()
        state.apply(step.seat, step.move)


def events_of(key):
    return [event for step, state in walk(key) for event in state.apply(step.seat, step.move)]


@every_game
def test_the_script_holds_every_decision_up_to_the_learners_win(key):
    lesson = lesson_of(key)
    state = lesson.start()
    for step in lesson.steps:
        assert state.deciders() == (step.seat,), step
        state.apply(step.seat, step.move)
    assert state.result.winner == LEARNER
    assert lesson.steps[0].text


@every_game
def test_the_position_is_always_the_same_and_made_of_legal_decks(key):
    lesson = lesson_of(key)
    first = lesson.start()
    decks, snapshot = [first.census(seat) for seat in SEATS], first.dump()
    assert [bundled(key).game.deck_faults(deck, {}) for deck in decks] == [[], []]
    for step in lesson.steps:
        first.apply(step.seat, step.move)
        assert [first.census(seat) for seat in SEATS] == decks
    assert lesson.start().dump() == snapshot


@every_game
def test_the_texts_are_few_short_and_for_the_learner(key):
    lesson = lesson_of(key)
    texts = [step.text for step in lesson.steps if step.text]
    assert 9 <= len(texts) <= 13
    assert all(0 < len(text) <= 500 for text in [*texts, lesson.closing])
    assert not any(step.text for step in lesson.steps if step.seat == TEACHER)


@every_game
def test_every_step_survives_dump_and_load(key):
    for step, state in walk(key):
        loaded = bundled(key).game.load(state.dump())
        assert loaded.view(LEARNER) == state.view(LEARNER)
        assert loaded.apply(step.seat, step.move) == state.apply(step.seat, step.move)
        assert loaded.dump() == state.dump()


@every_game
def test_each_text_ends_by_naming_the_buttons_to_press(key):
    duel = seated(bundled(key), lesson_of(key).start(), lesson=True)
    while not duel.over:
        step = duel.step
        labels = [label for touch in way_to(duel, LEARNER, step.move) for label in touch.labels]
        named = re.findall(r"\*\*(.+?)\*\*", step.text.rpartition("\n")[2])
        assert named == [label.removeprefix("👉 ").removesuffix("…") for label in labels]
        duel = after(duel, LEARNER, step.move)


@every_game
def test_the_texts_hold_in_text_mode_too(key):
    for step in lesson_of(key).steps:
        assert not re.search(r"picture|on the left|on the right|gold|colour|dotted|arrow|menu", step.text), step.text


def test_evn_teaches_recruiting_attacking_ambushes_and_the_leader():
    events = events_of("evn")
    assert {"recruit", "attack", "set", "ambush"} <= {event.kind for event in events if event.seat == LEARNER}
    captures = [(event.seat, event.facts[0]) for event in events if event.kind == "captured"]
    assert captures == [(TEACHER, slot) for slot in ("1A", "2A", "2B", "L")]


def test_evn_shows_the_lines_and_the_spiral_at_work():
    sides = [state.view(None).sides[LEARNER] for _, state in walk("evn")]
    before, recruited, last = ({slot.name: slot for slot in sides[step].slots} for step in (0, 1, -1))
    assert (before["1D"].fighter.line, recruited["1D"].fighter.line) == (1, 2)
    assert (before["1C"].proactive, before["2A"].proactive) == (True, False)
    assert (last["2A"].proactive, last["L"].proactive) == (True, False)


def test_evn_deals_exactly_the_damage_that_its_texts_promise():
    told = [step for step, _ in walk("evn") if step.text]
    hits = [event.facts[2:] for event in events_of("evn") if event.kind == "damage" and event.seat == TEACHER]
    (_, left), (blow, _), (trap, _), _, (_, leader_left), _ = hits
    assert left == blow and f"makes {blow} damage" in told[2].text
    assert f"deals {trap} damage" in told[5].text
    assert f"down to {leader_left} HP" in told[-1].text


def test_faith_goes_as_its_texts_say():
    texts, views = zip(*[(step.text, state.view(None)) for step, state in walk("faith") if step.text], strict=True)
    mine, theirs = ([view.sides[seat] for view in views] for seat in SEATS)
    assert f"you have {mine[0].faith} left, and I have {theirs[0].faith}" in texts[0]
    assert f"cost me {theirs[0].faith - theirs[1].faith} Faith" in texts[1]
    assert f"You have {mine[1].ready}," in texts[1] and f"other {mine[2].ready} Wisdom" in texts[2]
    assert [piece.card for piece in mine[2].preparation] == ["noah"]
    assert [link.seat for link in views[6].queue] == [LEARNER, TEACHER]
    assert [piece.card for piece in mine[7].battle + theirs[7].battle] == ["david", "esther"]
    assert mine[7].faith == mine[0].faith and mine[7].ready == mine[0].ready + 1
    assert f"just {theirs[-1].faith} Faith left" in texts[-1] and not theirs[-1].battle


def test_orbs_goes_as_its_texts_say():
    hits = [(event.seat, event.facts[3], event.facts[5]) for event in events_of("orbs") if event.kind == "attack"]
    assert hits == [
        (LEARNER, "ferret", 0),
        (TEACHER, "soul", 1),
        (LEARNER, "page-knight", 0),
        (LEARNER, "soul", 1),
        (LEARNER, "soul", 0),
    ]
    shielded = next(state for step, state in walk("orbs") if step.move == ("attack:a4:b5",))
    assert "attack:a4:d7" not in shielded.choices(LEARNER).options
