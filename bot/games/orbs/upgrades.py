"""From each stored format of views to the next. Format 1 held English, which is read back into ids."""

from typing import Any


def view_from_1(view: dict[str, Any]) -> dict[str, Any]:
    for piece in view.get("pieces", ()):
        labels = (label.split() for label in piece.get("keywords", ()))
        piece["keywords"] = [[name.lower(), [int(value) for value in values]] for name, *values in labels]
    return view
