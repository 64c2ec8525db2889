import msgspec
import pytest

from bot.engine.cards import Card, PackError, load_cards, load_rules
from bot.engine.packs import Pack, read_pack


class Beast(Card, frozen=True, kw_only=True):
    power: int


class Rules(msgspec.Struct, forbid_unknown_fields=True):
    hand: int


WOLF = '[wolf]\nname = "Wolf"\nicon = "paw"\npower = 2\n'


def check(beast):
    if beast.power > 9:
        yield "power", "is at most 9"


def faults_of(**files):
    with pytest.raises(PackError) as caught:
        load_cards(Pack("zoo", {f"{name}.toml": text for name, text in files.items()}), Beast, check)
    return caught.value.faults


def test_a_card_takes_its_id_from_its_heading():
    cards = load_cards(Pack("zoo", {"a.toml": WOLF, "rules.toml": "hand = 1"}), Beast, check)
    assert cards == {"wolf": Beast(id="wolf", name="Wolf", icon="paw", power=2)}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (WOLF.replace("2", '"two"'), "zoo/a.toml: card 'wolf': field 'power': Expected 'int'"),
        (WOLF.replace("2", "12"), "zoo/a.toml: card 'wolf': field 'power': is at most 9"),
        (WOLF.replace("power = 2", ""), "zoo/a.toml: card 'wolf': field 'power': is missing"),
        (WOLF + "powr = 1", "zoo/a.toml: card 'wolf': field 'powr': no such field"),
        (WOLF.replace("[wolf]", "[Big_Wolf]"), "zoo/a.toml: card 'Big_Wolf': field 'id'"),
        ("power = 2", "zoo/a.toml: card 'power': field 'power': stands outside any card"),
        ("[wolf", "zoo/a.toml: not valid TOML"),
    ],
)
def test_a_mistake_names_file_card_and_field(text, start):
    (fault,) = faults_of(a=text)
    assert fault.startswith(start)


def test_all_mistakes_are_reported_at_once_including_doubled_ids_and_names():
    faults = faults_of(a=WOLF, b=WOLF, c=WOLF.replace("[wolf]", "[hound]"), d="[")
    assert [fault.split(": ")[:3] for fault in faults[:2]] == [
        ["zoo/b.toml", "card 'wolf'", "field 'id'"],
        ["zoo/c.toml", "card 'hound'", "field 'name'"],
    ]
    assert len(faults) == 3


def test_rules_numbers_are_checked_too():
    assert load_rules(Pack("zoo", {"rules.toml": "hand = 5"}), Rules) == Rules(5)
    for text, says in (("", "field 'hand': is missing"), ("hand =", "not valid TOML")):
        with pytest.raises(PackError, match=says):
            load_rules(Pack("zoo", {"rules.toml": text}), Rules)


def test_a_pack_is_its_card_files_and_decks_as_windows_saves_them(tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "a.toml").write_bytes(WOLF.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "decks" / "pack.txt").write_text("2 Wolf")
    (tmp_path / "notes.md").write_text("not part of it")
    assert read_pack("zoo", tmp_path).files == {"a.toml": WOLF, "decks/pack.txt": "2 Wolf"}


def test_a_packs_digest_follows_its_content_alone():
    digest = Pack("zoo", {"a": "1", "b": "2"}).digest()
    assert Pack("zoo", {"b": "2", "a": "1"}).digest() == digest
    assert Pack("zoo", {"a": "1", "b": "3"}).digest() != digest
