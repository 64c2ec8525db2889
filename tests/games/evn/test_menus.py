"""What the buttons of a turn say, and when they ask first."""

import pytest

from tests.games.evn.positions import captured, new_duel, shipped, wounded

IMP = {"2A": "cinder-imp"}


def texts(duel, *picks):
    return [label.text for label in duel.menu(*picks).labels]


def test_an_attack_says_its_damage_capture_defiance_and_strike():
    theirs = {"1B": wounded("ash-warden", 35), "2B": "thornback-brute", "R1": "the-warrens"}
    label = shipped({"2A": "marble-colossus"}, theirs).labels("attack:2A")["their:1B"]
    assert (label.text, label.strong, label.detail) == ("1B: captures", True, "Ash Warden 25/5/20 (of 55), Taunt 0-2")
    del theirs["1B"]
    duel = shipped({"2A": "marrow-leech"}, theirs)
    assert texts(duel, "attack:2A") == ["2B: 25 damage, you take 10", "R1: 25 damage, you take 10"]
    assert not any(label.strong for label in duel.menu("attack:2A").labels)


def test_an_attack_warns_of_losing_the_attacker_or_the_duel():
    brute = {"2B": "thornback-brute"}
    assert texts(shipped({"2A": wounded("marrow-leech", 35)}, brute), "attack:2A") == ["2B: 25 damage, you lose 2A"]
    (label,) = shipped({"L": wounded("aurel-the-last-dawn", 55)}, brute).menu("attack:L").labels
    assert (label.text, label.note) == ("2B: 35 damage, you lose the duel", "")
    assert (label.unwise, label.confirm) == (True, "This loses you the duel. Do it anyway?")


def test_a_blow_that_costs_the_attacker_does_not_stand_out():
    theirs = {"R1": wounded("charnel-field", 25)}
    trade = shipped({"2A": wounded("cinder-imp", 20)}, theirs).labels("attack:2A")["their:R1"]
    assert (trade.text, trade.strong, trade.unwise, trade.confirm) == ("R1: shatters, you lose 2A", False, False, "")
    duel = shipped({"L": wounded("aurel-the-last-dawn", 55)}, theirs, hand=["gate-squire"])
    fatal = duel.labels("attack:L")["their:R1"]
    assert (fatal.text, fatal.strong, fatal.unwise) == ("R1: shatters, you lose the duel", False, True)
    assert fatal.confirm == "This loses you the duel. Do it anyway?"


def test_a_move_that_only_harms_its_player_is_unwise():
    labels = shipped(IMP, IMP, hand=["chrome-chains"]).labels("chrome-chains")
    assert [(labels[it].text, labels[it].unwise) for it in ("their:2A", "my:2A")] == [
        ("Their 2A: cannot attack", False),
        ("Your 2A: cannot attack", True),
    ]
    labels = shipped({"2A": wounded("cinder-imp", 10)}, hand=["spring-of-mercy"]).labels("spring-of-mercy")
    assert (labels["my:2A"].unwise, labels["my:L"].unwise) == (False, True)


def test_a_captured_target_is_named_on_its_button():
    duel = shipped(
        IMP | {"2B": captured("sunmane-lion")}, IMP | {"2B": "cinder-imp"}, ambushes={"2A": "hidden-reserves"}
    )
    assert texts(duel, "spring:2A") == ["Revive 2B Sunmane Lion"]
    assert duel.menu("use:L").question == "Aurel, the Last Dawn: which target?"
    (label,) = duel.menu("use:L").labels
    assert (label.text, label.note, label.unwise) == ("Remove 2B Sunmane Lion", "Further result: you draw 1.", False)
    assert duel.menu().question == "What do you play?"
    assert duel.attack("2A", "2A").pass_all().menu().question == "Do you spring an Ambush before your turn ends?"


def test_set_up_says_what_is_counted_and_what_a_pass_gives_up():
    duel = new_duel(["aurel-the-last-dawn", *["gate-squire"] * 12])
    assert "Active Souls are" in duel.prompt[0]
    duel.play("aurel-the-last-dawn", seat=0).play("aurel-the-last-dawn", seat=1)
    assert duel.menu().question == "Whom do you recruit? You have 4 recruits left before the first turn."
    assert duel.labels()["Pass"].text == "Skip this recruit"


def test_a_long_preview_groups_like_fates_and_runs_on_into_the_note():
    weak = wounded("cinder-imp", 15)
    theirs = {"1A": weak, "1B": "cinder-imp", "1C": weak, "1D": "cinder-imp", "R1": wounded("charnel-field", 20)}
    label = shipped(theirs=theirs, hand=["ashfall"]).labels()["ashfall"]
    assert (label.heading, label.card, label.strong) == ("Cast **Ashfall**", "ashfall", True)
    assert label.text == "Cast: captures their 1A, 1C"
    assert label.note == "Further result: their R1 is shattered; their 1B and 1D take 15 damage."


def test_a_capture_comes_first_on_its_button():
    label = shipped(theirs={"2A": wounded("cinder-imp", 15)}, hand=["black-frost"]).labels("black-frost")["their:2A"]
    assert (label.text, label.strong) == ("Their 2A: captures", True)
    assert label.note == "Further result: the slot of the target is Frozen."


def test_targets_that_fare_alike_share_a_note():
    theirs = {"1A": wounded("cinder-imp", 5), "1B": "cinder-imp", "2B": "thornback-brute"}
    labels = shipped({"2A": "crypt-hound"}, theirs).labels("attack:2A")
    assert {option: label.note for option, label in labels.items()} == {
        "their:2B": "",
        "their:1A": "Further result for their 1A or 1B: your 2A gets +10 ATK (Berserk).",
        "their:1B": "Further result for their 1A or 1B: your 2A gets +10 ATK (Berserk).",
    }


def test_a_recruit_warns_that_its_superior_steps_back():
    duel = shipped({"2A": "dusk-reaver"}, hand=["cinder-imp"])
    assert duel.labels()["cinder-imp"].heading == "Recruit **Cinder Imp** 25/0/30"
    assert duel.prompt == ["-# A recruit on 1A/1B takes over the fighting from your 2A."]
    label = duel.labels("cinder-imp")["1A"]
    assert (label.text, label.detail) == ("On 1A", "your 2A leaves the Front Line")


def test_an_armament_says_the_stats_that_it_leads_to():
    label = shipped(hand=["dread-plate"]).labels("dread-plate")["L"]
    assert (label.text, label.detail) == ("On L", "Aurel, the Last Dawn becomes 50/5/80")


def test_an_ambush_warns_where_it_could_not_spring():
    labels = shipped(IMP, hand=["iron-jaws"]).menu("iron-jaws").labels
    assert [(label.text, label.note) for label in labels] == [
        ("Under L", "Under L it cannot spring until that Soul is in the Front Line."),
        ("Under 2A", ""),
    ]


def test_the_turn_prompt_says_when_the_spiral_holds_a_front_line_soul_back():
    assert shipped(IMP, my_turn=2).prompt == [
        "-# This early, only Souls on slots numbered 0 or 1 can attack or use cards."
    ]
    assert shipped(IMP, my_turn=3).prompt == []


def test_the_question_says_when_nothing_is_left_to_do():
    duel = shipped(IMP)
    assert duel.menu().question == "Which attack do you make?"
    assert duel.attack("2A", "L").menu().question == "Nothing more to do. End turn?"
    assert shipped(IMP, hand=["iron-jaws"]).attack("2A", "L").menu().question == "Do you set an Ambush?"


def test_an_option_says_when_it_leaves_something_behind_in_a_phase():
    duel = shipped(IMP | {"2B": "cinder-imp"}, hand=["iron-jaws", "sunlance"])
    assert duel.labels()["attack:2A"].heading == "Your **2A Cinder Imp** attacks their side (ends Preparation)"
    assert duel.labels()["iron-jaws"].heading == "Set **Iron Jaws** (ends Preparation and Combat)"
    duel.attack("2A", "L")
    assert duel.labels()["attack:2B"].heading == "Your **2B Cinder Imp** attacks their side"
    assert duel.labels()["iron-jaws"].heading == "Set **Iron Jaws** (ends Combat)"
    assert duel.attack("2B", "L").labels()["iron-jaws"].heading == "Set **Iron Jaws**"


def test_later_phases_wait_in_folders_only_while_that_shortens_the_panel():
    def folders(duel):
        return duel.labels()["attack:2A"].folder, duel.labels()["iron-jaws"].folder

    assert folders(shipped(IMP, hand=["iron-jaws", "sunlance", "hex-bolt", "ashfall"])) == ("Attack", "Set an Ambush")
    duel = shipped(IMP, hand=["iron-jaws", "sunlance"])
    assert folders(duel) == ("", "Set an Ambush")
    assert duel.menu().folders == {"Attack": "Which attack do you make?", "Set an Ambush": "Which Ambush do you set?"}
    assert duel.attack("2A", "L").labels()["iron-jaws"].folder == ""


def test_ending_a_turn_asks_while_an_attack_is_unused():
    duel = shipped()
    assert duel.labels()["End"].confirm == "You can still attack with L. End your turn anyway?"
    assert duel.attack("L", "L").labels()["End"].confirm == ""


def test_leaving_preparation_asks_while_the_recruit_is_unused():
    duel = shipped(IMP | {"2B": "cinder-imp"}, hand=["gate-squire", "iron-jaws"])
    unused = "You can still recruit, and attack with 2A and 2B."
    assert duel.labels()["End"].confirm == f"{unused} End your turn anyway?"
    assert duel.labels()["iron-jaws"].confirm == f"{unused} Set the Ambush anyway?"
    assert duel.labels("attack:2A")["their:L"].confirm == (
        "You can still recruit, but not after an attack. Attack anyway?"
    )
    duel.play("gate-squire", "1C")
    assert duel.labels("attack:2A")["their:L"].confirm == ""
    assert duel.labels()["iron-jaws"].confirm == "You can still attack with 2A. Set the Ambush anyway?"


@pytest.mark.parametrize(
    ("theirs", "hand"),
    [({"L": wounded("aurel-the-last-dawn", 50)}, ["gate-squire"]), ({}, ["sunlance"]), ({}, ["marshal-oriane"])],
    ids=["it wins", "the card can wait", "the Soul has no slot"],
)
def test_an_attack_that_loses_nothing_does_not_ask(theirs, hand):
    duel = shipped(IMP | {"2B": captured("cinder-imp")}, theirs, hand=hand)
    assert duel.labels("attack:2A")["their:L"].confirm == ""


def test_a_turn_with_nothing_done_asks_only_if_something_could_be_done():
    def without_attacks(*hand):
        duel = shipped({"1A": "cinder-imp", "2A": "cinder-imp"}, hand=hand, my_turn=2)
        side = duel.state.table.sides[0]
        side.attacked = side.souls
        return duel

    assert without_attacks().labels()["End"].confirm == ""
    assert without_attacks("iron-jaws").labels()["End"].confirm == (
        "You have done nothing yet, and can still set an Ambush. End your turn anyway?"
    )
    duel = without_attacks("sunlance", "sunlance", "iron-jaws")
    unused = "You have done nothing yet, and can still use a card."
    assert duel.labels()["End"].confirm == f"{unused} End your turn anyway?"
    assert duel.labels()["iron-jaws"].confirm == f"{unused} Set the Ambush anyway?"
    duel.play("sunlance", "their:L")
    assert [label.confirm for label in duel.menu().labels] == ["", "", ""]


def test_the_redraw_has_buttons_for_all_cards_and_for_all_but_the_souls():
    duel = new_duel(["aurel-the-last-dawn", *["sunlance"] * 6, *["gate-squire"] * 6])
    duel.play("aurel-the-last-dawn", seat=0).play("aurel-the-last-dawn", seat=1)
    while duel.question == "set-up":
        duel.play("Pass")
    hand, menu = duel.mine.hand, duel.menu()
    swapped = {label.text: [hand[int(place)] for place in pick.split("+")] for pick, label in menu.shortcuts.items()}
    assert swapped == {"Keep only Souls": ["sunlance"] * hand.count("sunlance"), "Swap all": hand}
    assert [label.card for label in menu.labels] == hand
