"""An answer's prompt says what is coming and what it comes to, and the default order asks once."""

import pytest

from bot.engine.state import Window
from tests.games.faith.positions import ME, THEM, position, side, windows

HOLDING = side(hand=["eve"])


def base_set(match):
    """Without the later sets' cues, a hidden hand can answer only cards, attacks and blocks."""
    match.duel.table.base_only = True
    return match


def asks(match, seat):
    """The windows in which the default order asks that seat, while everybody passes."""
    return [window for asked, window in windows(match) if asked == seat and window > Window.CHANCE]


def test_a_prompt_says_what_is_being_answered():
    match = position(side(hand=["fire-from-heaven"]), side(["eve"], hand=["eve"])).move("play:fire-from-heaven", "B1")
    assert match.prompt.splitlines() == [
        "They play **Fire from Heaven** on your B1 Eve.",
        "-# Their card reads: “Destroy one card in either Battle Zone.”",
        "**If you pass:** You lose B1 Eve.",
    ]


def test_answering_a_hero_shows_what_it_does():
    assert position(side(hand=["elijah"]), HOLDING).move("play:elijah").prompt.splitlines() == [
        "They play **Elijah** 3/1.",
        "-# Their card reads: “Enter (on arrival): destroy one card in either Battle Zone.”",
        "**If you pass:** It enters Preparation.",
    ]


@pytest.mark.parametrize(
    ("card", "outcome"),
    [
        ("burning-bush", "Their Faith goes to 17. Your Faith goes to 13."),
        ("bread-from-heaven", "They draw 3 cards."),
        ("safe-passage", "You cannot block them."),
    ],
)
def test_a_miracle_is_told_from_the_readers_side(card, outcome):
    assert position(side(hand=[card]), HOLDING).move(f"play:{card}", ME).prompt.endswith(f"**If you pass:** {outcome}")


def test_the_queue_is_told_from_the_readers_side():
    match = position(side(hand=["bread-from-heaven", "eve"]), side(hand=["burning-bush", "eve"]))
    lines = match.move("play:bread-from-heaven", ME).move("play:burning-bush", THEM).prompt.splitlines()
    assert lines[0] == "They play **Burning Bush** on themselves."
    assert lines[-1] == "-# Still waiting: You play Bread from Heaven on yourself."
    assert match.move("pass").prompt.splitlines()[:2] == [
        "You play **Burning Bush** on yourself.",
        "-# A chosen player gains 2 Faith; deal 2 damage to your opponent.",
    ]


def test_a_trigger_with_a_price_says_who_would_pay():
    match = position(side(["moses-mediator"], hand=["lamb-of-god", "eve"]), HOLDING).move("play:lamb-of-god", ME)
    assert match.prompt.startswith("They trigger the ability of **Moses, Mediator**.")
    assert "**If you pass and they pay 1 Wisdom:** Your Faith goes to 14." in match.prompt
    assert "**If you pass, then pay 1 Wisdom:** Their Faith goes to 14." in match.move("pass").prompt


def test_protection_from_heroes_does_not_promise_safety_from_equipment():
    match = position(side(["eve+belt-of-truth"], hand=["divine-protection"]), HOLDING).play("divine-protection", THEM)
    assert "You are protected from Heroes only. You take 0 or more" in match.declare("A1").prompt


@pytest.mark.parametrize(("attacker", "warned"), [("noah", True), ("noah+sword-of-the-spirit", False)])
def test_passing_before_blocks_warns_of_the_last_chance(attacker, warned):
    match = position(side([attacker]), side(["eve"], hand=["burning-bush"])).declare("A1")
    assert match.label("pass").note.startswith("Unless you block, this may be your last chance") is warned


def test_an_attack_says_its_damage_and_the_faith_left():
    assert position(side(["david"]), HOLDING).declare("A1").prompt.splitlines() == [
        "They attack with A1 David 3/2.",
        "-# Their card reads: “When it attacks: deal 1 damage to your opponent.”",
        "**If you pass:** You take 4, leaving 11 Faith.",
    ]
    last = position(side(["david"]), side(["eve"], hand=["eve"], faith=4)).declare("A1")
    assert last.prompt.endswith("Blocks come next. **Unblocked:** You take 4 and **lose the duel**.")
    hidden = position(side(["eve+belt-of-truth"]), HOLDING).declare("A1")
    assert hidden.prompt.endswith("You take 1 or more, leaving at most 14 Faith.")


def test_combat_prompts_name_each_fight():
    match = position(side(["adam", "noah+sword-of-the-spirit"]), side(["mary"], hand=["eve"])).attack("A1", "A2")
    assert match.prompt.splitlines() == [
        "They attack with A1 Adam 1/1 · A2 Noah 3/1.",
        "A2 cannot be blocked.",
        "-# Their Adam reads: “Has +2/+2 if Eve is in a zone of yours.”",
        "**Unblocked:** You take 4, leaving 11 Faith.",
    ]
    assert match.move("B1").prompt.endswith("Your B1 Mary kills their A1 Adam. You take 3, leaving 12 Faith.")


def test_an_answer_says_how_it_changes_the_fight():
    match = position(side(["noah"]), side(["eve"], hand=["samsons-strength"])).attack("A1").move("B1")
    assert match.prompt.endswith("Your B1 Eve and their A1 Noah both die.")
    (label,) = match.labels("play:samsons-strength")
    assert (label.text, label.note) == ("Your B1 Eve → 4/4", "On B1: Your B1 Eve kills their A1 Noah.")


def test_a_lone_pass_says_why_it_is_asked():
    menu = position(side(hand=["noah"]), HOLDING).move("play:noah").menu()
    assert menu.question == "You have no answer."
    assert [(label.text, label.note) for label in menu.labels] == [("Pass", "Asked anyway, to keep your hand secret.")]


@pytest.mark.parametrize("attacker", ["noah", "david", "joseph"])
def test_an_unblocked_attack_asks_the_defender_once(attacker):
    assert asks(position(side([attacker]), side(hand=["eve", "eve"])).declare("A1"), 1) == [Window.ATTACK]


@pytest.mark.parametrize(("block", "again"), [("unblocked", []), ("B1", [Window.ATTACK])])
def test_the_defender_is_asked_again_only_after_a_block(block, again):
    match = base_set(position(side(["joseph"]), side(["eve"], hand=["eve", "eve"]))).attack("A1")
    assert asks(match.move(block), 1) == again


def test_a_defender_is_not_asked_about_their_own_card_or_again_about_the_attack():
    match = base_set(position(side(["david"], hand=["eve"]), side(hand=["burning-bush", "eve"]))).declare("A1")
    seen = windows(match.move("play:burning-bush", THEM))
    assert [(seat, window) for seat, window in seen if window > Window.CHANCE] == [(0, Window.ACTION)]


def test_each_card_of_the_attackers_asks_the_defender():
    match = position(side(["eve"], hand=["samsons-strength"]), HOLDING).declare("A1").move("pass")
    assert asks(match.move("play:samsons-strength", "A1"), 1) == [Window.ATTACK]


@pytest.mark.parametrize(("hero", "count"), [("eve", 1), ("elijah", 2)])
def test_a_heros_trigger_asks_again_only_if_it_has_a_target(hero, count):
    match = base_set(position(side(hand=[hero]), side(["adam"], hand=["eve"]))).move(f"play:{hero}")
    seen = asks(match, 1)
    if hero == "elijah":
        seen += asks(match.move("B1"), 1)
    assert seen == [Window.ACTION] * count


def test_a_miracle_under_its_own_trigger_is_still_asked_about():
    match = position(side(["moses-mediator"], hand=["burning-bush"], wisdom=2), HOLDING).move("play:burning-bush", ME)
    assert asks(match, 1) == [Window.ACTION, Window.ACTION]


def test_an_answer_that_draws_cards_asks_again_about_the_attack():
    match = position(side(["eve"]), side(hand=["bread-from-heaven"], deck=["betrayal"] * 5)).declare("A1")
    match.move("play:bread-from-heaven", THEM)
    assert (match.window, match.options()) == (Window.ATTACK, ("play:betrayal", "pass"))


def test_an_answer_that_readies_wisdom_asks_again_about_the_card():
    match = base_set(position(side(hand=["the-flood"]), side(hand=["solomons-wisdom", "heavenly-deliverance"])))
    match.duel.table.sides[1].ready = 1
    match.move("play:the-flood").move("play:solomons-wisdom", THEM)
    assert (match.window, match.options()) == (Window.ACTION, ("play:heavenly-deliverance", "pass"))


def test_an_answer_names_those_that_could_follow_it():
    theirs = side(hand=["betrayal", "burning-bush", "divine-protection"], wisdom=2)
    assert [label.answers for label in position(side(["eve"]), theirs).declare("A1").labels()] == [
        ("burning-bush", "divine-protection"),
        ("betrayal",),
        ("betrayal",),
        (),
    ]
