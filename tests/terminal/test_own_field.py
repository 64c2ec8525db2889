"""The field of built decks, bundled and in an operator's folder."""

import json

import pytest

from bot.engine import starters
from bot.engine.packs import Pack
from bot.games import edition as edition_module
from bot.games import registry
from bot.text import languages
from tests.games.recordings import every_game

FAITH = registry.bundled_pack("faith").files
LEGENDS, MIRACLES = FAITH["published/legends-published.txt"], FAITH["published/miracles.txt"]
RUTH = '[ruth]\nname = "Ruth"\nnumber = 90\ntype = "hero"\ncost = 1\nicon = "shield"\nstats = [1, 2]\n'


@pytest.fixture
def bundled_field(monkeypatch):
    """Faith Battle comes with a field of two, whatever this release's holds."""
    files = {name: text for name, text in FAITH.items() if not name.startswith("field/")}
    pack = Pack("faith", files | {"field/kings.txt": LEGENDS, "field/wonders.txt": MIRACLES})
    monkeypatch.setattr(registry, "bundled_pack", lambda key: pack)


def faith_in(folder):
    return registry.editions(folder, ("faith",))["faith"]


@every_game
def test_no_bundled_field_list_is_left_out_or_can_be_taken_for_another_deck(key):
    edition = registry.bundled(key)
    assert len(edition.field) == len(list(edition.pack.field_files()))
    names = [one.name.casefold() for one in edition.ready_made.values()]
    assert len(set(names)) == len(names)
    assert all(len(one.name) <= 30 and 0 < len(one.about) <= 100 for one in edition.field.values())


@pytest.mark.parametrize(
    ("files", "left"),
    [
        ({"faith/mine.toml": RUTH}, ["kings", "wonders"]),
        ({"faith/rules.toml": "extra-size = 3"}, ["wonders"]),
        ({"faith/pack.toml": "bundled_decks = false", "faith/decks/a.txt": MIRACLES}, []),
        ({"faith/field/Mine.TXT": MIRACLES, "faith/field/rates.png": b"", "faith/field/_draft.txt": "?"}, ["mine"]),
        ({"faith/field/.keep": ""}, []),
    ],
)
def test_an_operators_folder_keeps_thins_or_replaces_the_field(bundled_field, duelhall, packs, files, left):
    folder = packs(files)
    assert list(faith_in(folder).field) == left
    assert duelhall("cards", "check", "--game", "faith", "--packs", folder)[0] == 0


@pytest.mark.parametrize(
    ("file", "content", "says"),
    [
        ("bad.txt", MIRACLES + "\n2 Nobody", "no card named 'Nobody'"),
        ("bad.txt", "2 Noah", "has 2"),
        ("bad.txt", "# Fé".encode("cp1252"), "line 1 is not UTF-8"),
        ("bad.csv", MIRACLES, "ends in .txt"),
        ("faith/bad.txt", MIRACLES, "move its lists up"),
    ],
    ids=["card", "size", "encoding", "ending", "folder"],
)
def test_a_mistake_in_the_field_is_named_and_costs_only_that_list(duelhall, packs, file, content, says):
    folder = packs({f"faith/field/{file}": content, "faith/field/good.txt": MIRACLES})
    assert list(faith_in(folder).field) == ["good"]
    status, _, err = duelhall("cards", "check", "--game", "faith", "--packs", folder)
    fault, count = err.splitlines()
    assert (status, count) == (1, "1 mistake.")
    assert fault.startswith(f"{folder / 'faith/field' / file.partition('/')[0]}: ") and says in fault


def test_the_field_is_read_when_it_is_asked_for_and_once_for_all_languages(bundled_field, monkeypatch):
    read = []
    monkeypatch.setattr(edition_module, "load_field", lambda *of: read.append(of) or starters.load_field(*of))
    edition = registry.open_edition(registry.bundled_pack("faith"))
    translated = edition.in_language(languages.get("pt"))
    assert not read
    assert translated.field is edition.field and len(read) == 1
    assert [one.key for one in edition.field_for({})] == ["kings", "wonders"]
    assert edition.field_for({"cards": "base"}) == []


def test_sim_and_balance_take_field_keys(duelhall, packs):
    folder = packs({"faith/field/wonders.txt": MIRACLES, "faith/field/armor.txt": LEGENDS})
    common = ("--game", "faith", "--packs", folder, "--duels", 2, "--players", "random,random", "--json")

    def sim(decks):
        return json.loads(duelhall("sim", *common, "--decks", decks)[1])

    assert sim("wonders,field/armor") == sim("miracles,legends-published") != sim("miracles,armor")
    status, out, _ = duelhall("balance", *common, "--jobs", 1, "wonders", "field/armor")
    assert status == 0 and "Miracles" in out and "Legends" in out
