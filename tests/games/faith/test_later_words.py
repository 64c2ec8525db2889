"""What players read when the later sets' cards ask something, and when a known list spares them a prompt."""

import pytest

from bot.engine.state import Window
from tests.games.faith.positions import ME, NAMES, THEM, position, side
from tests.games.faith.test_menus import asked
from tests.games.faith.test_prompts import HOLDING, asks


def listed(match):
    for each in match.duel.table.sides:
        each.listed = True
    return match


@pytest.mark.parametrize(
    ("card", "question", "buttons"),
    [
        ("wrath-of-god", "whose Battle Zone?", ["Strike your Battle Zone", "Strike their Battle Zone"]),
        ("abrahams-inheritance", "who gets +1/+0?", ["Your A1 Eve → 2/1", "Their B1 Adam → 2/1"]),
        ("promise-revealed", "who is Exiled?", ["Exile your A1 Eve"]),
        ("child-of-the-promise", "who goes into the deck?", ["Shuffle in your A1 Eve"]),
        ("shave-and-a-haircut", "who leaves the Sea?", ["Choose Noah"]),
        ("tithe", "which card do you discard?", ["Discard Mary"]),
    ],
)
def test_a_miracle_asks_its_question(card, question, buttons):
    match = position(side(["eve"], hand=[card, "mary"], sea=["noah"]), side(["adam"]))
    assert asked(match, f"play:{card}") == (f"{match.narrator.catalogue[card].name}: {question}", buttons)


def test_a_card_that_needs_ones_own_hero_is_not_unwise_on_it():
    match = position(side(["eve"], hand=["child-of-the-promise"]))
    assert not match.labels("play:child-of-the-promise")[0].unwise


def test_an_alternative_cost_is_an_offer_of_its_own():
    match = position(side(hand=["noah"]), side(hand=["protoevangelium", "eve", "the-flood"])).move("play:noah")
    assert [label.heading for label in match.labels()[:2]] == [
        "**Protoevangelium** (5 Wisdom): what is cancelled?",
        "**Protoevangelium** (a discard): cancel their Noah; which card do you discard?",
    ]
    assert asked(match, "alt:protoevangelium", match.view.queue[0].id)[1] == ["Discard Eve"]


def test_a_toll_is_part_of_the_price():
    match = position(side(hand=["shield-of-faith"]), side(["eber"]))
    assert match.label("play:shield-of-faith").heading == "**Shield of Faith** (1 Wisdom + 1 Faith)"


def test_a_hero_that_must_attack_takes_the_place_of_end_turn():
    match = position(side(["simeon", "eve"]))
    label = match.label("charge")
    assert (label.text, label.button) == ("Attack with A1 Simeon: 3 damage", True)
    assert label.note == "A1 Simeon must attack or retreat before your turn can end."
    assert [it.text for it in match.menu("attack").shortcuts.values()] == ["A1+A2: 4 damage"]


@pytest.mark.parametrize(
    ("attacker", "theirs", "damage"),
    [("dan", side(sea=["eve", "betrayal", "the-flood"]), 2), ("david", side(["asenath"]), 3)],
)
def test_an_attack_says_the_damage_that_the_rules_will_deal(attacker, theirs, damage):
    match = position(side([attacker]), theirs)
    assert match.menu("attack").shortcuts["A1"].text.endswith(f": {damage} damage")
    match.attack("A1")
    assert (match.do("unblocked") if theirs["battle"] else match).theirs.faith == 15 - damage


@pytest.mark.parametrize(
    ("attacker", "blocker", "result"),
    [("samson", "guardian-sword", "both die"), ("noah+ishmaels-bow", "eve", "blocks and dies")],
)
def test_a_block_says_how_the_fight_really_ends(attacker, blocker, result):
    assert position(side([attacker]), side([blocker])).attack("A1").labels()[0].text.endswith(f": {result}")


@pytest.mark.parametrize(
    ("card", "picks", "outcome"),
    [
        ("ladder-to-heaven", (), "What follows depends on hidden cards."),
        ("full-sacks", (), "You draw 2 cards."),
        ("foretold-drought", (), "You discard 1 card. They draw 1 card."),
        ("wrath-of-god", (THEM,), "B1 goes to Preparation."),
        ("flee-temptation", ("A1",), "A2 comes off. They ready 1 Wisdom."),
    ],
)
def test_a_prompt_tells_what_the_card_comes_to_and_never_a_guess(card, picks, outcome):
    match = position(side(["eve+shield-of-faith"], hand=[card], deck=["the-flood"] * 12), side(["adam"], hand=["eve"]))
    assert match.move(f"play:{card}", *picks).prompt.endswith(outcome)


def test_a_prompt_does_not_guess_at_a_hidden_extra_deck():
    match = position(side(["jacob"], hand=["israel-is-born"], extra=["jacob-israel"]), HOLDING)
    assert match.move("play:israel-is-born", "A1").prompt.endswith("pass:** What follows depends on hidden cards.")


def test_a_cue_says_what_has_happened():
    match = position(side(preparation=["david"]), side(hand=["brothers-envy"])).move("advance:A1")
    assert (match.window, match.prompt) == (Window.ACTION, "Their Battle Zone now has A1 David 3/2.")


def test_a_choice_that_the_opponents_card_asks_for_quotes_that_card():
    match = position(side(hand=["wrath-of-god"]), side(["eve", "adam"])).play("wrath-of-god", THEM)
    assert match.prompt.startswith("-# Their Wrath of God reads: “") and "destroy each card" in match.prompt
    assert asked(match)[1] == ["Retreat B1 Eve", "Retreat B2 Adam"]


def test_whoever_looks_at_cards_is_told_them():
    match = position(side(hand=["rachel"]), side(deck=["eve", "eve", "silver-cup"])).play("rachel")
    assert (match.prompt, asked(match)[1]) == ("Their deck: Eve ×2, Silver Cup.", ["Send Silver Cup"])
    match = position(side(["isaac-heir"], deck=["samson", "eve", "noah"])).end_turns()
    assert match.prompt.startswith("On top of your deck: **Samson** 5/5 and **Eve** 1/1.")
    assert asked(match)[1] == ["Pay 2 Wisdom: gain 6 Faith", "Do not pay"]


def test_a_token_is_offered_and_listed_with_its_text_though_no_catalogue_has_it():
    match = position(side(["eve", "bowl-of-lentils"]))
    label = match.label("use:A2:0:bowl-of-lentils")
    assert not label.card and "prevent the next 1 damage" in label.note
    lines = match.narrator.shelves(match.duel.view(0), NAMES)[0].lines
    assert [line.card for line in lines if "prevent the next 1 damage" in line.line] == [""]


def test_the_opponent_reads_what_is_left_of_a_known_list_and_spectators_do_not():
    match = listed(position(theirs=side(hand=["eve"], deck=["noah", "eve"], sea=["adam"])))

    def left(viewer):
        lines = match.narrator.shelves(match.duel.view(viewer), NAMES)[1].lines
        return [line.line for line in lines if line.line.startswith("Still in their list")]

    assert (left(0), left(None)) == (["Still in their list: **Eve** ×2", "Still in their list: **Noah**"], [])


@pytest.mark.parametrize(("unseen", "count"), [("burning-bush", 0), ("protoevangelium", 1)])
def test_a_known_list_is_asked_about_a_hero_only_if_it_could_stop_it(unseen, count):
    match = listed(position(side(hand=["noah"]), side(hand=["eve"], deck=[unseen])))
    assert asks(match.move("play:noah"), 1) == [Window.ACTION] * count


def test_a_known_list_is_still_asked_about_each_miracle():
    match = listed(position(side(hand=["burning-bush"]), side(hand=["eve"], deck=["lamb-of-god"])))
    assert asks(match.move("play:burning-bush", ME), 1) == [Window.ACTION]


@pytest.mark.parametrize(("unseen", "count"), [("protoevangelium", 1), ("leah", 1), ("burning-bush", 0)])
def test_a_search_for_a_hero_is_asked_about_only_where_a_card_could_stop_it(unseen, count):
    match = listed(position(side(hand=["mary"]), side(hand=["eve"], deck=[unseen]))).move("play:mary")
    seen = []
    while match.window:
        if match.asked == 1 and match.window > Window.CHANCE:
            seen.append(match.view.queue[-1].kind)
        match.move("pass")
    assert seen == ["triggered" if unseen == "leah" else "card"] * count
