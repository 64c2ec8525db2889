"""docs/making-cards.md against the types that card files are read into."""

import json
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import msgspec
import pytest

from bot.engine.cards import Card
from bot.games import registry
from bot.games.evn.cards import kinds as evn_kinds
from bot.games.evn.cards import vocabulary as evn
from bot.games.faith.cards import vocabulary as faith
from bot.games.orbs.cards import kinds as orbs

PAGE = (Path(__file__).parents[2] / "docs" / "making-cards.md").read_text("utf-8")
EXAMPLE = re.compile(r"^`packs/(\S+)`\n```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TYPES = {
    "evn": (evn_kinds.AnyCard, evn.Effect),
    "faith": (faith.FaithCard, faith.Effect),
    "orbs": (orbs.AnyCard, orbs.Effect),
}
every_game = pytest.mark.parametrize("key", registry.KEYS)


def section(title):
    return EXAMPLE.sub("", PAGE).split(f"\n## {title}\n")[1].split("\n## ")[0]


def quoted(text):
    return set(re.findall(r"`([^`]+)`", text))


def words_of(kind, seen=None):
    """Every field name, tag and fixed value that a file may hold."""
    seen = set() if seen is None else seen
    if get_origin(kind) is Literal:
        return set(get_args(kind))
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        if kind in seen:  # An effect may hold effects.
            return set()
        seen.add(kind)
        config, fields = kind.__struct_config__, msgspec.structs.fields(kind)
        words = {config.tag_field, config.tag, *(field.encode_name for field in fields)} - {None}
        return words.union(*(words_of(field.type, seen) for field in fields))
    return set().union(*(words_of(part, seen) for part in get_args(kind)))


def rows(key, heading):
    table = section(registry.bundled(key).game.title).split(f"\n| {heading} |")[1].split("\n\n")[0]
    return {verb: quoted(fields) for verb, fields in re.findall(r"^\| `(\S+)` \|([^|]*)\|", table, re.MULTILINE)}


def test_the_page_has_the_fields_of_every_card():
    assert quoted(section("Every card")) == words_of(Card) - {"id"}


@every_game
def test_the_page_has_every_word_of_a_game_and_no_other(key):
    assert quoted(section(registry.bundled(key).game.title)) == words_of(TYPES[key][0]) - words_of(Card)


@every_game
def test_each_effect_has_a_row_with_its_own_fields(key):
    assert rows(key, "Effect") == {
        effect.__struct_config__.tag: {field.encode_name for field in msgspec.structs.fields(effect)} - {"if"}
        for effect in get_args(TYPES[key][1])
    }


def test_each_faith_battle_static_has_a_row_with_its_own_fields():
    assert rows("faith", "Static") == {
        static.__struct_config__.tag: {field.encode_name for field in msgspec.structs.fields(static)}
        for static in get_args(faith.AnyStatic)
    }


def test_the_examples_make_a_folder_that_passes_and_plays(duelhall, packs):
    examples = dict(EXAMPLE.findall(PAGE))
    assert len(examples) == PAGE.count("```toml") + PAGE.count("```text")
    folder = packs(examples)
    status, out, err = duelhall("cards", "check", "--packs", folder)
    assert (status, err) == (0, "")
    assert re.findall(r"(\d+) of your own", out) == ["2", "2", "3"]
    assert json.loads(duelhall("sim", "--game", "orbs", "--duels", 2, "--json", "--packs", folder)[1])["duels"] == 2
