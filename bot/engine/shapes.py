"""Reading a stored card by its shape alone.

A type says two things: its shape (fields, verbs and words), which is the format of a pack, and its bounds (at most 995,
at least one effect), which are checks. msgspec applies both, so a bound that is tightened would refuse an old pack.
"""

import functools
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec


def members(kind: Any) -> list[Any]:
    """The alternatives of a type, without their bounds."""
    if get_origin(kind) is Annotated:
        return members(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [member for part in get_args(kind) for member in members(part)]
    return [kind]


def structs_among(kinds: list[Any]) -> list[type[msgspec.Struct]]:
    return [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, msgspec.Struct)]


def unbounded(value: object, kind: Any) -> Any:
    """As `msgspec.convert`, without the bounds. Raises `msgspec.ValidationError` for another shape."""
    kinds = members(kind)
    if isinstance(value, dict) and (structs := structs_among(kinds)):
        return _struct(value, structs)
    for member in kinds:
        if isinstance(value, list) and get_origin(member) is tuple:
            parts = get_args(member)
            parts = parts[:1] * len(value) if parts[-1] is ... else parts
            if len(parts) == len(value):
                return tuple(map(unbounded, value, parts))
    return msgspec.convert(value, Union[tuple(kinds)])  # noqa: UP007


def _struct(table: dict[str, object], structs: list[type[msgspec.Struct]]) -> msgspec.Struct:
    for struct in structs:
        config, fields = struct.__struct_config__, _fields(struct)
        given = {name: value for name, value in table.items() if name != config.tag_field}
        required = {name for name, field in fields.items() if field.required}
        if table.get(config.tag_field or "") == config.tag and required <= given.keys() <= fields.keys():
            return struct(**{fields[name].name: unbounded(value, fields[name].type) for name, value in given.items()})
    raise msgspec.ValidationError(f"no type has the fields {', '.join(table)}")


@functools.cache
def _fields(struct: Any) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}
