import json
from pathlib import Path

import pytest
from PIL import Image

from bot.ai.simulation import Outcome
from bot.games import registry
from bot.terminal.balancing import Rate, tally

QUICK = ("balance", "--players", "random,random", "--jobs", 1)


@pytest.mark.parametrize(("rate", "margin"), [(Rate(50, 0, 50), 0.0962), (Rate(0, 0, 10), 0.1388)])
def test_a_margin_is_half_of_wilsons_interval(rate, margin):
    assert rate.margin == pytest.approx(margin, abs=1e-4)


def test_a_win_goes_to_the_deck_that_the_winner_held_and_a_draw_counts_half():
    def duel(decks, winner):
        return decks, Outcome(winner, winner == 0, "end", 10, 1)

    standings = tally([duel((0, 1), 0), duel((1, 0), 1), duel((0, 1), None), duel((2, 0), 0)])
    assert (standings.pairings[0, 1], standings.pairings[1, 0]) == (Rate(2, 1, 0), Rate(0, 1, 2))
    assert standings.against_the_rest(0).share == 2.5 / 4
    assert standings.first_player == Rate(2, 1, 1)


@pytest.mark.long
def test_the_figures_follow_the_seed_whatever_the_number_of_processes(duelhall, packs):
    folder = packs({"faith/rules.toml": "faith = 3"})
    command = (*QUICK, "--game", "faith", "--duels", 20, "--json", "--packs", folder)
    status, out, _ = duelhall(*command)
    assert (status, json.loads(out)["duels"]) == (0, 24)
    assert duelhall(*command, "--jobs", 2)[1] == out != duelhall(*command, "--seed", 1)[1]
    assert not list(Path().glob("*.png"))


def test_a_deck_that_cannot_attack_never_wins(duelhall):
    Path("idle.txt").write_text("1 Soul\n2 Skyscraper\n2 Lodestone\n1 Spyglass")
    options = ("--game", "orbs", "--option", "format=open", "--players", "easy,random", "--duels", 8, "--json")
    best, worst = json.loads(duelhall(*QUICK, "idle.txt", "hunt", *options)[1])["decks"]
    assert (worst["name"], worst["wins"]) == ("idle", 0)
    assert worst["losses"] == best["against"]["idle"]["wins"] >= 4


def test_one_file_meets_the_starters_in_a_table_and_a_picture(duelhall):
    edition = registry.bundled("faith")
    Path("First Light.txt").write_text(edition.pack.files["decks/armor.txt"], "utf-8")
    status, out, err = duelhall(*QUICK, "--game", "faith", "--duels", 1, "First Light.txt")
    assert (status, err) == (0, "Drew faith-balance.png\n")
    assert all(
        name in out for name in ["24 duels", "First Light (2)", *(one.name for one in edition.starters.values())]
    )
    with Image.open("faith-balance.png") as picture:
        assert picture.width > picture.height


def test_a_lone_starter_plays_itself(duelhall):
    status, out, _ = duelhall(*QUICK, "--game", "orbs", "--duels", 4)
    assert status == 0
    assert "played itself" in out
    assert "The first player won" in out
