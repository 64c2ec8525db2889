"""Card files, deck lists, the narrator and the manual."""

import re
from pathlib import Path

import pytest

from bot.engine.cards import PackError
from bot.engine.decklist import read_decklist
from tests.games.faith.positions import ARMOR, EDITION, NAMES, game_with, position, side

CATALOGUE = EDITION.game.catalogue
NARRATOR = EDITION.narrator


def test_each_card_has_its_own_icon():
    assert len({card.icon for card in CATALOGUE.values()}) == len(CATALOGUE)


def test_deck_lists_accept_portuguese_names():
    reading = read_decklist("2 Moisés\n1 Davi, Rei\n1 Os 10 Mandamentos\n2 sarca ardente", CATALOGUE)
    assert reading.deck == {"moses": 2, "david-king": 1, "the-ten-commandments": 1, "burning-bush": 2}
    assert [card.name for card in CATALOGUE.values() if not card.aliases] == ["Daniel"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('type = "hero"', "field 'stats': is missing"),
        ('type = "hero"\nstats = [1, 1]\nlegendary = true\nbasic = "dave"', "field 'basic': there is no card"),
        ('type = "sin"\neffects = [{ do = "draw" }]', "field 'when': is missing"),
        ('type = "miracle"\neffects = [{ do = "destroy", to = "target" }]', "'destroy' needs cards on the field"),
        ('type = "miracle"\neffects = [{ do = "counter" }]', "'counter' needs the targets"),
        ('type = "artifact"\nstats = [1, 1]', "field 'stats': a card of type 'artifact' cannot have it"),
    ],
)
def test_a_mistake_in_a_card_names_file_card_and_field(fields, fault):
    with pytest.raises(PackError, match=f"faith/more.toml: card 'odd': .*{re.escape(fault)}"):
        game_with(f'[odd]\nname = "Odd"\nnumber = 900\ncost = 1\nicon = "help"\n{fields}')


def test_block_options_say_how_the_fight_ends():
    match = position(side(["jacob", "eve"]), side(["samson", "noah", "esther"])).attack("A1", "A2")
    assert [label.text for label in match.labels()] == [
        "B1 Samson 5/5: kills A1 and survives",
        "B2 Noah 2/1: kills A1 and dies",
        "B3 Esther 0/2: stops A1 and dies",
        "Let A1 through: take 2",
        "No more blocks: take 3 in all",
    ]


def test_a_card_is_offered_at_its_discounted_cost():
    match = position(side(["the-ten-commandments"], hand=["david"]))
    assert match.labels()[0].text == "David 3/2 · 2 Wisdom"


def test_ending_a_turn_without_attacking_asks_once():
    match = position(side(["eve"]))
    assert match.labels()[-1].confirm
    assert not match.attack("A1").labels()[-1].confirm


def test_a_prompt_says_what_is_being_answered():
    match = position(side(hand=["fire-from-heaven"]), side(["eve"], hand=["eve"])).move("play:fire-from-heaven", "B1")
    assert "Ana's Fire from Heaven → B1 Eve" in NARRATOR.prompt(match.duel.view(1), NAMES)


def test_the_main_phase_prompt_lists_the_extra_deck():
    view = position(side(extra=["david-king"])).duel.view(0)
    assert "David, King (needs David on the field)" in NARRATOR.prompt(view, NAMES)


def test_twelve_heroes_a_side_are_all_named_within_the_limits():
    crowd = side(["+".join(["joshua-conqueror", *ARMOR[:5]]), *["abraham"] * 7], ["solomon"] * 4)
    match = position(crowd, crowd)
    alt, described = NARRATOR.alt_text(match.view, NAMES), NARRATOR.describe(match.view, NAMES)
    assert len(alt) <= 1_024
    assert len(described) <= 3_500
    assert all(f"{tag} " in alt and f"{tag} " in described for tag in match.field)


def test_the_manual_describes_each_starter():
    page = (Path(__file__).parents[3] / "docs" / "faith-battle.md").read_text("utf-8")
    assert len(EDITION.starters) == 3
    assert [it.name for it in EDITION.starters.values() if f"| {it.name} | {it.about} |" not in page] == []


def log_of(match):
    return [NARRATOR.tell(event.seen_by(None), NAMES) for event in match.events]


def prompt_of(match):
    return NARRATOR.prompt(match.duel.view(match.asked), NAMES)


def test_choosing_a_player_says_what_happens_to_them():
    duel, picks = position(side(hand=["burning-bush"])).duel, ("play:burning-bush",)
    assert NARRATOR.menu(duel.view(0), picks, duel.choices(0, picks)).question == "Burning Bush: who gains the Faith?"


def test_a_legendary_asks_for_its_basic_version_before_wisdom():
    assert "(needs David on the field)" in prompt_of(position(side(extra=["david-king"], wisdom=1)))
    assert "(needs 3 Wisdom)" in prompt_of(position(side(["david"], extra=["david-king"], wisdom=1)))


@pytest.mark.parametrize(
    ("mine", "advice"),
    [(side(), "New Heroes wait"), (side(preparation=["eve"]), "Advance a Hero"), (side(["eve"]), "You may attack")],
)
def test_the_main_phase_prompt_gives_the_next_step_towards_an_attack(mine, advice):
    assert advice in prompt_of(position(mine))


def test_combat_prompts_name_each_fight():
    match = position(side(["adam", "noah+sword-of-the-spirit"]), side(["mary"], hand=["eve"])).attack("A1", "A2")
    assert "A1 Adam 1/1 · A2 Noah 3/1 (cannot be blocked)" in prompt_of(match)
    assert "A1 Adam 1/1 (blocked by B1 Mary 1/2)" in prompt_of(match.move("B1"))


def test_answering_a_hero_shows_what_it_does():
    match = position(side(hand=["elijah"]), side(hand=["eve"])).move("play:elijah")
    assert CATALOGUE["elijah"].text in prompt_of(match)


def test_the_log_says_why_a_blocked_hero_dealt_nothing():
    match = position(side(["adam"], hand=["fire-from-heaven"]), side(["mary"])).attack("A1").move("B1")
    assert log_of(match.play("fire-from-heaven", "B1"))[-1] == "A1 Adam is blocked, and no damage is dealt."


def test_the_log_names_the_survivor_and_the_sea():
    match = position(side(hand=["fire-from-heaven", "resurrection"]), side(["adam+noahs-ark"], sea=["noah"]))
    lines = log_of(match.play("fire-from-heaven", "B1").play("resurrection", "sea1:noah", "battle"))
    assert "B1 Adam is Indestructible and stays." in lines
    assert "Ana plays **Resurrection** on Noah in Ben's Sea." in lines
