"""What a player is told when they may answer, and the offer to answer an action of their own."""

from tests.games.evn.positions import ME, shipped, wounded

REAVER, IMP = {"2A": "dusk-reaver"}, {"2A": "cinder-imp"}


def test_an_answer_says_what_is_coming_and_what_each_choice_would_do():
    duel = shipped(REAVER, IMP, their_ambushes={"2A": "iron-jaws"}).attack("2A", "2A")
    assert duel.prompt == [
        "**2A Dusk Reaver** attacks your **2A Cinder Imp**.",
        "-# Berserk: +5 ATK and +5 HP whenever it captures.",
        "If you pass: your 2A is captured; Berserk +5 ATK, +5 HP.",
    ]
    assert duel.menu().question == "Do you answer the attack?"
    spring, passing = duel.menu().labels
    assert (spring.heading, spring.card, spring.button) == ("Spring **Iron Jaws** (2A)", "iron-jaws", False)
    assert (spring.text, spring.strong) == ("Spring: 15 damage to 2A", False)
    assert spring.note == "Then your 2A is captured; Berserk +5 ATK, +5 HP."
    assert (passing.text, passing.button) == ("Pass", True)


def test_an_answer_that_captures_stands_out():
    duel = shipped({"2A": wounded("cinder-imp", 10)}, REAVER, their_ambushes={"2A": "iron-jaws"}).attack("2A", "2A")
    assert duel.prompt == [
        "**2A Cinder Imp** attacks your **2A Dusk Reaver**.",
        "If you pass: 15 damage to your 2A (40 HP left).",
    ]
    spring = duel.labels()["spring:2A"]
    assert (spring.text, spring.strong, spring.note) == ("Spring: captures 2A", True, "Then the attack fails.")


def test_a_lone_pass_quotes_the_card_and_says_why_it_is_asked():
    duel = shipped(theirs=IMP, hand=["sunlance"], their_ambushes={"2A": "iron-jaws"}).play("sunlance", "their:2A")
    assert duel.prompt == [
        "Their L casts **Sunlance** on your **2A Cinder Imp**.",
        "-# Target an opposing Front Line Soul. Deal 15 damage to it.",
        "If you pass: 15 damage to your 2A (10 HP left).",
        "-# Asked so your Ambush stays secret.",
    ]
    assert (duel.menu().question, list(duel.labels())) == ("You have no answer. Pass?", ["Pass"])


def test_an_answer_to_an_answer_names_what_waits_below_it():
    duel = shipped(IMP, REAVER, ambushes={"2A": "vow-of-silence"}, their_ambushes={"2A": "iron-jaws"})
    duel.attack("2A", "2A").spring("2A")
    assert duel.prompt == [
        "Their 2A springs **Iron Jaws**.",
        "-# When your opponent attacks: Deal 15 damage to the attacker.",
        "-# After it: the attack of your 2A on 2A.",
        "If you pass: 15 damage to 2A (40 HP left); 15 damage to your 2A (10 HP left).",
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
    assert (duel.asked, duel.menu().question) == (ME, "Do you add to your attack?")
    assert duel.prompt == [
        "Your **2A Cinder Imp** attacks their **2A Pit Ravager**.",
        "If you pass: 20 damage to 2A (15 HP left).",
    ]
    spring = duel.labels()["spring:2A"]
    assert (spring.text, spring.strong, spring.note) == ("Spring: captures 2A", True, "Also: +15 ATK for your 2A.")
