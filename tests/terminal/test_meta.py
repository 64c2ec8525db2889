import contextlib
import json
import os
import pty
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from bot.games import registry
from bot.terminal.arena import Arena, Series
from bot.terminal.meta import budget
from bot.terminal.meta.survey import Survey

QUICK = ("meta", "--players", "random,random", "--jobs", 1, "--duels", 20)
ORBS = (*QUICK, "--game", "orbs", "--option", "format=open")
DRAKE = """
[drake]
name = "{name}"
type = "character"
icon = "pawprint"
cost = 0
attack = 9
health = 9
reach = 3
attacks = 2
pattern = ["forward", "back", "left", "right", "forward-left", "forward-right", "back-left", "back-right"]
"""


@pytest.fixture
def during_the_run(monkeypatch):
    def arrange(happen):
        run = Survey.run
        monkeypatch.setattr(Survey, "run", lambda self: (happen(), run(self))[1])

    return arrange


@pytest.mark.parametrize("key", registry.KEYS)
def test_json_is_one_object_with_the_field_and_writes_no_files(duelhall, key):
    status, out, _ = duelhall(*QUICK, "--game", key, "--json", "--duels", 1)
    data, game = json.loads(out), registry.bundled(key).game
    decks = data["decks"]
    assert (status, list(Path().iterdir())) == (0, [])
    assert [deck["rate"] for deck in decks] == sorted((deck["rate"] for deck in decks), reverse=True)
    assert sum(deck["mix"] for deck in decks) == pytest.approx(1, abs=0.001)
    for deck in decks:
        assert not game.faults_in_every_format(deck["cards"])
        assert deck["against"].keys() == {other["name"] for other in decks} - {deck["name"]}
        assert deck["wins"] == sum(result["wins"] for result in deck["against"].values())
    assert data["usage"] == {card: sum(card in one["cards"] for one in decks) for card in data["usage"]}
    assert sorted([*data["usage"], *data["unused"]]) == sorted(game.catalogue)
    assert not game.faults_in_every_format(data["searches"][0]["cards"])


def test_a_run_prints_tables_draws_a_picture_and_writes_lists_that_a_pack_reads(duelhall, packs, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, out, err = duelhall(*QUICK, "--duels", 100, "--fresh")
    assert (status, err) == (0, "Wrote the lists into evn-field\nDrew evn-meta.png\n")
    assert max(map(len, out.splitlines())) <= 80
    assert all(words in out for words in ("Best mix", "Verdict", "Cards in no deck", "first player", "turns each"))
    with Image.open("evn-meta.png") as picture:
        assert picture.height > 1000
    lists = sorted(Path("evn-field").iterdir())
    assert all(duelhall("deck", "check", path)[::2] == (0, "") for path in lists)
    folder = packs({f"evn/field/{path.name}": path.read_bytes() for path in lists})
    field = registry.editions(folder, ("evn",))["evn"].field.values()
    decks = json.loads(duelhall(*QUICK, "--duels", 100, "--fresh", "--json")[1])["decks"]
    assert [(one.name, one.deck) for one in field] == [(one["name"], one["cards"]) for one in decks]


def test_it_starts_from_the_packs_field_unless_that_is_small_or_it_is_told_to_start_afresh(duelhall, packs):
    mine = "# Mine\n1 Soul\n2 Golem\n2 Ferret\n1 Spyglass"
    folder = packs({f"orbs/field/{key}.txt": mine for key in "abc"})

    def met(*more):
        data = json.loads(duelhall(*ORBS, "--packs", folder, "--json", *more)[1])
        return {*(deck["name"] for deck in data["decks"]), *data["left"]} & {"Mine", "Night Hunt"}

    assert met() == {"Mine", "Night Hunt"}
    packs({"orbs/field/d.txt": mine})
    assert (met(), met("--fresh")) == ({"Mine"}, {"Night Hunt"})


def test_a_field_of_one_deck_plays_itself(duelhall, packs):
    rules = 'deck_size = [3, 3]\nstarter_deck = ["soul", "drake"]'
    soul = '[soul]\nname = "Soul"\ntype = "soul"\nicon = "crowned-heart"\nhits = 2\n'
    cards = soul + DRAKE.format(name="Drake") + DRAKE.format(name="Wyrm").replace("[drake]", "[wyrm]")
    files = {"rules.toml": rules, "pack.toml": "bundled_cards = false", "cards.toml": cards}
    files |= {"decks/plain.txt": "1 Soul\n1 Drake", "decks/open.txt": "1 Soul\n2 Drake\n1 Wyrm"}
    command = (*ORBS, "--duels", 200, "--packs", packs({f"orbs/{name}": text for name, text in files.items()}))
    status, out, err = duelhall(*command)
    assert (status, "played itself" in out) == (0, True), err
    (deck,) = json.loads(duelhall(*command, "--json")[1])["decks"]
    assert (deck["rate"], deck["mix"], deck["against"]) == (0.5, 1, {})


def test_orbs_takes_the_open_format_unless_the_other_is_asked_for(duelhall):
    status, out, err = duelhall(*QUICK, "--game", "orbs", "--json")
    assert (status, out) == duelhall(*ORBS, "--json")[:2]
    assert "takes --option format=open" in err
    status, out, err = duelhall(*QUICK, "--game", "orbs", "--option", "format=starter")
    assert (status, out) == (1, "")
    assert "Only one deck is legal in this format" in err


def test_a_duel_that_does_not_end_is_a_draw_and_its_decks_are_told(duelhall, monkeypatch):
    monkeypatch.setattr(budget, "MOST_DECISIONS", 3)
    data = json.loads(duelhall(*ORBS, "--json")[1])
    assert (data["endings"], {deck["rate"] for deck in data["decks"]}) == ({"unfinished": data["duels"]}, {0.5})
    assert len(data["unfinished"]) == data["all_duels"]
    assert data["decks"][0]["cards"] in [deck for decks in data["unfinished"] for deck in decks]
    assert "Duels that did not end" in duelhall(*ORBS)[1]


def test_a_limit_that_is_not_reached_changes_no_duel():
    edition = registry.bundled("orbs")
    series = Series(("easy", "random"), [(edition.starters["hunt"].deck, edition.starters["keep"].deck)], 4, 1)
    with Arena(edition.pack, {"format": "open"}, 1) as arena:
        free, limited = arena.play([series, series._replace(most_decisions=10_000)])
    assert free == limited


def test_the_default_names_pass_over_what_is_there(duelhall):
    Path("orbs-meta.png").write_text("mine")
    Path("orbs-field").mkdir()
    assert duelhall(*ORBS)[2] == "Wrote the lists into orbs-field-2\nDrew orbs-meta-2.png\n"
    assert Path("orbs-meta.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("--lists mine", "holds deck lists already"),
        ("--lists mine/deck.txt", "is not a folder"),
        ("--lists nowhere/lists", "no folder 'nowhere'"),
        (f"--lists {'x' * 300}", "too long"),
        ("--out folder.png", "it is a folder"),
    ],
    ids=range(5),
)
def test_a_bad_path_is_refused_before_the_work(duelhall, during_the_run, option, says):
    during_the_run(lambda: pytest.fail("the search began"))
    Path("folder.png").mkdir()
    Path("mine").mkdir()
    Path("mine/deck.txt").write_text("1 Soul")
    status, out, err = duelhall(*ORBS, *option.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert says in err


def test_lists_that_cannot_be_written_are_printed(duelhall, during_the_run):
    during_the_run(lambda: Path("lists").write_text("mine"))
    status, out, err = duelhall(*ORBS, "--json", "--lists", "lists", "--out", "field.png")
    assert (status, Path("lists").read_text(), Path("field.png").exists()) == (1, "mine", True)
    assert err.count("1 Soul\n") == len(json.loads(out)["decks"])
    assert "Cannot write the lists into 'lists'" in err


@pytest.mark.long
def test_an_operators_broken_card_ends_at_the_top_and_its_name_is_no_path(duelhall, packs):
    folder = packs({"orbs/drake.toml": DRAKE.format(name="../../Drake")})
    command = (*ORBS, "--players", "easy,easy", "--duels", 400, "--packs", folder, "--json", "--lists", "lists")
    best = json.loads(duelhall(*command)[1])["decks"][0]
    assert "drake" in best["cards"]
    assert best["rate"] > 0.6
    assert sorted(path.name for path in Path().iterdir()) == ["lists", "packs"]
    written = min(Path("lists").iterdir())
    assert "../../Drake" in duelhall("deck", "check", "--game", "orbs", "--packs", folder, written)[1]


@pytest.mark.long
def test_the_result_follows_the_seed_whatever_the_number_of_processes(duelhall):
    command = (*QUICK, "--duels", 200, "--json")
    assert duelhall(*command, "--jobs", 2)[1] == duelhall(*command)[1] != duelhall(*command, "--seed", -1)[1]


@pytest.mark.long
def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "bot.cli", "meta", "--jobs", "2", "--players", "random,random"]
    environ = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environ, start_new_session=True) as run:
        os.close(terminal)
        shown = b""
        try:
            while b" 1%" not in shown and b" 2%" not in shown:
                shown += os.read(screen, 4096)
            os.killpg(run.pid, signal.SIGINT)
            # Reading fails once the last process that holds the terminal has ended.
            with contextlib.suppress(OSError):
                while select.select([screen], [], [], 60)[0] or pytest.fail("a process is left"):
                    shown += os.read(screen, 4096)
            assert (run.wait(), run.stdout.read()) == (130, b"")
        finally:
            run.kill()
            os.close(screen)
    assert b"Traceback" not in shown
    assert not list(Path().iterdir())
