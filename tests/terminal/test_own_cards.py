"""An operator's folder, as the bot and the commands meet it."""

import json
import shutil
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.data import data_root
from bot.engine import formats
from bot.engine.cards import PackError
from bot.engine.packs import Pack
from bot.games import registry
from tests.games.recordings import every_game

RUTH = '[ruth]\nname = "Rúth"\nnumber = 90\ntype = "hero"\ncost = 1\nicon = "shield"\nstats = [1, 2]\n'
NOAH = RUTH.replace("ruth", "noah").replace("Rúth", "Noah")
MAGENTA = Image.new("RGB", (60, 60), (255, 0, 255))
FAITH = registry.bundled("faith")
DECK = FAITH.pack.files["decks/legends.txt"].replace("# ", "# My ", 1)


def shows_art(picture):
    red, green, blue = picture.convert("RGB").getpixel((300, 300))
    return min(red, blue) > 240 and green < 15


def test_without_a_folder_or_a_games_subfolder_the_cards_are_the_bundled_ones(packs):
    assert registry.editions(None) == {key: registry.bundled(key) for key in registry.KEYS}
    folder = packs({"faith/mine.toml": RUTH, "README.md": "", ".git/config": "", "faith/_draft.toml": "["})
    assert registry.editions(folder)["orbs"] is registry.bundled("orbs")


def test_cards_and_decks_are_added_or_replace_those_of_the_same_name(packs):
    folder = packs({"faith/heroes.toml": RUTH + NOAH, "faith/decks/Armor.TXT": DECK, "faith/decks/new.txt": DECK})
    edition = registry.editions(folder)["faith"]
    assert edition.game.catalogue.keys() == {*FAITH.game.catalogue, "ruth"}
    assert edition.game.printed["noah"].stats == (1, 2)
    assert edition.starters.keys() == {*FAITH.starters, "new"}
    assert edition.starters["armor"].name.startswith("My ")


def test_published_decks_that_other_rules_forbid_are_left_out(packs):
    edition = registry.editions(packs({"faith/rules.toml": "extra-size = 3"}))["faith"]
    assert "armadura-divina" in edition.published and "legends-published" not in edition.published


def test_sim_and_balance_take_published_decks_and_cards_list_a_code(duelhall):
    decks = ("miracles", "caminho-da-fe")
    assert (
        duelhall("sim", "--game", "faith", "--duels", 2, "--decks", ",".join(decks), "--option", "lists=open")[0] == 0
    )
    assert "another format" in duelhall("balance", "--game", "faith", *decks, "--option", "cards=base")[2]
    (card,) = json.loads(duelhall("cards", "list", "--game", "faith", "--json", "GEN", "54")[1])
    assert (card["name"], card["set"], card["number"]) == ("Ishmael", "GEN", 54)


def test_bundled_decks_can_be_dropped_and_single_rules_changed(packs):
    files = {"faith/pack.toml": "bundled_decks = false", "faith/decks/new.txt": DECK, "faith/rules.toml": "faith = 20"}
    edition = registry.editions(packs(files))["faith"]
    assert list(edition.starters) == ["new"] and not list(edition.pack.published_files())
    assert (edition.game.pool.rules.faith, edition.game.pool.rules.copies) == (20, 2)


@every_game
def test_a_whole_set_can_take_the_place_of_the_bundled_one(packs, key):
    folder = packs({f"{key}/pack.toml": "bundled_cards = false"})
    with pytest.raises(PackError):
        registry.editions(folder)
    shutil.copytree(
        data_root() / "cards" / key, folder / key, dirs_exist_ok=True, ignore=shutil.ignore_patterns("published")
    )
    edition = registry.editions(folder)[key]
    assert (edition.game.catalogue, edition.starters) == (
        registry.bundled(key).game.catalogue,
        registry.bundled(key).starters,
    )


@pytest.mark.parametrize("art", ["ruth.png", "ruth.jpg", "art/ruth.JPG"])
def test_a_stored_pack_outlives_the_card_files_and_finds_the_art(packs, art):
    folder = packs({"faith/mine.toml": RUTH + NOAH, f"faith/{art}": MAGENTA})
    edition = registry.editions(folder)["faith"]
    stored = formats.decode(formats.encode(edition.pack, 1), Pack, 1)
    (folder / "faith/mine.toml").unlink()
    assert registry.open_edition(stored).game.catalogue == edition.game.catalogue
    assert shows_art(registry.open_edition(stored, folder).painter.card("ruth"))
    assert not shows_art(registry.open_edition(stored).painter.card("ruth"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_give_the_same_pack(packs, encoding):
    plain = registry.editions(packs({"faith/mine.toml": RUTH}))["faith"]
    folder = packs({"faith/mine.toml": RUTH.replace("\n", "\r\n").encode(encoding)})
    assert registry.editions(folder)["faith"].digest == plain.digest


@pytest.mark.parametrize(
    ("file", "content", "says"),
    [
        ("faith/mine.toml", RUTH.encode("cp1252"), "line 2 is not UTF-8"),
        ("faith/mine.toml", RUTH.replace("ú", "u").encode("utf-16-le"), "is not plain text"),
        ("faith/mine.toml", "[ruth", "not valid TOML"),
        ("faith/mine.toml", RUTH.replace("Rúth", "Noah"), "card 'ruth': field 'name': card 'noah' has this name"),
        ("faith/mine.toml", NOAH + 'companion = { hero = "x", bonus = [1, 1] }', "card 'noah': field 'companion.hero'"),
        ("faith/mine.toml.txt", RUTH, "take the .txt off"),
        ("faith/mine.txt", DECK, "move a starter deck into"),
        ("faith/decks/mine.csv", DECK, "ends in .txt"),
        ("faith/decks/mine.txt", "2 Noah", "has 2"),
        ("faith/rules.toml", "fath = 3", "did you mean 'faith'?"),
        ("orbs/rules.toml", 'starter_deck = ["soul", "x"]', "there is no card 'x'"),
        ("faith/ruht.png", MAGENTA, "no card has the id 'ruht'"),
        ("faith/Noah.png", MAGENTA, "did you mean 'noah'?"),
        ("faith/noah.gif", MAGENTA, "save the picture as noah.png"),
        ("faith/art/noah.png", b"no picture", "cannot be opened as a picture"),
        ("mine.toml", RUTH, "belongs to no game"),
    ],
)
def test_a_mistake_names_the_operators_own_file(duelhall, packs, file, content, says):
    folder = packs({file: content})
    status, out, err = duelhall("cards", "check", "--packs", folder)
    fault, count = err.splitlines()
    assert (status, out, count) == (1, "", "1 mistake.")
    assert fault.startswith(f"{folder / file}: ")
    assert says in fault


@pytest.mark.parametrize(
    ("file", "says"),
    [
        ("Faith Battle/mine.toml", "no game has this name; did you mean 'faith'?"),
        ("EvN/mine.toml", "did you mean 'evn'?"),
        ("chess/mine.toml", "name it one of evn, faith, orbs"),
        ("faith/deck/mine.txt", "did you mean 'decks'?"),
    ],
)
def test_a_misnamed_folder_is_refused(packs, file, says):
    with pytest.raises(PackError) as caught:
        registry.editions(packs({file: RUTH}))
    assert says in str(caught.value)


def test_a_bundled_deck_that_a_new_card_breaks_says_how_to_replace_it(packs):
    with pytest.raises(PackError, match=r"bundled faith/decks/legends.txt: .*bundled_decks = false"):
        registry.editions(packs({"faith/mine.toml": NOAH + "legendary = true\nbasic = 'eve'"}))


def test_all_mistakes_of_cards_decks_art_and_games_come_at_once(duelhall, packs):
    card = RUTH.replace("cost = 1", "cots = 1").replace('"hero"', '"heor"')
    card += 'abilities = [{ when = "enter", effects = [{ do = "drw" }, { do = "gain", amount = 0 }] }]'
    files = {"faith/a.toml": card, "faith/decks/b.txt": "2 Rúth\n2 Nobody", "faith/c.png": MAGENTA, "evn/d.toml": "["}
    faults = duelhall("cards", "check", "--packs", packs(files).name)[2].replace("\\", "/").splitlines()
    fields = ["type", "cots", "abilities[0].effects[0].do", "abilities[0].effects[1].amount", "cost"]
    starts = [f"faith/a.toml: card 'ruth': field '{field}'" for field in fields]
    starts = ["evn/d.toml", *starts, "faith/decks/b.txt: Line 2", "faith/c.png"]
    assert faults.pop() == "8 mistakes."
    assert all(fault.startswith(f"packs/{start}") for fault, start in zip(faults, starts, strict=True)), faults


def test_bad_art_does_not_stop_the_bot(packs):
    edition = registry.editions(packs({"faith/noah.png": b"no picture", "faith/nobody.png": MAGENTA}))["faith"]
    assert edition.painter.card("noah").tobytes() == FAITH.painter.card("noah").tobytes()


def test_the_option_wins_over_the_setting(duelhall, packs, tmp_path):
    def has_ruth(*more):
        return any(card["id"] == "ruth" for card in json.loads(duelhall(*command, *more)[1]))

    command = ("cards", "list", "--game", "faith", "--json")
    (tmp_path / ".env").write_text(f"DUELHALL_PACKS={packs({'faith/mine.toml': RUTH}).name}")
    assert has_ruth()
    assert not has_ruth("--packs", "")


def test_the_option_reaches_the_bot_and_the_playground(duelhall, monkeypatch):
    seen = []

    def start(environ, *_):
        seen.append(environ["DUELHALL_PACKS"])
        return 0

    monkeypatch.setitem(sys.modules, "bot.app", SimpleNamespace(run=start))
    monkeypatch.setitem(sys.modules, "bot.playground", SimpleNamespace(serve=start))
    duelhall("run", "--packs", "one")
    duelhall("playground", "--packs", "other")
    assert seen == ["one", "other"]


def test_the_sheet_draws_the_chosen_cards_with_their_art(duelhall, packs):
    folder = packs({"faith/mine.toml": RUTH, "faith/ruth.png": MAGENTA})
    assert duelhall("cards", "sheet", "--game", "faith", "--own", "--packs", folder)[0] == 0
    names = ("Idolatry", "Betrayal", "Looking Back", "Forbidden Fruit", "Noah")
    assert duelhall("cards", "sheet", "--game", "faith", *names, "--out", "five.jpg")[0] == 0
    assert duelhall("cards", "sheet", "--game", "faith", "sin", "--out", "sins.jpg")[0] == 0
    with Image.open("faith-cards.png") as one, Image.open("five.jpg") as five:
        assert shows_art(one)
        assert (five.width // 600, five.height // 840) == (3, 2)
