"""Menus say what their options do, and the words and the manual stay true to the game."""

from pathlib import Path

from bot.engine.state import Result
from tests.games.orbs.positions import EDITION, GAME, NAMES, NARRATOR, position
from tests.games.recordings import positions, recordings

PAGE = (Path(__file__).parents[3] / "docs" / "orbs.md").read_text("utf-8")


def test_a_destination_says_what_the_card_could_hit_from_there():
    duel = position({"c2": "page-knight"}, {"c5": "soul", "b5": "ferret"})
    labels = duel.labels("move:c2")
    assert labels["c4"].text == "c4 (2 forward): can hit c5 Soul, b5 Ferret"
    assert labels["c4"].detail == "c5: 1 hit, 1 more to win; b5: 2 damage, eliminates"
    assert labels["b3"].text == "b3 (1 forward, 1 left): nothing to hit"
    assert duel.labels()["move:c2"].detail == "Can move to hit c5 Soul, b5 Ferret"


def test_directions_are_the_movers_own():
    assert position(seat=1).labels("move:f7")["e6"].text == "e6 (1 forward, 1 right)"


def test_a_card_does_not_shield_a_target_from_itself():
    duel = position({"c3": "bishop-daneth"}, {"e5": "ferret"})
    assert duel.labels("move:c3")["b2"].text.endswith("can hit e5 Ferret")


def test_an_entering_card_says_what_it_could_hit_next_turn():
    duel = position(theirs={"c2": "page-knight"}, hand=["ferret"])
    assert duel.labels("play:ferret")["c1"].text == "c1: next turn could hit c2 Page Knight"


def test_a_spell_says_what_its_character_becomes():
    duel = position({"c1": "golem"}, {"b2": "ferret"}, hand=["skyscraper"])
    assert duel.labels("play:skyscraper")["c1"].text == "b1-c1 Golem becomes 2/11: can hit b2 Ferret"


def test_an_attack_says_its_outcome_and_who_guards():
    duel = position({"f6": "ferret"}, {"f7": ("soul", 1), "d6": "golem", "c6": "ferret"})
    assert duel.labels()["attack:f6:f7"].text == "f6 Ferret hits f7 Soul: wins the duel"
    duel = position({"f6": "ferret"}, {"d7": "golem+lodestone"})
    assert duel.labels()["attack:f6:f7"].text == "f6 Ferret hits f7 Soul: d7-e7 Golem guards, 2 damage, leaves 8"
    duel.attack("f6", "f7")
    assert duel.log() == [
        "Ben's **Golem** takes the hit aimed at **Soul**.",
        "Ana's f6 **Ferret** hits d7 **Golem** for 2: 8 health left.",
    ]


def test_ending_a_turn_asks_only_with_an_attack_unused():
    assert position({"f6": "ferret"}).labels()["end"].confirm
    assert not position({"f5": "ferret"}).labels()["end"].confirm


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
