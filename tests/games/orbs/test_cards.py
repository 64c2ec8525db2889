"""Every card does what it says. A card's test is named after its id."""

import pytest

from bot.engine.cards import PackError
from bot.games.traits import Trait
from tests.games.orbs.positions import GAME, STARTER, edited, position, squares

SIDEWAYS = "c5 c3 b4 d4"
CORNERS = "b5 d5 b3 d3"
AHEAD = "b5 c5 d5"
PRINTED = {
    "ferret": (0, 2, 1, SIDEWAYS),
    "page-knight": (1, 2, 4, "b5 c5 d5 b4 d4"),
    "bishop-daneth": (2, 4, 4, "b5 a6 d5 e6 f7 b3 a2 d3 e2 f1"),
    "lantern-wisp": (0, 1, 1, CORNERS),
    "pike-sentry": (1, 4, 5, "c5 c6"),
    "moon-hare": (1, 4, 3, "b6 d6 a5 e5 a3 e3 b2 d2"),
    "dusk-fox": (1, 4, 4, CORNERS),
    "pearl-crab": (1, 3, 4, "c5 c6 b4 a4 d4 e4"),
    "archivist": (1, 1, 3, SIDEWAYS),
    "stonemason": (0, 1, 2, SIDEWAYS),
    "banner-squire": (1, 2, 5, AHEAD),
    "hedge-witch": (1, 3, 4, "b5 a6 d5 e6 b3 a2 d3 e2"),
    "rampart-archer": (2, 4, 4, "c5 c6 c7"),
    "iron-beetle": (2, 4, 6, AHEAD),
    "rook-maribel": (3, 4, 5, "c5 c6 c7 c3 c2 c1 b4 a4 d4 e4 f4"),
    "ember-drake": (4, 4, 6, "b5 c5 d5 a6 c6 e6"),
}


def test_every_card_has_a_test():
    tests = [name for name in globals() if name.startswith("test_")]
    prefixes = {card: f"test_{card.replace('-', '_')}_" for card in GAME.catalogue}
    assert [card for card, prefix in prefixes.items() if not any(name.startswith(prefix) for name in tests)] == []


def test_the_boosters_are_twelve_or_more_with_two_spells_and_all_icons_differ():
    boosters = [card for card in GAME.catalogue.values() if card.id not in STARTER]
    assert len(boosters) >= 12
    assert sum(card.type == "spell" for card in boosters) >= 2
    assert len({card.icon for card in GAME.catalogue.values()}) == len(GAME.catalogue)


@pytest.mark.parametrize("card", PRINTED)
def test_cost_stats_and_pattern_from_c4(card):
    cost, attack, health, pattern = PRINTED[card]
    duel = position({"c4": card})
    assert (GAME.catalogue[card].cost, *duel.stats("c4")) == (cost, attack, health)
    assert set(duel.at("c4").covers) == squares(pattern)


def test_soul_cannot_attack_even_when_rallied():
    assert not position({"c3": "soul", "b3": "banner-squire"}, {"c4": "ferret"}).targets("c3")


def test_ferret_can_be_played_as_it_is_drawn():
    duel = position(deck=["ferret"], phase="draw")
    duel.do("card")
    duel.play("ferret", "c1")
    assert duel.stats("c1") == (2, 1)


def test_ferret_attacks_two_different_cards():
    duel = position({"c3": "ferret"}, dict.fromkeys(["c4", "b3", "d3"], "page-knight"))
    duel.attack("c3", "c4")
    assert duel.targets("c3") == squares("b3 d3")
    duel.attack("c3", "b3")
    assert not duel.targets("c3")


def test_page_knight_cannot_hit_behind_itself():
    assert position({"c3": "page-knight"}, dict.fromkeys(["c2", "b2", "b4"], "ferret")).targets("c3") == {"b4"}


def test_golem_costs_two_and_shields_with_its_left_square():
    duel = position({"b1": "soul"}, {"e4": "bishop-daneth"}, hand=["golem"], orbs=2)
    duel.play("golem", "d1")
    duel.next_round()
    duel.move("d1", "d2")
    duel.next_turn()
    assert (duel.mine.orbs, duel.stats("c2"), duel.targets("e4")) == (0, (0, 10), {"d2"})


def test_bishop_daneth_deals_four_from_up_to_three_squares_away():
    assert not position({"b2": "bishop-daneth"}, {"f6": "ferret"}).targets("b2")
    duel = position({"b2": "bishop-daneth"}, {"e5": "golem"})
    duel.attack("b2", "e5")
    assert duel.stats("e5") == (0, 6)


def test_skyscraper_adds_two_attack_and_one_health_for_free():
    duel = position({"c1": ("page-knight", 1)}, hand=["skyscraper"])
    duel.play("skyscraper", "c1")
    assert duel.stats("c1") == (4, 4)


@pytest.mark.parametrize(("before", "after"), [(0, 1), (4, 4)])
def test_lantern_wisp_brings_an_orb_but_not_a_fifth(before, after):
    duel = position(hand=["lantern-wisp"], orbs=before)
    duel.play("lantern-wisp", "c1")
    assert duel.mine.orbs == after


def test_pike_sentry_hits_across_a_gap():
    duel = position({"c3": "pike-sentry"}, {"c5": "page-knight", "d3": "ferret"})
    assert duel.targets("c3") == {"c5"}


def test_moon_hare_leaps_over_any_card():
    duel = position({"c3": "moon-hare", "c4": "ferret"}, {"d4": "ferret", "c5": "ferret", "d5": "soul"})
    assert duel.targets("c3") == {"d5"}


def test_dusk_fox_moves_and_attacks_as_it_enters():
    duel = position(theirs={"d4": "ferret"}, hand=["dusk-fox"], orbs=1)
    duel.play("dusk-fox", "c1")
    duel.move("c1", "c3")
    duel.attack("c3", "d4")
    assert duel.theirs.discard == ("ferret",)


def test_pearl_crab_leaves_its_owner_two_orbs():
    duel = position({"c3": "pike-sentry"}, {"c4": "pearl-crab"})
    duel.attack("c3", "c4")
    assert (duel.mine.orbs, duel.theirs.orbs) == (0, 2)


@pytest.mark.parametrize(("pile", "hand"), [("deck", ("golem",)), ("discard", ("golem",)), (None, ())])
def test_archivist_draws_a_card_if_there_is_one(pile, hand):
    duel = position(hand=["archivist"], orbs=1, **({pile: ["golem"]} if pile else {}))
    duel.play("archivist", "c1")
    assert duel.mine.hand == hand


@pytest.mark.parametrize("masons", [["c3"], ["c3", "d3"]])
def test_stonemason_makes_the_golem_free_and_nothing_else(masons):
    duel = position(dict.fromkeys(masons, "stonemason"), hand=["golem", "page-knight"])
    assert not duel.places("page-knight")
    duel.play("golem", "c1")
    assert duel.mine.orbs == 0
    assert not position(theirs={"c5": "stonemason"}, hand=["golem"]).places("golem")


def test_banner_squire_lets_a_golem_next_to_it_attack():
    duel = position({"b2": "banner-squire", "c3": "golem", "a3": "ferret"}, {"c4": "page-knight", "a2": "ferret"})
    assert [duel.at(square).attack for square in ("c3", "b2", "a3", "a2")] == [2, 2, 2, 2]
    duel.attack("c3", "c4")
    duel.move("b2", "b1")
    assert (duel.stats("c4"), duel.stats("c3")) == ((2, 2), (0, 10))


def test_hedge_witch_heals_neighbours_but_not_herself_or_the_soul():
    hurt = {"b2": ("hedge-witch", 1), "c3": ("golem", 5), "c2": ("page-knight", 1), "b1": ("soul", 1)}
    duel = position({**hurt, "e2": ("page-knight", 1)})
    duel.next_turn()
    assert duel.at("c3").health == 5
    duel.next_turn()
    assert [duel.at(square).health for square in (*hurt, "e2")] == [3, 7, 4, 1, 3]


def test_rampart_archer_shoots_over_a_golem_but_not_over_enemies():
    assert position({"c2": "rampart-archer", "c3": "golem"}, {"c4": "ferret", "c5": "soul"}).targets("c2") == {"c4"}


def test_iron_beetle_takes_one_less_but_at_least_one():
    duel = position({"c3": "pike-sentry", "b4": "stonemason"}, {"c4": "iron-beetle"})
    duel.attack("c3", "c4")
    duel.attack("b4", "c4")
    assert duel.at("c4").health == 6 - 3 - 1


def test_rook_maribel_hits_along_ranks_and_files():
    duel = position({"b3": "rook-maribel"}, dict.fromkeys(["b6", "e3", "c4"], "ferret"))
    assert duel.targets("b3") == squares("b6 e3")


def test_ember_drake_burns_through_one_card_to_the_next():
    duel = position({"c3": "ember-drake"}, {"c4": "page-knight", "c5": "bishop-daneth"})
    duel.attack("c3", "c4")
    duel.attack("c3", "c5")
    assert duel.theirs.discard == ("page-knight", "bishop-daneth")


def test_lodestone_draws_a_hit_on_the_soul_to_the_golem_in_full():
    duel = position({"f5": "bishop-daneth"}, {"d7": "soul", "b7": "golem+lodestone"})
    duel.attack("f5", "d7")
    assert (duel.at("d7").health, duel.at("b7").health) == (2, 12 - 4)


def test_lodestone_does_not_guard_across_a_corner():
    duel = position({"f6": "ferret"}, {"e6": "page-knight+lodestone"})
    duel.attack("f6", "f7")
    assert (duel.at("f7").health, duel.at("e6").health) == (1, 6)


def test_lodestone_on_two_cards_spares_the_weaker_and_guards_no_guard():
    theirs = {"c4": "ferret", "b4": "page-knight+lodestone", "b5": "golem+lodestone"}
    duel = position({"c3": "page-knight", "b3": "page-knight"}, theirs)
    duel.attack("c3", "c4")
    duel.attack("b3", "b4")
    assert [duel.at(square).health for square in theirs] == [1, 6 - 2, 12 - 2]


def test_granite_fists_give_a_golem_four_attack_and_four_health_and_others_one_attack():
    duel = position({"c1": "golem", "d3": "ferret+granite-fists"}, hand=["granite-fists"], orbs=1)
    duel.play("granite-fists", "c1")
    assert (duel.stats("c1"), duel.stats("d3"), duel.mine.orbs) == ((4, 14), (3, 1), 0)


def test_granite_fists_lengthen_the_lines_from_both_squares_of_a_golem():
    assert set(position({"c3": "golem+granite-fists"}).at("c3").covers) == squares("b4 b5 c4 c5")


def test_spyglass_is_free():
    duel = position({"c1": "ferret"}, hand=["spyglass"])
    assert duel.places("spyglass") == {"c1"}


def test_spyglass_lengthens_lines_but_not_leaps():
    duel = position({"c4": "pike-sentry+spyglass", "f1": "moon-hare+spyglass"})
    assert (set(duel.at("c4").covers), set(duel.at("f1").covers)) == (squares("c5 c6 c7"), squares("e3 d2"))


def test_slate_mail_adds_health_and_armor_that_adds_up():
    duel = position({"b3": "bishop-daneth"}, {"c4": "iron-beetle+slate-mail"})
    duel.attack("b3", "c4")
    assert (duel.at("c4").health, duel.at("c4").keywords) == (6 + 3 - 2, (Trait("armor", (2,)),))


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("starter.toml", '"pawprint"', '"paw"', "card 'ferret': field 'icon'"),
        ("starter.toml", '"back", "left"', '"up", "left"', r"card 'ferret': field 'pattern\[1\]'"),
        ("starter.toml", '"back", "left"', '"left", "left"', "direction twice"),
        ("starter.toml", ", attack = 2, health = 1", "", "gives nothing"),
        ("boosters.toml", '{ do = "guard" }', '{ do = "swift" }', "card 'lodestone'.*would never work"),
        ("boosters.toml", '{ do = "lob" }', '{ do = "extend", reach = 1 }', "is for spells"),
        ("boosters.toml", "cost = 4", "cost = 5", "card 'ember-drake': field 'cost'"),
        ("rules.toml", '"golem"', '"gollum"', "no card 'gollum'"),
        ("rules.toml", '"soul", ', "", "name 'soul' exactly once"),
        ("rules.toml", "files = 6", "files = 9", "field 'files'"),
    ],
)
def test_a_mistake_in_the_files_is_named(file, old, new, fault):
    with pytest.raises(PackError, match=fault):
        edited(file, old, new)


def test_text_follows_the_data():
    changed = edited("starter.toml", "attack = 2, health = 1", "attack = 3")
    assert changed.game.catalogue["skyscraper"].text == "Its character gets +3 attack."
