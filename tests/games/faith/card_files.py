"""Card files for tests: written by hand, or made up from the vocabulary's types."""

import functools
from pathlib import Path
from typing import Literal, get_args, get_origin

import msgspec

from bot.engine import shapes
from bot.engine.packs import Pack, PackError, read_pack
from bot.games.faith.cards.loading import read_cards

FOLDER = Path(__file__).parents[3] / "cards" / "faith"
HERO = 'type = "hero"\nstats = [1, 1]\n'
ARTIFACT = 'type = "artifact"\n'
EQUIPMENT = 'type = "artifact"\nequipment = true\n'
MIRACLE = 'type = "miracle"\n'
SIN = 'type = "sin"\n'
_OTHERS = """
eve = { name = "Eve", icon = "apple", number = 2, cost = 1, type = "hero", stats = [1, 1] }
rain = { name = "Rain", icon = "apple", number = 3, cost = 1, type = "miracle", effects = [{ do = "draw" }] }
bowl = { name = "Bowl", icon = "apple", cost = 0, type = "artifact", token = true }
"""
_IDS = ("eve", "eve", "bowl")


@functools.cache
def bundled():
    return read_cards(read_pack("faith", FOLDER))[0]


def pack_with(fields, kind=Pack):
    """A pack with the card "it", which may name the Hero "eve", the Miracle "rain" and the token "bowl"."""
    card = f'[it]\nname = "It"\nicon = "apple"\nnumber = 1\ncost = 1\n{fields}'
    return kind("faith", {"it.toml": card, "others.toml": _OTHERS})


def refusals(fields):
    """The faults that keep the pack from loading."""
    try:
        read_cards(pack_with(fields))
    except PackError as error:
        return list(error.faults)
    return []


def fields_of(faults):
    return [fault.split("field '")[1].split("'")[0] for fault in faults]


@functools.cache
def _fields(struct):
    return msgspec.structs.fields(struct)


def made_up(kind, dice, depth=0):
    """Plain data of this type's shape. Optional fields get rarer with depth, which ends the recursion."""
    member = dice.choice([member for member in shapes.members(kind) if member is not type(None)])
    if get_origin(member) is Literal:
        return dice.choice(get_args(member))
    if get_origin(member) is tuple:
        parts = get_args(member)
        parts = parts[:1] * dice.choice((1, 1, 2)) if parts[-1] is ... else parts
        return [made_up(part, dice, depth) for part in parts]
    if member in (int, bool, str):
        return dice.choice({int: (0, 1, 1, 1, 2, 3), bool: (True, False), str: _IDS}[member])
    config = member.__struct_config__
    table = {config.tag_field: config.tag} if config.tag else {}
    for field in _fields(member):
        if field.required or dice.random() < 0.4 / (1 + depth / 2):
            table[field.encode_name] = made_up(field.type, dice, depth + 1)
    return table
