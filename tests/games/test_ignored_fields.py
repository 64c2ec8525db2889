"""A card file holds no field that the rules ignore: the types refuse it, or else it is a misprint."""

from dataclasses import dataclass
from typing import Any, get_args

import msgspec
import pytest

from bot.engine.packs import Pack, PackError
from bot.games import registry
from bot.games.evn.cards import vocabulary as evn
from bot.games.faith.cards import verbs as faith
from bot.games.orbs.cards import kinds as orbs


@dataclass(frozen=True)
class Vocabulary:
    effect: Any
    """The union of the game's verbs."""
    carrier: str
    """The fields of a card that holds `EFFECT`."""
    misprints: list[tuple[str, str]]
    """A card's fields, and the one field of it that is a misprint."""


def event(effects, target=""):
    return f'type = "event", rank = 0, attribute = "light", effects = [{effects}]' + (target and f", target = {target}")


def soul(fields, kind="soul"):
    return f'type = "{kind}", rank = 0, attribute = "light", hp = 20, {fields}'


def trigger(when, effect, kind="soul"):
    return soul(f'triggers = [{{ when = "{when}", effects = [{effect}] }}]', kind)


def counting(group):
    return event(f'{{ do = "draw", if = {{ of = {{ {group} }} }} }}')


def character(fields):
    return f'type = "character", cost = 1, attack = 1, health = 1, {fields}'


def miracle(effects):
    """Without a set, it is in the release's words, whose ignored fields are misprints."""
    return f'type = "miracle", number = 900, cost = 1, effects = [{effects}]'


REALM = '{ what = "realm" }'
GAMES = {
    "evn": Vocabulary(
        evn.Effect,
        event("EFFECT"),
        [
            (event('{ do = "freeze", to = "self", until = "its-next-turn-ends", turns = 2 }'), "effects[0].until"),
            (soul('berserk = { atk = 5, until = "turn-ends", turns = 2 }'), "berserk.until"),
            (soul('keywords = ["range", "range"]'), "keywords"),
            (event('{ do = "damage", amount = 5 }', '{ what = "realm", line = "front" }'), "target.line"),
            (counting('what = "captured-soul", line = "any"'), "effects[0].if.of.line"),
            (counting('what = "realm", having = "armament"'), "effects[0].if.of.having"),
            (counting('what = "captured-soul", having = "damage"'), "effects[0].if.of.having"),
            (counting('what = "realm", leader = false'), "effects[0].if.of.leader"),
            (counting("underlings = true"), "effects[0].if.of.underlings"),
            (counting('what = "realm", side = "your", underlings = true'), "effects[0].if.of.underlings"),
            (counting("other = true"), "effects[0].if.of.other"),
            (counting('what = "realm", side = "your", other = true'), "effects[0].if.of.other"),
            (event('{ do = "give", bonus = { defiance = 5 } }', REALM), "effects[0].bonus.defiance"),
            (soul('statics = [{ to = "self", bonus = { taunt = [0, 1] } }]', "realm"), "statics[0].bonus.taunt"),
            (soul('statics = [{ to = "self", bonus = { atk = 5 }, stacks = false }]'), "statics[0].stacks"),
            (trigger("captures", '{ do = "draw" }', "realm"), "triggers[0].when"),
            (trigger("turn-ends", '{ do = "muster" }'), "triggers[0].effects[0].do"),
            (trigger("captures", '{ do = "sweep", to = "defender" }'), "triggers[0].effects[0].to"),
            (event('{ do = "remove", to = "leader", into = "hand" }'), "effects[0].to"),
            (event('{ do = "capture" }, { do = "freeze-slot" }', "{}"), "effects[1].to"),
        ],
    ),
    "faith": Vocabulary(
        faith.Effect,
        miracle("EFFECT") + ', set = "OWN"',
        [
            (miracle('{ do = "destroy", to = "self" }'), "effects[0].to"),
            (miracle('{ do = "gain", stats = [1, 0] }'), "effects[0].stats"),
            (
                miracle('{ do = "boost", to = "everything", stats = [1, 0], more = { hero = "eve", amount = 2 } }'),
                "effects[0].more",
            ),
        ],
    ),
    "orbs": Vocabulary(
        orbs.Effect,
        'type = "spell", cost = 1, effects = [EFFECT]',
        [
            (character('pattern = ["leap"], reach = 2'), "reach"),
            (character('pattern = ["leap"], effects = [{ do = "lob" }]'), "effects[0]"),
            (character('pattern = ["left"], effects = [{ do = "guard" }, { do = "guard" }]'), "effects[1]"),
        ],
    ),
}
every_vocabulary = pytest.mark.parametrize("key", GAMES)


def with_cards(key, cards):
    """The game with more cards, whose ids are their places."""
    edition = registry.bundled(key)
    text = "\n".join(f'{n} = {{ name = "Card {n}", icon = "shield", {fields} }}' for n, fields in enumerate(cards))
    return type(edition.game)(Pack(key, {**edition.pack.files, "own/more.toml": text}))


@every_vocabulary
def test_every_verb_refuses_the_fields_that_only_others_have(key):
    fields = {
        verb.__struct_config__.tag: {field.encode_name for field in msgspec.structs.fields(verb)}
        for verb in get_args(GAMES[key].effect)
    }
    foreign = [(verb, name) for verb, own in fields.items() for name in sorted(set().union(*fields.values()) - own)]
    with pytest.raises(PackError) as refusal:
        with_cards(
            key, [GAMES[key].carrier.replace("EFFECT", f'{{ do = "{do}", {name} = 1 }}') for do, name in foreign]
        )
    for n, (verb, name) in enumerate(foreign):
        assert f"card '{n}': field 'effects[0].{name}': no such field" in str(refusal.value), (verb, name)


@every_vocabulary
def test_a_misprint_loads_and_is_named_and_no_bundled_card_has_one(key):
    cards, fields = zip(*GAMES[key].misprints, strict=True)
    named = [fault.split(": ")[:3] for fault in with_cards(key, cards).misprints()]
    assert named == [[f"{key}/own/more.toml", f"card '{n}'", f"field '{field}'"] for n, field in enumerate(fields)]


def test_a_boost_for_wide_characters_alone_is_not_called_another():
    spell = GAMES["orbs"].carrier.replace("EFFECT", '{ do = "boost", attack = 1, only_wide = true }')
    assert with_cards("orbs", [spell]).catalogue["0"].text == "If Wide, its character gets +1 attack."
