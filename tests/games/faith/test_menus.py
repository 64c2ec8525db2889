"""Each pick asks its question, each button says what it does, and a wasted turn is asked about."""

import pytest

from tests.games.faith.positions import ARMOR, EDITION, game_with, position, side

PLAGUE = """
[plague]
name = "Plague"
number = 900
type = "miracle"
cost = 1
icon = "bell"
targets = ["player"]
effects = [{ do = "damage", amount = 4, to = "target" }]
"""


def asked(match, *picks):
    menu = match.menu(*picks)
    return menu.question, [label.text for label in menu.labels]


@pytest.mark.parametrize(
    ("card", "question", "buttons"),
    [
        ("burning-bush", "who gains 2 Faith?", ["You gain 2 Faith", "They gain 2 Faith"]),
        ("faith-restored", "who gains 1 Faith for each of their Heroes?", ["You gain 2 Faith", "They gain 1 Faith"]),
        ("bread-from-heaven", "who draws 5 cards?", ["You draw 5", "They draw 5"]),
        ("solomons-wisdom", "who readies up to 3 Wisdom?", ["Ready your Wisdom", "Ready their Wisdom"]),
        ("divine-protection", "who is safe from Heroes?", ["Protect yourself", "Protect them"]),
        ("lamb-of-god", "who is sheltered?", ["Shelter yourself", "Shelter them"]),
        ("safe-passage", "whose Heroes cannot be blocked?", ["Yours go unblocked", "Theirs go unblocked"]),
        ("samsons-strength", "who gets +3/+3?", ["Your A1 Moses → 5/5", "Your A2 Eve → 4/4", "Their B1 Adam → 4/4"]),
        (
            "fire-from-heaven",
            "what is destroyed?",
            ["Destroy their B1 Adam", "Destroy your A1 Moses", "Destroy your A2 Eve"],
        ),
        ("image-and-likeness", "who becomes a copy?", ["Transform your A1 Moses", "Transform your A2 Eve"]),
        ("life-preserved", "which Hero do you bury?", ["Bury your A1 Moses", "Bury your A2 Eve"]),
        ("resurrection", "who comes back, and where?", ["Bring back Noah"]),
    ],
)
def test_a_miracle_asks_its_question_on_its_own_screen_and_in_its_heading(card, question, buttons):
    match = position(side(["moses", "eve"], hand=[card], sea=["noah"]), side(["adam"]))
    info, label = EDITION.game.catalogue[card], match.label(f"play:{card}")
    assert asked(match, f"play:{card}") == (f"{info.name}: {question}", buttons)
    assert (label.heading, label.card) == (f"**{info.name}** ({info.cost} Wisdom): {question}", card)


def test_the_question_comes_from_the_effects():
    match = position(side(hand=["plague"]), side(faith=4), game_with(PLAGUE))
    assert asked(match, "play:plague") == (
        "Plague: who takes 4 damage?",
        ["You take 4 damage", "They take 4 damage: you win"],
    )
    assert [label.strong for label in match.labels("play:plague")] == [False, True]


def test_later_picks_name_the_earlier_ones():
    match = position(side(["moses", "eve"], hand=["image-and-likeness", "resurrection"], sea=["noah"]))
    assert asked(match, "play:image-and-likeness", "A2") == (
        "Image and Likeness: whom does A2 Eve copy?",
        ["Copy your A1 Moses"],
    )
    assert asked(match, "play:resurrection", "sea0:noah") == (
        "Resurrection: into which zone?",
        ["Noah to the Battle Zone", "Noah to Preparation"],
    )


@pytest.mark.parametrize(
    ("card", "question", "buttons"),
    [
        ("forbidden-fruit", "Forbidden Fruit: what is destroyed?", ["Destroy their A1 Jacob", "Destroy their A3 Mary"]),
        ("betrayal", "Betrayal: who leaves the fight?", ["Stop their A1 Jacob", "Stop their A3 Mary"]),
        ("idolatry", "Idolatry: whose equipment is destroyed?", ["Disarm their A1 Jacob"]),
        ("looking-back", "Looking Back: who turns to salt?", ["Turn their A4 Noah to salt"]),
    ],
)
def test_a_sin_asks_its_question(card, question, buttons):
    match = position(side(["jacob+shield-of-faith", "mary", "noah"]), side(hand=[card])).declare("A1", "A3")
    assert asked(match, f"play:{card}") == (question, buttons)


def test_a_sin_with_one_target_asks_for_its_payment_and_says_what_it_buys():
    match = position(side(["noah"]), side(hand=["forbidden-fruit"], wisdom=1)).declare("A1")
    assert match.label("play:forbidden-fruit").heading == "**Forbidden Fruit**: how do you pay?"
    assert [(label.text, label.note) for label in match.labels("play:forbidden-fruit", "A1")] == [
        ("Pay 1 Wisdom, 3 Faith", "Destroy their A1 Noah"),
        ("Pay 4 Faith", "Destroy their A1 Noah"),
    ]


@pytest.mark.parametrize(
    ("card", "question", "buttons"),
    [
        ("elijah", "Elijah: what is destroyed?", ["Destroy their B1 Adam"]),
        (
            "moses",
            "Moses: which card goes into your hand?",
            ["Take it from your deck", "Take it from your Sea", "Take nothing"],
        ),
        ("mary", "Mary: which card goes on top of your deck?", ["Put Eve on top", "Take nothing"]),
        ("esther", "Esther: which card do you draw first?", ["Draw Eve first", "Draw The Flood first"]),
    ],
)
def test_a_trigger_names_the_card_that_asks(card, question, buttons):
    match = position(side(hand=[card], deck=["eve", "the-flood"], sea=["burning-bush"]), side(["adam"])).play(card)
    assert asked(match) == (question, buttons)


def test_a_trigger_with_a_price_says_what_it_buys():
    match = position(side(["moses-mediator"], hand=["divine-protection"])).play("divine-protection", "p0")
    assert asked(match) == (
        "Moses, Mediator: do you pay 1 Wisdom for “deal 1 damage to your opponent”?",
        ["Pay 1 Wisdom", "Do not pay"],
    )


def test_a_card_is_offered_at_its_discounted_cost():
    label = position(side(["the-ten-commandments"], hand=["david"])).label("play:david")
    assert (label.heading, label.text) == ("**David** 3/2 (2 Wisdom)", "Play David")


def test_a_name_that_no_button_holds_stands_in_the_note():
    match = position(side(hand=["fire-from-heaven"]), side(["ark-of-the-covenant"]))
    (label,) = match.labels("play:fire-from-heaven")
    assert (label.text, label.note) == ("Destroy their B1", "B1 Ark of the Covenant")


def test_an_indestructible_target_is_no_kill():
    match = position(side(hand=["fire-from-heaven"]), side(["eve+noahs-ark"]))
    assert [(label.text, label.note, label.strong) for label in match.labels("play:fire-from-heaven")] == [
        ("Destroy their B1 Eve", "It cannot destroy B1.", False),
        ("Destroy their B2 Noah's Ark", "", True),
    ]


def test_the_last_piece_of_the_armor_says_that_it_wins():
    match = position(side(preparation=["+".join(["eve", *ARMOR[:5]]), "adam", ARMOR[5]]))
    assert [(label.text, label.strong) for label in match.labels("equip:A8")] == [
        ("On A1 Eve: you win", True),
        ("On A7 Adam", False),
    ]


def test_an_attack_counts_its_triggers_and_is_lethal_only_past_every_blocker():
    match = position(side(["david", "joshua"]), side(["eve"], faith=4))
    menu = match.menu("attack")
    assert menu.question == "Who attacks? 1 can block."
    assert {pick: (label.text, label.strong) for pick, label in menu.shortcuts.items()} == {
        "A1+A2": ("A1+A2: 8 damage, lethal", True),
        "A1": ("A1 David: 4 damage", False),
        "A2": ("A2 Joshua: 3 damage", False),
    }
    assert position(side(["david", "joshua"])).attack("A1", "A2").theirs.faith == 15 - 8


def test_many_heroes_have_one_button_for_all():
    shortcuts = position(side(["eve"] * 4)).menu("attack").shortcuts
    assert {pick: label.text for pick, label in shortcuts.items()} == {"A1+A2+A3+A4": "All 4: 4 damage"}


def test_block_options_say_how_the_fight_ends():
    match = position(side(["jacob", "eve"]), side(["samson", "noah", "esther"])).attack("A1", "A2")
    assert asked(match) == (
        "Who blocks A1 Jacob 2/2?",
        [
            "B1 Samson: kills A1",
            "B2 Noah: both die",
            "B3 Esther: blocks and dies",
            "Let A1 through: take 2",
            "No more blocks: take 3",
        ],
    )


@pytest.mark.parametrize(
    ("mine", "question"),
    [
        (side(["eve"]), "You can still attack with A1 Eve. End your turn?"),
        (side(preparation=["eve"]), "You can still advance and attack with A1 Eve. End your turn?"),
        (side(hand=["noah", "eve"]), "You have spent no Wisdom, and can still play Noah or Eve. End your turn?"),
        (side(["esther"]), ""),
        (side(hand=["burning-bush"]), ""),
        (side(hand=["samson"], wisdom=5), ""),
    ],
)
def test_ending_a_turn_asks_what_would_be_thrown_away(mine, question):
    assert position(mine).label("end").confirm == question


def test_ending_a_turn_that_was_used_does_not_ask():
    assert position(side(["eve"], hand=["noah"])).attack("A1").label("end").confirm == ""
    assert position(side(hand=["noah", "adam"])).play("noah").label("end").confirm == ""


@pytest.mark.parametrize(
    ("move", "undoable"),
    [
        (("advance:A4",), True),
        (("retreat", "A1"), True),
        (("equip:A5", "A4"), True),
        (("attack", "A1"), True),
        (("use:A1:0:david-king",), True),
        (("attack", "A2"), False),
        (("play:noah",), False),
        (("fuse:joshua-conqueror",), False),
    ],
)
def test_a_move_can_be_undone_unless_it_draws_or_shows_a_card(move, undoable):
    mine = side(
        ["david-king", "eve+boots-of-the-gospel"], ["joshua", "shield-of-faith"], ["noah"], extra=["joshua-conqueror"]
    )
    kinds = {event.kind for event in position(mine).do(*move).events}
    assert kinds and (kinds <= EDITION.game.undoable) is undoable


def test_the_move_that_opens_a_search_cannot_be_undone():
    match = position(side(hand=["moses"]), side(hand=["eve"])).move("play:moses")
    match.events.clear()
    assert match.settle().menu().question == "Moses: the search finds no card."
    assert not {event.kind for event in match.events} <= EDITION.game.undoable
