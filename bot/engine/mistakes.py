"""Every way in which data misses its type. msgspec alone stops at the first."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, get_args, get_origin

import msgspec

from bot.engine import shapes

Mistakes = Iterator[tuple[str, str]]
"""Each is a field's path and its problem."""


def mistakes(value: object, kind: Any, path: str = "") -> Mistakes:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, below = str(error).partition(" - at `$")
        plain = re.sub(r" \| null", "", problem).replace("`", "'").replace("'object'", "'table'")
        yield from list(_within(value, shapes.members(kind), path)) or [((path + below.strip("`")).lstrip("."), plain)]


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), 1, 0.7)
    return f"did you mean '{close[0]}'?" if close else otherwise


def _within(value: object, members: list[Any], path: str) -> Mistakes:
    structs = shapes.structs_among(members)
    words = [word for member in members if get_origin(member) is Literal for word in get_args(member)]
    if isinstance(value, dict) and structs:
        yield from _in_table(value, structs, f"{path}." if path else "")
    elif isinstance(value, str) and words:
        yield path, _not_among(value, words)
    elif isinstance(value, list):
        for member in members:
            if get_origin(member) is tuple and get_args(member)[-1] is ...:
                for index, item in enumerate(value):
                    yield from mistakes(item, get_args(member)[0], f"{path}[{index}]")


def _in_table(table: Mapping[str, object], structs: list[type[msgspec.Struct]], prefix: str) -> Mistakes:
    struct, tag_field = structs[0], structs[0].__struct_config__.tag_field
    if tag_field is not None:
        tagged = {str(one.__struct_config__.tag): one for one in structs}
        tag = str(table.get(tag_field))
        if tag not in tagged:
            yield prefix + tag_field, _not_among(tag, list(tagged)) if tag_field in table else "is missing"
            return
        struct = tagged[tag]
    fields = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    for name, value in table.items():
        if name in fields:
            yield from mistakes(value, fields[name].type, prefix + name)
        elif name != tag_field:
            hint = suggestion(name, fields, "")
            yield prefix + name, "no such field; check its spelling" + (hint and f": {hint}")
    yield from ((prefix + name, "is missing") for name, field in fields.items() if field.required and name not in table)


def _not_among(word: str, words: list[str]) -> str:
    return f"'{word}' is not known; " + suggestion(word, words, f"use one of {', '.join(words)}")
