"""What a player is told when they may answer, and the offer to answer an action of their own."""

from tests.games.evn.positions import ME, shipped, wounded

REAVER, IMP = {"2A": "dusk-reaver"}, {"2A": "cinder-imp"}


def test_an_answer_says_what_is_coming_and_what_each_choice_would_do():
    duel = shipped(REAVER, IMP, their_ambushes={"2A": "iron-jaws"}).attack("2A", "2A")
    assert duel.prompt == [
        "Their **2A Dusk Reaver** attacks your **2A Cinder Imp**.",
        '-# Their card reads: "Berserk: +5 ATK and +5 HP whenever it captures."',
        "If you pass: your 2A is captured; their 2A gets +5 ATK, +5 HP (Berserk).",
    ]
    assert duel.menu().question == "Do you answer the attack?"
    spring, passing = duel.menu().labels
    assert (spring.heading, spring.card, spring.button) == ("Spring **Iron Jaws** (your 2A)", "iron-jaws", False)
    assert (spring.text, spring.strong) == ("Spring: 30 damage to their 2A", False)
    assert spring.note == "Result afterwards: your 2A is captured; their 2A gets +5 ATK, +5 HP (Berserk)."
    assert (passing.text, passing.button) == ("Pass", True)


def test_an_answer_that_captures_stands_out():
    duel = shipped({"2A": wounded("cinder-imp", 10)}, REAVER, their_ambushes={"2A": "iron-jaws"}).attack("2A", "2A")
    assert duel.prompt == [
        "Their **2A Cinder Imp** attacks your **2A Dusk Reaver**.",
        "If you pass: your 2A takes 20 damage (40 HP left).",
    ]
    spring = duel.labels()["spring:2A"]
    assert (spring.text, spring.strong) == ("Spring: captures their 2A", True)
    assert spring.note == "Result afterwards: the attack fails."


def test_a_lone_pass_quotes_the_card_and_says_why_it_is_asked():
    duel = shipped(theirs=IMP, hand=["sunlance"], their_ambushes={"2A": "iron-jaws"}).play("sunlance", "their:2A")
    assert duel.prompt == [
        "Their L casts **Sunlance** on your **2A Cinder Imp**.",
        '-# Their card reads: "Target an opposing Front Line Soul. Deal 25 damage to it."',
        "If you pass: your 2A takes 25 damage (5 HP left).",
        "-# Asked so your Ambush stays secret.",
    ]
    assert (duel.menu().question, list(duel.labels())) == ("You have no answer. Pass?", ["Pass"])


def test_an_answer_to_an_answer_names_what_waits_below_it():
    duel = shipped({"2A": "hive-drone"}, REAVER, ambushes={"2A": "vow-of-silence"}, their_ambushes={"2A": "iron-jaws"})
    duel.attack("2A", "2A").spring("2A")
    assert duel.prompt == [
        "Their 2A springs **Iron Jaws**.",
        '-# Their card reads: "When your opponent attacks: Deal 30 damage to the attacker."',
        "-# Still to come after that: the attack of your 2A on their 2A.",
        "If you pass: their 2A takes 20 damage (40 HP left); your 2A takes 30 damage (10 HP left).",
    ]
    assert duel.labels()["spring:2A"].text == "Spring: negates Iron Jaws"


def answers(duel):
    return {option: label.answers for option, label in duel.labels().items() if label.answers}


def test_only_the_attack_that_gives_an_ambush_its_cue_offers_it():
    duel = shipped(
        IMP | {"2B": "cinder-imp"}, hand=["sunlance"], ambushes={"2A": "knife-in-the-dark", "2B": "iron-jaws"}
    )
    assert answers(duel) == {"attack:2A": ("knife-in-the-dark",)}


def test_any_time_ambushes_and_fast_effects_answer_all_that_goes_on_the_chain():
    duel = shipped({"2A": "blood-magus"}, hand=["sunlance", "gate-squire"], ambushes={"2A": "creeping-dread"})
    assert answers(duel) == {
        "sunlance": ("creeping-dread", "blood-magus"),
        "attack:2A": ("creeping-dread", "blood-magus"),
        "use:2A": ("creeping-dread",),
        "spring:2A": ("blood-magus",),
    }


def test_a_reinforcement_offers_an_answer_of_ones_own_too():
    duel = shipped(IMP, hand=["lantern-bearer"], ambushes={"2A": "creeping-dread"}).play("lantern-bearer", "2B")
    assert answers(duel) == {"Use": ("creeping-dread",)}


def test_answering_ones_own_attack_says_what_it_adds():
    duel = shipped(IMP, {"2A": wounded("pit-ravager", 5)}, ambushes={"2A": "knife-in-the-dark"}).attack("2A", "2A")
    assert (duel.asked, duel.menu().question) == (ME, "Do you play a card before your attack lands?")
    assert duel.prompt == [
        "Your **2A Cinder Imp** attacks their **2A Pit Ravager**.",
        "If you pass: their 2A takes 20 damage (15 HP left).",
    ]
    spring = duel.labels()["spring:2A"]
    assert (spring.text, spring.strong) == ("Spring: captures their 2A", True)
    assert spring.note == "Further result: your 2A gets +15 ATK; you draw 1."


def test_an_addition_takes_no_credit_for_what_happens_anyway():
    duel = shipped(IMP, {"2A": wounded("cinder-imp", 10)}, ambushes={"2A": "knife-in-the-dark"}).attack("2A", "2A")
    spring = duel.labels()["spring:2A"]
    assert (spring.text, spring.strong) == ("Spring: +15 ATK for your 2A", False)


def test_an_answer_that_does_what_passing_does_adds_nothing():
    jaws = {"2A": "iron-jaws", "2B": "iron-jaws"}
    duel = shipped({"2A": wounded("cinder-imp", 10)}, IMP | {"2B": "cinder-imp"}, their_ambushes=jaws)
    duel.attack("2A", "2A").spring("2A")
    assert duel.prompt[-1] == "If you pass: their 2A is captured; the attack fails."
    assert duel.menu().question == "Do you play another card before Iron Jaws happens?"
    spring = duel.labels()["spring:2B"]
    assert (spring.text, spring.note, spring.strong, spring.unwise) == ("Spring: adds nothing", "", False, True)


def test_a_second_answer_that_draws_again_adds_something():
    veils = {"2A": "veil-of-light", "2B": "veil-of-light"}
    duel = shipped(REAVER, IMP | {"2B": "cinder-imp"}, their_ambushes=veils).attack("2A", "2A").spring("2A")
    assert not duel.labels()["spring:2B"].unwise


def test_the_opponents_card_is_quoted_where_it_makes_one_discard():
    duel = shipped(IMP, hand=["whisper-thief"], their_hand=["sunlance", "hex-bolt"])
    duel.play("whisper-thief", "2B").play("Use")
    assert (duel.question, duel.prompt[0][:22]) == ("discard", '-# Their card reads: "')
