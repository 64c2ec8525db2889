"""Each pick asks its question, each button says what it does, and a wasted turn is asked about."""

import pytest

from tests.games.faith.positions import ARMOR, EDITION, ME, THEM, game_with, position, side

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
        ("resurrection", "who comes back?", ["Bring back Noah"]),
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
        "Resurrection: where does Noah go?",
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


def test_a_sin_with_one_target_is_headed_by_its_effect_and_its_buttons_play_it():
    match = position(side(["noah"]), side(hand=["forbidden-fruit"], wisdom=1)).declare("A1")
    assert match.label("play:forbidden-fruit").heading == "**Forbidden Fruit**: destroy their A1 Noah"
    assert asked(match, "play:forbidden-fruit", "A1") == (
        "Forbidden Fruit: destroy their A1 Noah; how do you pay?",
        ["Play: 1 Wisdom, 3 Faith", "Play: 4 Faith"],
    )


@pytest.mark.parametrize(
    ("wisdom", "faith", "price"),
    [
        (5, 15, "2 Wisdom + 1 Faith, or 3 Faith"),
        (1, 15, "1 Wisdom + 2 Faith, or 3 Faith"),
        (0, 15, "3 Faith"),
        (5, 3, "2 Wisdom + 1 Faith, or 1 Wisdom + 2 Faith"),
        (5, 2, "2 Wisdom + 1 Faith"),
    ],
)
def test_a_sin_names_only_prices_that_can_be_paid(wisdom, faith, price):
    match = position(side(["noah"]), side(hand=["betrayal"], wisdom=wisdom, faith=faith)).declare("A1")
    assert match.label("play:betrayal").heading == f"**Betrayal** ({price}): who leaves the fight?"
    ways = [label.text.removeprefix("Play: ").replace(", ", " + ") for label in match.labels("play:betrayal", "A1")]
    assert price == ", or ".join(dict.fromkeys([ways[0], ways[-1]]))


def test_each_note_names_the_target_that_it_is_about():
    match = position(side(["adam", "eve", "noah"]), side(hand=["forbidden-fruit"])).declare("A1", "A3")
    notes = ["Aimed at A1, it also destroys A2.", "Aimed at A3, it also destroys A1 and A2."]
    assert [label.note for label in match.labels("play:forbidden-fruit")] == notes
    assert {label.note for label in match.labels("play:forbidden-fruit", "A3")} == {notes[1]}


@pytest.mark.parametrize(
    ("card", "unwise"),
    [
        ("burning-bush", ["They gain 2 Faith"]),
        ("bread-from-heaven", ["They draw 3"]),
        ("solomons-wisdom", ["Ready their Wisdom"]),
        ("divine-protection", ["Protect them"]),
        ("lamb-of-god", ["Shelter them"]),
        ("safe-passage", ["Theirs go unblocked"]),
        ("samsons-strength", ["Their B1 Adam → 4/4"]),
        ("fire-from-heaven", ["Destroy your A1 Eve"]),
        ("plague", ["You take 4 damage"]),
        ("life-preserved", []),
    ],
)
def test_an_aim_at_the_wrong_side_is_unwise(card, unwise):
    match = position(side(["eve"], hand=[card]), side(["adam"]), game_with(PLAGUE))
    assert [label.text for label in match.labels(f"play:{card}") if label.unwise] == unwise


def test_drawing_the_opponents_last_cards_is_not_unwise():
    label = position(side(hand=["bread-from-heaven"]), side(deck=["eve"] * 3)).labels("play:bread-from-heaven")[1]
    assert (label.text, label.unwise) == ("They draw 3: their deck runs out", False)


def test_cancelling_ones_own_card_is_unwise():
    match = position(side(hand=["burning-bush", "heavenly-deliverance"]), side(hand=["lamb-of-god"]))
    match.move("play:burning-bush", ME).move("play:lamb-of-god", THEM)
    assert [(label.text, label.unwise) for label in match.labels("play:heavenly-deliverance")] == [
        ("Cancel their Lamb of God", False),
        ("Cancel your Burning Bush", True),
    ]


def test_destroying_only_ones_own_cards_asks_first():
    match = position(side(["joshua", "eve"], hand=["fire-from-heaven", "the-flood"]))
    fire, flood = match.labels("play:fire-from-heaven")[0], match.label("play:the-flood")
    assert (fire.unwise, fire.confirm) == (True, "Fire from Heaven would destroy only your own A1 Joshua. Go on?")
    assert (flood.unwise, flood.confirm) == (True, "The Flood would destroy only your own cards. Go on?")
    assert not position(side(["eve"], hand=["the-flood"]), side(["adam"])).label("play:the-flood").confirm


@pytest.mark.parametrize(("theirs", "asks"), [([], [False]), (["adam"], [False, True])])
def test_a_trigger_asks_first_only_if_it_could_spare_its_own_side(theirs, asks):
    match = position(side(["eve"], hand=["elijah"]), side(theirs)).play("elijah")
    assert [bool(label.confirm) for label in match.labels()] == asks


def test_a_block_that_saves_no_faith_and_only_dies_is_unwise():
    match = position(side(["noah"]), side(["esther", "samson"], hand=["divine-protection"])).declare("A1")
    match.play("divine-protection", THEM)
    assert match.prompt.endswith("**Unblocked:** You are protected from Heroes, so you take no damage.")
    assert [(label.text, label.unwise) for label in match.labels()[:2]] == [
        ("B1 Esther: dies for nothing", True),
        ("B2 Samson: kills A1", False),
    ]


def test_an_attack_on_a_protected_player_says_why_it_deals_nothing():
    match = position(side(["noah"], hand=["lamb-of-god"])).play("lamb-of-god", THEM)
    assert match.menu("attack").question == "Who attacks? None can block. They are sheltered."


@pytest.mark.parametrize(("count", "text"), [(2, "Advance both"), (3, "Advance all 3")])
def test_advancing_everybody_counts_them(count, text):
    assert position(side(preparation=["eve"] * count)).label("advance:all").text == text


def test_each_folder_has_its_question_and_a_retreat_one_verb():
    match = position(side(["adam"], ["eve+shield-of-faith"]))
    assert {label.folder for label in match.labels()} - {""} == set(match.menu().folders)
    assert match.menu().folders["Retreat"] == "Who retreats?"
    assert [label.text for label in match.menu("retreat").shortcuts.values()] == ["Retreat A1 Adam"]


def test_a_fallen_hero_is_headed_by_where_it_lies():
    match = position(side(hand=["resurrection"], sea=["mary"]), side(sea=["noah"]))
    assert [label.heading for label in match.labels("play:resurrection")] == [
        "**Mary** 1/2, from your Sea",
        "**Noah** 2/1, from their Sea",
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
    match = position(side(hand=["fire-from-heaven"]), side(["moses-mediator+breastplate-of-righteousness"]))
    label = match.labels("play:fire-from-heaven")[-1]
    assert (label.text, label.detail) == ("Destroy their B2", "")
    assert label.note == "B2 is Breastplate of Righteousness, on B1 Moses, Mediator."
    blocker = position(side(["samson"]), side(["moses-mediator"])).attack("A1").labels()[0]
    assert (blocker.text, blocker.note) == ("B1: blocks and dies", "B1 is Moses, Mediator, 2/3.")


def test_a_boost_shows_only_the_new_stats():
    (label,) = position(side(["adam"], hand=["samsons-strength"])).labels("play:samsons-strength")
    assert (label.text, label.detail) == ("Your A1 Adam → 4/4", "")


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
