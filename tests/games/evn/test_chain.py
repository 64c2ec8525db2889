"""Answers, the chain, and what stays hidden."""

import pytest

from bot.engine.chance import seed_from
from bot.engine.state import Window
from tests.games.evn.positions import (
    FILLER,
    FOE,
    LEADER,
    ME,
    MY_CAPTURED,
    THEM,
    ability,
    ambush,
    armament,
    bolt,
    captured,
    damage,
    do,
    event,
    leader,
    new_duel,
    position,
    realm,
    soul,
)

BLOCK = ambush("attacked", do("negate"))
ANY_TIME = ambush("any-time", do("draw"))
DRAW = ability(do("draw"))


@pytest.mark.parametrize(
    ("card", "slot"), [(FILLER, "2A"), (armament(atk=5), "L"), (realm(), "R1"), (BLOCK, "L")], ids=str
)
def test_e16_recruiting_equipping_invoking_and_setting_cannot_be_answered(card, slot):
    assert position(hand=[card], their_ambushes={"L": ANY_TIME}).play(card, slot).question == "turn"


@pytest.mark.parametrize("kind", ["attack", "event", "ambush", "activated", "triggered", "reinforcement"])
def test_e16_attacks_and_every_kind_of_effect_can_be_answered(kind):
    spell, recruit = event(do("draw")), soul(reinforcement=DRAW)
    field = {"2A": soul(activated=DRAW, triggers=[ability(do("draw"), when="turn-ends")])}
    duel = position(field, hand=[spell, recruit], ambushes={"2A": ANY_TIME}, their_ambushes={"L": ANY_TIME})
    moves = {
        "attack": [("attack:2A", "their:L")],
        "event": [(spell,)],
        "ambush": [("spring:2A",)],
        "activated": [("use:2A",)],
        "triggered": [("End",)],
        "reinforcement": [(recruit, "2B"), ("Use",)],
    }
    for move in moves[kind]:
        duel.play(*move)
    assert (duel.asked, duel.question, duel.view.chain[0].kind) == (THEM, "answer", kind)


def test_e16_defiance_berserk_and_moral_open_no_window():
    mine = {"L": leader(moral={"atk": 5}), "2A": soul(atk=50, berserk={"atk": 5})}
    duel = position(mine, {"2A": soul(defiance=10), "2B": soul()}, their_ambushes={"2B": ANY_TIME})
    duel.attack("2A", "2A").play("Pass")
    assert (duel.question, duel.mine["2A"].stats) == ("turn", (60, 0, 40))


def test_e17_the_other_player_is_asked_first_and_two_passes_resolve_everything_newest_first():
    mine, theirs = {"2A": ANY_TIME, "2B": ANY_TIME}, {"2A": ANY_TIME, "2B": ANY_TIME}
    field = {"2A": soul(), "2B": soul()}
    duel = position(field, field, ambushes=mine, their_ambushes=theirs).attack("2A", "2A")
    asked = []
    for pick in ("Pass", "spring:2A", "spring:2A", "Pass", "Pass"):
        asked.append((duel.asked, duel.state.window(duel.asked)))
        duel.play(pick)
    assert asked == [
        (THEM, Window.ATTACK),
        (ME, Window.CHANCE),
        (THEM, Window.ATTACK),
        (ME, Window.ACTION),
        (THEM, Window.ATTACK),
    ]
    assert [(event.kind, event.seat) for event in duel.events[-3:]] == [("draw", THEM), ("draw", ME), ("damage", THEM)]
    assert (duel.question, duel.state.window(ME)) == ("turn", None)


def test_e17_triggers_form_the_next_chain_turn_player_first_in_board_order():
    mourner = soul(triggers=[ability(do("draw"), when="your-soul-captured")])
    gloater = soul(atk=50, triggers=[ability(do("draw"), when="opposing-soul-captured")])
    duel = position({"2B": gloater, "1A": gloater}, {"2A": mourner, "2B": soul()}, their_ambushes={"2A": BLOCK})
    duel.attack("1A", "2B").play("Pass")
    assert [(link.seat, link.source) for link in duel.view.chain] == [(ME, "2B"), (ME, "1A"), (THEM, "2A")]


def test_a_negated_effect_does_nothing_and_its_card_is_spent():
    card = bolt(10)
    duel = position(hand=[card], their_ambushes={"L": ambush("opponent-casts", do("negate"))})
    duel.play(card, "their:L").spring("L")
    assert (duel.theirs.hp("L"), duel.mine.elysium) == (70, [card])


def test_e18_a_player_is_asked_even_if_their_ambush_does_not_fit():
    duel = position(their_ambushes={"L": ambush("opponent-casts", do("negate"))}).attack("L", "L")
    assert (duel.asked, duel.options()) == (THEM, ["Pass"])


@pytest.mark.parametrize(
    "setting",
    [
        {"theirs": {"2A": soul()}, "their_ambushes": {"L": ANY_TIME}},
        {"theirs": {"2A": soul()}, "their_hand": [ANY_TIME]},
        {"theirs": {"2A": soul(activated=ability(do("draw"), fast=True, pay_hp=50))}},
        {"theirs": {"2A": soul(activated=ability(do("draw"), fast=True))}, "my_turn": 3},
    ],
    ids=["ambush behind the front", "ambush in hand", "fast but too dear", "fast but not proactive"],
)
def test_e18_anyone_else_is_passed_for_at_once(setting):
    assert position({"2A": soul()}, **setting).attack("2A", "2A").question == "turn"


def test_e18_no_recruit_or_turn_is_skipped_for_what_a_hand_holds():
    duel = new_duel([LEADER] + [BLOCK] * 39).play(LEADER).play(LEADER)
    for _ in range(7):
        assert duel.options() == ["Pass"]
        duel.play("Pass")
    assert duel.play("").play("").options() == ["End"]


def test_e18_a_discard_or_search_is_asked_whatever_is_hidden():
    discard, search = event(do("discard", who="opponent")), event(do("search", type="realm"))
    duel = position(hand=[discard, search], their_hand=[FILLER, FILLER])
    assert duel.play(discard).options() == [FILLER]
    assert duel.play(FILLER).play(search).options() == ["Pass"]


def test_e19_a_target_is_checked_again_and_the_rest_still_happens():
    card = event(damage(10), do("draw"), target=FOE)
    shield = ambush("any-time", do("revive"), target=MY_CAPTURED)
    duel = position(theirs={"2A": soul(), "1A": captured()}, hand=[card], their_ambushes={"2A": shield})
    duel.play(card, "their:2A").spring("2A", "my:1A")
    assert (duel.theirs.hp("2A"), duel.mine.hand) == (50, [FILLER])


def test_e19_an_effect_that_does_not_target_names_its_lines():
    card = event(damage(10, {"line": "second"}))
    theirs = position(theirs={"2A": soul(), "1A": soul()}, hand=[card]).play(card).theirs
    assert [theirs.hp(slot) for slot in ("L", "2A", "1A")] == [70, 40, 50]


@pytest.mark.parametrize(
    "effect",
    [
        do("negate"),
        damage(50, "attacker"),
        do("remove", to="defender", into="hand"),
        do("freeze", to="attacker"),
        do("give", to="attacker", bonus={"cannot_attack": True}),
    ],
    ids=["negated", "attacker gone", "target gone", "frozen", "forbidden"],
)
def test_e19_a_stopped_battle_deals_no_damage_and_uses_the_attack(effect):
    duel = position({"2A": soul()}, {"2A": soul(defiance=10)}, their_ambushes={"2A": ambush("attacked", effect)})
    duel.attack("2A", "2A").spring("2A")
    assert [event.kind for event in duel.events][-1] == "no-battle"
    assert THEM not in [seat for seat, *_ in duel.happened("damage")]
    assert "2A" not in duel.attackers


def test_hands_and_ambushes_are_hidden_but_their_number_and_the_last_action_are_public():
    secret = soul()
    duel = position(hand=[BLOCK, secret]).play(BLOCK, "L")
    for viewer in (THEM, None):
        known = repr([duel.state.view(viewer), [event.seen_by(viewer) for event in duel.events]])
        assert f"'{BLOCK}'" not in known
        assert f"'{secret}'" not in known
    assert (duel.view.sides[ME].hand, duel.view.last.kind, duel.mine.slots["L"].ambush) == (1, "set", True)
    assert duel.state.view(ME).secrets.ambushes[0].card == BLOCK


def test_a_decks_order_is_hidden_from_its_owner_even_in_a_search():
    card, deck = event(do("search")), [soul(), soul(), soul()]
    one, other = (position(hand=[card], deck=order).play(card) for order in (deck, deck[::-1]))
    assert (one.state.view(ME), one.options()) == (other.state.view(ME), other.options())


def test_a_card_found_in_a_deck_is_shown_and_survives_a_redeal():
    card, found = event(do("search", type="realm")), realm()
    duel = position(hand=[card, FILLER], deck=[FILLER, found]).play(card).play(found)
    assert duel.happened("search") == [(ME, found)]
    for seed in range(10):
        assert found in [held.card for held in duel.state.redeal(THEM, seed_from(seed)).view(ME).secrets.hand]


def test_setting_an_ambush_does_not_tell_whether_it_was_the_one_shown():
    search, shown = event(do("search", type="ambush")), ambush("attacked", do("draw"))
    one, other = (
        position(hand=[search, BLOCK], deck=[shown]).play(search).play(shown).play(card, "L") for card in (shown, BLOCK)
    )
    assert one.state.view(THEM) == other.state.view(THEM)
    for seed in range(10):
        twins = [duel.state.redeal(THEM, seed_from(seed)) for duel in (one, other)]
        assert twins[0].dump() == twins[1].dump()
        assert twins[0].census(ME)[shown]
