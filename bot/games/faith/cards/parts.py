"""Every table inside a card, with the path that its file gives it."""

from collections.abc import Iterator

import msgspec


def parts(part: object, path: str = "") -> Iterator[tuple[str, msgspec.Struct]]:
    """Outer tables first. A path that is not empty ends in a dot, ready for a field's name."""
    if isinstance(part, msgspec.Struct):
        yield path, part
        for name, written in zip(part.__struct_fields__, part.__struct_encode_fields__, strict=True):
            value = getattr(part, name)
            if isinstance(value, tuple):
                for index, item in enumerate(value):
                    yield from parts(item, f"{path}{written}[{index}].")
            elif isinstance(value, msgspec.Struct):
                yield from parts(value, f"{path}{written}.")
